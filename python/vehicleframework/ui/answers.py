"""What comes back when the core has asked a player for an item, a line of chat or a mob."""

import json

from vehicleframework.game import access, carrying, engine_swaps, ownership, refuelling, transfers
from vehicleframework.game.fittings import mobs
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.creatures import MobPicked
from vehicleframework.protocol.events import ItemTaken, TextTyped
from vehicleframework.protocol.values import Place


def on_item_taken(game: Game, event: ItemTaken) -> None:
    """An item that is not used goes back, whatever stood in the way."""
    used = False
    try:
        match json.loads(event.purpose):
            case ["fuel", vehicle]:
                used = refuelling.pour(game, event, _whole(game, vehicle))
            case ["engine", vehicle] if event.taken:
                used = engine_swaps.install(game, event, _whole(game, vehicle))
            case ["ticket", vehicle] if event.taken:
                used = ownership.stamp_ticket(game, event, _whole(game, vehicle))
            case ["place", world, [x, y, z], yaw, unlimited] if event.taken:
                used = carrying.put_down(game, event, Place(world, (x, y, z), yaw), unlimited)
    finally:
        if event.taken and not used:
            transfers.give_back(game, event)


def on_text_typed(game: Game, event: TextTyped) -> None:
    uuid, question = json.loads(event.purpose)
    vehicle = _within_reach(game, uuid, event.player)
    if question == "rename":
        access.require(game, vehicle, event, access.Deed.RENAME)
        ownership.rename(game, vehicle, event.text)
        game.tell_when_saved(event.player, "rename.done", vehicle=vehicle.name)
    else:
        access.require(game, vehicle, event, access.Deed.SETTINGS)
        ownership.add_to_whitelist(game, vehicle, name := event.text.strip())
        game.tell_when_saved(event.player, "whitelist.added", name=name, vehicle=vehicle.name)


def on_mob_picked(game: Game, event: MobPicked) -> None:
    uuid, bone = json.loads(event.purpose)
    vehicle = _within_reach(game, uuid, event.player)
    access.require(game, vehicle, event, access.Deed.MOBS)
    mobs.seat(game, vehicle, bone, event.mob)


def _whole(game: Game, uuid: str) -> Vehicle | None:
    vehicle = game.fleet.get(uuid)
    return vehicle if vehicle and not vehicle.fate else None


def _within_reach(game: Game, uuid: str, player: str) -> Vehicle:
    if (vehicle := _whole(game, uuid)) and game.can_reach(vehicle, player):
        return vehicle
    raise RefusalError("menu.out-of-reach")
