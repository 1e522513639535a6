"""Spilt cargo. It stays in the database until it is picked up or gone, so a crash loses none of it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from pydantic import TypeAdapter

from vehicleframework.game.game import Game
from vehicleframework.protocol.cargo import (
    ITEM_PREFIX,
    CargoChanged,
    DropHeap,
    Heap,
    HeapChanged,
    SpillCargo,
    Stacks,
)
from vehicleframework.protocol.values import Item, Place
from vehicleframework.storage.records import Note
from vehicleframework.storage.requests import Recall

SUBJECT = "ground"
ANSWER_TICKS = 2

_HEAP = TypeAdapter(Heap)
_ITEM = TypeAdapter(Item)


def spill(game: Game, vehicle: str, place: Place, containers: Mapping[str, Stacks]) -> None:
    order = game.spills[vehicle] = SpillCargo(game.new_id(), vehicle, place, dict(containers))
    game.outbox.order(order)
    game.clock.after(ANSWER_TICKS, lambda: _forget(game, vehicle))
    if containers:
        _note(game, order)


def drop(game: Game, place: Place, item: Item) -> None:
    heap = Heap(game.new_id(), place, (ITEM_PREFIX + _ITEM.dump_json(item).decode(),))
    on_heap_changed(game, HeapChanged(heap))
    game.outbox.order(DropHeap(heap))


def correct(game: Game, event: CargoChanged) -> None:
    """By a click that crossed the order to spill, which a server that is stopping never carries out."""
    if order := game.spills.get(event.vehicle):
        containers = order.containers | {event.container: event.stacks}
        game.spills[event.vehicle] = replace(order, containers=containers)
        _note(game, game.spills[event.vehicle])


def on_heap_changed(game: Game, event: HeapChanged) -> None:
    heap = event.heap
    game.ledger.note(Note(heap.id, SUBJECT, _HEAP.dump_json(heap).decode() if heap.stacks else None))


def look_up(game: Game) -> None:
    game.outbox.request(Recall(SUBJECT, ("heaps",)))


def drop_again(game: Game, notes: Iterable[Note]) -> None:
    for note in notes:
        if note.text:
            game.outbox.order(DropHeap(_HEAP.validate_json(note.text)))


def _note(game: Game, order: SpillCargo) -> None:
    stacks = tuple(stack for held in order.containers.values() for stack in held.values())
    on_heap_changed(game, HeapChanged(Heap(order.heap, order.place, stacks)))


def _forget(game: Game, vehicle: str) -> None:
    game.spills.pop(vehicle, None)
