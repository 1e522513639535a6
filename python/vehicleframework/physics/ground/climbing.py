"""Telling steps from walls, and raising and tilting a hull to meet the steps."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import MAX_TILT, TILT_GRAIN, Bodies, clamp
from vehicleframework.physics.ground.contacts import TOUCH, Contacts, Crossing

MAX_TILT_STEP = 36 * TILT_GRAIN
"""In one tick: about 8°."""
MAX_LEAD = 4.0
"""Blocks."""


def lead_ticks(rows: Bodies, distance: Floats) -> Floats:
    """How long before it reaches a step a hull that covers `distance` in a tick starts to rise."""
    ticks: Floats = np.minimum(rows.climb_lead_ticks, MAX_LEAD / np.maximum(distance, TOUCH))
    return ticks


class Surroundings:
    """Sorts the boxes around each hull into ground, walls and ceilings."""

    def __init__(self, contacts: Contacts) -> None:
        self.contacts, self.rows = contacts, contacts.rows
        rows, y = self.rows, self.rows.position[1]
        self.span = contacts.span()
        self.clearing = contacts.clearing_height(*self.span)
        self.overhead = contacts.ducking_height(*self.span) >= contacts.each(y - TOUCH)
        self.beneath = contacts.overlaps & ~self.overhead
        self.support = contacts.highest(self.clearing, self.beneath)

        # Steps are measured from the ground under the hull too, or a raised nose would top any fence.
        footing = contacts.highest(contacts.top, self.beneath)
        unsupported = (rows.climb_ms < 0) | np.isinf(footing)
        footing = np.where(unsupported, np.maximum(footing, y + rows.floor), footing)
        step = rows.step_height + TOUCH
        too_high = (contacts.top > contacts.each(footing + step)) | (self.clearing > contacts.each(y + step))
        self.walls = too_high & ~self.overhead & ~self.beneath
        self.ground = ~self.overhead & ~self.walls

    def climb(self, crossing: Crossing, move: Floats) -> tuple[Floats, Floats]:
        """Tilts and raises the hull for its move.

        Returns the height that the move needs, and the height that steps beyond the move ask for.
        """
        contacts, rows, y = self.contacts, self.rows, self.rows.position[1]
        distance = np.hypot(*move)
        rate = np.minimum(rows.step_height, rows.snap_speed + distance * rows.climb_lead_factor)
        lead = lead_ticks(rows, distance)
        reached = crossing.within(1)

        # A step counts in full once this move reaches it, and for less the further off it is.
        horizon = np.minimum(1 + lead, contacts.lowest(crossing.entry, self.walls & crossing.within(np.inf)))
        headroom = contacts.lowest(contacts.ducking_height(*contacts.span(move)), self.overhead & reached)
        steps = self.ground & crossing.within(contacts.each(horizon - TOUCH))
        steps = self.beneath | (steps & (self.clearing <= contacts.each(headroom + TOUCH)))
        remoteness = clamp((crossing.entry - 1) / contacts.each(np.maximum(lead, TOUCH)), 0, 1)
        base = np.where(np.isinf(self.support), y, self.support)
        discount = np.maximum(self.clearing - contacts.each(base), 0) * remoteness

        support = self._tilt(steps, discount, rate)
        swept = contacts.span(move)
        wanted = contacts.clearing_height(*swept) - discount
        needed, ahead = contacts.highest(wanted, steps & reached), contacts.highest(wanted, steps & ~reached)
        headroom = contacts.lowest(contacts.ducking_height(*swept), self.overhead & reached)
        rows.position[1] = np.maximum(
            np.minimum(clamp(np.maximum(needed, ahead), y, y + rate), headroom), support
        )
        return needed, ahead

    def _tilt(self, steps: Bools, discount: Floats, rate: Floats) -> Floats:
        """Leans toward the half of the hull that hangs higher over its ground. Returns the new support."""
        contacts, rows = self.contacts, self.rows
        start, end = self.span
        middle = (contacts.low + contacts.high) / 2
        # The height that clears a box with only one half of one axis over it.
        without_axis = self.clearing - discount + contacts.underside(start, end)
        upper = without_axis - contacts.underside(np.maximum(start, middle), end)
        lower = without_axis - contacts.underside(start, np.minimum(end, middle))
        hanging = rows.position[1] - 2
        imbalance = np.array(
            [
                np.maximum(contacts.highest(upper[axis], steps & (end[axis] > middle[axis])), hanging)
                - np.maximum(contacts.highest(lower[axis], steps & (start[axis] < middle[axis])), hanging)
                for axis in (0, 1)
            ]
        )
        size = rows.outline[2:4] - rows.outline[:2]
        most = np.minimum(MAX_TILT_STEP, np.maximum(rate / size, TILT_GRAIN))
        grains = clamp(imbalance / size, -most, most) / TILT_GRAIN
        # Rounding toward level lets a hull reach it exactly, and never rock between two tilts.
        levelling = (grains * rows.tilt < 0) & (np.abs(imbalance) > TOUCH)
        grains = np.trunc(grains + levelling * np.sign(grains) * (1 - TOUCH))
        grains *= rows.follows_terrain & (rows.climb_ms == 0)
        if not grains.any():
            return self.support

        before = rows.tilt.copy()
        rows.tilt = clamp(before + grains * TILT_GRAIN, -MAX_TILT, MAX_TILT)
        support = contacts.highest(contacts.clearing_height(start, end), self.beneath)
        pinched = support > contacts.lowest(
            contacts.ducking_height(start, end), self.overhead & contacts.overlaps
        )
        rows.tilt = np.where(pinched, before, rows.tilt)
        return np.where(pinched, self.support, support)
