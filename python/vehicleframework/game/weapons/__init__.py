"""Weapons: manning, aiming, loading and firing them, and what their shots do."""
