"""A plain cart, boat or aircraft for a vehicle without a model, laid out from the bones that it names."""

import math
from collections.abc import Iterator

from vehicleframework.content.model import BlockBox, Bone, Model
from vehicleframework.content.models.draft import FORWARD, Draft
from vehicleframework.content.models.made_up import with_every_bone
from vehicleframework.content.models.shapes import as_rotation, as_vector, turn_about, upright_box
from vehicleframework.content.vehicle import SeatKind, VehicleType
from vehicleframework.geometry.types import Vector

HALF_WIDTH = 0.8
ROW_LENGTH = 1.0
DECK_Y = 0.6
HIPS_Y = 0.7
RAIL_Y = 1.0
WHEEL = 0.6
POLE_LENGTH = 1.5
_SIDE = HALF_WIDTH - 0.1


def stand_in(vehicle: VehicleType) -> Model:
    end = max(1.2, (math.ceil(len(vehicle.seats) / 2) + 0.8) * ROW_LENGTH / 2)
    root = vehicle.behaviour.rotator or "body"
    bones, boxes = {root: Bone(root, None, (0.0, 0.0, 0.0))}, tuple(_shape(vehicle, root, end))
    draft = Draft(Model(bones, boxes, (-HALF_WIDTH, 0.0, -end), (HALF_WIDTH, RAIL_Y, end)))
    for name, place in (*_seats(vehicle), *_probes(vehicle, end)):
        draft.add(name, place)
    if vehicle.behaviour.vector:
        draft.add_pair(vehicle.behaviour.vector, (0.0, 0.0, 0.0), FORWARD)
    aimed = {bone for weapon in vehicle.weapons.values() for bone in (weapon.body_bone, weapon.head_bone)}
    poles = [bone for bone in vehicle.behaviour.secondary_rotators if bone not in aimed]
    for index, bone in enumerate(poles):
        x = 0.25 * (index - (len(poles) - 1) / 2)
        if draft.add(bone, (x, DECK_Y, end)):
            draft.add_box(
                bone, "stripped_oak_wood", (x, DECK_Y, end + POLE_LENGTH / 2), (0.12, 0.12, POLE_LENGTH)
            )
    return with_every_bone(draft.finished(), vehicle)


def _seats(vehicle: VehicleType) -> Iterator[tuple[str, Vector]]:
    """Two abreast from the front, the captain first. An odd one out sits in the middle."""
    seats = sorted(vehicle.seats, key=lambda seat: seat.kind is not SeatKind.CAPTAIN)
    front_z = (math.ceil(len(seats) / 2) - 1) * ROW_LENGTH / 2
    for index, seat in enumerate(seats):
        row, right = divmod(index, 2)
        alone = not right and index == len(seats) - 1
        yield seat.bone, (0.0 if alone else -0.35 if right else 0.35, HIPS_Y, front_z - row * ROW_LENGTH)


def _probes(vehicle: VehicleType, end: float) -> Iterator[tuple[str, Vector]]:
    x, z = _SIDE, end - WHEEL / 2 - 0.1
    wheels = ((x, 0.0, z), (-x, 0.0, z), (x, 0.0, -z), (-x, 0.0, -z))
    for state in vehicle.states.present().values():
        yield from zip(state.ground_probes, wheels, strict=False)


def _shape(vehicle: VehicleType, bone: str, end: float) -> Iterator[BlockBox]:
    yield from _tub(bone, end)
    yield from _keel(bone, end) if vehicle.states.floating else _wheels(bone, end)
    if vehicle.components.balloon:
        yield from _balloon(bone, end)
    elif vehicle.components.wings:
        yield from _wings(bone, end)


def _tub(bone: str, end: float) -> Iterator[BlockBox]:
    yield upright_box(bone, "spruce_planks", (-_SIDE, 0.4, -end), (_SIDE, DECK_Y, end))
    yield upright_box(bone, "oak_planks", (-_SIDE, DECK_Y, end - 0.1), (_SIDE, RAIL_Y, end))
    yield upright_box(bone, "oak_planks", (-_SIDE, DECK_Y, -end), (_SIDE, RAIL_Y - 0.15, 0.1 - end))
    for x in (_SIDE - 0.1, -_SIDE):
        yield upright_box(bone, "oak_planks", (x, DECK_Y, 0.1 - end), (x + 0.1, RAIL_Y - 0.15, end - 0.1))


def _wheels(bone: str, end: float) -> Iterator[BlockBox]:
    for x in (_SIDE, -HALF_WIDTH):
        for z in (end - 0.1 - WHEEL, 0.1 - end):
            yield upright_box(bone, "black_concrete", (x, 0.0, z), (x + 0.1, WHEEL, z + WHEEL))


def _keel(bone: str, end: float) -> Iterator[BlockBox]:
    """The bow is a square that stands on its diagonal."""
    yield upright_box(bone, "dark_oak_planks", (-_SIDE, 0.0, -end), (_SIDE, 0.4, end))
    side, turn = _SIDE * math.sqrt(2), as_rotation(turn_about("y", (0, 45, 0)))
    yield BlockBox(bone, "dark_oak_planks", (-_SIDE, 0.01, end), as_vector((side, DECK_Y - 0.02, side)), turn)


def _wings(bone: str, end: float) -> Iterator[BlockBox]:
    tail = -end - 1.8
    yield upright_box(bone, "white_wool", (-3.2, 0.45, -0.4), (3.2, 0.55, 0.6))
    yield upright_box(bone, "spruce_planks", (-0.15, 0.4, tail), (0.15, 0.7, -end))
    yield upright_box(bone, "white_wool", (-1.1, 0.7, tail), (1.1, 0.78, tail + 0.6))
    yield upright_box(bone, "red_wool", (-0.04, 0.78, tail), (0.04, 1.5, tail + 0.6))


def _balloon(bone: str, end: float) -> Iterator[BlockBox]:
    yield upright_box(bone, "white_wool", (-1.3, 3.2, -end - 0.6), (1.3, 5.2, end + 0.6))
    yield upright_box(bone, "white_wool", (-0.9, 3.6, -end - 1.4), (0.9, 4.8, end + 1.4))
    for x in (_SIDE - 0.08, 0.02 - _SIDE):
        yield upright_box(bone, "spruce_planks", (x, DECK_Y, -0.03), (x + 0.06, 3.2, 0.03))
