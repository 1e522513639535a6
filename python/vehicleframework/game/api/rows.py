"""Changing a vehicle that is not in memory."""

from vehicleframework.game.api.answers import CallError
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.game import Game
from vehicleframework.protocol.api import Failure
from vehicleframework.storage.records import VehicleRecord


def blueprint_of(game: Game, type_id: str, engine: str | None = None, skin: str | None = None) -> Blueprint:
    if blueprint := game.blueprint(type_id, engine, skin):
        return blueprint
    raise CallError(Failure.UNKNOWN_TYPE, f'No file defines a vehicle "{type_id}".')


def store(game: Game, record: VehicleRecord) -> None:
    game.ledger.write(record.uuid, record)
    game.ledger.release(record.uuid)
