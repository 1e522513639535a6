"""A turret is in the arrays while its gunner has it chosen, and keeps its angles when they leave it."""

import logging
import math

from pyquaternion import Quaternion

from vehicleframework.game import senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.ground_log import MARK
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.vitals import weapon_key
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.geometry.rotations import freeze, rotate
from vehicleframework.geometry.types import UPRIGHT, Rotation, Vector
from vehicleframework.physics.gunnery.mount import Angles, Ray
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.physics.gunnery.trajectory import sections_along, sections_between
from vehicleframework.physics.gunnery.vectors import column, frozen
from vehicleframework.protocol.values import Cell, Place

ORIGIN = (0.0, 0.0, 0.0)
EYES_OVER_HIPS = 1.02
SURVEY_TICKS = 10
SAVE_TICKS = 2 * SECOND
LONGEST_LOOK = 256.0

log = logging.getLogger(__name__)


def man(game: Game, ride: Ride) -> None:
    """Call when a rider's seat, weapon or blueprint has changed."""
    leave(game, ride)
    vehicle = ride.vehicle
    guns = vehicle.blueprint.guns_at(ride.seat)
    ride.weapon = ride.weapon if ride.weapon in guns else next(iter(guns), None)
    if gun := ride.gun:
        ride.lookout = game.fleet.new_handle()
        game.turrets.add(ride.player, vehicle.handle, gun.mount, angles_of(vehicle, gun))
        _turn(game, ride, gun)  # Its limits may have moved it.
        if gun.mount.cursor_range and gun.mount.footing in vehicle.blueprint.skeleton.carriers:
            game.turrets.carry(ride.player, *_footing(game, vehicle, gun))
        refresh(game, ride)
        game.fleet.later(vehicle, 1, _watch_the_line_of_fire, game, vehicle)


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
        game.turrets.look(ride.player, _eye(game, ride), _direction(*ride.view))


def step(game: Game, scene: Scene) -> None:
    for player in game.turrets.carried():
        if gun := game.rides[player].gun:
            game.turrets.carry(player, *_footing(game, game.rides[player].vehicle, gun))
    for player in game.turrets.step(scene):
        if gun := (ride := game.rides[player]).gun:
            game.fleet.guarded(ride.vehicle, _turn, game, ride, gun)


def pose_all(game: Game, vehicle: Vehicle) -> None:
    for gun in vehicle.blueprint.guns.values():
        if any(angles_of(vehicle, gun)):
            _pose(game, vehicle, gun)


def angles_of(vehicle: Vehicle, gun: Gun) -> Angles:
    return Angles(*(vehicle.hinges.get(hinge, 0.0) for hinge in gun.hinges))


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
    state = game.fleet.state_of(vehicle)
    start, along = gun.mount.muzzle(shot, angles_of(vehicle, gun), *_footing(game, vehicle, gun))
    position = column(state.position) + column(rotate(state.attitude, start))
    return Ray(frozen(position), rotate(state.attitude, along))


def _footing(game: Game, vehicle: Vehicle, gun: Gun) -> tuple[Vector, Rotation]:
    """How the bone that it stands on, such as another weapon's turret, has moved from rest."""
    bone = gun.mount.footing
    if bone is None or (now := game.poser.locate(vehicle.handle, bone)) is None:
        return ORIGIN, UPRIGHT
    turn = Quaternion(now.attitude) * Quaternion(vehicle.blueprint.model.bones[bone].rotation).conjugate
    return game.poser.carry(vehicle.handle, bone, ORIGIN), freeze(turn)


def _turn(game: Game, ride: Ride, gun: Gun) -> None:
    """Takes its angles from the arrays, and hands them on to gunners who share a hinge."""
    vehicle, angles = ride.vehicle, game.turrets.angles(ride.player)
    if angles == angles_of(vehicle, gun):
        return
    turned = dict(zip(gun.hinges, angles, strict=True))
    vehicle.hinges |= turned
    _pose(game, vehicle, gun)
    game.fleet.later(vehicle, SAVE_TICKS, game.fleet.save, vehicle)
    for other in (game.rides[player] for player in vehicle.riders.values() if player in game.turrets):
        if other is not ride and other.gun and other.gun.mount.turns_with(gun.mount):
            shared = map(turned.get, other.gun.hinges, game.turrets.angles(other.player))
            game.turrets.set_angles(other.player, Angles(*shared))


def _pose(game: Game, vehicle: Vehicle, gun: Gun) -> None:
    for bone, rotation in gun.mount.turns(angles_of(vehicle, gun)).items():
        game.poser.turn(vehicle.handle, bone, rotation)


def _watch_the_line_of_fire(game: Game, vehicle: Vehicle) -> None:
    """So that a shot need not wait for terrain at the muzzle, and a cursor has something to rest on."""
    for ride in (game.rides[player] for player in vehicle.riders.values()):
        if ride.lookout is not None and (gun := ride.gun):
            refresh(game, ride)  # A seat on the turret has turned with it.
            sections = _sections_in_sight(game, ride, gun)
            game.survey.cover(ride.lookout, vehicle.world, sections, creatures=True)
            if game.catalog.config.weapon_aim_debug:
                _show_the_target(game, ride, gun)
            game.fleet.later(vehicle, SURVEY_TICKS, _watch_the_line_of_fire, game, vehicle)


def _sections_in_sight(game: Game, ride: Ride, gun: Gun) -> frozenset[Cell]:
    vehicle, sections = ride.vehicle, frozenset[Cell]()
    world = game.terrain.world_id(vehicle.world)
    if round_ := vehicle.round_in(gun):
        sections |= sections_along(game.terrain, round_, world, muzzle_of(game, vehicle, gun, 0))
    if ride.view and gun.mount.cursor_range:
        x, y, z = senses.place_of(game, vehicle, ride.seat).position
        (east, up, south), far = _direction(*ride.view), min(gun.mount.cursor_range, LONGEST_LOOK)
        eye = x, y + EYES_OVER_HIPS, z
        sections |= sections_between(
            game.terrain, world, eye, (x + east * far, eye[1] + up * far, z + south * far)
        )
    return sections


def _show_the_target(game: Game, ride: Ride, gun: Gun) -> None:
    if target := game.turrets.target(ride.player):
        senses.spray(game, Place(ride.vehicle.world, target), senses.UP, MARK, viewer=ride.player)
        angles = map(math.degrees, angles_of(ride.vehicle, gun))
        log.info("%s aims at %.2f %.2f %.2f: body %.1f°, head %.1f°.", gun.id, *target, *angles)


def _eye(game: Game, ride: Ride) -> Vector:
    """In the vehicle frame. A rider stays upright, however the hull lies."""
    vehicle = ride.vehicle
    w, i, j, k = game.fleet.state_of(vehicle).attitude
    x, y, z = game.poser.carry(vehicle.handle, ride.seat, vehicle.blueprint.seat_offset(ride.seat))
    left, up, forward = rotate((w, -i, -j, -k), (0.0, EYES_OVER_HIPS, 0.0))
    return x + left, y + up, z + forward


def _direction(yaw_deg: float, pitch_deg: float) -> Vector:
    yaw, pitch = math.radians(yaw_deg), math.radians(pitch_deg)
    return -math.sin(yaw) * math.cos(pitch), -math.sin(pitch), math.cos(yaw) * math.cos(pitch)
