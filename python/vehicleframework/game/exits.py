"""Safe places: for a rider who gets out, and for a vehicle that is put down."""

import math
from collections.abc import Iterator

from vehicleframework.game.blueprint import Blueprint
from vehicleframework.geometry.rotations import from_yaw, rotate, yaw_of
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.state import MotionState
from vehicleframework.terrain.cache import Terrain

HALF_WIDTH, HEIGHT = 0.3, 1.8  # A standing player.
CLEARANCE = 0.6
HIGHEST_STEP, DEEPEST_DROP = 1.0, 2.0
HARMFUL = frozenset(
    {"lava", "fire", "soul_fire", "magma_block", "campfire", "soul_campfire", "cactus", "powder_snow"}
    | {"sweet_berry_bush", "wither_rose", "pointed_dripstone", "lava_cauldron"}
)


def find_exit(terrain: Terrain, world: str, blueprint: Blueprint, state: MotionState, seat: Vector) -> Vector:
    """Firm ground beside the seat if there is any; else the vehicle's own place, which it keeps clear."""
    heading = from_yaw(yaw_of(state.attitude))
    x, y, z = state.position
    flotation = blueprint.physics.flotation
    level = flotation.waterline if flotation else blueprint.model.low[1]

    def in_world(side: float, ahead: float) -> Vector:
        east, _, south = rotate(heading, (side, 0.0, ahead))
        return x + east, y + level, z + south

    inside = in_world(seat[0], seat[2])
    for side, ahead in _doors(blueprint, seat):
        spot = _footing(terrain, world, in_world(side, ahead))
        if spot and is_open_between(terrain, world, inside, spot):
            return spot
    if blueprint.physics.floats:  # Its own place is its keel, under water.
        return inside[0], y + seat[1], inside[2]
    return _footing(terrain, world, inside) or in_world(0.0, 0.0)


def _doors(blueprint: Blueprint, seat: Vector) -> Iterator[tuple[float, float]]:
    (right, _, back), (left, _, front) = blueprint.model.low, blueprint.model.high
    for side in sorted((left + CLEARANCE, right - CLEARANCE), key=lambda side: abs(side - seat[0])):
        yield side, seat[2]
    yield 0.0, back - CLEARANCE
    yield 0.0, front + CLEARANCE


def _footing(terrain: Terrain, world: str, near: Vector) -> Vector | None:
    """The nearest level at which a player can stand in this column, unharmed."""
    x, y, z = near
    solids = terrain.solids(world, *_column(x, z, y - DEEPEST_DROP - 0.01, y + HIGHEST_STEP + HEIGHT))
    if solids is None:
        return None
    bottoms, tops = solids[:, 1], solids[:, 4]
    for level in sorted(set(tops[tops <= y + HIGHEST_STEP].tolist()), key=lambda top: (abs(top - y), top)):
        blocked = ((tops > level) & (bottoms < level + HEIGHT)).any()
        if not blocked and not HARMFUL & terrain.names_in(
            world, *_column(x, z, level - 0.01, level + HEIGHT)
        ):
            return x, level, z
    return None


def is_open_between(terrain: Terrain, world: str, inside: Vector, spot: Vector) -> bool:
    """At waist height, so that nobody and nothing is put down beyond a pane, a fence or a wall."""
    waist = max(inside[1], spot[1]) + 0.7
    steps = math.ceil(math.dist(inside, spot) / HALF_WIDTH)
    for step in range(1, steps):
        x, z = (inside[axis] + (spot[axis] - inside[axis]) * step / steps for axis in (0, 2))
        solids = terrain.solids(world, (x - 0.2, waist, z - 0.2), (x + 0.2, waist + 0.5, z + 0.2))
        if solids is None or len(solids):
            return False
    return True


def liquid_below(terrain: Terrain, world: str, position: Vector, depth: float) -> bool | None:
    """Whether something let go here would meet water or lava before ground. None while that is unknown."""
    x, y, z = position
    top = (x + 0.01, y + 0.5, z + 0.01)
    solids = terrain.solids(world, (x, y - depth, z), top)
    if solids is None:
        return None
    ground = solids[:, 4].max(initial=y - depth)
    return bool(ground < top[1] and {"water", "lava"} & terrain.names_in(world, (x, ground, z), top))


def _column(x: float, z: float, bottom: float, top: float) -> tuple[Vector, Vector]:
    return (x - HALF_WIDTH, bottom, z - HALF_WIDTH), (x + HALF_WIDTH, top, z + HALF_WIDTH)
