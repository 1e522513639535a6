"""An `EpicShip` fights only in deep water."""

from vehicleframework.physics.marine.water import in_deep_water
from vehicleframework.physics.models import MODELS
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.terrain.cache import Terrain


def weapons_are_free(terrain: Terrain, world: str, resolved: Resolved, state: MotionState) -> bool:
    if not (resolved.flotation and resolved.flotation.epic):
        return True
    row = MODELS[resolved.propulsion].single(resolved, state)
    row.world = terrain.world_id(world)
    return bool(in_deep_water(row, terrain).item())
