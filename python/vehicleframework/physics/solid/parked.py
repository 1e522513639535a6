"""The bodies of parked vehicles, filed by place so that those far from any motion cost nothing."""

import math

import numpy as np

from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.resolved import Hull
from vehicleframework.physics.solid.broad import Discs, cells_of
from vehicleframework.physics.state import MotionState

_WIDTH = 15


class Parked:
    def __init__(self) -> None:
        self._data = np.empty((_WIDTH, 1))
        self._index: dict[int, int] = {}
        self._cells: dict[int, list[int]] = {}
        self._in_cell: dict[int, set[int]] = {}
        self.aloft: set[int] = set()

    def __contains__(self, handle: int) -> bool:
        return handle in self._index

    def __len__(self) -> int:
        return len(self._index)

    def put(self, handle: int, world: int, hull: Hull, state: MotionState) -> None:
        """A body whose pose is not a number is nowhere, and meets nothing."""
        self.discard(handle)
        row = (handle, world, *state.position, *state.attitude, *hull.low, *hull.high)
        if not all(map(math.isfinite, row)):
            return
        index = self._index[handle] = len(self)
        if index == self._data.shape[1]:
            self._data = np.hstack((self._data, np.empty_like(self._data)))
        self._data[:, index] = row
        if state.airborne:
            self.aloft.add(handle)

        radius = math.hypot(*(max(-hull.low[axis], hull.high[axis]) for axis in (0, 2)))
        self._cells[handle] = cells_of(world, state.position[0], state.position[2], radius)
        for cell in self._cells[handle]:
            self._in_cell.setdefault(cell, set()).add(handle)

    def discard(self, handle: int) -> None:
        if handle not in self:
            return
        last = self._data[:, len(self) - 1]
        index = self._index[int(last[0])] = self._index[handle]
        self._data[:, index] = last
        del self._index[handle]
        self.aloft.discard(handle)
        for cell in self._cells.pop(handle):
            self._in_cell[cell].remove(handle)
            if not self._in_cell[cell]:
                del self._in_cell[cell]

    def all(self) -> Solids:
        return _solids(self._data[:, : len(self)])

    def among(self, handles: list[int]) -> Solids:
        return _solids(self._data[:, [self._index[handle] for handle in handles]])

    def around(self, discs: Discs) -> list[int]:
        """All that could be within the discs, and some more."""
        if not self._index:
            return []
        if len(discs) == 1:
            cells = cells_of(
                int(discs.world[0]), discs.centre.item(0), discs.centre.item(1), discs.radius.item()
            )
        else:
            cells = discs.cells()[1].tolist()
        return sorted({handle for cell in self._in_cell.keys() & cells for handle in self._in_cell[cell]})


def _solids(data: Floats) -> Solids:
    handle, world = data[:2].astype(np.int64)
    return Solids(handle, world, data[2:5], data[5:9], data[9:12], data[12:])
