"""The cells that straight segments pass through."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.boxes import ranges
from vehicleframework.geometry.types import Floats, Ints

_AXES = np.arange(3)[:, None]


@dataclass(frozen=True, slots=True)
class Walk:
    """Each segment's cells in order. One shares a face with the next, so no walk slips through a corner."""

    owner: Ints
    cell: Ints
    share: Floats
    """How far along its segment each cell is entered."""
    move: Ints
    """`[3, m]`: the way in. For a segment's first cell, it is the axis that the segment follows most."""

    def normals(self, steps: Ints) -> Floats:
        return (-self.move[:, steps]).astype(np.float64)


def walk(starts: Floats, ends: Floats) -> Walk:
    """Of `[3, n]` segments, through cells of side 1."""
    first, last = np.floor(starts).astype(np.int64), np.floor(ends).astype(np.int64)
    paths, crossings = ends - starts, np.abs(last - first)
    line, number = ranges(crossings.ravel())
    axis, crosser = np.divmod(line, first.shape[1])
    way = np.sign(last - first).ravel()[line]
    plane = first.ravel()[line] + way * number + (way > 0)
    crossed_at = (plane - starts.ravel()[line]) / paths.ravel()[line]
    order = (2 * crosser + crossed_at).argsort(kind="stable")

    owner, rank = ranges(crossings.sum(axis=0) + 1)
    later = rank > 0
    share, move = np.zeros(len(owner)), np.zeros((3, len(owner)), np.int64)
    share[later] = crossed_at[order]
    move[axis[order], later.nonzero()[0]] = way[order]
    moved = move.cumsum(axis=1)
    cell = moved + (first - moved[:, ~later]).take(owner, axis=1)
    move[:, ~later] = np.sign(paths) * (np.abs(paths).argmax(axis=0) == _AXES)
    return Walk(owner, cell, share, move)
