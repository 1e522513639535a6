"""Owners, the whitelist, tickets and names. Callers have checked who asks."""

import re
import unicodedata
from dataclasses import replace

from vehicleframework.game import access, items, riding, transfers
from vehicleframework.game.clock import SECOND
from vehicleframework.game.fittings import cargo
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.api import Departure
from vehicleframework.protocol.events import ItemTaken
from vehicleframework.protocol.values import Item
from vehicleframework.storage.records import VehicleRecord

MOST_LISTED = 45
LONGEST_NAME = 48
EJECTION_TICKS = 60 * SECOND

_PLAYER_NAME = re.compile(r"[.*]?\w{1,16}", re.ASCII)


def hand_over(game: Game, vehicle: Vehicle, player: str | None) -> None:
    """The last owner's whitelist and tickets end with them."""
    seen = game.vicinity.players.get(player or "")
    vehicle.owner, vehicle.owner_name = player, seen.name if seen else None
    vehicle.locked = _begins_locked(game, player)
    vehicle.whitelist, vehicle.ticketed, vehicle.ticket_id = {}, False, game.new_id()
    cargo.close(game, vehicle)
    game.fleet.save(vehicle)


def handed_over(game: Game, record: VehicleRecord, player: str | None, name: str | None) -> VehicleRecord:
    """As `hand_over`, for one that is not in memory, and a player who may be away."""
    seen = game.vicinity.players.get(player or "")
    state = replace(
        record.state,
        owner_name=seen.name if seen else player and name and as_text(name),
        locked=_begins_locked(game, player),
        whitelist={},
        ticketed=False,
        ticket_id=game.new_id(),
    )
    return replace(record, owner=player, state=state)


def _begins_locked(game: Game, owner: str | None) -> bool:
    config = game.catalog.config
    return owner is not None and config.allow_whitelist and config.whitelisted_by_default


def add_to_whitelist(game: Game, vehicle: Vehicle, name: str) -> None:
    if not _PLAYER_NAME.fullmatch(name):
        raise RefusalError("whitelist.bad-name", name=as_text(name))
    if len(vehicle.whitelist) >= MOST_LISTED:
        raise RefusalError("whitelist.full", most=MOST_LISTED)
    if seen := game.vicinity.named(name):
        vehicle.whitelist[seen.player] = seen.name
    elif name.lower() not in map(str.lower, vehicle.whitelist.values()):
        vehicle.whitelist[name.lower()] = name
    game.fleet.save(vehicle)


def remove_from_whitelist(game: Game, vehicle: Vehicle, entry: str) -> None:
    vehicle.whitelist.pop(entry, None)
    cargo.close(game, vehicle)
    game.fleet.save(vehicle)


def eject(game: Game, vehicle: Vehicle, seat: str) -> None:
    player = vehicle.riders[seat]
    vehicle.ready_ticks[player] = game.clock.now + EJECTION_TICKS
    riding.get_out(game, game.rides[player], Departure.EJECTED)
    game.tell(player, "access.ejected", vehicle=vehicle.name)


def rename(game: Game, vehicle: Vehicle, typed: str) -> None:
    name = " ".join(as_text(typed).replace("_", " ").split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise RefusalError("rename.bad-length", most=LONGEST_NAME)
    vehicle.given_name = name
    game.fleet.save(vehicle)


def as_text(typed: str) -> str:
    """Without the characters that a client or a log would take for formatting."""
    return "".join(each for each in typed if each != "§" and unicodedata.category(each) not in ("Cc", "Cs"))


def stamp_ticket(game: Game, event: ItemTaken, vehicle: Vehicle | None) -> bool:
    if vehicle is None:
        return False
    name = game.text(event.player, "tickets.name", vehicle=vehicle.name)
    material = items.item_for(game.catalog.config.ticket_item, name).material
    transfers.give(game, event.player, Item(material, access.ticket_tag(vehicle), name))
    game.tell_when_saved(event.player, "tickets.stamped", vehicle=vehicle.name)
    return True
