"""Vehicles come into memory as players come near, and go back to being rows when they leave."""

import logging
from dataclasses import replace
from functools import partial

from pyquaternion import Quaternion

from vehicleframework.game import drawing, driving, holding, riding, senses
from vehicleframework.game.api import telling
from vehicleframework.game.clock import SECOND
from vehicleframework.game.fittings import cargo, decks, heaps, mobs, towing
from vehicleframework.game.game import Game
from vehicleframework.game.ledger import KEPT, RETRY_TICKS
from vehicleframework.game.trains import coupling, mustering
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons import loaders
from vehicleframework.geometry.rotations import freeze, rotate
from vehicleframework.protocol.api import Removal
from vehicleframework.protocol.events import CommandTyped, ItemUsed, Mounted, Resume
from vehicleframework.protocol.stage import Hide
from vehicleframework.protocol.values import Pose
from vehicleframework.storage.records import Note, VehicleRecord
from vehicleframework.storage.requests import Commit, Failed, Loaded, Recall, Search

SWEEP_TICKS = 5 * SECOND
SWEPT_AT_ONCE = 64

log = logging.getLogger(__name__)


def on_loaded(game: Game, event: Loaded) -> None:
    if game.clock.now > (game.load_retry_tick or 0) + RETRY_TICKS:
        game.load_retry_tick = None
    for record in game.ledger.corrected(event.records):
        if game.vicinity.is_near(record.world, record.position):
            load(game, record)


def load(game: Game, record: VehicleRecord) -> Vehicle | None:
    if _adopt(game, record):
        game.ledger.keep(record.uuid, record)
    return game.fleet.get(record.uuid)


def on_failed(game: Game, event: Failed) -> None:
    if isinstance(event.request, Commit):
        game.ledger.failed(event.reason)
        return
    if isinstance(event.request, Search | Recall):
        _search_failed(game, event.request, event.reason)
        return
    if game.load_retry_tick is None:
        log.error("Vehicles cannot be loaded: %s. Trying again.", event.reason)
    if game.clock.now >= (game.load_retry_tick or 0):
        game.load_retry_tick = game.clock.now + RETRY_TICKS
        game.clock.after(RETRY_TICKS, lambda: game.vicinity.load_again(game.catalog.config.despawn_distance))


def _search_failed(game: Game, search: Search | Recall, reason: str) -> None:
    match search.purpose:
        case (_, CommandTyped() as typed, *_):
            game.tell(typed.player, "list.failed", reason=reason)
        case (_, ItemUsed() as used):
            game.tell(used.player, "list.failed", reason=reason)
        case _:
            game.clock.after(RETRY_TICKS, lambda: game.outbox.request(search))


def on_resume(game: Game, event: Resume) -> None:
    """What the last core handed the shim may be newer than the database, so all of it is written again."""
    for uuid, kept in event.kept.items():
        record = KEPT.validate_json(kept)
        if isinstance(record, Note):
            game.ledger.note(record)
            continue
        if record and uuid in event.poses:
            record = _stopped(game, _moved(record, event.poses[uuid]))
        game.ledger.write(uuid, record)
        if not (record and _adopt(game, record)):
            game.ledger.release(uuid)
    for uuid in event.poses:
        if game.fleet.get(uuid) is None:
            game.outbox.order(Hide(uuid))
    for rider in event.riders:
        riding.on_mounted(game, Mounted(rider.player, rider.vehicle, rider.seat))
    heaps.look_up(game)


def sweep(game: Game) -> None:
    game.clock.after(SWEEP_TICKS, lambda: sweep(game))
    game.vicinity.shrink()
    fleet = list(game.fleet)
    size = max(SWEPT_AT_ONCE, len(fleet) // (SWEEP_TICKS - 1) + 1)
    _sweep_some(game, fleet[:size])
    for ticks, first in enumerate(range(size, len(fleet), size), start=1):
        game.clock.after(ticks, partial(_sweep_some, game, fleet[first : first + size]))


def _sweep_some(game: Game, vehicles: list[Vehicle]) -> None:
    for vehicle in (each for each in vehicles if game.fleet.get(each.uuid) is each):
        if any(_is_wanted(game, car) for car in vehicle.cars):
            decks.tend(game, vehicle)
        elif all(cargo.is_settled(game, car) for car in vehicle.cars):
            unload(game, vehicle)
        else:
            cargo.close(game, vehicle)


def unload(game: Game, vehicle: Vehicle) -> None:
    if game.fleet.state_of(vehicle).airborne:
        vehicle.absent |= {player: seat for seat, player in vehicle.riders.items()}
    riding.empty(game, vehicle)
    cargo.close(game, vehicle)
    telling.of_removal(game, vehicle, Removal.UNLOAD)
    _forget(game, vehicle)
    game.fleet.save(vehicle)
    game.ledger.release(vehicle.uuid)


def delete(game: Game, vehicle: Vehicle, reason: Removal | None = None) -> None:
    """Other plugins are told if there is a `reason`."""
    if not vehicle.fate:
        write_off(game, vehicle, reason)
    _forget(game, vehicle)


def write_off(game: Game, vehicle: Vehicle, reason: Removal | None) -> None:
    """Removes its row, and lets go of all that it carries."""
    riding.empty(game, vehicle)
    if reason:
        telling.of_removal(game, vehicle, reason)
    mobs.release_all(game, vehicle)
    towing.unhitch_both_ends(game, vehicle)
    coupling.write_off(game, vehicle)
    cargo.spill(game, vehicle, senses.place_of(game, vehicle))
    game.ledger.write(vehicle.uuid, None)
    game.ledger.release(vehicle.uuid)


def _is_wanted(game: Game, vehicle: Vehicle) -> bool:
    near = game.vicinity.is_near(vehicle.world, game.fleet.gauges(vehicle).position)
    return near or bool(vehicle.riders) or holding.is_awaited(game, vehicle)


def _forget(game: Game, vehicle: Vehicle) -> None:
    towing.uncouple(game, vehicle)
    coupling.leave_memory(game, vehicle)
    drawing.erase(game, vehicle)
    game.to_draw.pop(vehicle.uuid, None)
    game.fleet.remove(vehicle)


def _adopt(game: Game, record: VehicleRecord) -> bool:
    """A row whose type or world is missing waits for it."""
    if game.fleet.get(record.uuid) or not game.survey.has_world(record.world):
        return False
    if blueprint := game.blueprint(record.type_id, record.state.engine, record.state.skin):
        vehicle = Vehicle.restored(record, game.fleet.new_handle(), blueprint)
        game.fleet.add(vehicle)
        mustering.arrive(game, vehicle)
        loaders.resume(game, vehicle)
        if record.state.flight or record.state.drive:
            holding.take_over(game, vehicle)
        driving.update_controls(game, vehicle)
        drawing.draw_soon(game, vehicle)
    return blueprint is not None


def _stopped(game: Game, record: VehicleRecord) -> VehicleRecord:
    """On land and water, the shim knows best which of the players here are aboard.

    They resume from rest, since the record's speed may be seconds older than the shim's pose.
    """
    state = record.state
    away = {player: seat for player, seat in state.crew.items() if player not in game.vicinity.players}
    if state.flight or away == state.crew:
        return record
    drive = state.drive and replace(state.drive, speed_ms=0.0, throttle=0.0)
    return replace(record, state=replace(state, crew=away, drive=drive))


def _moved(record: VehicleRecord, pose: Pose) -> VehicleRecord:
    attitude = freeze(Quaternion(pose.attitude).unit)  # Poses cross the bridge in single precision.
    if flight := record.state.flight:  # It may have turned since the record was made.
        turn = freeze(Quaternion(attitude) * Quaternion(record.state.attitude).inverse)
        flight = replace(flight, velocity_ms=rotate(turn, flight.velocity_ms))
    return replace(
        record, position=pose.position, state=replace(record.state, attitude=attitude, flight=flight)
    )
