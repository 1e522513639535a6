"""Two trains that meet at more than walking pace both explode, where other plugins allow it."""

from functools import partial

from vehicleframework.game import senses
from vehicleframework.game.game import Game
from vehicleframework.game.harm import deaths
from vehicleframework.game.track import works
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.geometry.types import Vector


def crash(game: Game, first: Vehicle, second: Vehicle) -> None:
    """A wreck only stops what runs into it. As in any collision, each is harmed by the other's driver."""
    if first.fate or second.fate:
        return
    for train, other in ((first, second), (second, first)):
        culprit = other.cars[0].driver
        for car in train.cars:
            place, answered = senses.place_of(game, car), partial(_answered, game, car, culprit)
            works.ask(game, place.world, [place.position], "entity_attack", culprit, answered)


def _answered(game: Game, car: Vehicle, culprit: str | None, refused: Vector | None) -> None:
    if refused:
        return
    if culprit:
        deaths.blame(game, car, culprit)
    game.fleet.later(car, 1, deaths.smash, game, car)
