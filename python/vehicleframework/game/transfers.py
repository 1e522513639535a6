"""Items that pass between a player and the game. Nothing counts until the shim has really taken it."""

import json

from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.protocol.events import ItemTaken
from vehicleframework.protocol.orders import GiveItem, SavePlayer, TakeItem, Tell
from vehicleframework.protocol.values import Item

EXCHANGE_TICKS = SECOND
"""Transfers closer together than this are one exchange, after which the player is saved once."""


def take(game: Game, player: str, item: Item, *purpose: object) -> None:
    """`purpose` comes back with the outcome, and holds all that any core needs to finish the transfer."""
    game.outbox.order(TakeItem(game.new_id(), player, json.dumps(purpose), item))


def give_back(game: Game, event: ItemTaken) -> None:
    game.outbox.order(GiveItem(event.player, event.item, 1))


def confirm(game: Game, player: str, text: str | None = None) -> None:
    """Tells the player, and then saves them, once the database has the vehicle's side."""

    def tell() -> None:
        if text:
            game.outbox.order(Tell(player, text))
        tick = game.last_transfer_ticks[player] = game.clock.now
        game.clock.after(EXCHANGE_TICKS, lambda: end_exchange(tick))

    def end_exchange(tick: int) -> None:
        if game.last_transfer_ticks.get(player) == tick:
            del game.last_transfer_ticks[player]
            game.outbox.order(SavePlayer(player))

    game.ledger.when_committed(tell)
