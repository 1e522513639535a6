"""A turret is in the arrays while its gunner has it chosen, and keeps its angles when they leave it."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from vehicleframework.game import senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.vitals import weapon_key
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.geometry.rotations import carried, inverse, multiply, rotate
from vehicleframework.geometry.types import UPRIGHT, Rotation, Vector
from vehicleframework.physics.gunnery.mount import Angles, Ray
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.physics.gunnery.vectors import column, frozen

ORIGIN = (0.0, 0.0, 0.0)
EYES_OVER_HIPS = 1.02
SAVE_TICKS = 2 * SECOND


def man(game: Game, ride: Ride) -> None:
    """Call when a rider's seat, weapon or blueprint has changed."""
    leave(game, ride)
    vehicle = ride.vehicle
    guns = vehicle.blueprint.guns_at(ride.seat)
    ride.weapon = ride.weapon if ride.weapon in guns else next(iter(guns), None)
    if gun := ride.gun:
        ride.lookout = game.fleet.new_handle()
        game.turrets.add(ride.player, vehicle.handle, gun.mount, angles_of(vehicle, gun))
        _turn(game, [(ride, game.turrets.angles(ride.player))])  # Its limits may have moved it.
        if gun.mount.cursor_range and gun.mount.footing in vehicle.blueprint.skeleton.carriers:
            game.turrets.carry(ride.player, *_footing(game, vehicle, gun))
        refresh(game, ride)


def leave(game: Game, ride: Ride) -> None:
    if ride.lookout is not None:
        game.turrets.remove(ride.player)
        game.survey.uncover(ride.lookout)
        ride.lookout = None


def refresh(game: Game, ride: Ride) -> None:
    """Call when the gunner's view or the weapon's health has changed."""
    if ride.lookout is None or (gun := ride.gun) is None:
        return
    game.turrets.set_health(ride.player, ride.vehicle.health(weapon_key(gun.id)))
    if ride.view and gun.mount.cursor_range:
        game.turrets.look(ride.player, _eye(game, ride), direction_of(*ride.view))


def step(game: Game, scene: Scene) -> None:
    for player in game.turrets.carried():
        if gun := game.rides[player].gun:
            game.turrets.carry(player, *_footing(game, game.rides[player].vehicle, gun))
    moved = game.turrets.step(scene)
    _turn(game, [(game.rides[player], angles) for player, angles in moved.items()])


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
            return Ray(place.position, frozen(-column(direction)) if backward else direction)
    state = game.fleet.gauges(vehicle)
    start, along = gun.mount.muzzle(shot, angles_of(vehicle, gun), *_footing(game, vehicle, gun))
    position = column(state.position) + column(rotate(state.attitude, start))
    return Ray(frozen(position), rotate(state.attitude, along))


def _footing(game: Game, vehicle: Vehicle, gun: Gun) -> tuple[Vector, Rotation]:
    """How the bone that it stands on, such as another weapon's turret, has moved from rest."""
    bone = gun.mount.footing
    if bone is None or (now := game.poser.locate(vehicle.handle, bone)) is None:
        return ORIGIN, UPRIGHT
    turn = multiply(now.attitude, inverse(vehicle.blueprint.model.bones[bone].rotation))
    return game.poser.carry(vehicle.handle, bone, ORIGIN), turn


def _turn(game: Game, moved: Iterable[tuple[Ride, Angles]]) -> None:
    """Takes angles from the arrays to the vehicles and their bones."""
    turns: dict[tuple[int, str], Rotation] = {}
    shared: set[str] = set()
    for ride, stepped in moved:
        vehicle, angles = ride.vehicle, game.turrets.angles(ride.player) if ride.player in shared else stepped
        if (gun := ride.gun) is None or angles == angles_of(vehicle, gun):
            continue
        (body, head), hinges = gun.hinges, vehicle.hinges
        hinges[body], hinges[head] = angles
        for bone, rotation in gun.mount.turns(angles).items():
            turns[vehicle.handle, bone] = rotation
        if not game.fleet.is_awake(vehicle):  # One that is awake is saved anyway.
            game.fleet.later(vehicle, SAVE_TICKS, game.fleet.save, vehicle)
        if len(vehicle.riders) > 1:
            shared.update(_hand_on(game, ride, gun, angles))
    if turns:
        handles, bones = zip(*turns, strict=True)
        game.poser.turn_many(handles, bones, np.array(list(turns.values())))


def _hand_on(game: Game, ride: Ride, gun: Gun, angles: Angles) -> Iterator[str]:
    """To the gunners who share a hinge with it."""
    for player in ride.vehicle.riders.values():
        other = game.rides[player].gun if player != ride.player and player in game.turrets else None
        if other and other.mount.turns_with(gun.mount):
            turned = dict(zip(gun.hinges, angles, strict=True))
            game.turrets.set_angles(
                player, Angles(*map(turned.get, other.hinges, game.turrets.angles(player)))
            )
            yield player


def _pose(game: Game, vehicle: Vehicle, gun: Gun) -> None:
    for bone, rotation in gun.mount.turns(angles_of(vehicle, gun)).items():
        game.poser.turn(vehicle.handle, bone, rotation)


def _eye(game: Game, ride: Ride) -> Vector:
    """In the vehicle frame. A rider stays upright, however the hull lies."""
    vehicle = ride.vehicle
    hips = game.poser.carry(vehicle.handle, ride.seat, vehicle.blueprint.seat_offset(ride.seat))
    return carried(hips, inverse(game.fleet.gauges(vehicle).attitude), (0.0, EYES_OVER_HIPS, 0.0))


def direction_of(yaw_deg: float, pitch_deg: float) -> Vector:
    yaw, pitch = math.radians(yaw_deg), math.radians(pitch_deg)
    return -math.sin(yaw) * math.cos(pitch), -math.sin(pitch), math.cos(yaw) * math.cos(pitch)
