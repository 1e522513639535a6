"""Two trains that meet at more than walking pace both explode."""

from vehicleframework.game.game import Game
from vehicleframework.game.harm import deaths
from vehicleframework.game.vehicle import Vehicle


def crash(game: Game, first: Vehicle, second: Vehicle) -> None:
    """A wreck only stops what runs into it."""
    if first.fate or second.fate:
        return
    culprit = first.cars[0].driver
    for car in (*first.cars, *second.cars):
        car.attacker = culprit or car.attacker
        game.fleet.later(car, 1, deaths.smash, game, car)
