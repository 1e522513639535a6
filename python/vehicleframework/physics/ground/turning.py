"""Turning without swinging a corner into a wall."""

import numpy as np

from vehicleframework.geometry.boxes import Boxes
from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies, to_world
from vehicleframework.physics.ground.contacts import SKIN, TOUCH, Contacts

_GIVE = 0.25
"""How far a hull rides up, at once, on what it turns onto."""


def turn(rows: Bodies, boxes: Boxes) -> tuple[Contacts, Bools]:
    """Applies `rows.turn` where there is room. Also tells which hulls were inside solids to begin with."""
    heading, position = rows.heading.copy(), rows.position.copy()
    rows.heading += rows.turn
    contacts = Contacts(rows, boxes)
    cramped, _ = _clashes(contacts)
    if not cramped.any():
        return contacts, cramped

    # A corner that meets a wall pushes the hull off it, or else a car alongside could never steer away.
    swing = np.abs(rows.turn) * rows.radius + SKIN
    push = _way_out(Contacts(rows, boxes.of(cramped)))
    rows.position[::2] += np.where(np.hypot(*push) <= 2 * swing, push, 0) * (rows.turn != 0)
    refused, _ = _clashes(Contacts(rows, boxes.of(cramped)))
    trapped = refused
    if refused.any():
        rows.heading[refused], rows.position[:, refused] = heading[refused], position[:, refused]
        trapped, _ = _clashes(Contacts(rows, boxes.of(refused)))
    return Contacts(rows, boxes.of(~trapped)), trapped


def _clashes(contacts: Contacts) -> tuple[Bools, Bools]:
    """The hulls that are inside boxes which a small lift does not clear, and those boxes."""
    span, y = contacts.span(), contacts.rows.position[1]
    ducking = contacts.ducking_height(*span)
    overhead = ducking >= contacts.each(y - TOUCH)
    highest = np.minimum(y + _GIVE, contacts.lowest(ducking, contacts.overlaps & overhead))
    clashing = (
        contacts.overlaps & ~overhead & (contacts.clearing_height(*span) > contacts.each(highest + TOUCH))
    )
    return contacts.any(clashing), clashing


def _way_out(contacts: Contacts) -> Floats:
    """The shortest shift in world x and z out of the box that each hull is deepest in."""
    _, clashing = _clashes(contacts)
    shifts = np.where(-contacts.near < contacts.far, contacts.near - SKIN, contacts.far + SKIN)
    axis, box = np.abs(shifts).argmin(axis=0), np.arange(len(clashing))
    shift = shifts[axis, box]
    deepest = clashing & (np.abs(shift) == contacts.each(contacts.highest(np.abs(shift), clashing)))
    owner, first = np.unique(contacts.owner[deepest], return_index=True)
    push = np.zeros((4, len(contacts.rows)))
    push[axis[deepest][first], owner] = shift[deepest][first]
    in_world: Floats = to_world(contacts.rows.heading, push[:2]) + push[2:]
    return in_world
