"""How a dying vehicle moves, whatever drove it."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.nearby import any_within
from vehicleframework.terrain.cache import Terrain

_KEPT, _KEPT_FALLING = 0.95, 0.995
"""The share of its speed over the ground that each tick leaves."""
_FRICTION_MS = 0.05
_CRASH_REACH = 1.0


def coast(before: Bodies, rows: Bodies) -> None:
    """Takes the place of the drive, for the rows that are doomed."""
    last_ms, doomed = np.array((before.slip_ms, before.speed_ms)), rows.doomed
    falling = (before.aloft | (before.climb_ms < 0)) & ~rows.wet & ~rows.immersed
    coasting_ms = last_ms * kept_share(rows, before.ground_speed_ms, falling)
    rows.slip_ms, rows.speed_ms = np.where(doomed, coasting_ms, (rows.slip_ms, rows.speed_ms))
    rows.throttle *= ~doomed


def kept_share(rows: Bodies, speed_ms: Floats, falling: Bools) -> Floats:
    slowed = np.maximum(_KEPT - _FRICTION_MS / np.maximum(speed_ms, 1e-9), 0)
    return np.where(falling & ~rows.sinking, _KEPT_FALLING, slowed)


def crashed(rows: Bodies, terrain: Terrain) -> Bools:
    """Which of the crashing rows have come to water, or near a block."""
    ended, crashing = np.zeros(len(rows), np.bool_), Bodies(rows.data[:, rows.crashing], ())
    ended[rows.crashing] = crashing.wet | crashing.immersed | any_within(crashing, terrain, _CRASH_REACH)
    return ended
