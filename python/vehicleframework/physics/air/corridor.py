"""The terrain along an aircraft's course: asking for it, and slowing time before what has not arrived."""

import numpy as np

from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.air.course import Course, crossing
from vehicleframework.physics.bodies import clamp
from vehicleframework.physics.ground.escape import SEARCH_ABOVE, SEARCH_AROUND
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.keys import keys_by_owner, section_key
from vehicleframework.terrain.sections import UNKNOWN, section_of

_WARNING_S, _LONGEST_WARNING = 2.0, 640.0
"""How far ahead terrain is asked for: in seconds of flight, and at most in blocks."""
_SLOWING_S, _LONGEST_SLOWING = 0.75, 360.0
"""The same for how far ahead a gap in it starts to matter."""
_STAND_OFF = 1.0
_PACE_DOWN, _PACE_UP = 0.05, 0.02
"""In one tick."""


def set_pace(rows: Aircraft, terrain: Terrain) -> None:
    """Time slows evenly to a stop at the first unknown section, so that no speed or height is lost."""
    course = Course(rows, _SLOWING_S, _LONGEST_SLOWING, _STAND_OFF)
    room = _known_share(course, terrain)
    eased = clamp(np.minimum(np.sqrt(room), 1), rows.pace - _PACE_DOWN, rows.pace + _PACE_UP)
    rows.pace = np.minimum(eased, room * course.seconds / TICK_S)


def mark_corridor(rows: Aircraft) -> None:
    """Notes the sections at its two ends. While those stay the same, the corridor is no news."""
    course = _corridor(rows)
    ends = np.concatenate((rows.position + course.below, rows.position + course.above, course.end()))
    ends = section_of(ends)
    rows.reach, rows.far_section = ends[:6], ends[6:]


def corridors(rows: Aircraft, terrain: Terrain) -> list[Ints]:
    """The keys of the sections that each row needs."""
    course = _corridor(rows)
    chords = course.chords()
    chord, sections = course.sections(chords, terrain)
    return keys_by_owner(chords.owner[chord], sections, len(rows))


def _corridor(rows: Aircraft) -> Course:
    """On the ground it also holds what the ground code looks at."""
    course, grounded = Course(rows, _WARNING_S, _LONGEST_WARNING, SEARCH_AROUND + 1), ~rows.airborne
    course.below[1] -= grounded * (rows.radius + rows.step_height)
    course.above[1] += grounded * (rows.radius + SEARCH_ABOVE)
    return course


def _known_share(course: Course, terrain: Terrain) -> Floats:
    """How much of each course comes before the first unknown section, or inf."""
    room = np.full(len(course.rows), np.inf)
    chords = course.chords()
    chord, sections = course.sections(chords, terrain)
    worlds = course.rows.worlds[chords.owner[chord]]
    missing = terrain.sections.slots(section_key(worlds, *sections)) == UNKNOWN
    if missing.any():
        chord, corner = chord[missing], sections[:, missing] * 16
        near, far = corner - chords.high[:, chord], corner + 16 - chords.low[:, chord]
        far[1] = np.where(
            corner[1] + 16 >= terrain.bounds[4][worlds[missing]], 1e9, far[1]
        )  # Up to any height.
        entries, exits = crossing(near, far, chords.path[:, chord])
        entry = np.maximum(entries.max(axis=0), 0)
        reached = chords.since[chord] + entry * chords.share[chord]
        met = entry < np.minimum(exits.min(axis=0), 1)
        np.minimum.at(room, chords.owner[chord[met]], reached[met])
        room[room < 1e-5] = 0
    return room
