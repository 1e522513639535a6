"""Watches the lines of fire, so that no shot waits at the muzzle, and a cursor has something to rest on."""

import logging
import math

import numpy as np

from vehicleframework.game import senses
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.ground_log import MARK
from vehicleframework.game.weapons import aiming
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.game.weapons.leases import LEASE_TICKS
from vehicleframework.game.weapons.posts import Post
from vehicleframework.geometry.products import out_of
from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.gunnery.rounds import Round
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.physics.gunnery.sections import NO_SECTIONS, sections_through
from vehicleframework.physics.gunnery.trajectory import sections_along
from vehicleframework.physics.gunnery.vectors import frames_of, unit
from vehicleframework.protocol.values import Place

LEAST_BATCH = 32
LONGEST_LOOK = 256.0

log = logging.getLogger(__name__)


def step(game: Game, scene: Scene) -> Ints:
    """The sections to watch. The gunners take turns in batches, but one who has just come does not wait."""
    turrets, turn = game.turrets, game.clock.now % LEASE_TICKS
    size = max(LEAST_BATCH, math.ceil(len(turrets) / LEASE_TICKS))
    turrets.rows.watched[turn * size : (turn + 1) * size] = 0
    if not len(due := (turrets.rows.watched == 0).nonzero()[0]):
        return NO_SECTIONS
    hulls = scene.hulls_of(turrets.rows.vehicle[due].astype(np.int64))
    due, hulls = due[hulls >= 0], hulls[hulls >= 0]
    turrets.rows.watched[due] = 1
    rounds = _inspect(game, [turrets.keys[place] for place in due.tolist()])

    posts, worlds = turrets.pick(due), scene.vehicles.world[hulls]
    origins, axes = scene.vehicles.position.take(hulls, axis=1), frames_of(scene.vehicles, hulls)
    eyes, looking = posts.eyes(origins, axes), posts.looking
    looks = np.stack((eyes, eyes + posts.look * np.minimum(posts.cursor_range, LONGEST_LOOK)), axis=1)
    seen = sections_through(game.terrain, worlds[looking], looks[:, :, looking])
    if not (loaded := list(rounds)):
        return seen
    muzzles, aims = _bores(game, posts)
    muzzles, aims = (origins + out_of(axes, muzzles))[:, loaded], out_of(axes, aims)[:, loaded]
    ahead = sections_along(game.terrain, list(rounds.values()), worlds[loaded], muzzles, aims)
    return np.concatenate((seen, ahead), axis=1)


def _inspect(game: Game, rides: list[Ride]) -> dict[int, Round]:
    """Returns what each loaded weapon holds, by the index of its ride."""
    rounds: dict[int, Round] = {}

    def inspect(index: int, ride: Ride, gun: Gun) -> None:
        aiming.feel_wear(game, ride)
        if game.catalog.config.weapon_aim_debug:
            _show_the_target(game, ride, gun)
        if round_ := ride.vehicle.round_in(gun):
            rounds[index] = round_

    for index, ride in enumerate(rides):
        if gun := ride.gun:
            game.fleet.guarded(ride.vehicle, inspect, index, ride, gun)
    return rounds


def _bores(game: Game, posts: Post) -> tuple[Floats, Floats]:
    """Each muzzle and its direction, in the vehicle frame."""
    start_joints, end_joints = posts.bore_joints.astype(np.int64)
    starts = game.poser.table.carry(start_joints, posts.bore_start)
    ends = game.poser.table.carry(end_joints, posts.bore_end)
    return np.where(posts.muzzle_is_end, ends, starts), unit(ends - starts)


def _show_the_target(game: Game, ride: Ride, gun: Gun) -> None:
    if target := game.turrets.target(ride):
        senses.spray(game, Place(ride.vehicle.world, target), senses.UP, MARK, viewer=ride.player)
        angles = map(math.degrees, aiming.angles_of(ride.vehicle, gun))
        log.info("%s aims at %.2f %.2f %.2f: body %.1f°, head %.1f°.", gun.id, *target, *angles)
