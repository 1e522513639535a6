"""Finding the bodies that are near enough to meet, without trying every pair."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.solid.prisms import Prisms

_CELL = 16
_FEW_PAIRS = 2048
"""Up to here it is quicker to try them all."""
_ROW, _WORLD = 1 << 23, 1 << 46
"""More cells than a world has in a row, and in all."""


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

    def __add__(self, more: "Discs") -> "Discs":
        pairs = (self.world, more.world), (self.centre, more.centre), (self.radius, more.radius)
        return Discs(*map(np.hstack, pairs))

    def cells(self) -> tuple[Ints, Ints]:
        """An owner and a key for each square of a grid that a disc reaches into."""
        first = ((self.centre - self.radius) // _CELL).astype(np.int64)
        counts = ((self.centre + self.radius) // _CELL).astype(np.int64) - first + 1
        owner, place = _spread(counts[0] * counts[1])
        x, z = first[:, owner] + np.divmod(place, counts[1, owner])
        return owner, self.world.astype(np.int64)[owner] * _WORLD + x * _ROW + z


def cells_of(world: int, x: float, z: float, radius: float) -> list[int]:
    """As `Discs.cells`, and far quicker for one disc."""
    across, along = (range(int((at - radius) // _CELL), int((at + radius) // _CELL) + 1) for at in (x, z))
    return [world * _WORLD + column * _ROW + row for column in across for row in along]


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
