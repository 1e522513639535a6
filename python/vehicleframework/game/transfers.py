"""Items that pass between a player and the game.

Each transfer is noted in the same commit as the vehicle's side, and the note stays until the player's file
shows the transfer too. After a crash the database decides, and the inventory is brought into line with it.
"""

import json
from collections.abc import Iterable

from pydantic import TypeAdapter

from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.protocol.transfers import (
    ItemsMoved,
    Move,
    MoveItems,
    Moves,
    PlayerSaved,
    ReceiptsFound,
    SavePlayer,
    TakeItem,
)
from vehicleframework.protocol.values import Item
from vehicleframework.storage.records import Note
from vehicleframework.storage.requests import Recall

EXCHANGE_TICKS = SECOND
"""Transfers closer together than this are one exchange, after which the player is saved once."""
LONGEST_EXCHANGE = 64

_MOVES: TypeAdapter[Moves] = TypeAdapter(Moves)


def take(game: Game, player: str, item: Item, *purpose: object) -> None:
    """`purpose` comes back with the outcome, and holds all that any core needs to finish the transfer."""
    game.outbox.order(TakeItem(game.new_id(), player, json.dumps(purpose), item))


def give(game: Game, player: str, item: Item, amount: int = 1) -> None:
    """A player who has just left gets it on their return."""
    transfer = ItemsMoved(game.new_id(), player, (Move(amount, item),))
    on_items_moved(game, transfer)
    game.outbox.order(MoveItems(player, {transfer.transfer: transfer.moves}))


def on_items_moved(game: Game, event: ItemsMoved) -> None:
    game.ledger.note(Note(event.transfer, event.player, _MOVES.dump_json(event.moves).decode()))
    _extend_exchange(game, event.player, [event.transfer])


def on_player_saved(game: Game, event: PlayerSaved) -> None:
    """A receipt outlasts its note, or the transfer would be made again."""
    for transfer in event.transfers:
        game.ledger.note(Note(transfer, event.player, None))
    game.ledger.when_committed(lambda: game.outbox.order(MoveItems(event.player, {}, event.transfers)))


def on_receipts_found(game: Game, event: ReceiptsFound) -> None:
    game.receipts[event.player] = event.transfers


def look_up(game: Game, player: str) -> None:
    game.outbox.request(Recall(player, ("transfers",)))


def reconcile(game: Game, player: str, notes: Iterable[Note]) -> None:
    """Makes the transfers that only the database knows, and undoes those that only the player's file does."""
    noted = {note.id: _MOVES.validate_json(note.text) for note in notes if note.text}
    unknown = tuple(transfer for transfer in game.receipts.pop(player, ()) if transfer not in noted)
    if noted or unknown:
        game.ledger.when_committed(lambda: game.outbox.order(MoveItems(player, noted, unknown)))
        _extend_exchange(game, player, noted)


def _extend_exchange(game: Game, player: str, transfers: Iterable[str]) -> None:
    exchange = game.exchanges[player] = (*game.exchanges.get(player, ()), *transfers)

    def save() -> None:
        game.outbox.order(SavePlayer(player, exchange))

    def end_unless_extended() -> None:
        if game.exchanges.get(player) is exchange:
            del game.exchanges[player]
            save()

    if len(exchange) < LONGEST_EXCHANGE:
        game.ledger.when_committed(lambda: game.clock.after(EXCHANGE_TICKS, end_unless_extended))
    else:
        del game.exchanges[player]
        game.ledger.when_committed(save)
