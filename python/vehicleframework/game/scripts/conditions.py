"""Conditions. Each is one function, and one line in `CONDITIONS`. What cannot be judged does not hold."""

import operator
from collections.abc import Callable, Iterable

from vehicleframework.content.scripts import Call, Comparison, Operator
from vehicleframework.content.states import StateKind
from vehicleframework.content.vocabulary import Argument, Shape
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.lift import has_lift

_OPERATORS = {
    Operator.LESS_THAN: operator.lt,
    Operator.MORE_THAN: operator.gt,
    Operator.AT_MOST: operator.le,
    Operator.AT_LEAST: operator.ge,
}


def holds(game: Game, vehicle: Vehicle, condition: Call) -> bool:
    return CONDITIONS[condition.name][0](game, vehicle, *condition.arguments)


def all_hold(game: Game, vehicle: Vehicle, conditions: Iterable[Call]) -> bool:
    return all(holds(game, vehicle, condition) for condition in conditions)


def _and(game: Game, vehicle: Vehicle, *conditions: Call) -> bool:
    return all_hold(game, vehicle, conditions)


def _or(game: Game, vehicle: Vehicle, *conditions: Call) -> bool:
    return any(holds(game, vehicle, condition) for condition in conditions)


def _state(game: Game, vehicle: Vehicle, state: StateKind) -> bool:
    return vehicle.state is state


def _passengers(game: Game, vehicle: Vehicle, wanted: bool) -> bool:
    return bool(vehicle.riders) == wanted


def _seat_filled(game: Game, vehicle: Vehicle, bone: str) -> bool:
    return bone in vehicle.riders or bone in vehicle.mobs


def _seat_empty(game: Game, vehicle: Vehicle, bone: str) -> bool:
    known = bone in vehicle.blueprint.seats or bone in vehicle.blueprint.harness_bones
    return known and not _seat_filled(game, vehicle, bone)


def _is_passenger(game: Game, vehicle: Vehicle, wanted: bool) -> bool:
    return (vehicle.towed_by is not None or vehicle.cars[0] is not vehicle) == wanted


def _has_fuel(game: Game, vehicle: Vehicle, wanted: bool) -> bool:
    """An engine that needs no fuel never lacks it."""
    return (vehicle.blueprint.engine is not None and not vehicle.dry) == wanted


def _throttle_less_than(game: Game, vehicle: Vehicle, percent: float) -> bool:
    return round(100 * game.fleet.gauges(vehicle).throttle, 6) <= percent


def _throttle_more_than(game: Game, vehicle: Vehicle, percent: float) -> bool:
    return round(100 * game.fleet.gauges(vehicle).throttle, 6) >= percent


def _lift(game: Game, vehicle: Vehicle, wanted: bool) -> bool:
    if "wings" not in vehicle.blueprint.vitals:
        return False
    return has_lift(vehicle.blueprint.type, vehicle.health("wings"), game.fleet.gauges(vehicle)) == wanted


def _health_percent(game: Game, vehicle: Vehicle, component: str, comparison: Comparison) -> bool:
    if component not in vehicle.blueprint.vitals:
        return False
    return bool(_OPERATORS[comparison.operator](vehicle.percent(component), comparison.value))


CONDITIONS: dict[str, tuple[Callable[..., bool], Shape]] = {
    "and": (_and, (Argument.CONDITIONS,)),
    "has_fuel": (_has_fuel, (Argument.FLAG,)),
    "health_percent": (_health_percent, (Argument.COMPONENT, Argument.COMPARISON)),
    "is_passenger": (_is_passenger, (Argument.FLAG,)),
    "lift": (_lift, (Argument.FLAG,)),
    "or": (_or, (Argument.CONDITIONS,)),
    "passengers": (_passengers, (Argument.FLAG,)),
    "seat_empty": (_seat_empty, (Argument.BONE,)),
    "seat_filled": (_seat_filled, (Argument.BONE,)),
    "state": (_state, (Argument.STATE,)),
    "throttle_less_than": (_throttle_less_than, (Argument.NUMBER,)),
    "throttle_more_than": (_throttle_more_than, (Argument.NUMBER,)),
}
