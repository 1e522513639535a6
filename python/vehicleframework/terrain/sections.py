"""Sections in one pool of arrays, so that a whole fleet's blocks are read at once."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from vehicleframework.geometry.types import Cell, Ints
from vehicleframework.terrain.palette import Palette

UNKNOWN = 0
OUTSIDE = 1
"""Slots that hold no blocks: for a section that has not arrived, and one above or below the world."""

_HEIGHTS = np.arange(16)
_Number = TypeVar("_Number", int, Ints)


def section_key(world: _Number, x: _Number, y: _Number, z: _Number) -> _Number:
    key: _Number = (world << 53) + (x << 31) + (z << 9) + y
    return key


class Sections:
    """Each known section has a slot. Sections of one state throughout share theirs."""

    def __init__(self, palette: Palette) -> None:
        self.cells = np.zeros((16, 16, 16, 16), np.uint16)
        """State numbers, by slot, y, z and x."""
        self.columns = np.zeros((16, 16, 16), np.uint32)
        """By slot, z and x: a bit for each height that holds a cube, then 16 more for other shapes."""
        self.any_solid = np.zeros(16, np.bool_)
        self._palette = palette
        self._slots: dict[int, int] = {}
        self._uniform: dict[int, int] = {}
        self._free = list(range(15, OUTSIDE, -1))
        self._sorted_keys = np.array([np.iinfo(np.int64).max])
        self._sorted_slots = np.array([UNKNOWN])

    def __len__(self) -> int:
        return len(self._slots)

    def __contains__(self, key: int) -> bool:
        return key in self._slots

    def slots(self, keys: Ints) -> Ints:
        place = self._sorted_keys.searchsorted(keys)
        return np.where(self._sorted_keys[place] == keys, self._sorted_slots[place], UNKNOWN)

    def put(self, key: int, cells: NDArray[np.uint16]) -> None:
        state = int(cells[0, 0, 0])
        if (cells != state).any():
            self._assign(key, self._fill(cells))
            return
        if state not in self._uniform:
            self._uniform[state] = self._fill(cells)
        self._assign(key, self._uniform[state])

    def put_block(self, key: int, within: Cell, state: int) -> None:
        x, y, z = within
        slot = self._slots[key]
        if self._is_shared(slot):
            slot = self._fill(self.cells[slot])
            self._assign(key, slot)
        self.cells[slot, y, z, x] = state
        self.columns[slot, z, x] = (self._palette.form[self.cells[slot, :, z, x]] << _HEIGHTS).sum()
        self.any_solid[slot] |= self.columns[slot, z, x] != 0

    def drop(self, key: int) -> None:
        if key in self._slots:
            self._release(self._slots.pop(key))
            kept = self._sorted_keys != key
            self._sorted_keys, self._sorted_slots = self._sorted_keys[kept], self._sorted_slots[kept]

    def drop_world(self, world: int) -> None:
        for key in [key for key in self._slots if (key + (1 << 52)) >> 53 == world]:
            self.drop(key)

    def _assign(self, key: int, slot: int) -> None:
        place = self._sorted_keys.searchsorted(key)
        if key in self._slots:
            self._release(self._slots[key])
            self._sorted_slots[place] = slot
        else:
            self._sorted_keys = np.insert(self._sorted_keys, place, key)
            self._sorted_slots = np.insert(self._sorted_slots, place, slot)
        self._slots[key] = slot

    def _is_shared(self, slot: int) -> bool:
        return self._uniform.get(int(self.cells[slot, 0, 0, 0])) == slot

    def _release(self, slot: int) -> None:
        if not self._is_shared(slot):
            self._free.append(slot)

    def _fill(self, cells: NDArray[np.uint16]) -> int:
        if not self._free:
            self._grow()
        slot = self._free.pop()
        self.cells[slot] = cells
        self.columns[slot] = (self._palette.form[cells] << _HEIGHTS[:, None, None]).sum(axis=0)
        self.any_solid[slot] = self.columns[slot].any()
        return slot

    def _grow(self) -> None:
        size = len(self.cells)
        more = size // 2
        self.cells = np.concatenate((self.cells, np.zeros_like(self.cells[:more])))
        self.columns = np.concatenate((self.columns, np.zeros_like(self.columns[:more])))
        self.any_solid = np.concatenate((self.any_solid, np.zeros_like(self.any_solid[:more])))
        self._free.extend(range(size + more - 1, size - 1, -1))
