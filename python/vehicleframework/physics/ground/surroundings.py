"""Telling ground from walls and ceilings."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.ground.contacts import TOUCH, Contacts


class Surroundings:
    """The boxes around each hull, as they bear on it before it moves."""

    def __init__(self, contacts: Contacts) -> None:
        self.contacts, self.rows = contacts, contacts.rows
        self.span = contacts.span()
        self.clearing = contacts.clearing_height(*self.span)
        ducking = contacts.ducking_height(*self.span)
        self.overhead = ducking >= contacts.each(self.rows.position[1] - TOUCH)
        self.beneath = contacts.overlaps & ~self.overhead
        self.support = contacts.highest(self.clearing, self.beneath)
        """The height of the origin at which the hull would stand, or -inf."""
        self.ceiling = contacts.lowest(ducking, contacts.overlaps & self.overhead)
        """The height at which its roof would touch, or inf."""

    def walls(self) -> Bools:
        """Steps are measured from the ground under the hull too, or a raised nose would top any fence."""
        contacts, rows, y = self.contacts, self.rows, self.rows.position[1]
        footing = contacts.highest(contacts.top, self.beneath)
        unsupported = (rows.climb_ms < 0) | np.isinf(footing)
        footing = np.where(unsupported, np.maximum(footing, y + rows.floor), footing)
        step = rows.step_height + TOUCH
        too_high = (contacts.top > contacts.each(footing + step)) | (self.clearing > contacts.each(y + step))
        walls: Bools = too_high & ~self.overhead & ~self.beneath
        return walls

    def headroom(self, span: tuple[Floats, Floats], among: Bools) -> Floats:
        """The greatest height of the origin, at its present tilt, under those boxes that are overhead."""
        ceilings = self.overhead & among
        if not ceilings.any():
            return np.full(len(self.rows), np.inf)
        return self.contacts.lowest(self.contacts.ducking_height(*span), ceilings)
