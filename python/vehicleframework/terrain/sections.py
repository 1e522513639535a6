"""Sections in one pool of arrays, so that a whole fleet's blocks are read at once."""

import numpy as np
from numpy.typing import NDArray

from vehicleframework.geometry.types import Cell, Floats, Ints
from vehicleframework.terrain.directory import Directory
from vehicleframework.terrain.keys import world_of
from vehicleframework.terrain.layers import Layers, grown
from vehicleframework.terrain.palette import CUBE, SHAPED, Palette

UNKNOWN = 0
OUTSIDE = 1
"""Slots that hold no blocks: for a section that has not arrived, and one above or below the world."""

_HEIGHTS = np.arange(16)


def section_of(coordinates: Floats) -> Floats:
    sections: Floats = np.floor(coordinates / 16)  # Many times quicker than `//`.
    return sections


class Sections:
    """Each known section has a slot. Sections of one state throughout share theirs."""

    def __init__(self, palette: Palette) -> None:
        self.layers = Layers()
        self._layer_of = np.zeros((16, 16), np.int64)
        """By slot and y."""
        self.columns = np.zeros((16, 16, 16), np.uint32)
        """By slot, z and x: a bit for each height that holds a cube, then 16 more for other shapes."""
        self.tops = np.zeros(16, np.int64)
        """By slot: a height within the section from which upward no cell is solid."""
        self.traits = np.zeros(16, np.uint8)
        """By slot: at least those of the blocks that it holds."""
        self._palette = palette
        self._slots = Directory()
        self._uniform: dict[int, int] = {}
        self._free = list(range(15, OUTSIDE, -1))

    def __len__(self) -> int:
        return len(self._slots)

    def __contains__(self, key: int) -> bool:
        return key in self._slots

    def slot(self, key: int) -> int:
        return self._slots[key]

    def slots(self, keys: Ints) -> Ints:
        return self._slots.many(keys)

    def states_at(self, slots: Ints, x: Ints, y: Ints, z: Ints) -> NDArray[np.uint16]:
        """The coordinates are within each section."""
        return self.layers.cells.take(self._layer_of.take(slots * 16 + y) * 256 + z * 16 + x)

    def states_up(self, columns: Ints, y: Ints) -> NDArray[np.uint16]:
        """`columns` are indices into `self.columns`, flattened."""
        return self.states_at(columns >> 8, columns & 15, y, columns >> 4 & 15)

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
            slot = self._fill(self._cells(slot))
            self._assign(key, slot)
        self._layer_of[slot, y] = self.layers.write(self._layer_of.item(slot, y), z, x, state)
        form = self._palette.form.item(state)
        self.columns[slot, z, x] = self.columns.item(slot, z, x) & ~((CUBE | SHAPED) << y) | form << y
        if form:
            self.tops[slot] = max(self.tops.item(slot), y + 1)
        if traits := self._palette.traits.item(state):
            self.traits[slot] |= traits

    def drop(self, key: int) -> None:
        if key in self._slots:
            self._release(self._slots[key])
            del self._slots[key]

    def drop_world(self, world: int) -> None:
        for key in [key for key in self._slots if world_of(key) == world]:
            self.drop(key)

    def _assign(self, key: int, slot: int) -> None:
        if key in self._slots:
            self._release(self._slots[key])
        self._slots[key] = slot

    def _cells(self, slot: int) -> NDArray[np.uint16]:
        cells: NDArray[np.uint16] = self.layers.cells[self._layer_of[slot]]
        return cells

    def _is_shared(self, slot: int) -> bool:
        return self._uniform.get(self.layers.cells.item(self._layer_of.item(slot, 0), 0, 0)) == slot

    def _release(self, slot: int) -> None:
        if not self._is_shared(slot):
            self._free.append(slot)
            self.layers.release(self._layer_of[slot])

    def _fill(self, cells: NDArray[np.uint16]) -> int:
        if not self._free:
            self._grow()
        slot = self._free.pop()
        self._layer_of[slot] = self.layers.store(cells)
        self.columns[slot] = (self._palette.form.take(cells) << _HEIGHTS[:, None, None]).sum(axis=0)
        bits = int(np.bitwise_or.reduce(self.columns[slot], axis=None))
        self.tops[slot] = ((bits | bits >> 16) & 0xFFFF).bit_length()
        self.traits[slot] = np.bitwise_or.reduce(self._palette.traits.take(cells), axis=None)
        return slot

    def _grow(self) -> None:
        size = len(self.tops)
        self._layer_of, self.columns = grown(self._layer_of), grown(self.columns)
        self.tops, self.traits = grown(self.tops), grown(self.traits)
        self._free.extend(range(len(self.tops) - 1, size - 1, -1))
