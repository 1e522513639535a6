"""Easing a hull out of solids: a block placed in it, a larger model, or a spawn in a hillside."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import TILT_GRAIN, Bodies, approach, clamp, to_world
from vehicleframework.physics.ground.contacts import SKIN, TOUCH, Contacts, region
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.obstacles import obstacles

SEARCH_AROUND = 3.0
SEARCH_ABOVE = 8.0
_PACE = 0.1
"""Blocks per tick."""
_SIDEWAYS = np.array(((0.0, -1.0), (0.0, 1.0), (1.0, 0.0), (-1.0, 0.0)))[:, :, None]


def escape(rows: Bodies, terrain: Terrain) -> None:
    """Drifts toward the nearest free place. With none near, the hull keeps its height and can be driven."""
    rows.tilt = approach(rows.tilt, 0, 12 * TILT_GRAIN)
    boxes, known = obstacles(
        terrain, rows.worlds, rows.position, *region(rows, 0, SEARCH_AROUND, 0, SEARCH_ABOVE)
    )
    contacts = Contacts(rows, boxes)
    in_the_way, span, y = contacts.in_the_way(), contacts.span(), contacts.each(rows.position[1])

    ducking, clearing = contacts.ducking_height(*span) - y, contacts.clearing_height(*span) - y
    upward = _first_gap(contacts, ducking + TOUCH, clearing, contacts.overlaps, SEARCH_ABOVE)
    nearest, shift = upward, np.zeros((2, len(rows)))
    for side in _SIDEWAYS:
        direction = side.repeat(len(rows), axis=1)
        crossing = contacts.crossing(direction)
        distance = _first_gap(contacts, crossing.entry, crossing.exit + SKIN, in_the_way, SEARCH_AROUND)
        shift = np.where(distance < nearest, direction * np.minimum(distance, _PACE), shift)
        nearest = np.minimum(nearest, distance)

    entombed = np.isinf(nearest)
    crawl = clamp(rows.travel[1], -_PACE, _PACE) * (entombed & known & _far_from_border(rows, terrain))
    shift[1] += crawl
    rows.position[::2] += to_world(rows.heading, shift)
    rows.position[1] += np.where(~entombed & (nearest == upward), np.minimum(upward, _PACE), 0)
    rows.speed_ms, rows.slip_ms, rows.climb_ms = crawl / TICK_S, 0, 0


def _first_gap(contacts: Contacts, entry: Floats, leave: Floats, solid: Bools, limit: float) -> Floats:
    """The least distance that is within no box's range, or inf if that is beyond the limit."""
    distance = np.zeros(len(contacts.rows))
    while True:
        reached = contacts.each(distance)
        inside = solid & (entry < reached) & (reached < leave - TOUCH)
        if not inside.any():
            return np.where(distance <= limit, distance, np.inf)
        distance = np.maximum(distance, contacts.highest(leave, inside))


def _far_from_border(rows: Bodies, terrain: Terrain) -> Bools:
    bounds, place = terrain.bounds.take(rows.worlds, axis=1), rows.position[::2]
    room: Floats = np.minimum(place - bounds[:3:2], bounds[3::2] - place).min(axis=0)
    return np.abs(room) > rows.radius
