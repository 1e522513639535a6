"""Asking for terrain ahead of a vehicle, and slowing before what has not arrived."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies, clamp, to_world
from vehicleframework.physics.ground.contacts import Contacts, region
from vehicleframework.physics.ground.escape import SEARCH_ABOVE, SEARCH_AROUND
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_BRAKING_MS2 = 12.0
_LONGEST_STOP = 96.0
_STAND_OFF = 0.5
_WARNING_S = 1.0
"""How long the shim has to send a section before a vehicle must brake for it."""
_LEAST_WARNING = 8.0
"""Blocks."""


def slow_before_unknown(rows: Bodies, terrain: Terrain) -> Bools:
    """Keeps each row able to stop short of unknown terrain. Returns the rows that are already in it."""
    speed = rows.ground_speed_ms
    direction = _direction(rows)
    path = direction * (_stopping_distance(speed) + speed * TICK_S + _STAND_OFF)
    unknown = terrain.unknown(rows.worlds, *region(rows, to_world(rows.heading, path), 0, 0, 0))
    if not len(unknown):
        return np.zeros(len(rows), np.bool_)
    contacts = Contacts(rows, unknown)
    crossing, in_the_way = contacts.crossing(direction), contacts.in_the_way()
    room = np.maximum(contacts.lowest(crossing.entry, in_the_way & crossing.within(np.inf)) - _STAND_OFF, 0)
    room[room < 1e-3] = 0
    rows.limit_speed(np.minimum(np.sqrt(2 * _BRAKING_MS2 * room), room / TICK_S))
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

    corners = np.concatenate((rows.position, rows.position))
    corners[:3:2] += np.minimum(ahead, 0) - around
    corners[3::2] += np.maximum(ahead, 0) + around
    corners[1] += rows.floor - depth
    corners[4] += rows.roof + rows.radius + SEARCH_ABOVE
    floor, sky = terrain.bounds[1::3].take(rows.worlds, axis=1)
    corners[1::3] = clamp(corners[1::3], floor, sky - 1)
    return np.floor(corners / 16)


def _direction(rows: Bodies) -> Floats:
    return rows.travel / np.maximum(rows.ground_speed_ms * TICK_S, 1e-12)


def _stopping_distance(speed_ms: Floats) -> Floats:
    return np.minimum(speed_ms**2 / (2 * _BRAKING_MS2), _LONGEST_STOP)
