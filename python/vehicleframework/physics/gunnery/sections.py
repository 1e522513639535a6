"""The sections that straight segments pass through."""

import numpy as np

from vehicleframework.geometry.boxes import ranges
from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.terrain.cache import Terrain

NO_SECTIONS = np.empty((4, 0), np.int64)

_JUST_PAST = 1e-7


def passes(starts: Floats, ends: Floats) -> tuple[Ints, Ints]:
    """Of `[3, n]` segments, in no order: the index of a segment, and one of its `[3, m]` sections."""
    owner, entered = _entered(starts, ends)
    first = np.floor(starts / 16).astype(np.int64)
    return np.concatenate((np.arange(starts.shape[1]), owner)), np.concatenate((first, entered), axis=1)


def sections_through(terrain: Terrain, worlds: Ints, points: Floats) -> Ints:
    """Of lines through `[3, corners, n]` points, as `[4, m]`: a world, then x, y and z.

    Some come more than once. Those above or below the world are left out.
    """
    owner, entered = _entered(points[:, :-1].reshape(3, -1), points[:, 1:].reshape(3, -1))
    world = np.concatenate((worlds, worlds[owner % len(worlds)]))
    sections = np.concatenate((np.floor(points[:, 0] / 16).astype(np.int64), entered), axis=1)
    (floor, sky), bottom = terrain.bounds[1::3].take(world, axis=1), sections[1] * 16
    return np.concatenate((world[None], sections)).compress((bottom + 16 > floor) & (bottom < sky), axis=1)


def _entered(starts: Floats, ends: Floats) -> tuple[Ints, Ints]:
    """Wherever a segment crosses a face: its index, and the section beyond."""
    starts, ends = starts / 16, ends / 16
    first, paths = np.floor(starts), ends - starts
    line, number = ranges(np.abs(np.floor(ends) - first).astype(np.int64).ravel())
    axis, owner = np.divmod(line, starts.shape[1])
    along = paths.take(line)
    beyond = first.take(line) + np.sign(along) * (number + 1)
    share = (beyond + (along < 0) - starts.take(line)) / along + _JUST_PAST
    sections = np.floor(starts.take(owner, axis=1) + paths.take(owner, axis=1) * share)
    sections[axis, np.arange(len(line))] = beyond
    return owner, sections.astype(np.int64)
