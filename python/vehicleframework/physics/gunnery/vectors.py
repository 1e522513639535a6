"""Vectors laid out as `[3, ...]`, and the frames of solids."""

from dataclasses import fields

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.products import frames, into, out_of
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Floats, Ints, Rotation, Vector

_COLUMNS = fields(Solids)


def column(vector: tuple[float, ...]) -> Floats:
    return np.array(vector, np.float64)[:, None]


def frozen(vector: Floats) -> Vector:
    x, y, z = vector.ravel().tolist()
    return x, y, z


def dot(first: Floats, second: Floats) -> Floats:
    product: Floats = np.add.reduce(first * second)
    return product


def unit(vectors: Floats) -> Floats:
    """A vector of no length stays so."""
    return vectors / np.maximum(length(vectors), 1e-12)


def frames_of(solids: Solids, index: Ints) -> Floats:
    return frames(solids.attitude.take(index, axis=1))


def pose_of(solids: Solids, index: int) -> tuple[Vector, Rotation]:
    return tuple(solids.position[:, index].tolist()), tuple(solids.attitude[:, index].tolist())


def joined(first: Solids, second: Solids) -> Solids:
    if not len(second):
        return first
    columns = ((getattr(first, field.name), getattr(second, field.name)) for field in _COLUMNS)
    return Solids(*(np.concatenate(pair, axis=-1) for pair in columns))


def nearest_points(solids: Solids, index: Ints, points: Floats) -> Floats:
    """Of each indexed solid, the point nearest to the given one. Both are in the world."""
    origin, axes = solids.position[:, index], frames_of(solids, index)
    own = into(axes, points - origin).clip(solids.low[:, index], solids.high[:, index])
    return origin + out_of(axes, own)
