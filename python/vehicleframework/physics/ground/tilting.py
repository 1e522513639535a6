"""Leaning a hull until both of its ends, and both of its sides, rest on the ground."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import MAX_TILT, TILT_GRAIN, clamp
from vehicleframework.physics.ground.contacts import TOUCH
from vehicleframework.physics.ground.surroundings import Surroundings

MAX_TILT_STEP = 36 * TILT_GRAIN
"""In one tick: about 8°."""
_WORTHWHILE_DROP = 1e-4


def imbalance(around: Surroundings, steps: Bools, clearing: Floats) -> Floats:
    """The change of tilt that would even out the room under the two halves of each axis."""
    contacts, rows = around.contacts, around.rows
    start, end = around.span
    middle = (contacts.low + contacts.high) / 2
    # The height that clears a box with only one half of one axis over it.
    without_axis = clearing + contacts.underside(start, end)
    upper = without_axis - contacts.underside(np.maximum(start, middle), end)
    lower = without_axis - contacts.underside(start, np.minimum(end, middle))
    hanging = rows.position[1] - 2
    difference = [
        np.maximum(contacts.highest(upper[axis], steps & (end[axis] > middle[axis])), hanging)
        - np.maximum(contacts.highest(lower[axis], steps & (start[axis] < middle[axis])), hanging)
        for axis in (0, 1)
    ]
    change: Floats = difference / rows.size
    return change


def lean(around: Surroundings, change: Floats, rate: Floats, distance: Floats) -> Floats:
    """Tilts each hull by as much of `change` as it may in a tick. Returns its new support."""
    contacts, rows = around.contacts, around.rows
    # At rest it never leans past the balance. On the move it must keep up with the ground.
    eagerness = 1 + np.minimum(2 * distance, 0.8)
    most = clamp(rate / rows.size, TILT_GRAIN, MAX_TILT_STEP)
    grains = clamp(eagerness * change, -most, most) / TILT_GRAIN
    # Rounding toward level lets a hull reach it exactly.
    levelling = (grains * rows.tilt < 0) & (np.abs(change) > TOUCH)
    grains = np.trunc(grains + levelling * np.sign(grains) * (1 - TOUCH))
    grains *= rows.follows_terrain & ~rows.upright & (rows.climb_ms == 0)
    if not grains.any():
        return around.support

    before = rows.tilt.copy()
    rows.tilt = clamp(before + grains * TILT_GRAIN, -MAX_TILT, MAX_TILT)
    support = contacts.highest(contacts.clearing_height(*around.span), around.beneath)
    slack = around.headroom(around.span, contacts.overlaps) - support
    jams = slack < np.minimum(2 * distance, around.ceiling - around.support)

    # A standing hull only ever lowers its middle, or levels out, so it cannot rock for ever.
    middle = (rows.outline[:2] + rows.outline[2:4]) / 2
    rise = support - around.support + ((rows.tilt - before) * middle).sum(axis=0)
    levels = np.abs(rows.tilt).sum(axis=0) < np.abs(before).sum(axis=0)
    rocks = (distance == 0) & (rise > np.where(levels, TOUCH, -_WORTHWHILE_DROP))

    rows.tilt = np.where(jams | rocks, before, rows.tilt)
    return np.where(jams | rocks, around.support, support)
