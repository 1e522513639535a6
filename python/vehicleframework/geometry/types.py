"""Names for the plain values and arrays that every layer shares."""

import numpy as np
from numpy.typing import NDArray

Vector = tuple[float, float, float]
Rotation = tuple[float, float, float, float]
"""A unit quaternion as w, x, y, z: how a pyquaternion `Quaternion` is frozen, stored and sent."""
Cell = tuple[int, int, int]
"""The coordinates of a block, or of a section: a cube of 16 blocks."""
Box = tuple[float, float, float, float, float, float]
"""Its least corner, then its greatest."""

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

UPRIGHT: Rotation = (1.0, 0.0, 0.0, 0.0)
