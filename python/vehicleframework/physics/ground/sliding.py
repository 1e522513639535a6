"""Swept moves in the horizontal plane, which stop at a box or scrape along it."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import clamp, to_body
from vehicleframework.physics.ground.contacts import SKIN, Contacts, Crossing


def free_share(contacts: Contacts, crossing: Crossing, solid: Bools, move: Floats) -> Floats:
    """How much of each move, from 0 to 1, comes before the first solid box."""
    first = contacts.lowest(crossing.entry, solid & crossing.within(1))
    share = clamp(first - SKIN / np.maximum(np.hypot(*move), SKIN), 0, 1)
    return np.where(share * np.hypot(*move) < SKIN, first > 1, share)


def slide(walls: Contacts, move: Floats) -> Floats:
    """The move, less the part that would go through the first wall that it meets."""
    crossing = walls.crossing(move)
    hit = crossing.within(1) & ~walls.overlaps
    if not hit.any():
        return move
    first = hit & (crossing.entry == walls.each(walls.lowest(crossing.entry, hit)))
    owner, box = np.unique(walls.owner[first], return_index=True)
    axes = np.zeros((4, len(walls.rows)))
    axes[crossing.entries[:, first].argmax(axis=0)[box], owner] = 1
    normal = axes[:2] + to_body(walls.rows.heading, axes[2:])
    into_wall = normal * (normal * move).sum(axis=0)
    slid: Floats = move - into_wall * (1 - free_share(walls, crossing, hit, move))
    return np.where(np.abs(slid) < 1e-9, 0, slid)
