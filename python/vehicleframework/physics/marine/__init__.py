"""Hulls: what makes one, how it floats, and how an `EpicShip` sinks."""
