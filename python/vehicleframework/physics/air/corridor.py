"""The terrain along an aircraft's path: asking for it, and slowing time before what has not arrived."""

import numpy as np

from vehicleframework.geometry.boxes import cells_between, ranges
from vehicleframework.geometry.types import Bools, Cell, Floats, Ints
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.bodies import clamp
from vehicleframework.physics.ground.escape import SEARCH_ABOVE, SEARCH_AROUND
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.sections import UNKNOWN, section_key

_WARNING_S, _LONGEST_WARNING = 2.0, 640.0
"""How far ahead terrain is asked for: in seconds of flight, and at most in blocks."""
_SLOWING_S, _LONGEST_SLOWING = 0.75, 360.0
"""The same for how far ahead a gap in it starts to matter."""
_STAND_OFF = 1.0
_PACE_DOWN, _PACE_UP = 0.05, 0.02
"""In one tick."""


def set_pace(rows: Aircraft, terrain: Terrain) -> None:
    """Time slows evenly to a stop at the first unknown section, so that no speed or height is lost."""
    seconds = _seconds(rows, _SLOWING_S, _LONGEST_SLOWING)
    path, (below, above) = rows.velocity_ms * seconds, _extents(rows, _STAND_OFF)
    room = np.full(len(rows), np.inf)
    if not _above_the_world(rows, terrain, path, below).all():
        owner, sections = _sections_along(rows, terrain, path, below, above)
        missing = terrain.sections.slots(section_key(rows.worlds[owner], *sections)) == UNKNOWN
        if missing.any():
            owner = owner[missing]
            corner = sections[:, missing] * 16 - rows.position[:, owner]
            entry, leave = _crossing(corner - above[:, owner], corner + 16 - below[:, owner], path[:, owner])
            entry, leave = entry.max(axis=0), leave.min(axis=0)
            np.minimum.at(room, owner, np.where((entry < leave) & (leave > 0), entry, np.inf))
            room[room < 1e-5] = 0
    eased = clamp(np.minimum(np.sqrt(room), 1), rows.pace - _PACE_DOWN, rows.pace + _PACE_UP)
    rows.pace = np.minimum(eased, room * seconds / TICK_S)


def mark_corridor(rows: Aircraft, terrain: Terrain) -> None:
    """Notes the sections at its two ends. While those stay the same, the corridor is no news."""
    path, below, above = _corridor(rows)
    ends = np.concatenate((below, above, path)).reshape(3, 3, -1) + rows.position
    ends = ends // 16 * ~_above_the_world(rows, terrain, path, below)
    rows.reach, rows.far_section = ends[:2].reshape(6, -1), ends[2]


def corridors(rows: Aircraft, terrain: Terrain) -> list[frozenset[Cell]]:
    """The sections that each row needs."""
    owner, sections = _sections_along(rows, terrain, *_corridor(rows))
    cells = list(zip(*sections.tolist(), strict=True))
    ends = owner.searchsorted(np.arange(len(rows) + 1)).tolist()
    return [frozenset(cells[ends[row] : ends[row + 1]]) for row in range(len(rows))]


def _corridor(rows: Aircraft) -> tuple[Floats, Floats, Floats]:
    below, above = _extents(rows, SEARCH_AROUND + 1)
    grounded = ~rows.airborne
    below[1] -= grounded * (rows.radius + rows.step_height)
    above[1] += grounded * (rows.radius + SEARCH_ABOVE)
    return rows.velocity_ms * _seconds(rows, _WARNING_S, _LONGEST_WARNING), below, above


def _seconds(rows: Aircraft, most_s: float, most_blocks: float) -> Floats:
    return np.minimum(most_s, most_blocks / np.maximum(rows.airspeed_ms, 1))


def _extents(rows: Aircraft, margin: float) -> tuple[Floats, Floats]:
    """From the origin to the corners of a box that holds the body on any heading, and a tick's swerve."""
    spare = margin + 0.1 * TICK_S * rows.airspeed_ms
    return (
        np.array((-rows.radius, rows.floor, -rows.radius)) - spare,
        np.array((rows.radius, rows.roof, rows.radius)) + spare,
    )


def _above_the_world(rows: Aircraft, terrain: Terrain, path: Floats, below: Floats) -> Bools:
    lowest = rows.position[1] + below[1] + np.minimum(path[1], 0)
    above: Bools = lowest // 16 * 16 >= terrain.bounds[4][rows.worlds]
    return above


def _crossing(low: Floats, high: Floats, path: Floats) -> tuple[Floats, Floats]:
    """The shares of a path from 0 at which it enters and leaves each range."""
    per_block = 1 / np.where(path == 0, 1e-30, path)
    first, second = low * per_block, high * per_block
    return np.minimum(first, second), np.maximum(first, second)


def _sections_along(
    rows: Aircraft, terrain: Terrain, path: Floats, below: Floats, above: Floats
) -> tuple[Ints, Ints]:
    """Those that a box sweeps, and whose they are.

    The path is cut at the world's own section edges across its longest axis, so that a straight flight
    names the same sections on every tick.
    """
    low, high = rows.position + below, rows.position + above
    longest = np.abs(path).argmax(axis=0), np.arange(len(rows))
    start, stop, run = low[longest], high[longest], path[longest]
    first, last = (start + np.minimum(run, 0)) // 16, (stop + np.maximum(run, 0)) // 16
    owner, number = ranges((last - first).astype(np.int64) + 1)
    slab = first[owner] + number
    shares = np.array(_crossing(slab * 16 - stop[owner], slab * 16 + 16 - start[owner], run[owner]))
    entry, leave = clamp(shares, 0, 1)[:, None] * path[:, owner]
    ends = np.array((low[:, owner] + np.minimum(entry, leave), high[:, owner] + np.maximum(entry, leave)))
    ends //= 16
    ends[:, longest[0][owner], np.arange(len(owner))] = slab

    # It slides along the border, and needs nothing above the sky or below the floor.
    bounds = terrain.bounds.take(rows.worlds, axis=1)
    least, most = np.minimum(bounds[:3], low)[:, owner] // 16, np.maximum(bounds[3:], high)[:, owner] // 16
    ends[:, ::2] = clamp(ends[:, ::2], least[::2], most[::2])
    ends[0, 1] = np.maximum(ends[0, 1], bounds[1, owner] // 16)
    ends[1, 1] = np.maximum(np.minimum(ends[1, 1], (bounds[4, owner] - 1) // 16), ends[0, 1] - 1)
    piece, sections = cells_between(*ends.astype(np.int64))
    return owner[piece], sections
