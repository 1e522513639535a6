"""What the blocks at a vehicle are made of: water, and the surface under its wheels."""

import numpy as np

from vehicleframework.geometry.types import Ints
from vehicleframework.physics.bodies import Bodies, to_world
from vehicleframework.physics.marine.water import sense_surface
from vehicleframework.terrain.cache import Terrain

_FOOT_AND_ABOVE = np.array([[0.05], [1.05]])
_ON_AND_IN = np.array([0.05, -0.2])[:, None, None]
"""A thin layer of snow lies on the block that carries the wheel."""
_WHEEL_CORNERS = np.array(((6, 4, 6, 4), (7, 7, 5, 5)))


def sense_water(rows: Bodies, terrain: Terrain) -> None:
    """A vehicle wades in one block of water, and is afloat in two. A hull is afloat when water bears it."""
    points = rows.position[:, None].repeat(2, axis=1)
    points[1] += rows.floor + _FOOT_AND_ABOVE
    foot, above = terrain.palette.wet[terrain.states(rows.worlds, np.floor(points).astype(np.int64))]
    rows.wet, rows.afloat = foot, foot & above
    if rows.floats.any():
        sense_surface(rows, terrain)


def wheel_surfaces(rows: Bodies, terrain: Terrain) -> Ints:
    """`[4, n]`: the `Surface` under each wheel."""
    wheels = rows.outline[_WHEEL_CORNERS] * 0.99
    points = np.empty((3, 2, 4, len(rows)))
    points[::2] = (to_world(rows.heading, wheels) + rows.position[::2, None])[:, None]
    points[1] = (
        rows.position[1] + rows.floor + wheels[0] * rows.tilt[0] + wheels[1] * rows.tilt[1] + _ON_AND_IN
    )
    cover, block = terrain.palette.surface[terrain.states(rows.worlds, np.floor(points).astype(np.int64))]
    surfaces: Ints = np.where(cover != 0, cover, block)
    return surfaces
