"""Bringing an aircraft gently to the ground, whatever it was doing."""

import math

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.boxes import cells_between
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.air.controls import righting, rotate
from vehicleframework.physics.bodies import approach, clamp
from vehicleframework.physics.ground.contacts import region
from vehicleframework.terrain.cache import Terrain

_LOOK_DOWN = 10.0
_SINK_MS = (1.0, 8.0)
"""At the ground, and from `_LOOK_DOWN` blocks above it."""
_KEPT = 0.85
_RIGHTING = math.radians(3)
_NEARLY_LEVEL = math.cos(math.radians(10))
_UP = np.array([[0.0], [1.0], [0.0]])


def set_down(rows: Aircraft, terrain: Terrain) -> None:
    """In place of the motion model, for rows in the air. It sinks only once it is level."""
    turn = righting(rows, _UP)
    rotate(rows, turn * np.minimum(1, _RIGHTING / np.maximum(length(turn), 1e-12)))
    rows.throttle, rows.stick, rows.rates = 0, 0, 0

    velocity_ms, sink_ms = approach(rows.velocity_ms * _KEPT, 0, 0.05), _gentle_sink_ms(rows, terrain)
    wanted_ms, climb_ms = -sink_ms * (rows.up[1] > _NEARLY_LEVEL), rows.velocity_ms[1]
    velocity_ms[1] = np.maximum(wanted_ms + (climb_ms - wanted_ms) * _KEPT, -sink_ms)
    rows.velocity_ms = velocity_ms


def eased_near_ground(rows: Aircraft, terrain: Terrain, climb_ms: Floats) -> Floats:
    """The vertical speed that was asked for, with any descent made gentle."""
    sinking, least_ms = (climb_ms < 0) & rows.airborne, np.zeros(len(rows))
    if sinking.any():
        least_ms[sinking] = -_gentle_sink_ms(rows.among(sinking), terrain)
    return np.maximum(climb_ms, least_ms)


def _gentle_sink_ms(rows: Aircraft, terrain: Terrain) -> Floats:
    """Slower the nearer that a block or water is under any part of the body."""
    low, high = region(rows, 0, around=0, below=_LOOK_DOWN, above=0)
    high[1] = keel = rows.position[1] + rows.floor
    owner, cells = cells_between(np.floor(low).astype(np.int64), np.floor(high).astype(np.int64))
    states = terrain.states(rows.worlds[owner], cells)
    filled = (terrain.palette.form[states] != 0) | terrain.palette.wet[states]
    ground = keel - _LOOK_DOWN
    np.maximum.at(ground, owner[filled], cells[1, filled] + 1)
    slowest, fastest = _SINK_MS
    return clamp((keel - ground) / _LOOK_DOWN * fastest, slowest, fastest)
