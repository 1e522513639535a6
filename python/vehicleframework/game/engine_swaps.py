"""Engines that a player installs by a click, in place of a vehicle's standard one."""

from vehicleframework.content.engine_parts import EnginePart
from vehicleframework.game import reloading, transfers
from vehicleframework.game.game import Game
from vehicleframework.game.tooltip import figure
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.events import ItemTaken
from vehicleframework.protocol.values import Item

PREFIX = "engine:"


def item_of(game: Game, engine_id: str, player: str) -> Item:
    """One that is no longer defined can still be carried, until its file is back."""
    engine = game.catalog.engines.get(engine_id) or EnginePart(id=engine_id, name=engine_id)
    lore = game.text(player, "engine-part.tooltip", factor=figure(engine.engine_speed))
    return Item(engine.item.material, PREFIX + engine_id, engine.name, (lore,))


def engine_in(item: Item | None) -> str | None:
    return item.tag.removeprefix(PREFIX) if item and item.tag and item.tag.startswith(PREFIX) else None


def offer(game: Game, vehicle: Vehicle, player: str, item: Item) -> None:
    if engine_in(item) not in game.catalog.engines:
        game.tell(player, "engine-part.gone")
    elif vehicle.blueprint.type.physics is None or vehicle.blueprint.type.physics.push_speed_kmh:
        game.tell(player, "engine-part.does-not-fit", vehicle=vehicle.name)
    elif _is_at_rest(game, vehicle, player):
        transfers.take(game, player, item, "engine", vehicle.uuid)


def install(game: Game, event: ItemTaken, vehicle: Vehicle | None) -> bool:
    engine = game.catalog.engines.get(engine_in(event.item) or "")
    if not (vehicle and engine):
        return False
    _swap(game, vehicle, event.player, engine.id)
    game.tell_when_saved(event.player, "engine-part.installed", engine=engine.name)
    return True


def remove(game: Game, vehicle: Vehicle, player: str) -> None:
    if vehicle.engine_part and _is_at_rest(game, vehicle, player):
        _swap(game, vehicle, player, None)
        game.tell_when_saved(player, "engine-part.removed")


def _is_at_rest(game: Game, vehicle: Vehicle, player: str) -> bool:
    state = game.fleet.state_of(vehicle)
    if state.throttle or state.airborne:
        game.tell(player, "engine-part.running")
        return False
    return True


def _swap(game: Game, vehicle: Vehicle, player: str, engine_id: str | None) -> None:
    if vehicle.engine_part:
        transfers.give(game, player, item_of(game, vehicle.engine_part, player))
    vehicle.engine_part = engine_id
    reloading.refit(game, vehicle)
    game.fleet.save(vehicle)
