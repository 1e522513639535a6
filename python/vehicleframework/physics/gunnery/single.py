"""One vector at a time, for what happens to one shot. A call to numpy would cost more than the sum."""

import math

from vehicleframework.geometry.rotations import inverse, rotate
from vehicleframework.geometry.types import Rotation, Vector


def minus(first: Vector, second: Vector) -> Vector:
    return first[0] - second[0], first[1] - second[1], first[2] - second[2]


def scaled(vector: Vector, factor: float) -> Vector:
    return vector[0] * factor, vector[1] * factor, vector[2] * factor


def way_of(vector: Vector) -> Vector:
    """At unit length. A vector of no length stays so."""
    return scaled(vector, 1 / max(math.hypot(*vector), 1e-12))


def unrotate(attitude: Rotation, vector: Vector) -> Vector:
    """A vector of the world, in the frame that has this attitude."""
    return rotate(inverse(attitude), vector)


def nearest_in_box(point: Vector, low: Vector, high: Vector) -> Vector:
    x, y, z = map(min, map(max, point, low), high)
    return x, y, z
