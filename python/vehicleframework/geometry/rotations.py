"""One rotation at a time. `geometry.batched` does the same for a whole fleet.

What runs on every tick is spelt out, since pyquaternion is slow. Tests compare the two.
"""

import math

from pyquaternion import Quaternion

from vehicleframework.geometry.types import Rotation, Vector


def from_yaw(minecraft_degrees: float) -> Rotation:
    """Minecraft's yaw is 0 toward +Z and grows to the right, so 90 faces -X."""
    half = math.radians(-minecraft_degrees) / 2
    return math.cos(half), 0.0, math.sin(half), 0.0


def yaw_of(rotation: Rotation) -> float:
    """Where the nose points, in Minecraft's degrees from -180 to 180."""
    x, _, z = rotate(rotation, (0.0, 0.0, 1.0))
    return math.degrees(math.atan2(-x, z)) + 0.0


def rotate(rotation: Rotation, vector: Vector) -> Vector:
    """The rotation need not be of unit length."""
    (w, a, b, c), (x, y, z) = rotation, vector
    twice = 2 / (w * w + a * a + b * b + c * c)
    i, j, k = twice * (b * z - c * y), twice * (c * x - a * z), twice * (a * y - b * x)
    return x + w * i + b * k - c * j, y + w * j + c * i - a * k, z + w * k + a * j - b * i


def carried(position: Vector, attitude: Rotation, point: Vector) -> Vector:
    """Where a point of a frame is, when the frame has this pose."""
    (x, y, z), (east, up, south) = position, rotate(attitude, point)
    return x + east, y + up, z + south


def multiply(outer: Rotation, inner: Rotation) -> Rotation:
    """The rotation that applies `inner` and then `outer`."""
    (w, x, y, z), (a, b, c, d) = outer, inner
    return (
        w * a - x * b - y * c - z * d,
        w * b + x * a + y * d - z * c,
        w * c - x * d + y * a + z * b,
        w * d + x * c - y * b + z * a,
    )


def inverse(rotation: Rotation) -> Rotation:
    w, x, y, z = rotation
    return w, -x, -y, -z


def freeze(quaternion: Quaternion) -> Rotation:
    w, x, y, z = quaternion.elements.tolist()
    return w, x, y, z
