"""Boxes that can turn: the bodies of vehicles, or of creatures."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.types import Floats, Ints


@dataclass(frozen=True)
class Solids:
    handle: Ints
    world: Ints
    position: Floats
    """`[3, n]`: the origin of each one's own frame."""
    attitude: Floats
    """`[4, n]`."""
    low: Floats
    """`[3, n]`, in that frame."""
    high: Floats

    def __len__(self) -> int:
        return len(self.handle)

    @cached_property
    def reach(self) -> Floats:
        """How far each extends from its origin, whichever way it is turned."""
        return length(np.maximum(-self.low, self.high))


NO_SOLIDS = Solids(
    np.empty(0, np.int64), np.empty(0, np.int64), *(np.empty((size, 0)) for size in (3, 4, 3, 3))
)
