"""Finding the bodies that are near enough to meet, without trying every pair."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.solid.prisms import Prisms

_CELL = 16
_FEW_PAIRS = 2048
"""Up to here it is quicker to try them all."""
_CELL_BITS = 23
"""Enough for the width of a world."""


@dataclass(frozen=True, slots=True)
class Discs:
    """All that each body could cover in this tick, seen from above."""

    world: Floats
    centre: Floats
    radius: Floats

    @classmethod
    def around(cls, prisms: Prisms, margin: Floats | float = 0.0) -> "Discs":
        return cls(prisms.world, prisms.centre[::2], prisms.radius + margin)

    def __len__(self) -> int:
        return len(self.radius)

    def cells(self) -> tuple[Ints, Ints]:
        """An owner and a key for each square of a grid that a disc reaches into."""
        first = ((self.centre - self.radius) // _CELL).astype(np.int64)
        counts = ((self.centre + self.radius) // _CELL).astype(np.int64) - first + 1
        owner, place = _spread(counts[0] * counts[1])
        x, z = first[:, owner] + np.divmod(place, counts[1, owner])
        return owner, cell_key(self.world.astype(np.int64)[owner], x, z)


def cell_key(world: Ints, x: Ints, z: Ints) -> Ints:
    return (((world << _CELL_BITS) + x) << _CELL_BITS) + z


def overlapping(some: Discs, others: Discs) -> tuple[Ints, Ints]:
    """Indices into each, with every pair once."""
    if len(some) * len(others) <= _FEW_PAIRS:
        first, second = np.divmod(np.arange(len(some) * len(others)), max(len(others), 1))
    else:
        first, second = _sharing_cells(some, others)
    apart = np.hypot(*(some.centre[:, first] - others.centre[:, second]))
    near = (apart <= some.radius[first] + others.radius[second]) & (some.world[first] == others.world[second])
    first, second = np.divmod(np.unique(first[near] * len(others) + second[near]), max(len(others), 1))
    return first, second


def _sharing_cells(some: Discs, others: Discs) -> tuple[Ints, Ints]:
    (owner, keys), (other_owner, other_keys) = some.cells(), others.cells()
    order = other_keys.argsort()
    start, stop = other_keys[order].searchsorted(keys), other_keys[order].searchsorted(keys, "right")
    entry, place = _spread(stop - start)
    return owner[entry], other_owner[order[start[entry] + place]]


def _spread(counts: Ints) -> tuple[Ints, Ints]:
    """Each index as many times as its count, and a number from 0 for each time."""
    index = np.arange(len(counts)).repeat(counts)
    return index, np.arange(len(index)) - (counts.cumsum() - counts)[index]
