"""Filling a tank by clicking it."""

from vehicleframework.game import driving, items, transfers
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.events import ItemTaken
from vehicleframework.protocol.orders import PlaySound
from vehicleframework.protocol.values import Item, Place

DEFAULT_SOUND = "minecraft:item.bucket.fill"


def is_meant_as_fuel(game: Game, vehicle: Vehicle, item: Item | None) -> bool:
    fuels = game.catalog.fuels.values()
    return vehicle.blueprint.fuel is not None and any(items.matches(fuel.item, item) for fuel in fuels)


def refuel(game: Game, vehicle: Vehicle, player: str, item: Item) -> None:
    engine, fuel = vehicle.blueprint.engine, vehicle.blueprint.fuel
    if not (engine and fuel):
        return
    if not items.matches(fuel.item, item):
        game.tell(player, "refuel.wrong-fuel", vehicle=vehicle.name, fuel=fuel.name)
    elif vehicle.fuel + vehicle.refuels_pending * fuel.amount >= engine.fuel_capacity:
        game.tell(player, "refuel.full")
    elif engine.refuel_states and vehicle.state not in engine.refuel_states:
        game.tell(player, "refuel.wrong-state", vehicle=vehicle.name)
    elif game.fleet.state_of(vehicle).throttle and not fuel.refuel_while_running:
        game.tell(player, "refuel.throttled")
    else:
        vehicle.refuels_pending += 1
        transfers.take(game, player, item, "fuel", vehicle.uuid)


def pour(game: Game, event: ItemTaken, vehicle: Vehicle | None) -> bool:
    """False if no item came, or the tank changed while it was on its way."""
    if vehicle is None:
        return False
    vehicle.refuels_pending = max(0, vehicle.refuels_pending - 1)
    engine, fuel = vehicle.blueprint.engine, vehicle.blueprint.fuel
    if not (event.taken and engine and fuel and items.matches(fuel.item, event.item)):
        return False
    if vehicle.fuel >= engine.fuel_capacity:
        return False
    vehicle.fuel = min(engine.fuel_capacity, vehicle.fuel + fuel.amount)
    game.fleet.save(vehicle)
    driving.update_controls(game, vehicle)
    place = Place(vehicle.world, game.fleet.state_of(vehicle).position)
    game.outbox.order(PlaySound(place, fuel.sound or DEFAULT_SOUND, fuel.sound_volume, fuel.sound_pitch))
    level, capacity = f"{vehicle.fuel:.0f}", f"{engine.fuel_capacity:.0f}"
    game.tell_when_saved(event.player, "refuel.done", fuel=fuel.name, level=level, capacity=capacity)
    return True
