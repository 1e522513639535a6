"""Turning without swinging a corner into a wall."""

import numpy as np

from vehicleframework.geometry.boxes import Boxes
from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies, to_world
from vehicleframework.physics.ground.contacts import SKIN, TOUCH, Contacts
from vehicleframework.physics.ground.surroundings import Surroundings

_GIVE = 0.25
"""How far a hull rides up, at once, on what it turns onto."""


def turn(rows: Bodies, boxes: Boxes) -> tuple[Surroundings, Bools]:
    """Applies `rows.turn` where there is room. Also tells which hulls were inside solids to begin with."""
    heading, position = rows.heading.copy(), rows.position.copy()
    rows.heading += rows.turn
    around = Surroundings(Contacts(rows, boxes))
    cramped = _cramped(around)
    if not cramped.any():
        return around, cramped

    def cramped_among(owners: Bools) -> Bools:
        return _cramped(Surroundings(Contacts(rows, boxes.of(owners))))

    # A corner that meets a wall pushes the hull off it, or else a car alongside could never steer away.
    push = _way_out(around)
    swing = np.abs(rows.turn) * rows.radius + SKIN
    rows.position[::2] += push * ((rows.turn != 0) & (np.hypot(*push) <= 2 * swing))
    trapped = refused = cramped_among(cramped)
    if refused.any():
        rows.heading[refused], rows.position[:, refused] = heading[refused], position[:, refused]
        trapped = cramped_among(refused)
    return Surroundings(Contacts(rows, boxes.of(~trapped))), trapped


def _highest_lift(around: Surroundings) -> Floats:
    highest: Floats = np.minimum(around.rows.position[1] + _GIVE, around.ceiling) + TOUCH
    return highest


def _cramped(around: Surroundings) -> Bools:
    return around.support > _highest_lift(around)


def _way_out(around: Surroundings) -> Floats:
    """The shortest shift in world x and z out of the box that each hull is deepest in."""
    contacts = around.contacts
    clashing = around.beneath & (around.clearing > contacts.each(_highest_lift(around)))
    near, far, owner = contacts.near[:, clashing], contacts.far[:, clashing], contacts.owner[clashing]
    shifts = np.where(-near < far, near - SKIN, far + SKIN)
    axis = np.abs(shifts).argmin(axis=0)
    shift = shifts[axis, np.arange(len(axis))]
    deepest_first = np.argsort(-np.abs(shift), kind="stable")
    deepest = deepest_first[np.unique(owner[deepest_first], return_index=True)[1]]
    push = np.zeros((4, len(around.rows)))
    push[axis[deepest], owner[deepest]] = shift[deepest]
    in_world: Floats = to_world(around.rows.heading, push[:2]) + push[2:]
    return in_world
