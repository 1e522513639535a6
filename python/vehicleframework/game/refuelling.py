"""Filling a tank by clicking it. The fuel counts once the shim has really taken the item."""

from vehicleframework.content.fuel import Fuel
from vehicleframework.game import driving
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.events import ItemTaken
from vehicleframework.protocol.orders import GiveItem, PlaySound, SavePlayer, TakeItem, Tell
from vehicleframework.protocol.values import Item, Place

DEFAULT_SOUND = "minecraft:item.bucket.fill"
EXCHANGE_TICKS = SECOND
"""Clicks closer together than this are one exchange, after which the player is saved once."""


def item_of(fuel: Fuel) -> Item:
    """The vanilla item, or a tagged stand-in for another plugin's."""
    return (
        Item(fuel.item.material) if fuel.item.vanilla else Item(fuel.item.material, fuel.item.path, fuel.name)
    )


def is_item_of(fuel: Fuel, item: Item | None) -> bool:
    wanted = item_of(fuel)
    return item is not None and (item.material, item.tag) == (wanted.material, wanted.tag)


def is_meant_as_fuel(game: Game, vehicle: Vehicle, item: Item | None) -> bool:
    fuels = game.catalog.fuels.values()
    return vehicle.blueprint.fuel is not None and any(is_item_of(fuel, item) for fuel in fuels)


def refuel(game: Game, vehicle: Vehicle, player: str, item: Item | None) -> None:
    engine, fuel = vehicle.blueprint.engine, vehicle.blueprint.fuel
    if not (engine and fuel):
        return
    if not is_item_of(fuel, item):
        game.tell(player, "refuel.wrong-fuel", vehicle=vehicle.name, fuel=fuel.name)
    elif vehicle.fuel + vehicle.refuels_pending * fuel.amount >= engine.fuel_capacity:
        game.tell(player, "refuel.full")
    elif engine.refuel_states and vehicle.state not in engine.refuel_states:
        game.tell(player, "refuel.wrong-state", vehicle=vehicle.name)
    elif game.fleet.state_of(vehicle).throttle and not fuel.refuel_while_running:
        game.tell(player, "refuel.throttled")
    else:
        vehicle.refuels_pending += 1
        game.outbox.order(TakeItem(game.new_id(), player, vehicle.uuid, item_of(fuel)))


def on_item_taken(game: Game, event: ItemTaken) -> None:
    vehicle = game.fleet.get(event.vehicle)
    if vehicle:
        vehicle.refuels_pending = max(0, vehicle.refuels_pending - 1)
    if event.taken and not (vehicle and _pour(game, vehicle, event)):
        game.outbox.order(GiveItem(event.player, event.item, 1))


def _pour(game: Game, vehicle: Vehicle, event: ItemTaken) -> bool:
    """False if the tank changed while the item was on its way."""
    engine, fuel = vehicle.blueprint.engine, vehicle.blueprint.fuel
    if not (engine and fuel and is_item_of(fuel, event.item) and vehicle.fuel < engine.fuel_capacity):
        return False
    vehicle.fuel = min(engine.fuel_capacity, vehicle.fuel + fuel.amount)
    game.fleet.save(vehicle)
    driving.update_controls(game, vehicle)
    place = Place(vehicle.world, game.fleet.state_of(vehicle).position)
    game.outbox.order(PlaySound(place, fuel.sound or DEFAULT_SOUND, fuel.sound_volume, fuel.sound_pitch))
    level = {"fuel": fuel.name, "level": f"{vehicle.fuel:.0f}", "capacity": f"{engine.fuel_capacity:.0f}"}
    game.ledger.when_committed(lambda: _confirm(game, event.player, game.text("refuel.done", **level)))
    return True


def _confirm(game: Game, player: str, text: str) -> None:
    game.outbox.order(Tell(player, text))
    this_click = game.last_refuel_ticks[player] = game.clock.now

    def end_exchange() -> None:
        if game.last_refuel_ticks.get(player) == this_click:
            del game.last_refuel_ticks[player]
            game.outbox.order(SavePlayer(player))

    game.clock.after(EXCHANGE_TICKS, end_exchange)
