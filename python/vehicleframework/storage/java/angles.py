"""Where an imported vehicle and its weapons point. The Java plugin saved each bone's own rotation."""

import math
from collections.abc import Iterator, Mapping

from pyquaternion import Quaternion

from vehicleframework.content.model import Model
from vehicleframework.content.vehicle import VehicleType
from vehicleframework.geometry.rotations import freeze, from_yaw
from vehicleframework.geometry.types import Rotation
from vehicleframework.physics.gunnery.mount import Hinge, Mount
from vehicleframework.storage.java.payload import Rotator

USUAL_MAIN_BONES = ("body_controller", "body")
"""For a vehicle whose file is missing."""


def attitude(yaw: float, rotators: Mapping[str, Rotator], kind: VehicleType | None) -> Rotation:
    """Its entity kept the yaw that it was spawned with, and one bone carried all later turning."""
    bones = (
        [kind.behaviour.rotator] if kind else [*USUAL_MAIN_BONES, *(rotators if len(rotators) == 1 else ())]
    )
    main = next((_quaternion(rotators[bone]) for bone in bones if bone and bone in rotators), Quaternion())
    return freeze(Quaternion(from_yaw(yaw)) * main)


def hinges(rotators: Mapping[str, Rotator], kind: VehicleType, model: Model) -> Iterator[tuple[str, float]]:
    """As `SavedState.hinges` has them. The main bone's turn is in the attitude already."""
    for weapon in kind.weapons.values():
        mount, turned = Mount.of(weapon, model), Quaternion()
        for role, hinge in (("body", mount.body), ("head", mount.head)):
            if hinge.bone is None or hinge.bone not in rotators or hinge.bone == kind.behaviour.rotator:
                continue
            turn = _at_rest(model, hinge.bone).inverse * _quaternion(rotators[hinge.bone])
            angle = _twist(turned.inverse * turn, hinge)
            if mount.body.bone == mount.head.bone:
                turned = Quaternion(hinge.turn(angle))
            yield f"{role} {hinge.bone}", min(max(angle, hinge.least), hinge.most)


def _at_rest(model: Model, name: str) -> Quaternion:
    bone = model.bones[name]
    parent = Quaternion(model.bones[bone.parent].rotation) if bone.parent else Quaternion()
    return parent.inverse * Quaternion(bone.rotation)


def _twist(turn: Quaternion, hinge: Hinge) -> float:
    return math.remainder(2 * math.atan2(float(turn.vector @ hinge.own_axis), turn.w), math.tau)


def _quaternion(rotator: Rotator) -> Quaternion:
    parts = (rotator.w, rotator.x, rotator.y, rotator.z)
    length = math.hypot(*parts)
    return Quaternion([part / length for part in parts]) if 0 < length < math.inf else Quaternion()
