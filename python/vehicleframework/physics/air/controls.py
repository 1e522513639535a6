"""How the stick turns an aircraft, and how keys move its lever."""

import math

import numpy as np

from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.bodies import approach, clamp

HELD_KEY_RATE = math.radians(9 * 0.125)
"""Per tick, at a trim, an authority and an axis factor of 1."""
RESPONSE_TICKS = 10
"""An assist asks for the rate that would mend an error in this time, which damps it critically."""
_FASTEST_RATE = math.radians(20)
_AS_AXES = np.array([[-1.0], [1.0], [-1.0]])
_UNATTENDED_STEP = 0.008


def work_lever(rows: Aircraft, way: Floats) -> None:
    """The lever moves faster the longer it is held. It closes by itself without a pilot or power."""
    held = rows.lever_ticks * (way == rows.lever_way)
    rows.lever_way, rows.lever_ticks = way, (held + 1) * (way != 0)
    step = way * np.where(way > 0, 0.002, 0.005) * (0.5 + 7.5 * np.minimum(1, held / 30))
    step = np.where(rows.driven & rows.running, step, -_UNATTENDED_STEP)
    rows.throttle = clamp(rows.throttle + step, 0, rows.engine_health)


def work_stick(rows: Aircraft, keys: Floats, full_rates: Floats, bias: Floats) -> None:
    """Turns what is airborne about its own axes. `bias` is a rate that the pilot has no part in."""
    rows.stick = 0.9 * rows.stick + 0.1 * keys
    target = clamp(rows.stick * trimmed(rows, full_rates, rows.stick), -_FASTEST_RATE, _FASTEST_RATE)
    rows.rates = approach(rows.rates, target, rows.slew)
    rows.rates[1:] *= rows.airborne
    rotate(rows, rows.rates + bias)


def rotate(rows: Aircraft, turn: Floats) -> None:
    if rows.airborne.any():
        turned = batched.turned(rows.attitude.T, (turn * _AS_AXES).T).T
        set_attitude(rows, np.where(rows.airborne, turned, rows.attitude))


def set_attitude(rows: Aircraft, attitude: Floats) -> None:
    rows.attitude, rows.frame = attitude, batched.axes(attitude.T).reshape(9, -1)


def trimmed(rows: Aircraft, full_rates: Floats, way: Floats) -> Floats:
    rates: Floats = full_rates * np.where(way > 0, rows.trim_more, rows.trim_less)
    return rates


def keys_for(stick: Floats, wanted: Floats, full_rates: Floats) -> Floats:
    """The input, no stronger than a held key, that brings the stick to the wanted rates."""
    deflection = clamp(wanted / np.maximum(full_rates, 1e-9), -1, 1)
    return clamp(stick + 4 * (deflection - stick), -1, 1)


def self_levelling(rows: Aircraft, authority: Floats) -> Floats:
    """A slow roll toward level. It yields to the pitch keys too, or it would twist every loop."""
    most = math.radians(0.12)
    hands_off = (rows.roll == 0) & (rows.pitch == 0) & (rows.climb == 0)
    rate: Floats = clamp(-0.01 * rows.bank, -most, most) * authority * rows.levelling * hands_off
    return rate


def righting(rows: Aircraft, up: Floats) -> Floats:
    """The shortest turn that would bring each aircraft's own up to the given direction."""
    leftward, upward, forward = np.add.reduce(rows.frame.reshape(3, 3, -1) * up, axis=1)
    leftward += 1e-6 * (upward < 0)  # Exactly inverted, it must still pick a side.
    off = np.maximum(np.hypot(leftward, forward), 1e-12)
    turn: Floats = np.array((-forward, np.zeros(len(rows)), leftward)) * (np.arctan2(off, upward) / off)
    return turn


def wrapped(angle: Floats) -> Floats:
    """From -π to π."""
    return (angle + math.pi) % math.tau - math.pi
