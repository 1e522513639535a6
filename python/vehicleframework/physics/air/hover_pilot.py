"""Flying a hovering craft: keys ask for a lean and a vertical speed, and the assist finds them."""

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.air.controls import RESPONSE_TICKS, keys_for, righting, trimmed, wrapped
from vehicleframework.physics.air.set_down import eased_near_ground
from vehicleframework.physics.air.wheels import steering_key
from vehicleframework.physics.bodies import clamp, to_body, to_world
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_STOPPING_S = 6 * TICK_S
_HEIGHT_S = 1.0
_MOST_HEIGHT_OWED = 2.0
_FULL_SLIP_MS = 12.0
_ABOUT_VERTICAL = np.array([[-1.0], [1.0], [-1.0]])


def wanted_climb_ms(rows: Aircraft, terrain: Terrain, best_ms: Floats) -> Floats:
    """Released, the keys hold the height. Leaning leaves half the climb, and the ground slows a descent."""
    y, climb = rows.position[1], rows.climb
    holding = (climb == 0) & rows.airborne & ~rows.manual_collective
    held = clamp(rows.held_height, y - _MOST_HEIGHT_OWED, y + _MOST_HEIGHT_OWED)
    rows.held_height = np.where(holding, held, y + rows.velocity_ms[1] * _STOPPING_S)

    asked_ms = climb * best_ms * np.where((rows.pedal != 0) | (rows.roll != 0), 0.5, 1)
    return np.where(holding, (held - y) / _HEIGHT_S, eased_near_ground(rows, terrain, asked_ms))


def stick_keys(rows: Aircraft, full_rates: Floats, lean: Floats) -> Floats:
    """`lean` is the sine of the steepest tilt that leaves enough lift."""
    bearing = rows.bearing
    # Under way, it leans against its sideslip, and so goes where its nose points.
    slip_ms = to_body(bearing, rows.velocity_ms[::2])[0]
    across = np.where(rows.roll == 0, clamp(-slip_ms / _FULL_SLIP_MS, -1, 1) * np.abs(rows.pedal), rows.roll)
    share = lean / np.maximum(np.hypot(across, rows.pedal), 1)
    x, z = to_world(bearing, np.array((across, rows.pedal)) * share)
    wanted = righting(rows, np.array((x, np.sqrt(1 - x * x - z * z), z))) / RESPONSE_TICKS

    to_view = wrapped(rows.view[0] - bearing) / RESPONSE_TICKS * rows.viewing
    way = np.where(rows.steer == 0, to_view, rows.steer * np.pi)
    fastest = trimmed(rows, full_rates, way)[1]
    wanted += clamp(way, -fastest, fastest) * rows.frame[1::3] * _ABOUT_VERTICAL

    keys = keys_for(rows.stick, wanted, trimmed(rows, full_rates, wanted))
    keys[0] = np.where(rows.pitch == 0, keys[0], rows.pitch)
    keys *= rows.driven & rows.airborne
    if not rows.airborne.all():
        keys[1] = np.where(rows.airborne, keys[1], steering_key(rows))
    return keys
