"""`/vf carried` and `/vf reissue`, for a vehicle whose item has been lost."""

from collections.abc import Sequence

from vehicleframework.content.text import plain
from vehicleframework.game import carrying
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle_items import PACKED
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.storage.records import CARRIED, Note
from vehicleframework.storage.requests import Recall
from vehicleframework.ui.arguments import in_game, number
from vehicleframework.ui.registry import EVERYBODY, ID_LENGTH, PAGE

SHORTEST_ID = 4


def list_(game: Game, typed: CommandTyped, name: str = EVERYBODY, page: str = "1") -> None:
    game.outbox.request(Recall(CARRIED, ("carried", typed, name, int(number(page, most=1_000_000)))))


def reissue(game: Game, typed: CommandTyped, item_id: str, name: str | None = None) -> None:
    receiver = game.vicinity.named(name) if name else game.vicinity.players.get(in_game(typed)[0])
    if receiver is None:
        raise RefusalError("give.no-player", name=plain(name or ""))
    if len(item_id) < SHORTEST_ID:
        raise RefusalError("carried.unknown", id=plain(item_id))
    game.outbox.request(Recall(CARRIED, ("reissue", typed, item_id.lower(), receiver.player, receiver.name)))


def tell_page(game: Game, player: str | None, notes: Sequence[Note], name: str, page: int) -> None:
    """Only the notes that it shows are parsed, and those that mention the name."""
    if name != EVERYBODY:
        likely = (note for note in notes if name.lower() in (note.text or "").lower())
        notes = [note for note in likely if _holder(note).lower() == name.lower()]
    shown = sorted(notes, key=lambda note: note.id)[(page - 1) * PAGE :][:PAGE]
    if not shown:
        game.tell(player, "list.none")
    for note in shown:
        record = PACKED.validate_json(note.text or "")
        holder = record.state.owner_name or game.text(player, "list.nobody")
        game.tell(
            player,
            "carried.line",
            id=note.id[:ID_LENGTH],
            vehicle=record.name,
            type=record.type_id,
            owner=holder,
        )
    if len(notes) > page * PAGE:
        game.tell(player, "list.more", command=f"/vf carried {plain(name)} {page + 1}")


def hand_out(
    game: Game, player: str | None, notes: Sequence[Note], item_id: str, receiver: str, name: str
) -> None:
    found = [note for note in notes if note.id.startswith(item_id)]
    if len(found) != 1 or found[0].id in game.placing:
        game.tell(player, "list.ambiguous" if len(found) > 1 else "carried.unknown", id=plain(item_id))
        return
    record = PACKED.validate_json(found[0].text or "")
    if blueprint := game.blueprint(record.type_id, record.state.engine, record.state.skin):
        carrying.reissue(game, blueprint, found[0].id, record, receiver)
        game.tell_when_saved(player, "carried.reissued", vehicle=record.name, player=name)
    else:
        game.tell(player, "carrying.type-gone")


def _holder(note: Note) -> str:
    return PACKED.validate_json(note.text or "").state.owner_name or ""
