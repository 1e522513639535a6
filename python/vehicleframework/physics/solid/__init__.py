"""Vehicles as solid bodies: against each other, against creatures, and in tow."""
