"""Moving a body of any model by a given amount, as far as the terrain lets it."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies, to_body
from vehicleframework.physics.ground.follow import follow_ground
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_UNLIMITED_MS = 1e6
_SLACK = 0.01


def carry(rows: Bodies, terrain: Terrain, move: Floats, on_ground: Bools) -> Bools:
    """Spends `rows`, which must be a copy: afterwards only its pose and its velocity mean anything.

    A row `on_ground` follows it, up and down. Any other rises or sinks by `move[1]`.
    Returns which rows had only known terrain around.
    """
    rows.slip_ms, rows.speed_ms = to_body(rows.heading + rows.turn, move[::2] / TICK_S)
    rows.climb_ms, rows.speed_limit_ms, rows.afloat, rows.sinking = 0, _UNLIMITED_MS, False, False
    rows.gravity = rows.max_fall_speed = np.maximum(-move[1], 0) + _SLACK
    y = rows.position[1].copy()
    known = follow_ground(rows, terrain, np.where(on_ground, -np.inf, move[1]))
    # Over an edge, the fall is left to the body's own model.
    rows.position[1] = np.where(on_ground & (rows.climb_ms < 0), y, rows.position[1])
    return known
