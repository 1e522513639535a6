"""Moving through the air without entering a box."""

import numpy as np

from vehicleframework.geometry.boxes import Boxes
from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.air.controls import wrapped
from vehicleframework.physics.bodies import clamp, to_body, to_world
from vehicleframework.physics.ground.contacts import Contacts
from vehicleframework.physics.ground.sliding import free_share, slide
from vehicleframework.physics.ground.surroundings import Surroundings
from vehicleframework.physics.ground.turning import turn
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.obstacles import maybe_hindered, obstacles

_MOST_LEGS = 4
_FASTEST_SWING = 0.1
"""Radians in a tick by which the solid body follows the nose, among boxes."""


def sweep(rows: Aircraft, terrain: Terrain) -> None:
    """A row loses the speed that goes into a box, and is no longer `airborne` once it stands on one.

    In open air it is the pace that keeps a row out of unknown terrain.
    """
    move = rows.velocity_ms * (rows.pace * TICK_S)
    around = rows.radius * (1 + 2 * _FASTEST_SWING) + 0.01
    leaning = np.add.reduce(np.abs(rows.tilt)) * rows.radius + 0.01
    low = rows.position + np.minimum(move, 0) - (around, leaning - rows.floor, around)
    high = rows.position + np.maximum(move, 0) + (around, leaning + rows.roof + rows.step_height + 1, around)
    crowded = maybe_hindered(terrain, rows.worlds, low, high)
    if crowded.any():
        boxes, _ = obstacles(terrain, rows.worlds, rows.position, low, high)
        crowded &= np.bincount(boxes.owner, minlength=len(rows)) > 0
    hindered = rows.among(crowded) if crowded.any() else None

    rows.position += move
    rows.heading, rows.tilt = rows.bearing, 0
    if hindered is not None:
        boxes = boxes.of(crowded)
        _sweep_among(hindered, Boxes((crowded.cumsum() - 1)[boxes.owner], boxes.corners))
        rows.data[:, crowded] = hindered.data


def _sweep_among(rows: Aircraft, boxes: Boxes) -> None:
    """The path becomes a few stairs above it. A row inside a box is left for the ground code to free."""
    rows.turn = clamp(wrapped(rows.bearing - rows.heading), -_FASTEST_SWING, _FASTEST_SWING)
    around, trapped = turn(rows, boxes)
    rows.position[1] = np.maximum(rows.position[1], around.support)
    rows.velocity_ms *= ~trapped
    boxes, landed, seconds = boxes.of(~trapped), trapped, rows.pace * TICK_S

    x, y, z = rows.velocity_ms * seconds
    legs = clamp(np.ceil(np.minimum(np.hypot(x, z), np.abs(y))), 1, _MOST_LEGS)
    for leg in range(int(legs.max())):
        landed = landed | _fly_leg(rows, boxes, seconds / legs * (leg < legs))
    rows.airborne = ~landed


def _fly_leg(rows: Aircraft, boxes: Boxes, seconds: Floats) -> Bools:
    """Rises, advances, then sinks. Returns which rows came down on a box."""
    move, y = rows.velocity_ms * seconds, rows.position[1].copy()
    wished = to_body(rows.heading, move[::2])
    contacts = Contacts(rows, boxes)
    ceiling = np.maximum(Surroundings(contacts).ceiling, y)
    rows.position[1] = y = np.minimum(y + np.maximum(move[1], 0), ceiling)
    capped = (move[1] > 0) & (y == ceiling)

    moved, walls = move[::2], contacts.in_the_way(wished) & contacts.crossing(wished).within(1)
    if walls.any():
        # It skims over a lip that its wheels would have taken.
        lip = contacts.highest(contacts.clearing_height(*contacts.span(wished)), walls)
        highest = np.minimum(y + np.minimum(rows.step_height, np.hypot(*wished)), ceiling)
        rows.position[1] = np.where(lip <= highest, np.maximum(lip, y), y)
        hindered = contacts.any(contacts.in_the_way(wished) & contacts.crossing(wished).within(1))
        moved = np.where(hindered, _scrape(contacts, wished), moved)
        rows.velocity_ms[::2] = np.where(hindered & (seconds > 0), moved / seconds, rows.velocity_ms[::2])
    rows.position[::2] += moved

    support, sunk = Surroundings(Contacts(rows, boxes)).support, rows.position[1] + np.minimum(move[1], 0)
    landed: Bools = (move[1] < 0) & (sunk <= support)
    rows.position[1] = np.maximum(sunk, support)
    rows.velocity_ms[1] *= ~(landed | capped)
    return landed


def _scrape(contacts: Contacts, wished: Floats) -> Floats:
    """What is left of each move along the first wall, in world x and z."""
    rows = contacts.rows
    slid = slide(Contacts(rows, contacts.boxes.where(contacts.in_the_way(wished))), wished)
    # Boxes were gathered only between the two ends of the move.
    whole = to_world(rows.heading, wished)
    kept = clamp(to_world(rows.heading, slid), np.minimum(whole, 0), np.maximum(whole, 0))
    slid = to_body(rows.heading, kept)
    return kept * free_share(contacts, contacts.crossing(slid), contacts.in_the_way(slid), slid)
