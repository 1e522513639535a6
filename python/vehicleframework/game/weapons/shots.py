"""Shots in flight: how they look and sound."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

import numpy as np

from vehicleframework.content.ammunition import Look
from vehicleframework.content.senses import Particle, Sound
from vehicleframework.game import senses
from vehicleframework.game.game import Game
from vehicleframework.game.remembering import until_reload
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons import shot_models
from vehicleframework.game.weapons.tracked import Tracked, Trail
from vehicleframework.geometry.types import UPRIGHT, Floats, Ints, Vector
from vehicleframework.physics.gunnery.impacts import FlightReport, Shot, attitudes_along
from vehicleframework.physics.gunnery.mount import Ray
from vehicleframework.physics.gunnery.rounds import Round, RoundKind
from vehicleframework.protocol.frames import POSE, Poses
from vehicleframework.protocol.gunnery import HideProjectile, ShowProjectile
from vehicleframework.protocol.orders import Spray
from vehicleframework.protocol.values import Place, Pose

MOST_FRAGMENTS = 64
TRAIL_TICKS = 2
PLAIN_SHELL = "coal_block"
PLAIN_LOOK = Look(small=True)
FRAGMENT_LOOK = Look(material="magma_block", small=True)
FRAGMENT_TRAIL = (Particle(particle="large_smoke", amount=1, speed=0),)

_shared_trail = until_reload(Trail)


def fire(game: Game, vehicle: Vehicle, round_: Round, muzzle: Ray, shooter: str, velocity: Vector) -> None:
    world = game.terrain.world_id(vehicle.world)
    shot = game.flight.fire(round_, world, muzzle, vehicle.handle, shooter, velocity)
    track(game, [shot], Place(vehicle.world, muzzle.position))


def scatter_fragments(game: Game, wreck: Vehicle, place: Place, count: int) -> None:
    world, count = game.terrain.world_id(place.world), min(count, MOST_FRAGMENTS)
    track(game, game.flight.scatter(count, world, place.position, wreck.handle, wreck.attacker), place)


def track(game: Game, shots: Iterable[Shot], place: Place) -> None:
    for shot in shots:
        round_ = shot.round
        wreckage = round_.kind is RoundKind.FRAGMENT
        plumes = senses.plumes(
            (0.0, 0.0, 0.0), FRAGMENT_TRAIL if wreckage else round_.written.particles.values()
        )
        tracked = game.shots[shot.id] = Tracked(shot, place.world, _shared_trail(place.world, tuple(plumes)))
        if round_.ballistics.visible:
            look = FRAGMENT_LOOK if wreckage else round_.written.model or PLAIN_LOOK
            pose, material = Pose(place.position, UPRIGHT), look.material or PLAIN_SHELL
            scale = 0.35 if look.small else 0.625
            item = ShowProjectile(shot.id, place.world, pose, material, look.model_data, scale)
            shot_models.show(game, look, item)
        for sound in shot.round.written.sounds.values():
            game.clock.after(sound.delay, partial(_sound, game, tracked, sound))


def follow(game: Game, report: FlightReport) -> Poses:
    """Returns the poses of those that are drawn."""
    trailing = ((game.clock.now + report.moved) % TRAIL_TICKS == 0).nonzero()[0]
    _trail(game, report.moved[trailing], report.positions.take(trailing, axis=1))
    drawn = report.visible.nonzero()[0]
    poses = np.empty(len(drawn), POSE)
    if len(drawn):
        poses["handle"], poses["position"] = report.moved[drawn], report.positions.take(drawn, axis=1).T
        poses["attitude"] = attitudes_along(report.directions.take(drawn, axis=1))
    return poses


def end(game: Game, shot: Shot) -> Tracked:
    tracked = game.shots.pop(shot.id)
    if shot.round.ballistics.visible:
        game.outbox.order(HideProjectile(shot.id))
        shot_models.hide(game, shot.id)
    return tracked


def _trail(game: Game, ids: Ints, positions: Floats) -> None:
    """Trails that look alike share an order. Short decimals are quicker to write and to read."""
    alike: defaultdict[Trail, list[Vector]] = defaultdict(list)
    for id, position in zip(ids.tolist(), zip(*positions.round(3).tolist(), strict=True), strict=True):
        alike[game.shots[id].trail].append(position)
    for trail, places in alike.items():
        for plume in trail.plumes:
            game.outbox.order(Spray(trail.world, tuple(places), *plume))


def _sound(game: Game, tracked: Tracked, sound: Sound) -> None:
    if tracked.shot.id in game.shots:
        senses.play(game, Place(tracked.world, game.flight.position_of(tracked.shot)), [sound])
