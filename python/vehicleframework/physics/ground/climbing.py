"""Raising a hull to meet the steps in its way."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies, clamp
from vehicleframework.physics.ground.contacts import TOUCH, Crossing
from vehicleframework.physics.ground.surroundings import Surroundings
from vehicleframework.physics.ground.tilting import imbalance, lean

_MAX_LEAD = 4.0
"""Blocks."""


def lead_ticks(rows: Bodies, distance: Floats) -> Floats:
    """How long before it reaches a step a hull that covers `distance` in a tick starts to rise."""
    ticks: Floats = np.minimum(rows.climb_lead_ticks, _MAX_LEAD / np.maximum(distance, TOUCH))
    return ticks


def climb_rate(rows: Bodies, distance: Floats) -> Floats:
    """The most that a hull which covers `distance` in a tick rises in it."""
    rate: Floats = np.minimum(rows.step_height, rows.snap_speed + distance * rows.climb_lead_factor)
    return rate


def climb(around: Surroundings, walls: Bools, crossing: Crossing, move: Floats) -> tuple[Floats, Floats]:
    """Tilts and raises each hull. Returns the height that its move needs, and what steps beyond ask for."""
    contacts, rows, y = around.contacts, around.rows, around.rows.position[1]
    distance, swept, reached = np.hypot(*move), contacts.span(move), crossing.within(1)
    rate, lead = climb_rate(rows, distance), lead_ticks(rows, distance)

    horizon = np.minimum(1 + lead, contacts.lowest(crossing.entry, walls & crossing.within(np.inf)))
    steps = ~walls & ~around.overhead & crossing.within(contacts.each(horizon - TOUCH))
    headroom = around.headroom(swept, reached)
    fitting = around.clearing <= contacts.each(headroom + TOUCH)
    pinched = contacts.any(steps & ~fitting) | (headroom < around.support + distance)
    steps = around.beneath | (steps & fitting)

    # A step counts in full once this move reaches it, and for less the further off it is.
    remoteness = clamp((crossing.entry - 1) / contacts.each(np.maximum(lead, TOUCH)), 0, 1)
    base = np.where(np.isinf(around.support), y, around.support)
    discount = np.maximum(around.clearing - contacts.each(base), 0) * remoteness

    # Under a low ceiling, a level hull takes the least room.
    towards = np.where(pinched, -rows.tilt, imbalance(around, steps, around.clearing - discount))
    support = lean(around, towards, rate, distance)

    wanted = contacts.clearing_height(*swept) - discount
    needed, ahead = contacts.highest(wanted, steps & reached), contacts.highest(wanted, steps & ~reached)
    raised = clamp(np.maximum(needed, ahead), y, y + rate)
    rows.position[1] = np.maximum(np.minimum(raised, around.headroom(swept, reached)), support)
    return needed, ahead
