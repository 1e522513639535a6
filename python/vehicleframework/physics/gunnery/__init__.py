"""Turrets, rounds in flight, blasts and armour. Speeds are in blocks per tick, and times in ticks."""
