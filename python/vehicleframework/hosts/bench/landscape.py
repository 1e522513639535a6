"""An island of hills in half-block steps, an uneven sea bed around it, and a flat car park far away."""

from functools import lru_cache

import numpy as np

from vehicleframework.geometry.types import Cell, Floats
from vehicleframework.hosts.bench.routes import LEVELLING, SEA_LEVEL, Plan
from vehicleframework.hosts.headless.blocks import NUMBERS
from vehicleframework.protocol.frames import pack_cells

PLAIN_Y = 68.0
SEA_BED_Y = 54.0
BEACH = 10.0
"""Blocks over which the land falls to the sea bed."""
CAR_PARK_DISTANCE = 1024


class Landscape:
    def __init__(self, plan: Plan) -> None:
        self._foothills, self._coast = plan.foothills, plan.coast
        self.car_park_z = plan.edge + CAR_PARK_DISTANCE
        self.packed = lru_cache(maxsize=1 << 15)(self._pack)
        """A section as it crosses the bridge."""

    def height(self, x: Floats, z: Floats) -> Floats:
        hills = 2 * np.sin(x / 23) * np.cos(z / 29) + np.sin((x + 2 * z) / 31)
        outward = np.hypot(x, z)
        levelled = np.clip((outward - self._foothills) / LEVELLING, 0, 1)
        offshore = np.clip((outward - self._coast) / BEACH, 0, 1)
        height = PLAIN_Y + hills * (1 - levelled + offshore) + offshore * (SEA_BED_Y - PLAIN_Y)
        return np.where(z > self.car_park_z - 32, PLAIN_Y, np.round(2 * height) / 2)

    def _pack(self, section: Cell) -> str:
        if section[1] * 16 > PLAIN_Y + 3 and section != (0, 19, 0):
            return self.packed((0, 19, 0))
        x, y, z = (16 * each + np.arange(16.0) for each in section)
        y = y[:, None, None]
        depth = self.height(x, z[:, None]) - y
        layers = {"stone": depth >= 1, "stone_slab": depth > 0, "water": y < SEA_LEVEL}
        cells = np.select(list(layers.values()), [NUMBERS[name] for name in layers], NUMBERS["air"])
        return pack_cells(cells.astype(np.uint16))
