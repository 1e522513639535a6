"""What one vehicle makes of the ground ahead, for an owner who tunes it. No step depends on this."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.physics.bodies import Bodies, to_world
from vehicleframework.physics.ground.climbing import climb_rate, lead_ticks
from vehicleframework.physics.ground.contacts import SKIN, TOUCH, region
from vehicleframework.physics.ground.falling import snap_depth
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.terrain.cache import Terrain


@dataclass(frozen=True, slots=True)
class Outlook:
    ground_y: float | None
    """The highest ground within a step, under the hull or as far ahead as it starts to climb."""
    climb_rate: float
    """Blocks per tick."""


def outlook_of(terrain: Terrain, world: str, resolved: Resolved, state: MotionState) -> Outlook:
    row = Bodies.single(resolved, state)
    move = to_world(row.heading, row.travel)
    distance = np.hypot(*move)
    corners = region(row, move * (1 + lead_ticks(row, distance)), -SKIN, snap_depth(row) + SKIN, 0)
    low, high = (tuple(corner[:, 0].tolist()) for corner in corners)
    boxes = terrain.solids(world, low, high)
    highest = (row.position[1] + row.floor + row.step_height).item() + TOUCH
    tops = [] if boxes is None else [top for top in boxes[:, 4].tolist() if top <= highest]
    return Outlook(max(tops, default=None), climb_rate(row, distance).item())
