"""The geometry that the model readers share."""

from collections.abc import Iterable
from itertools import product

import numpy as np
from numpy.typing import ArrayLike
from pyquaternion import Quaternion

from vehicleframework.content.model import BlockBox
from vehicleframework.geometry.types import Floats, Rotation, Vector

MAX_REACH = 256
"""No part of a model lies further from its origin, in blocks."""
MIN_THICKNESS = 0.1


def as_vector(values: ArrayLike) -> Vector:
    x, y, z = (np.asarray(values, dtype=np.float64).round(9) + 0.0).tolist()
    return x, y, z


def as_rotation(turn: Quaternion) -> Rotation:
    w, x, y, z = (np.round(turn.normalised.elements, 12) + 0.0).tolist()
    return w, x, y, z


def turn_about(axes: str, degrees: Vector) -> Quaternion:
    """Turns about each of the fixed `axes` in their order, by that axis's angle in `degrees`."""
    turn = Quaternion()
    for index in map("xyz".index, axes):
        if degrees[index]:
            turn = Quaternion(axis=np.eye(3)[index], degrees=degrees[index]) * turn
    return turn


def corners(low: ArrayLike, high: ArrayLike) -> Floats:
    return np.array(list(product(*np.transpose([low, high]))), dtype=np.float64)


def corners_of(box: BlockBox) -> Floats:
    turned: Floats = corners((0, 0, 0), box.size) @ Quaternion(box.rotation).rotation_matrix.T
    return turned + box.corner


def bounds(clouds: Iterable[Floats]) -> tuple[Vector, Vector]:
    """Around all of the points, and thick enough to collide."""
    points = np.concatenate(list(clouds))
    low = points.min(axis=0)
    return as_vector(low), as_vector(np.maximum(points.max(axis=0), low + MIN_THICKNESS))


def upright_box(bone: str | None, block: str, low: Vector, high: Vector) -> BlockBox:
    return BlockBox(bone, block, as_vector(low), as_vector(np.subtract(high, low)))
