"""Moves upright, tilting hulls over the server's collision boxes. `follow` has the order of a tick."""
