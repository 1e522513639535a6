"""Rotations and boxes. The vehicle frame is +Z forward, +Y up and +X left, in blocks."""
