"""A block is a metre, and a tick a twentieth of a second."""

TICK_S = 0.05
KMH_PER_MS = 3.6
KMH_PER_BLOCK_TICK = 72.0
