"""Finding the water's surface at a hull."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.bodies import Bodies, clamp, to_world
from vehicleframework.terrain.cache import Terrain

SOURCE_HEIGHT = 8 / 9
"""How much of the topmost block of water is filled."""
_BELOW = 2
_ABOVE = 16
"""Water is sought this far under the hull, and its surface this far over the waterline."""
STIFFNESS = 0.08
_CLIMBING_STIFFNESS = 0.3
_LOOK_AHEAD = 1.5
_CORNERS = np.array(((2, 0, 2, 0), (3, 3, 1, 1)))
"""Into `outline`: the two of the bow, then the two of the stern."""
_AT_ITS_LEVEL = 0.02
_DEEP_WATER = np.array(((6, -4, 6), (-6, -4, -6), (0, -6, 0))).T[:, :, None]


def sense_surface(rows: Bodies, terrain: Terrain) -> None:
    """For rows that float: how the middle of each lies in the water, and how fast that would lift it."""
    surface, found = surface_under(rows, terrain, along=0.5)
    rows.over_water, stiffness = found, np.full(len(rows), STIFFNESS)
    if (rising := rows.climbs_water & found).any():
        climbers = Bodies(rows.data[: Bodies.width].compress(rising, axis=1), ())
        rising[rising.nonzero()] = _is_higher_at_an_end(climbers, terrain, surface[rising])
        surface, stiffness = surface + rising, np.where(rising, _CLIMBING_STIFFNESS, stiffness)
    rows.sunk = np.where(found, surface - (rows.position[1] + rows.waterline - rows.dip), 0)
    rows.immersed = found & (rows.sunk + rows.draught > -_AT_ITS_LEVEL)
    rows.wanted_rise = clamp(stiffness * rows.sunk, -rows.rise_speed, rows.rise_speed)
    # One that tilts with an end on the bank is still ashore.
    dip = rows.dip
    heaving = (rows.climb_ms != 0) & ((dip == 0) | rows.climbs_water)
    afloat = rows.immersed & ((rows.sunk - dip > -_AT_ITS_LEVEL) | heaving)
    # A ship with no other state would be stuck for good if a ledge under one end counted as ashore.
    afloat |= rows.climbs_water & rows.boat & found
    rows.afloat = np.where(rows.floats, afloat, rows.afloat)
    rows.wet = rows.wet | afloat


def surface_under(rows: Bodies, terrain: Terrain, along: float) -> tuple[Floats, Bools]:
    """The surface's height at a share of each floating hull's length from its stern, and if there is one."""
    surface, found, among = np.zeros(len(rows)), np.zeros(len(rows), np.bool_), rows.floats
    place = rows.outline[:2] + rows.size * np.array([[0.5], [along]])
    x, z = (rows.position[::2] + to_world(rows.heading, place))[:, among]
    waterline = (rows.position[1] + rows.waterline - rows.dip)[among]
    first = np.floor(waterline - rows.draught[among]) - _BELOW
    count = np.floor(waterline) + _ABOVE + 1 - first

    cells = np.arange(count.max(initial=_BELOW + 1) + 1)[:, None]
    points = np.array(np.broadcast_arrays(x, first + cells, z))
    wet = _wet(terrain, rows.worlds[among], points) & (cells < count)
    # The highest water at or under the hull counts, up to the first block over it that is not water.
    start = _BELOW - wet[_BELOW::-1].argmax(axis=0)
    top = (~wet & (cells > start)).argmax(axis=0) - 1
    surface[among], found[among] = first + top + SOURCE_HEIGHT, wet[: _BELOW + 1].any(axis=0)
    return surface, found


def in_deep_water(rows: Bodies, terrain: Terrain) -> Bools:
    """What an `EpicShip` needs for full throttle and for its weapons. Unknown blocks are not water."""
    points = rows.position[:, None] + _DEEP_WATER
    points[1] += rows.waterline
    deep: Bools = np.logical_and.reduce(_wet(terrain, rows.worlds, points))
    return deep


def _is_higher_at_an_end(rows: Bodies, terrain: Terrain, surface: Floats) -> Bools:
    """Whether water stands a block over `surface` at a corner of each hull, or a little ahead of it."""
    corners = rows.outline[_CORNERS] * 0.99
    ahead = np.where(rows.throttle < 0, corners[:, 2:], corners[:, :2])
    ahead[1] += _LOOK_AHEAD * np.sign(rows.throttle)
    x, z = to_world(rows.heading, np.concatenate((corners, ahead), axis=1)) + rows.position[::2, None]
    wet = _wet(terrain, rows.worlds, np.array(np.broadcast_arrays(x, surface + 0.5, z)))
    higher: Bools = np.logical_or.reduce(wet)
    return higher


def _wet(terrain: Terrain, worlds: Ints, points: Floats) -> Bools:
    wet: Bools = terrain.palette.wet[terrain.states(worlds, np.floor(points).astype(np.int64))]
    return wet
