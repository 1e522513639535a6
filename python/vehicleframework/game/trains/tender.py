"""Each second, a locomotive takes one item of fuel from the car behind it, if a whole one fits."""

from vehicleframework.game import driving, items
from vehicleframework.game.clock import SECOND
from vehicleframework.game.fittings import cargo
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.tender import CargoTaken, TakeCargo


def feed_soon(game: Game, vehicle: Vehicle) -> None:
    if _tender_of(game, vehicle):
        game.fleet.later(vehicle, SECOND, _feed, game, vehicle)


def on_cargo_taken(game: Game, event: CargoTaken) -> None:
    """The stack and the tank change in one tick, and so in one commit."""
    car, vehicle = game.fleet.get(event.vehicle), game.fleet.get(event.taker)
    if vehicle is None or vehicle.fate:
        return
    vehicle.refuels_pending = max(0, vehicle.refuels_pending - 1)
    engine, fuel = vehicle.blueprint.engine, vehicle.blueprint.fuel
    if not (engine and fuel and vehicle.consist) or event.slot is None:
        return
    vehicle.consist.searched.pop((event.vehicle, event.container), None)
    if event.before is not None:
        stacks = dict(car.cargo.get(event.container, {})) if car and cargo.is_settled(game, car) else {}
        if car is None or stacks.pop(event.slot, None) != event.before or not _has_room(vehicle):
            return
        changed = {**car.cargo, event.container: stacks | ({event.slot: event.after} if event.after else {})}
        car.cargo = {key: each for key, each in changed.items() if each}
        game.fleet.save(car)
    vehicle.fuel = min(engine.fuel_capacity, vehicle.fuel + fuel.amount)
    game.fleet.save(vehicle)
    driving.update_controls(game, vehicle)


def _feed(game: Game, vehicle: Vehicle) -> None:
    feed_soon(game, vehicle)
    car, consist, fuel = _tender_of(game, vehicle), vehicle.consist, vehicle.blueprint.fuel
    if not (car and consist and fuel and _has_room(vehicle)) or vehicle.refuels_pending:
        return
    if not (car.cargo_viewers or cargo.is_settled(game, car)):
        return
    for key, stacks in car.cargo.items():
        if consist.searched.get((car.uuid, key)) != stacks:
            consist.searched[car.uuid, key] = stacks
            vehicle.refuels_pending += 1
            game.outbox.order(TakeCargo(car.uuid, key, vehicle.uuid, items.item_for(fuel.item), stacks))
            return


def _tender_of(game: Game, vehicle: Vehicle) -> Vehicle | None:
    train, saved = vehicle.blueprint.type.behaviour.train, vehicle.train
    car = game.fleet.get(saved.behind or "") if saved else None
    return car if car and train and car.blueprint.type.id in train.fuel_cars else None


def _has_room(vehicle: Vehicle) -> bool:
    engine, fuel = vehicle.blueprint.engine, vehicle.blueprint.fuel
    return bool(engine and fuel and vehicle.fuel + fuel.amount <= engine.fuel_capacity)
