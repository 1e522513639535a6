"""Shots in flight: how they look and sound, and the terrain that they need."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from vehicleframework.content.ammunition import Look
from vehicleframework.content.senses import Particle, Sound
from vehicleframework.game import senses
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons import shot_models
from vehicleframework.game.weapons.tracked import Tracked
from vehicleframework.geometry.types import UPRIGHT, Vector
from vehicleframework.physics.gunnery.impacts import FlightReport, Shot
from vehicleframework.physics.gunnery.mount import Ray
from vehicleframework.physics.gunnery.rounds import Round, RoundKind
from vehicleframework.protocol.frames import POSE, Poses
from vehicleframework.protocol.gunnery import HideProjectile, ShowProjectile
from vehicleframework.protocol.values import Place, Pose

MOST_FRAGMENTS = 64
TRAIL_TICKS = 2
PLAIN_SHELL = "coal_block"
PLAIN_LOOK = Look(small=True)
FRAGMENT_LOOK = Look(material="magma_block", small=True)
FRAGMENT_TRAIL = (Particle(particle="large_smoke", amount=1, speed=0),)


def fire(game: Game, vehicle: Vehicle, round_: Round, muzzle: Ray, shooter: str, velocity: Vector) -> None:
    world = game.terrain.world_id(vehicle.world)
    shot = game.flight.fire(round_, world, muzzle, vehicle.handle, shooter, velocity)
    track(game, [shot], Place(vehicle.world, muzzle.position))


def scatter_fragments(game: Game, wreck: Vehicle, place: Place, count: int) -> None:
    world, count = game.terrain.world_id(place.world), min(count, MOST_FRAGMENTS)
    track(game, game.flight.scatter(count, world, place.position, wreck.handle, wreck.attacker), place)


def track(game: Game, shots: Iterable[Shot], place: Place) -> None:
    for shot in shots:
        look = _look(shot.round)
        tracked = Tracked(shot, game.fleet.new_handle(), place.world, place.position, drawn=look is not None)
        game.shots[shot.id] = tracked
        if look:
            pose, material = Pose(place.position, UPRIGHT), look.material or PLAIN_SHELL
            scale = 0.35 if look.small else 0.625
            item = ShowProjectile(tracked.handle, place.world, pose, material, look.model_data, scale)
            shot_models.show(game, look, item)
        for sound in shot.round.written.sounds.values():
            game.clock.after(sound.delay, partial(_sound, game, tracked, sound))


def follow(game: Game, report: FlightReport) -> Poses:
    """Returns the poses of those that are drawn."""
    for id, sections in report.needs.items():
        if (tracked := game.shots.get(id)) and game.survey.has_world(tracked.world):
            game.survey.cover(tracked.handle, tracked.world, sections, creatures=True)
    moved = [game.shots[id] for id in report.moved.tolist()]
    for tracked, (x, y, z) in zip(moved, report.positions.T.tolist(), strict=True):
        tracked.position = x, y, z
        if (game.clock.now + tracked.handle) % TRAIL_TICKS == 0:
            _trail(game, tracked)
    drawn = np.array([tracked.drawn for tracked in moved], np.bool_)
    poses = np.empty(drawn.sum(), POSE)
    poses["handle"] = [tracked.handle for tracked in moved if tracked.drawn]
    poses["position"], poses["attitude"] = report.positions.T[drawn], report.attitudes.T[drawn]
    return poses


def end(game: Game, shot: Shot) -> Tracked:
    tracked = game.shots.pop(shot.id)
    game.survey.uncover(tracked.handle)
    if tracked.drawn:
        game.outbox.order(HideProjectile(tracked.handle))
        shot_models.hide(game, tracked.handle)
    return tracked


def _look(round_: Round) -> Look | None:
    if round_.kind is RoundKind.FRAGMENT:
        return FRAGMENT_LOOK
    return round_.written.model or (None if round_.kind is RoundKind.BULLET else PLAIN_LOOK)


def _trail(game: Game, tracked: Tracked) -> None:
    round_ = tracked.shot.round
    particles = FRAGMENT_TRAIL if round_.kind is RoundKind.FRAGMENT else round_.written.particles.values()
    senses.spray(game, Place(tracked.world, tracked.position), (0.0, 0.0, 0.0), particles)


def _sound(game: Game, tracked: Tracked, sound: Sound) -> None:
    if tracked.shot.id in game.shots:
        senses.play(game, Place(tracked.world, tracked.position), [sound])
