"""Terrain and targets to shoot at."""

from itertools import product

import numpy as np

from physics.proving_ground import BLOCKS, CUBE
from vehicleframework.content.ammunition import Ammunition
from vehicleframework.content.weapons import Weapon
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import UPRIGHT
from vehicleframework.physics.gunnery.rounds import Round
from vehicleframework.terrain.cache import Terrain

STATES = BLOCKS | dict.fromkeys(("glass", "oak_leaves", "dirt", "bedrock"), CUBE) | {"lava": []}
NUMBERS = {name: number for number, name in enumerate(STATES)}


def land(*fills, low=(-2, 3, -2), high=(1, 5, 7)):
    """Known air between two sections, with each `(low, high, block)` laid over it, corners included."""
    terrain = Terrain()
    terrain.set_world("world", -64, 320, (-1e6, -1e6, 1e6, 1e6))
    for name, boxes in STATES.items():
        terrain.define_state(NUMBERS[name], f"minecraft:{name}", boxes)
    for section in product(*(range(least, most + 1) for least, most in zip(low, high, strict=True))):
        send(terrain, section, *fills)
    return terrain


def send(terrain, section, *fills):
    cells, corner = np.zeros((16, 16, 16), np.uint16), np.array(section) * 16
    for low, high, block in fills:
        (x0, y0, z0), (x1, y1, z1) = (low - corner).clip(0, 16), (high - corner + 1).clip(0, 16)
        cells[y0:y1, z0:z1, x0:x1] = NUMBERS[block]
    terrain.set_section("world", section, cells)


def box(handle, position, low=(-1, 0, -2), high=(1, 2, 2), attitude=UPRIGHT, world=0):
    return handle, world, position, attitude, low, high


def person(handle, position):
    return box(handle, position, (-0.3, 0, -0.3), (0.3, 1.8, 0.3))


def solids(*boxes):
    handle, world, *rest = zip(*boxes, strict=True)
    return Solids(np.array(handle), np.array(world), *(columns(*each) for each in rest))


def columns(*vectors):
    return np.array(vectors, float).T


def attitude(random):
    parts = random.normal(size=4)
    return tuple(parts / np.linalg.norm(parts))


def loaded(weapon=None, **ammunition):
    written = Ammunition.model_validate({"id": "test", "name": "Test"} | ammunition)
    return Round.of(Weapon.model_validate(weapon or {}), written)
