"""The server's block states, as tables indexed by state number."""

from collections.abc import Sequence

import numpy as np

from vehicleframework.geometry.types import Box
from vehicleframework.terrain.materials import bare_name, gives_way, holds_water, surface_of, traits_of

STATES = 1 << 16
NOTHING = STATES
"""A number beyond the server's, for the space outside the world and for what is unknown."""

CUBE = 1
SHAPED = 1 << 16
"""A block's `form`, placed so that 16 of them, shifted by height, pack into one integer."""


class Palette:
    def __init__(self) -> None:
        self.names: dict[int, str] = {}
        self.numbers: dict[str, set[int]] = {}
        """By bare name."""
        self.form = np.zeros(STATES + 1, np.int64)
        self.surface = np.zeros(STATES + 1, np.int64)
        self.wet = np.zeros(STATES + 1, np.bool_)
        self.traits = np.zeros(STATES + 1, np.uint8)
        self.thickness = np.zeros(STATES + 1)
        """Of a block that fills its cell from the bottom up, as a slab or a carpet does. Otherwise 0."""
        self.first_box = np.zeros(STATES + 1, np.int64)
        self.box_count = np.zeros(STATES + 1, np.int64)
        self.corners = np.empty((6, 0))
        """The boxes of every distinct shape, end to end."""
        self.overhang = 0.0
        """How far any of those reaches out of the side of its cell."""
        self._shapes: dict[tuple[Box, ...], int] = {}

    def define(self, number: int, name: str, boxes: Sequence[Box]) -> None:
        boxes = () if gives_way(name) else boxes
        shape = tuple((x0, y0, z0, x1, y1, z1) for x0, y0, z0, x1, y1, z1 in boxes)
        if shape not in self._shapes:
            self._shapes[shape] = self.corners.shape[1]
            self.corners = np.hstack((self.corners, np.reshape(shape, (-1, 6)).T))
            beyond = -self.corners[0:3:2], self.corners[3::2] - 1
            self.overhang = float(np.max(beyond, initial=0))
        self.names[number] = bare_name(name)
        self.numbers.setdefault(self.names[number], set()).add(number)
        self.form[number] = CUBE if shape == ((0, 0, 0, 1, 1, 1),) else SHAPED if shape else 0
        self.surface[number] = surface_of(name)
        self.wet[number] = holds_water(name)
        self.traits[number] = traits_of(name)
        layer = len(shape) == 1 and shape[0][:4] == (0, 0, 0, 1) and shape[0][5] == 1
        self.thickness[number] = shape[0][4] if layer else 0
        self.first_box[number] = self._shapes[shape]
        self.box_count[number] = len(shape)
