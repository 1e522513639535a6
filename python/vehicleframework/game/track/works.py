"""What every job on the track goes through: other plugins' consent, payment, and the edit itself."""

import logging
from collections.abc import Callable, Iterable
from typing import NamedTuple

from vehicleframework.game import items, transfers
from vehicleframework.game.clock import Task
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.survey import block_at
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.gunnery import StockTaken, TakeStock
from vehicleframework.protocol.track import AskGround, GroundAnswered
from vehicleframework.protocol.values import Item
from vehicleframework.track.change import Edit

PERMISSION = "vehicleframework.action.track"
PURPOSE = "track:"

log = logging.getLogger(__name__)


class Worker(NamedTuple):
    player: str
    world: str
    creative: bool
    """They pay nothing, get nothing back, and build at once."""
    stock: int = 0


def cost_item(game: Game) -> Item | None:
    """Named in the server's language, so that all of it stacks."""
    path = game.catalog.trains.item_track
    return items.item_for(path, game.text(None, "track.item")) if path else None


def affordable(game: Game, worker: Worker, wanted: int, least: int = 1) -> int:
    """How many segments the worker can pay for."""
    if worker.creative or not cost_item(game):
        return wanted
    if worker.stock < least:
        raise RefusalError("track.no-stock", count=wanted, item=game.catalog.trains.item_track)
    return min(wanted, worker.stock)


def require_loaded(game: Game, world: str) -> None:
    if world not in game.railway.archive.loaded:
        raise RefusalError("track.not-ready")


def require_no_train(game: Game, edit: Edit) -> None:
    if not game.network.allows(edit):
        raise RefusalError("track.under-train")


def attempt(game: Game, player: str, task: Task) -> bool:
    """For a step that runs after the player's own event, and may still be refused."""
    try:
        task()
    except RefusalError as refusal:
        game.tell(player, refusal.key, **refusal.arguments)
        return False
    return True


def ask(
    game: Game,
    world: str,
    positions: Iterable[Vector],
    cause: str,
    attacker: str | None,
    answered: Callable[[Vector | None], None],
) -> None:
    """`answered` gets the first position that is guarded, or None."""
    question = game.new_id()
    game.railway.questions[question] = answered
    game.outbox.order(AskGround(question, world, tuple(positions), cause, attacker))


def with_consent(game: Game, worker: Worker, positions: Iterable[Vector], task: Task) -> None:
    def answered(refused: Vector | None) -> None:
        if refused:
            game.tell(worker.player, "track.guarded", place=spot(refused))
        else:
            attempt(game, worker.player, task)

    ask(game, worker.world, positions, "entity_attack", worker.player, answered)


def on_ground_answered(game: Game, event: GroundAnswered) -> None:
    if answered := game.railway.questions.pop(event.question, None):
        answered(event.refused)


def with_payment(game: Game, worker: Worker, count: int, task: Task) -> None:
    """If `task` refuses, the worker gets the items back."""
    item, purpose = cost_item(game), PURPOSE + game.new_id()
    if worker.creative or not item:
        task()
        return

    def settle(paid: bool) -> None:
        if not paid:
            game.tell(worker.player, "track.no-stock", count=count, item=game.catalog.trains.item_track)
        elif not attempt(game, worker.player, task):
            transfers.give(game, worker.player, item, count)

    game.railway.payments[purpose] = settle
    game.outbox.order(TakeStock(game.new_id(), worker.player, purpose, (item,), count))


def on_stock_taken(game: Game, event: StockTaken) -> None:
    if settle := game.railway.payments.pop(event.purpose, None):
        settle(event.item is not None)
    elif event.item:
        transfers.give(game, event.player, event.item, event.amount)


def commit(game: Game, edit: Edit, worker: Worker | None = None) -> None:
    if game.catalog.trains.debug_logging:
        changed = [part.id for part in edit.tracks] + [part.id for part in edit.junctions]
        removed = [*edit.removed_tracks, *edit.removed_junctions]
        by = worker.player if worker else "the game"
        log.info("Track in %s is edited by %s. Changed: %s. Removed: %s.", edit.world, by, changed, removed)
    game.railway.archive.commit(edit)


def spot(point: Vector) -> str:
    return ", ".join(map(str, block_at(point)))
