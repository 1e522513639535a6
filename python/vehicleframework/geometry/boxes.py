"""Upright boxes in ragged lists: each belongs to one of many owners, and all share the same arrays."""

from dataclasses import dataclass
from itertools import product
from typing import Self

import numpy as np

from vehicleframework.geometry.types import Bools, Cell, Floats, Ints


@dataclass(frozen=True, slots=True)
class Boxes:
    owner: Ints
    corners: Floats
    """`[6, m]`: least x, y and z, then greatest."""

    @classmethod
    def join(cls, *parts: Self) -> Self:
        filled = [part for part in parts if len(part)]
        if len(filled) <= 1:
            return filled[0] if filled else parts[0]
        return cls(np.concatenate([part.owner for part in filled]), np.hstack([p.corners for p in filled]))

    def __len__(self) -> int:
        return len(self.owner)

    @property
    def low(self) -> Floats:
        return self.corners[:3]

    @property
    def high(self) -> Floats:
        return self.corners[3:]

    def where(self, keep: Bools) -> Self:
        kept = keep.nonzero()[0]
        return type(self)(self.owner[kept], self.corners.take(kept, axis=1))

    def of(self, owners: Bools) -> Self:
        return self.where(owners[self.owner])


NO_BOXES = Boxes(np.empty(0, np.int64), np.empty((6, 0)))


def ranges(counts: Ints) -> tuple[Ints, Ints]:
    """Each `range(count)`, end to end: the index of the count, and the number within its range."""
    owner = np.arange(len(counts)).repeat(counts)
    return owner, np.arange(len(owner)) - (counts.cumsum() - counts).repeat(counts)


def cells_between(first: Ints, last: Ints) -> tuple[Ints, Ints]:
    """Every cell of each `[3, n]` inclusive range: the index of the range, and `[3, m]` coordinates."""
    size = last - first + 1
    owner, number = ranges(counts := size[0] * size[1] * size[2])
    rest, x = np.divmod(number, size[0].repeat(counts))
    z, y = np.divmod(rest, size[1].repeat(counts))
    return owner, first.repeat(counts, axis=1) + np.array((x, y, z))


def cell_set(low: Cell, high: Cell) -> frozenset[Cell]:
    """Every cell from one corner to the other, both included."""
    (x0, y0, z0), (x1, y1, z1) = low, high
    return frozenset(product(range(x0, x1 + 1), range(y0, y1 + 1), range(z0, z1 + 1)))
