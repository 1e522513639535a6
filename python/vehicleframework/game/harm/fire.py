"""A fire costs no health. It grows, spreads, and at 100 blows the vehicle up."""

from vehicleframework.content.scripts import DeathKind, Trigger
from vehicleframework.content.senses import Particle
from vehicleframework.game import senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.harm import deaths
from vehicleframework.game.vehicle import Stage, Vehicle

FLICKER_TICKS = 5
FLAMES = (
    Particle(particle="flame", amount=5, spread=1.2, speed=0.06),
    Particle(particle="large_smoke", amount=2, spread=0.6, speed=0.1),
)


def ignite(game: Game, vehicle: Vehicle, part: str) -> None:
    vital = vehicle.blueprint.vitals.get(part)
    if vital is None or not vital.burns or part in vehicle.fires or vehicle.fate:
        return
    if not vehicle.fires:
        game.trigger(vehicle, Trigger.FIRE_START)
        game.tell_riders(vehicle, "fire.started", part=vital.label)
    vehicle.fires[part] = game.random.randint(1, 7)
    game.fleet.save(vehicle)
    watch(game, vehicle)


def ignite_anywhere(game: Game, vehicle: Vehicle) -> None:
    ignite(game, vehicle, game.random.choice(list(vehicle.blueprint.physics.health)))


def douse(game: Game, vehicle: Vehicle, part: str) -> None:
    if part in vehicle.fires:
        vehicle.fires[part] -= game.random.randint(0, 3)
        if vehicle.fires[part] <= 0:
            del vehicle.fires[part]
        game.fleet.save(vehicle)


def watch(game: Game, vehicle: Vehicle) -> None:
    """A fire waits while its vehicle is not drawn."""
    if vehicle.fires and vehicle.stage is Stage.DRAWN:
        game.fleet.later(vehicle, SECOND, _burn, game, vehicle)
        game.fleet.later(vehicle, FLICKER_TICKS, _flicker, game, vehicle)


def _burn(game: Game, vehicle: Vehicle) -> None:
    vitals = vehicle.blueprint.vitals
    vehicle.fires = {part: progress for part, progress in vehicle.fires.items() if part in vitals}
    if vehicle.fate:
        return
    for part in list(vehicle.fires):
        progress = vehicle.fires[part] = min(100, vehicle.fires[part] + round(game.random.uniform(0, 11)))
        for other in vitals:
            if game.random.random() < progress / 200:
                ignite(game, vehicle, other)
    if 100 in vehicle.fires.values():
        deaths.die(game, vehicle, DeathKind.EXPLODE)
    game.fleet.save(vehicle)
    watch(game, vehicle)


def _flicker(game: Game, vehicle: Vehicle) -> None:
    vitals = vehicle.blueprint.vitals
    bones = {bone for part in vehicle.fires.keys() & vitals for bone in vitals[part].flame_bones or ("",)}
    for bone in sorted(bones):
        senses.spray(game, senses.place_of(game, vehicle, bone), senses.UP, FLAMES)
    watch(game, vehicle)
