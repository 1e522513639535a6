"""Asking for terrain ahead of a vehicle, and slowing before what has not arrived."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies, clamp, to_world
from vehicleframework.physics.ground.contacts import Contacts
from vehicleframework.physics.ground.escape import SEARCH_ABOVE, SEARCH_AROUND
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.sections import section_of

_BRAKING_MS2 = 12.0
_LONGEST_STOP = 96.0
_STAND_OFF = 0.5
_WARNING_S = 1.0
"""How long the shim has to send a section before a vehicle must brake for it."""
_LEAST_WARNING = 8.0
"""Blocks."""


def slow_before_unknown(rows: Bodies, terrain: Terrain, last_speed_ms: Floats) -> Bools:
    """Keeps each row able to stop short of unknown terrain. Returns the rows that are already in it."""
    speed = rows.ground_speed_ms
    direction = _direction(rows)
    path = to_world(rows.heading, direction * (_stopping_distance(speed) + speed * TICK_S + _STAND_OFF))
    sections = _sections(rows, path, rows.radius + 0.25, below=rows.radius + 0.5, above=rows.radius + 0.25)
    nobody = np.zeros(len(rows), np.bool_)
    if (sections == rows.surveyed).all() and (rows.surveyed_at == terrain.revision).all():
        return nobody
    first, last = sections.astype(np.int64).reshape(2, 3, -1) * 16
    unknown = terrain.pieces(rows.worlds, first, last).unknown()
    rows.surveyed, rows.surveyed_at = sections, terrain.revision
    rows.surveyed_at[unknown.owner] = 0
    if not len(unknown):
        return nobody
    contacts = Contacts(rows, unknown)
    crossing, in_the_way = contacts.crossing(direction), contacts.in_the_way()
    room = np.maximum(contacts.lowest(crossing.entry, in_the_way & crossing.within(np.inf)) - _STAND_OFF, 0)
    room[room < 1e-3] = 0
    # What is already too fast for gentle braking brakes evenly, as hard as it must.
    braked_ms = last_speed_ms - last_speed_ms**2 / (2 * clamp(room, 1e-3, _LONGEST_STOP)) * TICK_S
    rows.limit_speed(np.minimum(np.maximum(np.sqrt(2 * _BRAKING_MS2 * room), braked_ms), room / TICK_S))
    return contacts.any(in_the_way & contacts.overlaps)


def reach(rows: Bodies, terrain: Terrain) -> Floats:
    """`[6, n]`: the least and greatest section that each row needs."""
    speed = rows.ground_speed_ms
    direction = _direction(rows)
    direction[1] += np.sign(rows.throttle) * (speed == 0)
    ahead = to_world(
        rows.heading, direction * (_LEAST_WARNING + _stopping_distance(speed) + speed * _WARNING_S)
    )
    around = rows.radius + SEARCH_AROUND + 1 + speed * TICK_S / 2
    depth = rows.radius + np.maximum(rows.step_height, 1) + 2 - np.minimum(rows.climb_ms, 0) * 2 * _WARNING_S

    height = 1.25 * rows.radius + np.maximum(rows.step_height + 1, SEARCH_ABOVE)
    sections = _sections(rows, ahead, around, depth, height)
    floor, sky = terrain.bounds[1::3].take(rows.worlds, axis=1)
    sections[1::3] = clamp(sections[1::3], section_of(floor), section_of(sky - 1))
    return sections


def _sections(rows: Bodies, path: Floats, around: Floats, below: Floats, above: Floats) -> Floats:
    """The least and greatest section around each row's path in world x and z."""
    (x, y, z), back, ahead = rows.position, np.minimum(path, 0) - around, np.maximum(path, 0) + around
    low, high = (
        (x + back[0], y + rows.floor - below, z + back[1]),
        (x + ahead[0], y + rows.roof + above, z + ahead[1]),
    )
    return section_of(np.array((*low, *high)))


def _direction(rows: Bodies) -> Floats:
    return rows.travel / np.maximum(rows.ground_speed_ms * TICK_S, 1e-12)


def _stopping_distance(speed_ms: Floats) -> Floats:
    return np.minimum(speed_ms**2 / (2 * _BRAKING_MS2), _LONGEST_STOP)
