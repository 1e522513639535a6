"""Vectors laid out as `[3, ...]`, and the frames of solids."""

import numpy as np

from vehicleframework.geometry.batched import axes, length
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Floats, Ints, Vector


def column(vector: tuple[float, ...]) -> Floats:
    return np.array(vector, np.float64)[:, None]


def frozen(vector: Floats) -> Vector:
    x, y, z = vector.ravel().tolist()
    return x, y, z


def dot(first: Floats, second: Floats) -> Floats:
    product: Floats = np.add.reduce(first * second)
    return product


def cross(first: Floats, second: Floats) -> Floats:
    (x, y, z), (a, b, c) = first, second
    return np.array((y * c - z * b, z * a - x * c, x * b - y * a))


def unit(vectors: Floats) -> Floats:
    """A vector of no length stays so."""
    return vectors / np.maximum(length(vectors), 1e-12)


def spun(vectors: Floats, axis: Floats, angle: Floats | float) -> Floats:
    """Turned right-handedly about a unit axis. An axis of no length turns nothing."""
    sideways = cross(axis, vectors)
    turned: Floats = vectors + np.sin(angle) * sideways + (1 - np.cos(angle)) * cross(axis, sideways)
    return turned


def angle_about(axis: Floats, start: Floats, end: Floats) -> Floats:
    """The turn that takes `start` nearest to `end`; 0 about an axis of no length."""
    start, end = cross(axis, start), cross(axis, end)
    angle: Floats = np.arctan2(dot(axis, cross(start, end)), dot(start, end) + 1e-18)
    return angle


def into(attitude: Floats, vectors: Floats) -> Floats:
    """The world's vectors, in the frames that have these `[4, n]` attitudes."""
    own: Floats = (axes(attitude.T) * vectors).sum(axis=1)
    return own


def out_of(attitude: Floats, vectors: Floats) -> Floats:
    in_world: Floats = (axes(attitude.T) * vectors[:, None]).sum(axis=0)
    return in_world


def nearest_points(solids: Solids, index: Ints, points: Floats) -> Floats:
    """Of each indexed solid, the point nearest to the given one. Both are in the world."""
    origin, attitude = solids.position[:, index], solids.attitude[:, index]
    own = into(attitude, points - origin).clip(solids.low[:, index], solids.high[:, index])
    return origin + out_of(attitude, own)
