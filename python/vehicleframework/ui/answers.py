"""The answers when a player was asked for an item, a line of chat or a mob, or the store for notes."""

import json

from vehicleframework.game import access, carrying, engine_swaps, ownership, refuelling, transfers
from vehicleframework.game.fittings import heaps, mobs
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.trains import recorder
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.creatures import MobPicked
from vehicleframework.protocol.events import CommandTyped, ItemTaken, ItemUsed, TextTyped
from vehicleframework.protocol.values import Place
from vehicleframework.storage.requests import Recalled, Search
from vehicleframework.ui import carried


def on_item_taken(game: Game, event: ItemTaken) -> None:
    """An item that is not used goes back, whatever stood in the way."""
    used = False
    try:
        match json.loads(event.purpose):
            case ["fuel", vehicle]:
                used = refuelling.pour(game, event, _whole(game, vehicle))
            case ["engine", vehicle] if event.taken:
                used = engine_swaps.install(game, event, _whole(game, vehicle))
            case ["tape", vehicle] if event.taken:
                used = recorder.install(game, event, _whole(game, vehicle))
            case ["ticket", vehicle] if event.taken:
                used = ownership.stamp_ticket(game, event, _whole(game, vehicle))
            case ["place", packed, world, [x, y, z], yaw, unlimited]:
                used = carrying.put_down(game, event, packed, Place(world, (x, y, z), yaw), unlimited)
    finally:
        if event.taken and not used:
            transfers.give(game, event.player, event.item)


def on_recalled(game: Game, event: Recalled) -> None:
    subject, notes = event.recall.subject, game.ledger.corrected_notes(event)
    match event.recall.purpose:
        case ("transfers",):
            transfers.reconcile(game, subject, notes)
        case ("heaps",):
            heaps.drop_again(game, notes)
        case ("carried", CommandTyped() as typed, str(name), int(page)):
            carried.tell_page(game, typed.player, notes, name, page)
        case ("reissue", CommandTyped() as typed, str(item_id), str(receiver), str(name)):
            carried.hand_out(game, typed.player, notes, item_id, receiver, name)
        case ("place", ItemUsed() as used):
            carrying.unpack(game, used, subject, notes[0].text if notes else None)
        case ("seat", str(player)) if notes and notes[0].text:
            game.outbox.request(Search(("seat", player), uuid_start=notes[0].text))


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
