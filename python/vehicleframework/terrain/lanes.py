"""Turned rectangles, seen from above, and the rows of cells that they cross."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.types import Floats, Ints


@dataclass(frozen=True, slots=True)
class Lanes:
    """Each reaches from `low` to `high`, across and along its heading, from an origin in world x and z."""

    origin: Floats
    heading: Floats
    low: Floats
    high: Floats

    def narrow(self, owner: Ints, z: Ints, west: Ints, east: Ints) -> tuple[Ints, Ints]:
        """Of each row of cells from `west` up to `east`, the part that meets its owner's lane."""
        cos, sin = np.cos(self.heading), np.sin(self.heading)
        cell = (np.abs(cos) + np.abs(sin)) / 2
        per_x, per_z = np.array((cos, sin)), np.array((-sin, cos))
        per_x[per_x == 0] = 1e-30
        low, high, per_x, per_z, (x0, z0) = np.array(
            (self.low - cell, self.high + cell, per_x, per_z, self.origin - 0.5)
        ).take(owner, axis=2)
        offset = (z - z0) * per_z
        one, other = (low - offset) / per_x, (high - offset) / per_x
        entry, leave = np.maximum(*np.minimum(one, other)) + x0, np.minimum(*np.maximum(one, other)) + x0
        ends: Ints = np.minimum(np.maximum(np.ceil((entry, leave)), west), east).astype(np.int64)
        return ends[0], ends[1]
