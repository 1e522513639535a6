"""Watches the lines of fire, so that no shot waits at the muzzle, and a cursor has something to rest on."""

import logging
import math

from vehicleframework.game import senses
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.ground_log import MARK
from vehicleframework.game.weapons import aiming
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.geometry.types import Cell, Vector
from vehicleframework.physics.gunnery.trajectory import Launch, sections_along, sections_between
from vehicleframework.protocol.values import Place

SURVEY_TICKS = 10
LEAST_BATCH = 32
LONGEST_LOOK = 256.0

log = logging.getLogger(__name__)


def step(game: Game) -> None:
    """The gunners take turns in batches. One who has just come does not wait."""
    rides = [game.rides[player] for player in game.turrets]
    size, turn = max(LEAST_BATCH, math.ceil(len(rides) / SURVEY_TICKS)), game.clock.now % SURVEY_TICKS
    due = rides[turn * size : (turn + 1) * size] + [ride for ride in rides if ride.lookout not in game.survey]
    launches: dict[Ride, Launch] = {}
    looks: dict[Ride, tuple[int, Vector, Vector]] = {}

    def sight(ride: Ride, gun: Gun) -> None:
        vehicle, world = ride.vehicle, game.terrain.world_id(ride.vehicle.world)
        aiming.refresh(game, ride)  # A seat on the turret has turned with it.
        if round_ := vehicle.round_in(gun):
            launches[ride] = Launch.fired(round_, world, aiming.muzzle_of(game, vehicle, gun, 0))
        if ride.view and gun.mount.cursor_range:
            looks[ride] = world, *_look(game, ride, aiming.direction_of(*ride.view), gun.mount.cursor_range)
        if game.catalog.config.weapon_aim_debug:
            _show_the_target(game, ride, gun)

    for ride in due:
        if gun := ride.gun:
            game.fleet.guarded(ride.vehicle, sight, ride, gun)
    needs = dict.fromkeys(due, frozenset[Cell]())
    if launches:
        needs.update(zip(launches, sections_along(game.terrain, list(launches.values())), strict=True))
    if looks:
        for ride, sections in zip(looks, sections_between(game.terrain, list(looks.values())), strict=True):
            needs[ride] |= sections
    for ride, sections in needs.items():
        if ride.lookout is not None:
            game.survey.cover(ride.lookout, ride.vehicle.world, sections, creatures=True)


def _look(game: Game, ride: Ride, direction: Vector, cursor_range: float) -> tuple[Vector, Vector]:
    (x, y, z), (east, up, south) = senses.place_of(game, ride.vehicle, ride.seat).position, direction
    eyes_y, far = y + aiming.EYES_OVER_HIPS, min(cursor_range, LONGEST_LOOK)
    return (x, eyes_y, z), (x + east * far, eyes_y + up * far, z + south * far)


def _show_the_target(game: Game, ride: Ride, gun: Gun) -> None:
    if target := game.turrets.target(ride.player):
        senses.spray(game, Place(ride.vehicle.world, target), senses.UP, MARK, viewer=ride.player)
        angles = map(math.degrees, aiming.angles_of(ride.vehicle, gun))
        log.info("%s aims at %.2f %.2f %.2f: body %.1f°, head %.1f°.", gun.id, *target, *angles)
