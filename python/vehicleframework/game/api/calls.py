"""Other plugins' calls. The shim gets the answer in the frame that has the effects, so each has them once."""

from collections.abc import Mapping
from dataclasses import replace

from vehicleframework.game import ownership
from vehicleframework.game.api import answers, rows, snapshots, spawns
from vehicleframework.game.api.answers import CallError
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.game import Game
from vehicleframework.game.harm import hits
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.api import (
    AnswerHeld,
    Call,
    DisownCalled,
    FailCall,
    Failure,
    FindCalled,
    ListCalled,
    SpawnCalled,
    WearCalled,
)
from vehicleframework.storage.records import VehicleRecord
from vehicleframework.storage.requests import Found, Search

PURPOSE = "call"
LOWEST_FLOOR = 0.01
"""A fatal part with less could destroy its vehicle."""

_Change = DisownCalled | WearCalled


def on_call(game: Game, call: Call) -> None:
    with answers.answering(game, call):
        if isinstance(call, AnswerHeld):
            answers.release_when_saved(game, call)
        elif isinstance(call, SpawnCalled):
            spawns.begin(game, call)
        elif isinstance(call, ListCalled):
            game.outbox.request(Search((PURPOSE, call), owner=call.owner))
        elif game.fleet.get(call.vehicle):
            _apply(game, call, None)
        else:
            game.outbox.request(Search((PURPOSE, call), uuid_start=call.vehicle, most=1))


def on_found(game: Game, found: Found) -> None:
    records = {record.uuid: record for record in game.ledger.corrected(found.records)}
    call = found.search.purpose[1]
    assert isinstance(call, ListCalled | FindCalled | _Change)
    with answers.answering(game, call):
        if isinstance(call, ListCalled):
            owned = (records[uuid] for uuid in sorted(records) if records[uuid].owner == call.owner)
            answers.answer(game, call, (snapshots.of_record(game, record) for record in owned))
        else:
            _apply(game, call, records.get(call.vehicle))


def on_search_failed(game: Game, call: object, reason: str) -> None:
    assert isinstance(call, Call)
    game.outbox.order(FailCall(call.call, Failure.STORAGE, f"The database cannot be read: {reason}"))


def _apply(game: Game, call: FindCalled | _Change, row: VehicleRecord | None) -> None:
    """It may have come into memory while its row was being read."""
    if vehicle := game.fleet.get(call.vehicle):
        row = None if vehicle.fate else vehicle.record(game.fleet.state_of(vehicle))
    if isinstance(call, FindCalled):
        answers.answer(game, call, [snapshots.of_record(game, row)] if row else [])
        return
    if row is None:
        raise CallError(Failure.UNKNOWN_VEHICLE, f"There is no vehicle {call.vehicle}.")
    if vehicle:
        _change_loaded(game, call, vehicle)
    else:
        row = _changed(game, call, row)
        rows.store(game, row)
    answers.answer_when_saved(game, call, snapshots.of_record(game, row))


def _change_loaded(game: Game, call: _Change, vehicle: Vehicle) -> None:
    if isinstance(call, DisownCalled):
        ownership.hand_over(game, vehicle, None)
    else:
        vehicle.damage = _worn(vehicle.blueprint, vehicle.damage, call)
        hits.take_stock(game, vehicle)


def _changed(game: Game, call: _Change, row: VehicleRecord) -> VehicleRecord:
    if isinstance(call, DisownCalled):
        return ownership.handed_over(game, row, None, None)
    state = row.state
    blueprint = rows.blueprint_of(game, row.type_id, state.engine, state.skin)
    damage = _worn(blueprint, blueprint.rescaled(state.damage, state.full_health), call)
    return replace(row, state=replace(state, damage=damage, full_health=blueprint.full_health(damage)))


def _worn(blueprint: Blueprint, damage: Mapping[str, float], call: WearCalled) -> dict[str, float]:
    """A part that is below the floor already stays as it is."""
    if not (0 <= call.fraction <= 1 and LOWEST_FLOOR <= call.floor <= 1):
        limits = f"The fraction must be from 0 to 1, and the floor from {LOWEST_FLOOR} to 1"
        raise CallError(Failure.OUT_OF_RANGE, f"{limits}, not {call.fraction} and {call.floor}.")
    worn = dict(damage)
    for part, vital in blueprint.vitals.items():
        before = damage.get(part, 0.0)
        after = min(before + call.fraction * vital.health, (1 - call.floor) * vital.health)
        if after > before:
            worn[part] = after
    return worn
