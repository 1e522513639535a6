"""A plain cart for a vehicle whose model is missing, laid out from the bones that the vehicle names."""

import math
from collections.abc import Iterator

from vehicleframework.content.model import BlockBox, Bone, Model
from vehicleframework.content.models.shapes import as_vector, upright_box
from vehicleframework.content.parsing.values import BonePair
from vehicleframework.content.vehicle import SeatKind, VehicleType
from vehicleframework.geometry.types import Vector

HALF_WIDTH = 0.8
ROW_LENGTH = 1.0
DECK_Y = 0.6
HIPS_Y = 0.7
RAIL_Y = 1.0
WHEEL = 0.6


def stand_in(vehicle: VehicleType) -> Model:
    half_length = max(1.2, (math.ceil(len(vehicle.seats) / 2) + 0.8) * ROW_LENGTH / 2)
    root = vehicle.behaviour.rotator or "body"
    seats = dict(_seats(vehicle))
    places: dict[str, Vector] = {root: (0.0, 0.0, 0.0)} | seats
    for name, place in _fittings(vehicle, seats, half_length):
        places.setdefault(name, place)
    for pair, start in _pairs(vehicle, seats, half_length):
        x, y, z = places.setdefault(pair.base, start)
        places.setdefault(pair.align, (x, y, z + 0.5))
    for component in vehicle.components.present().values():
        for name in component.vfx:
            places.setdefault(name, (0.0, DECK_Y, 0.0))
    bones = {name: Bone(name, None if name == root else root, as_vector(at)) for name, at in places.items()}
    boxes = tuple(_cart(root, half_length))
    return Model(bones, boxes, (-HALF_WIDTH, 0.0, -half_length), (HALF_WIDTH, RAIL_Y, half_length))


def _seats(vehicle: VehicleType) -> Iterator[tuple[str, Vector]]:
    """Two abreast from the front, the captain first. An odd one out sits in the middle."""
    seats = sorted(vehicle.seats, key=lambda seat: seat.kind is not SeatKind.CAPTAIN)
    front_z = (math.ceil(len(seats) / 2) - 1) * ROW_LENGTH / 2
    for index, seat in enumerate(seats):
        row, right = divmod(index, 2)
        alone = not right and index == len(seats) - 1
        yield seat.bone, (0.0 if alone else -0.35 if right else 0.35, HIPS_Y, front_z - row * ROW_LENGTH)


def _fittings(
    vehicle: VehicleType, seats: dict[str, Vector], half_length: float
) -> Iterator[tuple[str, Vector]]:
    x, z = HALF_WIDTH - 0.1, half_length - WHEEL / 2 - 0.1
    wheels = ((x, 0.0, z), (-x, 0.0, z), (x, 0.0, -z), (-x, 0.0, -z))
    for state in vehicle.states.present().values():
        yield from zip(state.ground_probes, wheels, strict=False)
    front, back = (0.0, DECK_Y, half_length + 0.2), (0.0, DECK_Y, -half_length - 0.2)
    if train := vehicle.behaviour.train:
        yield from (
            (bone, at) for bone, at in ((train.front_connector, front), (train.back_connector, back)) if bone
        )
    if vehicle.towing:
        yield vehicle.towing.bone, (0.0, 0.0, -half_length - 1.5)
    if harness := vehicle.components.harness:
        for index, bone in enumerate(harness.mount_bones):
            yield bone, (0.7 if index % 2 == 0 else -0.7, 0.0, half_length + 1.5 + 2.5 * (index // 2))
    for bone in vehicle.behaviour.secondary_rotators:
        yield bone, front
    for weapon in vehicle.weapons.values():
        if not weapon.fixed:
            x, _, z = seats[weapon.seat]
            yield weapon.body_bone, (x, RAIL_Y, z)
            yield weapon.head_bone, (x, RAIL_Y + 0.3, z)


def _pairs(
    vehicle: VehicleType, seats: dict[str, Vector], half_length: float
) -> Iterator[tuple[BonePair, Vector]]:
    """Each pair, with where it starts. All of them point forward."""
    if vehicle.behaviour.vector:
        yield vehicle.behaviour.vector, (0.0, 0.0, 0.0)
    for weapon in vehicle.weapons.values():
        x, _, z = seats[weapon.seat]
        for pair in (*weapon.bones, *filter(None, [weapon.aim_vector])):
            yield pair, (x, RAIL_Y + 0.3, half_length if weapon.fixed else z + 0.8)
    for light in vehicle.utilities.lights.values():
        yield light.vector, (0.0, DECK_Y, half_length)
    if engine := vehicle.components.powerplant:
        for pair in engine.particle_bones:
            yield pair, (0.0, DECK_Y, -half_length)


def _cart(bone: str, end: float) -> Iterator[BlockBox]:
    side = HALF_WIDTH - 0.1
    yield upright_box(bone, "spruce_planks", (-side, 0.4, -end), (side, DECK_Y, end))
    yield upright_box(bone, "oak_planks", (-side, DECK_Y, end - 0.1), (side, RAIL_Y, end))
    yield upright_box(bone, "oak_planks", (-side, DECK_Y, -end), (side, RAIL_Y - 0.15, 0.1 - end))
    for rail_x, wheel_x in ((side - 0.1, side), (-side, -HALF_WIDTH)):
        yield upright_box(
            bone, "oak_planks", (rail_x, DECK_Y, 0.1 - end), (rail_x + 0.1, RAIL_Y - 0.15, end - 0.1)
        )
        for z in (end - 0.1 - WHEEL, 0.1 - end):
            yield upright_box(bone, "black_concrete", (wheel_x, 0.0, z), (wheel_x + 0.1, WHEEL, z + WHEEL))
