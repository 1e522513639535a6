"""Commands that look through the database, and so answer when it has."""

import re
from collections.abc import Sequence

from vehicleframework.content.text import plain
from vehicleframework.game import holding, loading
from vehicleframework.game.api import telling
from vehicleframework.game.fittings import heaps
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.protocol.api import Removal
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.protocol.orders import Teleport
from vehicleframework.protocol.values import Place
from vehicleframework.storage.records import VehicleRecord
from vehicleframework.storage.requests import Found, Search
from vehicleframework.ui.arguments import in_game, number

PAGE = 20
ID_LENGTH = 8
EVERYBODY = "*"

_ID = re.compile(r"[0-9a-f-]{4,36}")


def find_own(game: Game, typed: CommandTyped, page: str = "1") -> None:
    _ask_for_page(game, typed, page, "/vf findvehicles", owner=in_game(typed)[0])


def list_(game: Game, typed: CommandTyped, name: str = EVERYBODY, page: str = "1") -> None:
    command = f"/vf list {plain(name)}"
    if seen := game.vicinity.named(name):
        _ask_for_page(game, typed, page, command, owner=seen.player)
    else:
        _ask_for_page(game, typed, page, command, owner_name=None if name == EVERYBODY else name)


def teleport(game: Game, typed: CommandTyped, vehicle_id: str) -> None:
    in_game(typed)
    _ask_for_one(game, typed, "tp", vehicle_id)


def remove(game: Game, typed: CommandTyped, vehicle_id: str) -> None:
    _ask_for_one(game, typed, "remove", vehicle_id)


def on_found(game: Game, found: Found) -> None:
    search, uuids = found.search, {record.uuid for record in found.records}
    records = [_live(game, record) for record in game.ledger.corrected(found.records) if record.uuid in uuids]
    match search.purpose:
        case ("roster",) if search.owner:
            game.ledger.roster.complete(search.owner, records)
        case ("seat", str(player)):
            for record in records:
                if player in record.state.crew and (vehicle := loading.load(game, record)):
                    holding.prepare_for(game, vehicle, player)
        case ("page", CommandTyped() as typed, str(next_page)):
            _tell_page(game, typed.player, records[:PAGE], next_page if len(uuids) > PAGE else None)
        case (_, CommandTyped() as typed) if len(records) != 1:
            game.tell(typed.player, "list.ambiguous" if records else "list.unknown", id=search.uuid_start)
        case ("tp", CommandTyped(player=str(player))):
            _teleport(game, player, records[0])
        case ("remove", CommandTyped() as typed):
            _remove(game, typed, records[0])


def _ask_for_page(
    game: Game,
    typed: CommandTyped,
    page: str,
    command: str,
    owner: str | None = None,
    owner_name: str | None = None,
) -> None:
    wanted = int(number(page, most=1_000_000))
    purpose = "page", typed, f"{command} {wanted + 1}"
    game.outbox.request(Search(purpose, owner, owner_name, skip=(wanted - 1) * PAGE, most=PAGE + 1))


def _ask_for_one(game: Game, typed: CommandTyped, purpose: str, vehicle_id: str) -> None:
    if not _ID.fullmatch(vehicle_id.lower()):
        raise RefusalError("list.unknown", id=plain(vehicle_id))
    game.outbox.request(Search((purpose, typed), uuid_start=vehicle_id.lower(), most=2))


def _live(game: Game, record: VehicleRecord) -> VehicleRecord:
    vehicle = game.fleet.get(record.uuid)
    return vehicle.record(game.fleet.state_of(vehicle)) if vehicle else record


def _tell_page(game: Game, player: str | None, records: Sequence[VehicleRecord], more: str | None) -> None:
    if not records:
        game.tell(player, "list.none")
    for record in records:
        x, y, z = map(round, record.position)
        game.tell(
            player,
            "list.line",
            id=record.uuid[:ID_LENGTH],
            vehicle=record.name,
            type=record.type_id,
            owner=record.state.owner_name or game.text(player, "list.nobody"),
            place=f"{record.world} {x} {y} {z}",
        )
    if more:
        game.tell(player, "list.more", command=more)


def _teleport(game: Game, player: str, record: VehicleRecord) -> None:
    """Onto its roof."""
    if not game.survey.has_world(record.world):
        game.tell(player, "list.world-gone", world=record.world)
        return
    blueprint, (x, y, z) = game.blueprint(record.type_id), record.position
    roof = y + (blueprint.model.high[1] if blueprint else 0)
    game.outbox.order(Teleport(player, Place(record.world, (x, roof, z))))


def _remove(game: Game, typed: CommandTyped, record: VehicleRecord) -> None:
    """The cargo of one that is only a row falls at the admin's feet."""
    if vehicle := game.fleet.get(record.uuid):
        loading.delete(game, vehicle, Removal.ADMIN_KILL)
    elif record.state.cargo and typed.place is None:
        game.tell(None, "remove.laden", vehicle=record.name)
        return
    else:
        if record.state.cargo and typed.place:
            heaps.spill(game, record.uuid, typed.place, record.state.cargo)
        telling.of_deleted_row(game, record)
        game.ledger.write(record.uuid, None)
        game.ledger.release(record.uuid)
    game.tell_when_saved(typed.player, "remove.done", vehicle=record.name)
