"""Endless flat stone or sea, with whatever has been built on it."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from vehicleframework.protocol.events import BlockState
from vehicleframework.protocol.frames import pack_cells
from vehicleframework.protocol.values import Cell

GROUND_Y = 64
SEA_FLOOR_Y = 16
SEA_SURFACE = GROUND_Y - 1 / 9
"""A block of still water is eight ninths full."""
CUBE = ((0.0, 0.0, 0.0, 1.0, 1.0, 1.0),)
SHAPES = {
    "air": (),
    "stone": CUBE,
    "stone_slab": ((0.0, 0.0, 0.0, 1.0, 0.5, 1.0),),
    "glass_pane": ((0.4375, 0.0, 0.0, 0.5625, 1.0, 1.0),),
    "magma_block": CUBE,
    "water": (),
    "lava": (),
    "lily_pad": ((0.0625, 0.0, 0.0625, 0.9375, 0.09375, 0.9375),),
}
STATES = tuple(BlockState(number, f"minecraft:{name}", SHAPES[name]) for number, name in enumerate(SHAPES))
NUMBERS = {name: number for number, name in enumerate(SHAPES)}


class Blocks:
    def __init__(self, *, sea: bool = False) -> None:
        self._sea = sea
        self._plain: dict[int, str] = {}
        self._built: dict[Cell, NDArray[np.uint16]] = {}

    def section(self, section: Cell) -> NDArray[np.uint16]:
        if section in self._built:
            return self._built[section]
        y = section[1] * 16
        block = "air" if y >= GROUND_Y else "water" if self._sea and y >= SEA_FLOOR_Y else "stone"
        return np.full((16, 16, 16), NUMBERS[block], np.uint16)

    def packed(self, section: Cell) -> str:
        """As it would cross the bridge."""
        if section in self._built:
            return pack_cells(self._built[section])
        if section[1] not in self._plain:
            self._plain[section[1]] = pack_cells(self.section(section))
        return self._plain[section[1]]

    def fill(self, low: Cell, high: Cell, block: str) -> Iterator[tuple[Cell, Cell]]:
        """Both corners are included. Yields each block that it sets, after its section."""
        for x, y, z in product(*(range(least, most + 1) for least, most in zip(low, high, strict=True))):
            section = (x >> 4, y >> 4, z >> 4)
            self._built.setdefault(section, self.section(section))[y & 15, z & 15, x & 15] = NUMBERS[block]
            yield section, (x, y, z)
