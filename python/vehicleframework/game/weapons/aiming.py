"""A turret is in the arrays while its gunner has it chosen, and keeps its angles when they leave it."""

import math
from collections.abc import Set

import numpy as np

from vehicleframework.content.controls import Action
from vehicleframework.game import senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.keybinds import inputs_of
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.vitals import weapon_key
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.geometry.products import compose
from vehicleframework.geometry.rotations import carried, inverse, multiply, rotate
from vehicleframework.geometry.types import UPRIGHT, Ints, Rotation, Vector
from vehicleframework.physics.gunnery.mount import Angles, Ray
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.physics.gunnery.single import scaled

ORIGIN = (0.0, 0.0, 0.0)
SAVE_TICKS = 2 * SECOND


def man(game: Game, ride: Ride) -> None:
    """Call when a rider's seat, weapon or blueprint has changed."""
    leave(game, ride)
    vehicle = ride.vehicle
    guns = vehicle.blueprint.guns_at(ride.seat)
    ride.weapon = ride.weapon if ride.weapon in guns else next(iter(guns), None)
    if gun := ride.gun:
        game.turrets.add(ride, vehicle.handle, gun.mount, angles_of(vehicle, gun))
        game.turrets.row(ride).fit(vehicle, game.poser.rig(vehicle.handle), gun)
        ride.hinges = gun.hinges
        if game.turrets.angles(ride) != angles_of(vehicle, gun):  # Its limits have moved it.
            _turn(game, np.array([len(game.turrets) - 1]))
        feel_wear(game, ride)
        look(game, ride)
        hold(game, ride, gun.actions(inputs_of(ride.held)))


def leave(game: Game, ride: Ride) -> None:
    if ride in game.turrets:
        game.turrets.remove(ride)


def look(game: Game, ride: Ride) -> None:
    """Call when the rider's view has changed."""
    if ride.view and ride in game.turrets:
        yaw, pitch = math.radians(ride.view[0]), math.radians(ride.view[1])
        level = math.cos(pitch)
        game.turrets.look(ride, (-math.sin(yaw) * level, -math.sin(pitch), math.cos(yaw) * level))


def hold(game: Game, ride: Ride, held: Set[Action]) -> None:
    left = (Action.WEAPON_LEFT in held) - (Action.WEAPON_RIGHT in held)
    game.turrets.hold(ride, left, (Action.WEAPON_UP in held) - (Action.WEAPON_DOWN in held))


def feel_wear(game: Game, ride: Ride) -> None:
    """A damaged weapon turns more slowly."""
    if gun := ride.gun:
        game.turrets.set_health(ride, ride.vehicle.health(weapon_key(gun.id)))


def follow_joints(game: Game) -> None:
    """Moves each seat, and each weapon that stands on another's turret, with the joint that carries it."""
    posts, joints = game.turrets.rows, game.poser.table
    if posts.seat_joint.any():
        posts.seat = joints.carry(posts.seat_joint.astype(np.int64), posts.seat_at_rest)
    if posts.footing_joint.any():
        posts.footing_position, posts.footing_attitude = joints.poses_of(posts.footing_joint.astype(np.int64))


def step(game: Game, scene: Scene) -> None:
    if len(moved := game.turrets.step(scene)):
        _turn(game, moved)


def pose_all(game: Game, vehicle: Vehicle) -> None:
    for gun in vehicle.blueprint.guns.values():
        if any(angles_of(vehicle, gun)):
            _pose(game, vehicle, gun)


def angles_of(vehicle: Vehicle, gun: Gun) -> Angles:
    body, head = gun.hinges
    return Angles(vehicle.hinges.get(body, 0.0), vehicle.hinges.get(head, 0.0))


def muzzle_of(game: Game, vehicle: Vehicle, gun: Gun, shot: int) -> Ray:
    """From the bones as they are drawn, so that a shot leaves along the barrel that players see."""
    if gun.weapon.bones:
        pair, bones = gun.weapon.bones[shot % len(gun.weapon.bones)], vehicle.blueprint.model.bones
        if (
            pair.base in bones
            and pair.align in bones
            and bones[pair.base].position != bones[pair.align].position
        ):
            place, direction = senses.ray_of(game, vehicle, pair)
            backward = gun.mount.muzzles[shot % len(gun.mount.muzzles)].backward
            return Ray(place.position, scaled(direction, -1) if backward else direction)
    state = game.fleet.gauges(vehicle)
    start, along = gun.mount.muzzle(shot, angles_of(vehicle, gun), *_footing(game, vehicle, gun))
    return Ray(carried(state.position, state.attitude, start), rotate(state.attitude, along))


def _footing(game: Game, vehicle: Vehicle, gun: Gun) -> tuple[Vector, Rotation]:
    """How the bone that it stands on, such as another weapon's turret, has moved from rest."""
    bone = gun.mount.footing
    if bone is None or (now := game.poser.locate(vehicle.handle, bone)) is None:
        return ORIGIN, UPRIGHT
    turn = multiply(now.attitude, inverse(vehicle.blueprint.model.bones[bone].rotation))
    return game.poser.carry(vehicle.handle, bone, ORIGIN), turn


def _turn(game: Game, places: Ints) -> None:
    """Takes these turrets' angles from the arrays to the vehicles and their bones."""
    turrets, fleet = game.turrets, game.fleet
    if turrets.rows.shared.any():
        for place in places[turrets.rows.shared[places]].tolist():
            _hand_on(game, turrets.keys[place])
    posts = turrets.pick(places)
    for place, body, head in zip(places.tolist(), *posts.angles.tolist(), strict=True):
        ride = turrets.keys[place]
        vehicle, (body_key, head_key) = ride.vehicle, ride.hinges
        vehicle.hinges[body_key], vehicle.hinges[head_key] = body, head
        if vehicle.handle not in fleet.motion:  # One that is awake is saved anyway.
            fleet.later(vehicle, SAVE_TICKS, fleet.save, vehicle)
    fleet.turret_boxes.turn(posts.vehicle[posts.turns_box], posts.angles[0][posts.turns_box])

    cos, sin = np.cos(posts.angles / 2), np.sin(posts.angles / 2)
    bodies = np.concatenate((cos[:1], posts.body_turn * sin[0]))
    heads = np.concatenate((cos[1:], posts.head_turn * sin[1]))
    if posts.one_bone.any():
        bodies[:, posts.one_bone] = heads[:, posts.one_bone] = compose(bodies, heads)[:, posts.one_bone]
    game.poser.table.turn(
        posts.hinge_joints.ravel().astype(np.int64), np.concatenate((bodies, heads), axis=1)
    )


def _hand_on(game: Game, ride: Ride) -> None:
    """To the gunners who share a hinge with it."""
    turned = dict(zip(ride.hinges, game.turrets.angles(ride), strict=True))
    for other in map(game.rides.__getitem__, ride.vehicle.riders.values()):
        if other is not ride and other in game.turrets:
            own = game.turrets.angles(other)
            if (handed := Angles(*map(turned.get, other.hinges, own))) != own:
                game.turrets.set_angles(other, handed)


def _pose(game: Game, vehicle: Vehicle, gun: Gun) -> None:
    for bone, rotation in gun.mount.turns(angles_of(vehicle, gun)).items():
        game.poser.turn(vehicle.handle, bone, rotation)
