"""An aircraft on the ground: taxiing, braking, and its stance on its gear."""

import math

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.air.airframe import TAXI_KMH
from vehicleframework.physics.air.controls import HELD_KEY_RATE, RESPONSE_TICKS, keys_for, wrapped
from vehicleframework.physics.bodies import approach, clamp
from vehicleframework.physics.units import KMH_PER_MS, TICK_S

TAXI_MS = TAXI_KMH / KMH_PER_MS
LANDING_THROTTLE = 0.4
"""At or below this, an aircraft on its wheels is not taking off."""
_BRAKING_MS2 = 6.0
_REVERSING_MS2 = 2.0
_PARKING_MS = 0.35
_ROTATION = math.radians(12)
_EASING = math.radians(0.25)
_RIGHTING = math.radians(5)


def steering_key(rows: Aircraft) -> Floats:
    """Either pair of keys steers. Without them, an aircraft that rolls forward heads for the view."""
    key = clamp(rows.steer + rows.roll, -1, 1)
    error = wrapped(rows.view[0] - rows.heading)
    to_view = keys_for(rows.stick[1], error / RESPONSE_TICKS, _turn_rate(rows, error))
    return np.where(rows.viewing & (key == 0) & (rows.speed_ms > 0), to_view, key)


def roll_along(rows: Aircraft, speed_ms: Floats, backing: Bools) -> None:
    """Moves the rows on the ground along their heading, at `speed_ms` unless brakes have a say."""
    was_ms, grounded = rows.speed_ms, ~rows.airborne
    backing = backing & (rows.throttle == 0)
    speed_ms = np.where(was_ms < 0, approach(was_ms, 0, _BRAKING_MS2 * TICK_S), speed_ms)
    braking = backing | rows.brake | rows.on_belly & ~rows.afloat
    speed_ms = np.where(braking, approach(np.minimum(speed_ms, was_ms), 0, _BRAKING_MS2 * TICK_S), speed_ms)
    speed_ms *= (rows.throttle > 0) | (speed_ms > was_ms) | (np.abs(speed_ms) >= _PARKING_MS)
    reversing = backing & (was_ms <= 0) & rows.running & ~rows.brake & ~rows.on_belly
    speed_ms = np.where(reversing, approach(was_ms, -rows.reverse_ms, _REVERSING_MS2 * TICK_S), speed_ms)

    stick = rows.stick[1] * (np.abs(rows.stick[1]) > 1e-3)
    rows.turn = stick * _turn_rate(rows, stick) * np.sign(was_ms) * grounded
    heading = rows.heading + rows.turn
    along = np.array((np.sin(heading), np.zeros(len(rows)), np.cos(heading)))
    rows.velocity_ms = np.where(grounded, speed_ms * along, rows.velocity_ms)


def hold_stance(rows: Aircraft, pitching: Bools, resting: Bools) -> None:
    """The stick raises the nose or the tail. At rest both ease back, and a crash is righted quickly."""
    pitch, roll = rows.stance
    pitch = np.where(resting & ~pitching, approach(pitch, rows.resting_pitch, _EASING), pitch + rows.rates[0])
    allowed = clamp(pitch, np.minimum(rows.resting_pitch, 0), np.maximum(rows.resting_pitch, _ROTATION))
    pitch = approach(pitch, allowed, _RIGHTING)
    rows.stance = pitch, approach(roll, 0, np.where(np.abs(roll) > _ROTATION, _RIGHTING, _EASING))


def _turn_rate(rows: Aircraft, way: Floats) -> Floats:
    """Full from taxi speed upward. Without a real rate, or afloat, it is that of the trimmed rudder."""
    rudder = 0.96 * HELD_KEY_RATE * np.where(way > 0, rows.trim_more[1], rows.trim_less[1])
    real = (rows.taxi_rate > 0) & ~rows.afloat & ~rows.on_belly
    rolling = np.minimum(np.abs(rows.speed_ms) / TAXI_MS, 1)
    rate: Floats = np.where(real, rows.taxi_rate, rudder) * rolling * rows.steering
    return rate
