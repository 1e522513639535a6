"""A turret is in the arrays while its gunner has it chosen, and keeps its angles when they leave it."""

import logging
import math

from vehicleframework.game import senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.ground_log import MARK
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.vitals import weapon_key
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.geometry.rotations import rotate
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.gunnery.mount import Angles, Ray
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.physics.gunnery.trajectory import sections_along, sections_between
from vehicleframework.protocol.values import Cell, Place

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
    for player, angles in game.turrets.step(scene).items():
        vehicle, gun = game.rides[player].vehicle, game.rides[player].gun
        if gun:
            vehicle.hinges.update(zip(gun.hinges, angles, strict=True))
            _pose(game, vehicle, gun)
            game.fleet.later(vehicle, SAVE_TICKS, game.fleet.save, vehicle)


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
            return Ray(place.position, direction)
    state = game.fleet.state_of(vehicle)
    return gun.mount.muzzle(shot, angles_of(vehicle, gun), state.position, state.attitude)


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
