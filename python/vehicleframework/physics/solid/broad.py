"""Finding the bodies that are near enough to meet, without trying every pair."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.boxes import ranges
from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.solid.prisms import Prisms

_CELL = 32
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
        ends = np.array((self.centre - self.radius, self.centre + self.radius))
        first, last = np.floor(ends / _CELL).astype(np.int64)
        wide, deep = last - first + 1
        owner, place = ranges(wide * deep)
        x, z = first.take(owner, axis=1) + np.divmod(place, deep[owner])
        return owner, self.world.astype(np.int64)[owner] * _WORLD + x * _ROW + z


def cells_of(world: int, x: float, z: float, radius: float) -> list[int]:
    """As `Discs.cells`, and far quicker for one disc."""
    across, along = (range(int((at - radius) // _CELL), int((at + radius) // _CELL) + 1) for at in (x, z))
    return [world * _WORLD + column * _ROW + row for column in across for row in along]


def overlapping(some: Discs, others: Discs) -> tuple[Ints, Ints]:
    """Indices into each, with every pair once."""
    if len(some) * len(others) <= _FEW_PAIRS:
        pairs = np.arange(len(some) * len(others))
    else:
        pairs = _sharing_cells(some, others)
    first, second = np.divmod(pairs, max(len(others), 1))
    x, z = some.centre.take(first, axis=1) - others.centre.take(second, axis=1)
    near = x * x + z * z <= (some.radius[first] + others.radius[second]) ** 2
    near &= some.world[first] == others.world[second]
    return first[near], second[near]


def _sharing_cells(some: Discs, others: Discs) -> Ints:
    """Each pair as its index in a table of them all."""
    (owner, keys), (other_owner, other_keys) = some.cells(), others.cells()
    order, other_order = keys.argsort(), other_keys.argsort()
    keys, other_keys = keys[order], other_keys[other_order]
    start, stop = other_keys.searchsorted(keys), other_keys.searchsorted(keys, "right")
    entry, place = ranges(stop - start)
    pairs = np.sort(owner[order[entry]] * len(others) + other_owner[other_order[start[entry] + place]])
    distinct: Ints = pairs[np.diff(pairs, prepend=-1) != 0]
    return distinct
