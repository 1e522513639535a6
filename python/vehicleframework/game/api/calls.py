"""Other plugins' calls. Each is applied and answered in one tick, and so takes effect exactly once."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from vehicleframework.game import loading, ownership
from vehicleframework.game.api import snapshots
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.game import Game
from vehicleframework.game.harm import hits
from vehicleframework.game.trains import railing
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.vehicle_items import Crate, built_from
from vehicleframework.geometry.rotations import from_yaw
from vehicleframework.protocol.api import (
    AnswerCall,
    Call,
    DisownCalled,
    FailCall,
    Failure,
    FindCalled,
    ListCalled,
    Snapshot,
    SpawnCalled,
    WearCalled,
)
from vehicleframework.protocol.values import Place
from vehicleframework.storage.records import VehicleRecord
from vehicleframework.storage.requests import Found, Search

PURPOSE = "call"
LOWEST_FLOOR = 0.01
"""A fatal part with less could destroy its vehicle."""

_ForOne = FindCalled | DisownCalled | WearCalled


class _CallError(Exception):
    def __init__(self, reason: Failure, message: str) -> None:
        super().__init__(message)
        self.reason = reason


def on_call(game: Game, call: Call) -> None:
    with _answering(game, call):
        if isinstance(call, SpawnCalled):
            _answer(game, call, [_spawn(game, call)])
        elif isinstance(call, ListCalled):
            game.outbox.request(Search((PURPOSE, call), owner=call.owner))
        elif game.fleet.get(call.vehicle):
            _answer(game, call, _apply(game, call, None))
        else:
            game.outbox.request(Search((PURPOSE, call), uuid_start=call.vehicle, most=1))


def on_found(game: Game, found: Found) -> None:
    records = {record.uuid: record for record in game.ledger.corrected(found.records)}
    call = found.search.purpose[1]
    assert isinstance(call, ListCalled | _ForOne)
    with _answering(game, call):
        if isinstance(call, ListCalled):
            owned = (records[uuid] for uuid in sorted(records) if records[uuid].owner == call.owner)
            _answer(game, call, (snapshots.of_record(game, record) for record in owned))
        else:
            _answer(game, call, _apply(game, call, records.get(call.vehicle)))


def on_search_failed(game: Game, call: object, reason: str) -> None:
    assert isinstance(call, Call)
    game.outbox.order(FailCall(call.call, Failure.STORAGE, f"The database cannot be read: {reason}"))


@contextmanager
def _answering(game: Game, call: Call) -> Iterator[None]:
    """Even a fault of the core's own leaves no caller waiting."""
    try:
        yield
    except _CallError as error:
        game.outbox.order(FailCall(call.call, error.reason, str(error)))
    except Exception:
        game.outbox.order(FailCall(call.call, Failure.INTERNAL, "The core raised an error: see the log."))
        raise


def _answer(game: Game, call: Call, vehicles: Iterable[Snapshot]) -> None:
    game.outbox.order(AnswerCall(call.call, tuple(vehicles)))


def _spawn(game: Game, call: SpawnCalled) -> Snapshot:
    """It begins as a row, so that it needs neither a player nor a chunk."""
    blueprint, place = _blueprint(game, call.type.lower()), call.place
    _require_in_a_world(game, place)
    (x, y, z), record = place.position, built_from(game, blueprint, Crate.new(blueprint))
    state = replace(record.state, attitude=from_yaw(place.yaw))
    record = replace(record, world=place.world, position=(x, y - blueprint.model.low[1], z), state=state)
    record = ownership.handed_over(game, record, call.owner, call.owner_name)
    _store(game, record)
    if game.vicinity.is_near(record.world, record.position) and (vehicle := loading.load(game, record)):
        railing.snap(game, vehicle)
    return snapshots.of_record(game, record)


def _require_in_a_world(game: Game, place: Place) -> None:
    if not game.survey.has_world(place.world):
        raise _CallError(Failure.UNKNOWN_WORLD, f"The world {place.world} is not loaded.")
    bounds = game.terrain.bounds[:, game.terrain.world_id(place.world)]
    inside = all(bounds[axis] <= at < bounds[axis + 3] for axis, at in enumerate(place.position))
    if not (inside and math.isfinite(place.yaw)):
        raise _CallError(Failure.OUT_OF_RANGE, f"{place} is not within the world's border and height.")


def _apply(game: Game, call: _ForOne, stored: VehicleRecord | None) -> list[Snapshot]:
    """It may have come into memory while its row was being read."""
    if (vehicle := game.fleet.get(call.vehicle)) and not vehicle.fate:
        _change_loaded(game, call, vehicle)
        return [snapshots.of_vehicle(game, vehicle)]
    if stored and not vehicle:
        return [snapshots.of_record(game, _change_stored(game, call, stored))]
    if isinstance(call, FindCalled):
        return []
    raise _CallError(Failure.UNKNOWN_VEHICLE, f"There is no vehicle {call.vehicle}.")


def _change_loaded(game: Game, call: _ForOne, vehicle: Vehicle) -> None:
    if isinstance(call, DisownCalled):
        ownership.hand_over(game, vehicle, None)
    elif isinstance(call, WearCalled):
        vehicle.damage = _worn(vehicle.blueprint, vehicle.damage, call)
        hits.take_stock(game, vehicle)


def _change_stored(game: Game, call: _ForOne, record: VehicleRecord) -> VehicleRecord:
    state = record.state
    if isinstance(call, DisownCalled):
        record = ownership.handed_over(game, record, None, None)
    elif isinstance(call, WearCalled):
        blueprint = _blueprint(game, record.type_id, state.engine, state.skin)
        record = replace(record, state=replace(state, damage=_worn(blueprint, state.damage, call)))
    else:
        return record
    _store(game, record)
    return record


def _worn(blueprint: Blueprint, damage: Mapping[str, float], call: WearCalled) -> dict[str, float]:
    """A part that is below the floor already stays as it is."""
    if not (0 <= call.fraction <= 1 and LOWEST_FLOOR <= call.floor <= 1):
        limits = f"The fraction must be from 0 to 1, and the floor from {LOWEST_FLOOR} to 1"
        raise _CallError(Failure.OUT_OF_RANGE, f"{limits}, not {call.fraction} and {call.floor}.")
    worn = dict(damage)
    for part, vital in blueprint.vitals.items():
        before = damage.get(part, 0.0)
        after = min(before + call.fraction * vital.health, (1 - call.floor) * vital.health)
        if after > before:
            worn[part] = after
    return worn


def _blueprint(game: Game, type_id: str, engine: str | None = None, skin: str | None = None) -> Blueprint:
    if blueprint := game.blueprint(type_id, engine, skin):
        return blueprint
    raise _CallError(Failure.UNKNOWN_TYPE, f'No file defines a vehicle "{type_id}".')


def _store(game: Game, record: VehicleRecord) -> None:
    game.ledger.write(record.uuid, record)
    game.ledger.release(record.uuid)
