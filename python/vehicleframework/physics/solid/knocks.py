"""Noticing that terrain has stopped a body, and not its brakes: by a wall, or by the ground after a fall."""

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.physics.bodies import to_world
from vehicleframework.physics.senses import sense_water
from vehicleframework.physics.solid.carrying import carry
from vehicleframework.physics.solid.impacts import GENTLE_MS, SOFT_LANDING_MS, Bump, Landing
from vehicleframework.physics.solid.movers import Movers, picked
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_SUDDEN_MS = 0.5
"""A loss of speed in one tick that is worth a look."""
_FEELER = 0.05
"""Blocks."""


def wall_bumps(movers: Movers, terrain: Terrain, checked_skids_ms: dict[int, Floats]) -> list[Bump]:
    """A body that has slowed suddenly is nudged the way that it went, to see how much of that is barred."""
    last_ms = movers.before.ground_speed_ms
    slowed = (last_ms > GENTLE_MS) & (last_ms - movers.after.ground_speed_ms > _SUDDEN_MS)
    if not (checked_skids_ms or slowed.any()):
        return []
    velocity_ms = movers.last_velocity_ms()
    for handle, skid_ms in checked_skids_ms.items():
        slowed[movers.index[handle]] = True
        velocity_ms[:, movers.index[handle]] += skid_ms
    chosen = (slowed & (np.hypot(*velocity_ms) > GENTLE_MS)).nonzero()[0]
    if not len(chosen):
        return []

    rows, speed_ms = picked(movers.after, chosen), np.hypot(*velocity_ms[:, chosen])
    nudge = np.zeros((3, len(rows)))
    nudge[::2], rows.turn = velocity_ms[:, chosen] / speed_ms * _FEELER, 0
    known = carry(rows, terrain, nudge, movers.on_ground[chosen])
    change_ms = speed_ms * np.hypot(*(nudge[::2] - to_world(rows.heading, rows.travel))) / _FEELER
    return [
        Bump(movers.handles[index], None, change)
        for index, change in zip(chosen[known].tolist(), change_ms[known].tolist(), strict=True)
        if change > GENTLE_MS
    ]


def hard_landings(movers: Movers, terrain: Terrain) -> list[Landing]:
    fall_ms = -movers.before.climb_ms
    chosen = ((fall_ms > SOFT_LANDING_MS) & (movers.after.climb_ms >= 0)).nonzero()[0]
    if not len(chosen):
        return []
    rows = picked(movers.after, chosen)
    sense_water(rows, terrain)
    dry, y = ~rows.wet & ~rows.immersed, rows.position[1].copy()
    nudge = np.zeros((3, len(rows)))
    nudge[1], rows.turn, rows.follows_terrain = -SOFT_LANDING_MS * TICK_S, 0, False
    known = carry(rows, terrain, nudge, np.zeros(len(rows), np.bool_))
    landed = dry & known & (rows.position[1] > y + nudge[1] + _FEELER)
    return [Landing(movers.handles[index], float(fall_ms[index])) for index in chosen[landed].tolist()]
