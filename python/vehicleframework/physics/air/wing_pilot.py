"""Flying a fixed wing by keys, or to where its pilot looks."""

import math

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.air.controls import RESPONSE_TICKS, keys_for, trimmed, wrapped
from vehicleframework.physics.air.wheels import steering_key
from vehicleframework.physics.bodies import clamp
from vehicleframework.physics.units import TICK_S

_HORIZON = math.radians(2)
"""A view this near to level asks for level flight."""
_STEEPEST_VIEW = math.radians(85)
_STEEPEST_BANK = math.radians(60)
_MOST_INCIDENCE = math.radians(14)
_HEIGHT_S = 2.5
_MOST_HEIGHT_OWED = 20.0


def stick_keys(
    rows: Aircraft, pitch: Floats, full_rates: Floats, may_rotate: Bools, takeoff_ms: Floats | None
) -> Floats:
    """A held key has its axis. The pitch keys have all three, since a loop leaves any view behind.

    For a wing, which has a `takeoff_ms`, it is the flight path that follows the view; otherwise the nose.
    """
    airborne = rows.airborne
    keys = np.array((pitch, rows.steer, rows.roll))
    assisted = rows.viewing & (pitch == 0)
    _hold_height(rows, assisted & airborne & (np.abs(rows.view[1]) <= _HORIZON))
    if assisted.any():
        wanted = _rates_to_view(rows, full_rates, takeoff_ms)
        free = assisted & (keys == 0) & (airborne | may_rotate & looks_up(rows))
        keys = np.where(free, keys_for(rows.stick, wanted, trimmed(rows, full_rates, wanted)), keys)
    if not airborne.all():
        keys[1], keys[2] = np.where(airborne, keys[1], steering_key(rows)), keys[2] * airborne
    return keys


def looks_up(rows: Aircraft) -> Bools:
    above: Bools = rows.view[1] > _HORIZON
    return rows.viewing & above


def _hold_height(rows: Aircraft, holding: Bools) -> None:
    y = rows.position[1]
    held = clamp(rows.held_height, y - _MOST_HEIGHT_OWED, y + _MOST_HEIGHT_OWED)
    rows.held_height = np.where(holding, held, y + rows.velocity_ms[1] * RESPONSE_TICKS * TICK_S)


def _rates_to_view(rows: Aircraft, full_rates: Floats, takeoff_ms: Floats | None) -> Floats:
    """The wings bank into a turn, and elevator and rudder share it so that the path keeps its slope."""
    elevation, bank = np.arcsin(clamp(rows.nose[1], -1, 1)), rows.bank
    level, cos, sin = np.cos(elevation), np.cos(bank), np.sin(bank)
    astray = wrapped(rows.view[0] - rows.bearing) * level
    elevator, rudder, _ = full_rates * np.minimum(rows.trim_more, rows.trim_less)

    most = np.maximum(elevator, rudder)
    aim = _slope_of_view(rows) if takeoff_ms is None else _wanted_elevation(rows, elevation, takeoff_ms)
    upward = clamp((clamp(aim, -_STEEPEST_VIEW, _STEEPEST_VIEW) - elevation) / RESPONSE_TICKS, -most, most)
    spare = np.minimum(
        (elevator - np.abs(upward * cos)) / np.maximum(np.abs(sin), 1e-6),
        (rudder - np.abs(upward * sin)) / np.maximum(np.abs(cos), 1e-6),
    )
    spare = np.maximum(0.9 * spare, 0.3 * rudder)
    leftward = clamp(astray / RESPONSE_TICKS, -spare, spare) * rows.airborne

    wanted_bank = clamp(2 * astray, -_STEEPEST_BANK, _STEEPEST_BANK) * level
    roll = wrapped(wanted_bank - bank) * level / RESPONSE_TICKS
    return np.array((upward * cos + leftward * sin, leftward * cos - upward * sin, roll))


def _slope_of_view(rows: Aircraft) -> Floats:
    """Level within the horizon's band, and the view's own from twice as far."""
    away = np.abs(rows.view[1])
    slope: Floats = np.sign(rows.view[1]) * clamp(2 * (away - _HORIZON), 0, away)
    return slope


def _wanted_elevation(rows: Aircraft, elevation: Floats, takeoff_ms: Floats) -> Floats:
    """Where the nose must point for the flight path to follow the view, or to regain the held height."""
    speed_ms, slope = np.maximum(rows.airspeed_ms, 1), _slope_of_view(rows)
    regaining = clamp((rows.held_height - rows.position[1]) / (speed_ms * _HEIGHT_S), -0.1, 0.1)
    path = np.arcsin(clamp(rows.velocity_ms[1] / speed_ms, -1, 1))
    incidence = clamp(elevation - path, -_MOST_INCIDENCE, _MOST_INCIDENCE) * (rows.airborne & (speed_ms > 1))
    wanted = np.where(slope == 0, regaining, slope) + incidence
    # Near the stall the nose comes down, wherever the pilot looks, so that the wing keeps flying.
    safe = 0.5 * np.maximum(speed_ms / np.maximum(takeoff_ms, 0.1) - 1, -0.2)
    return np.where(rows.airborne, np.minimum(wanted, safe), wanted)
