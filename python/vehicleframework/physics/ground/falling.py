"""Keeping to the ground downhill, and falling when it drops away."""

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.physics.bodies import SINKING_SPEED, Bodies
from vehicleframework.physics.units import TICK_S

_DROWNING_SPEED = 0.15
"""Blocks per tick, in deep water."""


def snap_depth(rows: Bodies) -> Floats:
    """How far the ground may drop in one tick without the wheels leaving it."""
    keeps_to_it = rows.follows_terrain & (rows.climb_ms == 0) & ~(rows.sinking & rows.afloat)
    return np.where(keeps_to_it, np.maximum(rows.step_height, 1) + 0.5, 0)


def fall_distance(rows: Bodies) -> Floats:
    """In this tick, if nothing is in the way."""
    within_limit = np.sqrt(np.maximum(rows.speed_limit_ms**2 - rows.ground_speed_ms**2, 0)) * TICK_S
    fastest = np.minimum(np.where(rows.afloat, _DROWNING_SPEED, rows.max_fall_speed), within_limit)
    distance: Floats = np.minimum(rows.gravity - np.minimum(rows.climb_ms, 0) * TICK_S, fastest)
    return np.where(rows.sinking, SINKING_SPEED, np.maximum(distance, np.minimum(rows.gravity, 0.005)))


def descend(rows: Bodies, ground: Floats) -> None:
    """`ground` is the height at which each hull would rest, or -inf."""
    y, fall = rows.position[1], fall_distance(rows)
    lands = y - ground <= np.maximum(snap_depth(rows), fall)
    rows.climb_ms = np.where(lands, 0, -fall / TICK_S)
    rows.position[1] = np.where(lands, ground, y - fall)
