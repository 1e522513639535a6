"""Rotation targets: angles that the body, or a secondary rotator, turns to while conditions hold."""

from pyquaternion import Quaternion

from vehicleframework.game.game import Game
from vehicleframework.game.scripts.conditions import all_hold
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.geometry.rotations import freeze
from vehicleframework.physics.state import Aim

ARRIVED_DEG = 0.1

Aims = tuple[Aim | None, Aim | None, Aim | None]
"""Yaw, pitch and roll."""


def aims_of(game: Game, vehicle: Vehicle, rotator: str | None) -> Aims:
    """Where several targets hold, the later one wins each axis that it names."""
    behaviour = vehicle.blueprint.type.behaviour
    aims: list[Aim | None] = [None, None, None]
    for target in behaviour.rotation_targets.values():
        if (target.rotator or behaviour.rotator) == rotator and all_hold(game, vehicle, target.conditions):
            for axis, degrees in enumerate((target.yaw, target.pitch, target.roll)):
                if degrees is not None:
                    aims[axis] = Aim(degrees, min(target.interval, 1.0))
    return aims[0], aims[1], aims[2]


def turn_secondary_rotators(game: Game, vehicle: Vehicle) -> None:
    """Goes on for as long as one has further to go."""
    for bone in vehicle.blueprint.type.behaviour.secondary_rotators:
        before = vehicle.bone_angles.get(bone, (0.0, 0.0, 0.0))
        yaw, pitch, roll = map(_approach, before, aims_of(game, vehicle, bone))
        if (yaw, pitch, roll) != before:
            vehicle.bone_angles[bone] = yaw, pitch, roll
            turn = _about((0, 1, 0), yaw) * _about((1, 0, 0), pitch) * _about((0, 0, 1), roll)
            game.poser.turn(vehicle.handle, bone, freeze(turn))
            game.fleet.later(vehicle, 1, turn_secondary_rotators, game, vehicle)


def _approach(degrees: float, aim: Aim | None) -> float:
    if aim is None or abs(aim.degrees - degrees) <= ARRIVED_DEG:
        return degrees
    return degrees + aim.share * (aim.degrees - degrees)


def _about(axis: tuple[int, int, int], degrees: float) -> Quaternion:
    return Quaternion(axis=axis, degrees=degrees)
