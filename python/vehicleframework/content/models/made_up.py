"""Makes up the bones that a vehicle names and its model lacks."""

from collections.abc import Iterator
from typing import NamedTuple

from vehicleframework.content.model import Model
from vehicleframework.content.models.draft import FORWARD, Draft
from vehicleframework.content.models.guns import add_weapons
from vehicleframework.content.parsing.values import BonePair
from vehicleframework.content.vehicle import VehicleType
from vehicleframework.geometry.types import Vector

Path = tuple[str | int, ...]


class Fitting(NamedTuple):
    """A bone or a pair that is fixed to the body. `path` is its key in the vehicle's file."""

    path: Path
    named: str | BonePair
    at: Vector
    backward: bool = False


def with_every_bone(model: Model, vehicle: VehicleType) -> Model:
    draft = Draft(model)
    _add_seats(draft, vehicle)
    add_weapons(draft, vehicle.weapons.values())
    for _, named, at, backward in fittings(draft, vehicle):
        if isinstance(named, BonePair):
            draft.add_pair(named, at, -FORWARD if backward else FORWARD)
        else:
            draft.add(named, at)
    return model if draft.bones == model.bones else draft.finished()


def _add_seats(draft: Draft, vehicle: VehicleType) -> None:
    """In a line along the top of the body."""
    missing = [seat.bone for seat in vehicle.seats if seat.bone not in draft.bones]
    for number, name in enumerate(missing, start=1):
        z = draft.front - (draft.front - draft.back) * number / (len(missing) + 1)
        draft.add(name, (draft.middle_x, draft.top, z))


def fittings(draft: Draft, vehicle: VehicleType) -> Iterator[Fitting]:
    """Each with the place that it takes if it is missing."""
    x, floor, deck, front, back = draft.middle_x, draft.floor, draft.deck, draft.front, draft.back
    if train := vehicle.behaviour.train:
        ends = (("front", train.front_connector, front + 0.2), ("back", train.back_connector, back - 0.2))
        for end, bone, z in ends:
            if bone:
                yield Fitting(("behaviour", "train", f"{end}-connector"), bone, (x, deck, z))
    if vehicle.towing:
        yield Fitting(("towing", "bone"), vehicle.towing.bone, (x, floor, back - 1.5))
    if harness := vehicle.components.harness:
        for index, bone in enumerate(harness.mount_bones):
            row, right = divmod(index, 2)
            place = (x - 0.7 if right else x + 0.7, floor, front + 1.5 + 2.5 * row)
            yield Fitting(("components", "harness", "mount-bones", index), bone, place)
    for id, light in vehicle.utilities.lights.items():
        yield Fitting(("utilities", "lights", id, "vector"), light.vector, (x, deck, front))
    if engine := vehicle.components.powerplant:
        key = "engine" if vehicle.components.engine else "geared_engine"
        for index, pair in enumerate(engine.particle_bones):
            yield Fitting(("components", key, "particle-bones", index), pair, (x, deck, back), backward=True)
    for trigger, script in vehicle.custom_effects.items():
        for index, effect in enumerate(script):
            for pair in (argument for argument in effect.arguments if isinstance(argument, BonePair)):
                yield Fitting(("custom-effects", trigger, index), pair, (x, deck, back), backward=True)
    for key, component in vehicle.components.present().items():
        for index, bone in enumerate(component.vfx):
            yield Fitting(("components", key, "vfx", index), bone, (x, deck, (front + back) / 2))
