"""One rotation at a time, on pyquaternion. `geometry.batched` does the same for a whole fleet."""

import math

from pyquaternion import Quaternion

from vehicleframework.geometry.types import Rotation, Vector


def from_yaw(minecraft_degrees: float) -> Rotation:
    """Minecraft's yaw is 0 toward +Z and grows to the right, so 90 faces -X."""
    return freeze(Quaternion(axis=(0, 1, 0), degrees=-minecraft_degrees))


def yaw_of(rotation: Rotation) -> float:
    """Where the nose points, in Minecraft's degrees from -180 to 180."""
    x, _, z = rotate(rotation, (0.0, 0.0, 1.0))
    return math.degrees(math.atan2(-x, z)) + 0.0


def rotate(rotation: Rotation, vector: Vector) -> Vector:
    x, y, z = Quaternion(rotation).rotate(vector)
    return float(x), float(y), float(z)


def freeze(quaternion: Quaternion) -> Rotation:
    w, x, y, z = quaternion.elements.tolist()
    return w, x, y, z
