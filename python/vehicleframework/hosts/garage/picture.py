"""What `stage.js` draws, as JSON. A box is stretched to `size`, turned, and moved to `corner`."""

import math
import random
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from vehicleframework.content.models.blockbench.palette import COLOURS
from vehicleframework.geometry.rotations import from_yaw, rotate
from vehicleframework.geometry.types import UPRIGHT, Rotation, Vector
from vehicleframework.hosts.garage import course
from vehicleframework.hosts.garage.course import LAKE, LANES_X, Start
from vehicleframework.hosts.garage.session import Garage
from vehicleframework.hosts.headless.blocks import GROUND_Y, SEA_SURFACE
from vehicleframework.hosts.headless.creatures import HEIGHT, WIDTH
from vehicleframework.protocol.orders import Spray
from vehicleframework.protocol.values import Pose

Json = dict[str, Any]

HORIZON = 50_000
_FAMILIES = {
    "glass": 0xBFE3F0,
    "froglight": 0xF5E9B6,
    "lantern": 0xF5E9B6,
    "glowstone": 0xF5E9B6,
    "iron": 0xD8D8D8,
    "quartz": 0xECE6DF,
    "gold": 0xF6D03D,
    "copper": 0xC06C50,
    "coal": 0x151515,
    "black": 0x2A2428,
    "basalt": 0x505155,
    "deepslate": 0x484949,
    "dark_oak": 0x432B14,
    "spruce": 0x735531,
    "oak": 0xA2834F,
}
_PLAIN_GREY = 0x8A8A8A


def scenery() -> Json:
    signs = [
        {"text": str(start), "at": (x, GROUND_Y + 7, course.FIRST_OBSTACLE_Z)} for start, x in LANES_X.items()
    ]
    return {
        "paint": [*_paint()],
        "boxes": [_water(), *_obstacles(), *_rails()],
        "signs": signs,
        "groundY": GROUND_Y,
        "creature": (WIDTH, HEIGHT),
    }


def body(garage: Garage) -> Json | None:
    """`joint` is the index of the joint that carries a thing, or None for the body."""
    if not (vehicle := garage.vehicle):
        return None
    show, blueprint = garage.world.shim.bodies[vehicle.uuid], vehicle.blueprint
    model, joints = blueprint.model, {joint.bone: index for index, joint in enumerate(show.joints)}
    carriers = {block: joints[joint.bone] for joint in show.joints for block in joint.blocks}
    parts = blueprint.type.physics.parts.values() if blueprint.type.physics else ()
    return {
        "joints": len(joints),
        "boxes": [
            _box(block.corner, block.size, colour_of(block.block), block.rotation)
            | {"joint": carriers.get(index), "clear": "glass" in block.block}
            for index, block in enumerate(show.blocks)
        ],
        "bones": [
            {
                "name": bone.name,
                "at": bone.position,
                "joint": next((joints[each] for each in model.lineage(bone.name) if each in joints), None),
                "seat": seat.kind if (seat := blueprint.seats.get(bone.name)) else None,
            }
            for bone in model.bones.values()
        ],
        "solid": (model.low, model.high),
        "length": 2 * max((abs(box.corner[2]) for box in model.boxes), default=0),
        "parts": [(part.low, part.high) for part in parts],
        "hitboxes": [{"at": box.offset, "width": box.width, "height": box.height} for box in show.hitboxes],
    }


def frame(garage: Garage) -> Json:
    shim, avatar = garage.world.shim, garage.driver.avatar
    show = shim.bodies[garage.vehicle.uuid] if garage.vehicle else None
    return {
        "starts": garage.starts,
        "poses": [_pose(show.pose), *(_pose(shim.poses[joint.handle]) for joint in show.joints)]
        if show
        else [],
        "seat": garage.driver.seat,
        "aims": bool(avatar.capture and avatar.capture.view),
        "projectiles": [_pose(shim.poses[handle])[:3] for handle in garage.projectiles],
        "creatures": [animal.position for animal in shim.creatures.animals.values()],
        "particles": [particle for spray in garage.sprays for particle in _particles(spray)],
    }


def colour_of(block: str) -> int:
    """The page has none of Minecraft's textures."""
    name = block.partition("[")[0].rpartition(":")[2]
    return COLOURS.get(name) or next((rgb for word, rgb in _FAMILIES.items() if word in name), _PLAIN_GREY)


def _pose(pose: Pose) -> tuple[float, ...]:
    return tuple(map(float, (*pose.position, *pose.attitude)))


def _box(corner: Any, size: Any, colour: int, rotation: Rotation = UPRIGHT) -> Json:
    return {
        "corner": [*map(float, corner)],
        "size": [*map(float, size)],
        "rotation": rotation,
        "colour": colour,
    }


def _between(low: Vector, high: Vector, colour: int) -> Json:
    return _box(low, np.subtract(high, low), colour)


def _paint() -> Iterator[Json]:
    """Each coat covers those before it."""

    def coat(right: float, near: float, left: float, far: float, colour: int) -> Json:
        return _between((right, GROUND_Y - 0.01, near), (left, GROUND_Y, far), colour)

    yield coat(-HORIZON, -HORIZON, HORIZON, HORIZON, 0x7FA65A)
    yield coat(*LAKE.low[::2], *LAKE.high[::2], 0x1D4F7A)
    x, (near, far) = LANES_X[Start.RUNWAY], course.RUNWAY_Z
    yield coat(x - 14, near, x + 14, far, 0x4A4D52)
    yield from (coat(x - 0.3, z, x + 0.3, z + 8, 0xF0F0F0) for z in range(near + 10, far, 20))


def _water() -> Json:
    (right, _, near), (left, _, far) = LAKE.low, LAKE.high
    return _between((right, SEA_SURFACE - 0.01, near), (left, SEA_SURFACE, far), 0x2F7FD0) | {"clear": True}


def _obstacles() -> Iterator[Json]:
    for low, (x, y, z), block in course.OBSTACLES:
        top = y - 0.5 if block == "stone_slab" else y
        yield _between(low, (x, top, z), 0xB9B4A8 if low[2] % 2 else 0xA39E93)


def _rails() -> Iterator[Json]:
    for start, end in pairwise(course.rail_points()):
        east, _, south = end - start
        turn, length = from_yaw(math.degrees(math.atan2(-east, south))), math.hypot(east, south)
        yield _box(start + rotate(turn, (-1.2, 0.0, 0.0)), (2.4, 0.3, 0.35), 0x5A4026, turn)
        for side in (-0.8, 0.7):
            yield _box(start + rotate(turn, (side, 0.0, 0.0)), (0.1, 0.5, length), 0xB0B4B8, turn)


def _particles(spray: Spray) -> Iterator[tuple[float, ...]]:
    """Each as its position and then its velocity."""
    for position in spray.positions * spray.count:
        yield *position, *(speed + spray.spread * (random.random() - 0.5) for speed in spray.velocity)
