"""Puts new content under the vehicles and riders that are already there."""

import logging
from dataclasses import replace

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.diagnostics import Severity
from vehicleframework.game import drawing, loading, riding
from vehicleframework.game.fittings import cargo
from vehicleframework.game.game import Game
from vehicleframework.game.remembering import forget_answers
from vehicleframework.game.trains import coupling, railing
from vehicleframework.game.vehicle import Stage, Vehicle, gear_names

log = logging.getLogger(__name__)


def log_content(catalog: Catalog) -> None:
    for found in catalog.diagnostics:
        log.log(logging.ERROR if found.severity is Severity.ERROR else logging.WARNING, "%s", found)
    log.info("Vehicle types loaded: %d.", len(catalog.vehicles))


def apply(game: Game, catalog: Catalog) -> None:
    game.use(catalog)
    for vehicle in game.fleet:
        try:
            refit(game, vehicle)
        except Exception as error:
            game.fleet.fail(vehicle, error)
    railing.settle_all(game)
    forget_answers()
    game.vicinity.load_again(catalog.config.despawn_distance)


def refit(game: Game, vehicle: Vehicle) -> None:
    """Gives a vehicle the blueprint that its type, engine and skin have now."""
    old, blueprint = (
        vehicle.blueprint,
        game.blueprint(vehicle.blueprint.type.id, vehicle.engine_part, vehicle.skin),
    )
    if blueprint is None:
        _shelve(game, vehicle)
        return
    if (old.type, old.model, old.physics) == (blueprint.type, blueprint.model, blueprint.physics):
        vehicle.blueprint = blueprint
        if not vehicle.faulty:
            return
    if old.type.containers != blueprint.type.containers:
        cargo.close(game, vehicle)
    game.fleet.lift(vehicle)
    if gear_names(old) != gear_names(blueprint):
        vehicle.parked_state = replace(vehicle.parked_state, gear=None)
    vehicle.damage = blueprint.rescaled(vehicle.damage, old.full_health(vehicle.damage))
    vehicle.blueprint, vehicle.faulty = blueprint, False
    vehicle.playing, vehicle.bone_angles = frozenset(), {}
    game.fleet.rig(vehicle)
    coupling.refit(game, vehicle)
    game.fleet.save(vehicle)
    if vehicle.stage is not Stage.PLACING:
        game.fleet.watch_surroundings(vehicle)
        if vehicle.riders:
            drawing.draw(game, vehicle)
        else:
            vehicle.stage = Stage.HIDDEN
            drawing.draw_soon(game, vehicle)
    riding.reseat(game, vehicle)


def _shelve(game: Game, vehicle: Vehicle) -> None:
    """It waits for the last word on its cargo, and stays if its file is back by then."""
    if vehicle.blueprint.type.id in game.catalog.vehicles:
        return
    cargo.close(game, vehicle)
    if cargo.is_settled(game, vehicle):
        game.tell_riders(vehicle, "riding.type-gone", vehicle=vehicle.name)
        loading.unload(game, vehicle)
    else:
        game.fleet.later(vehicle, 1, _shelve, game, vehicle)
