"""Containers. `protocol/cargo.py` says who holds the true stacks, and when."""

from collections.abc import Mapping
from dataclasses import dataclass

from vehicleframework.game import items
from vehicleframework.game.clock import SECOND
from vehicleframework.game.fittings import heaps
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.cargo import CargoChanged, CloseCargo, OpenCargo, Stacks
from vehicleframework.protocol.values import Item, Place

SETTLING_TICKS = 2
"""After the shim lets go, until its last report has surely been heard."""
CHEST_SLOTS = 54


@dataclass(frozen=True, slots=True)
class Hold:
    name: str
    size: int
    allowed: tuple[Item, ...] | None


def holds_of(game: Game, vehicle: Vehicle, player: str) -> dict[str, Hold]:
    """Its containers, and after them any cargo that a reload has left without a place, to be taken out."""
    holds = {
        key: Hold(each.name, each.size, tuple(map(items.item_for, each.allow_items)) or None)
        for key, each in vehicle.blueprint.type.containers.items()
    }
    left_over = Hold(game.text(player, "cargo.left-over"), CHEST_SLOTS, ())
    return holds | {key: left_over for key in _stowed(vehicle) if key not in holds}


def open_hold(game: Game, vehicle: Vehicle, player: str, key: str) -> None:
    """A tick later, since a report of these stacks may follow the click in the same frame."""
    game.fleet.after(vehicle, 1, _open, game, vehicle, player, key)


def on_cargo_changed(game: Game, event: CargoChanged) -> None:
    if (vehicle := game.fleet.get(event.vehicle)) and not vehicle.fate:
        changed = {**vehicle.cargo, event.container: event.stacks}
        vehicle.cargo = {key: stacks for key, stacks in changed.items() if stacks}
        game.fleet.save(vehicle)
    else:
        heaps.correct(game, event)


def close(game: Game, vehicle: Vehicle) -> None:
    if vehicle.cargo_viewers:
        vehicle.cargo_viewers.clear()
        vehicle.ready_ticks["cargo"] = game.clock.now + SETTLING_TICKS
        game.outbox.order(CloseCargo(vehicle.uuid, None))


def is_settled(game: Game, vehicle: Vehicle) -> bool:
    """Whether the core's stacks are the true ones."""
    return not vehicle.cargo_viewers and game.clock.now >= vehicle.ready_ticks.get("cargo", 0)


def spill(game: Game, vehicle: Vehicle, place: Place) -> None:
    """The order goes even with no cargo known, since somebody may be putting some in this moment."""
    if vehicle.cargo or vehicle.blueprint.type.containers:
        heaps.spill(game, vehicle.uuid, place, vehicle.cargo)
    vehicle.cargo = {}
    vehicle.cargo_viewers.clear()


def _open(game: Game, vehicle: Vehicle, player: str, key: str) -> None:
    if game.clock.now < vehicle.ready_ticks.get("cargo", 0):
        open_hold(game, vehicle, player, key)
        return
    hold = holds_of(game, vehicle, player).get(key)
    if hold is None or vehicle.fate or vehicle.blueprint.type.id not in game.catalog.vehicles:
        return
    if not vehicle.cargo_viewers:
        vehicle.cargo = _stowed(vehicle)
        game.fleet.save(vehicle)
    vehicle.cargo_viewers.add(player)
    stacks = vehicle.cargo.get(key, {})
    game.outbox.order(OpenCargo(player, vehicle.uuid, key, hold.name, hold.size, hold.allowed, stacks))
    game.fleet.later(vehicle, SECOND, _mind_viewers, game, vehicle)


def _mind_viewers(game: Game, vehicle: Vehicle) -> None:
    gone = {player for player in vehicle.cargo_viewers if not game.can_reach(vehicle, player)}
    if gone == vehicle.cargo_viewers:
        close(game, vehicle)
        return
    for player in sorted(gone):
        game.outbox.order(CloseCargo(vehicle.uuid, player))
    vehicle.cargo_viewers -= gone
    game.fleet.later(vehicle, SECOND, _mind_viewers, game, vehicle)


def _stowed(vehicle: Vehicle) -> dict[str, Stacks]:
    """Stacks beyond a container's size take its free slots, or else go with the left-overs."""
    containers, stowed, left_over = vehicle.blueprint.type.containers, {}, []
    for key, stacks in vehicle.cargo.items():
        size = containers[key].size if key in containers else CHEST_SLOTS
        stowed[key], rest = _fitted(stacks, size)
        left_over += rest
    number = 0
    while left_over:
        number += 1
        if (key := f"left over {number}") not in stowed and key not in containers:
            stowed[key], left_over = dict(enumerate(left_over[:CHEST_SLOTS])), left_over[CHEST_SLOTS:]
    return stowed


def _fitted(stacks: Mapping[int, str], size: int) -> tuple[Stacks, list[str]]:
    inside = {slot: stack for slot, stack in stacks.items() if slot < size}
    outside = [stack for slot, stack in sorted(stacks.items()) if slot >= size]
    free = [slot for slot in range(size) if slot not in inside]
    return inside | dict(zip(free, outside, strict=False)), outside[len(free) :]
