"""The events that cannot be cancelled."""

from vehicleframework.game.api import snapshots
from vehicleframework.game.game import Game
from vehicleframework.game.ledger import KEPT
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.api import (
    Departure,
    Listening,
    Removal,
    TellDeparture,
    TellRemoval,
    TellSpawn,
    Topic,
)
from vehicleframework.protocol.events import Resume
from vehicleframework.storage.records import VehicleRecord


def on_listening(game: Game, event: Listening) -> None:
    game.listened_to = event.topics


def of_spawn(game: Game, vehicle: Vehicle) -> None:
    """Once for each stay in memory, however often it is drawn."""
    if not (vehicle.appeared or vehicle.fate) and Topic.SPAWN in game.listened_to:
        game.outbox.order(TellSpawn(snapshots.of_vehicle(game, vehicle)))
    vehicle.appeared = True


def of_removal(game: Game, vehicle: Vehicle, reason: Removal) -> None:
    """A wreck was told of when it died. One that never appeared has only its end to be told of."""
    untold = not vehicle.fate and (vehicle.appeared or reason is not Removal.UNLOAD)
    if untold and Topic.REMOVE in game.listened_to:
        game.outbox.order(TellRemoval(snapshots.of_vehicle(game, vehicle), reason))


def of_deleted_row(game: Game, record: VehicleRecord) -> None:
    if Topic.REMOVE in game.listened_to:
        game.outbox.order(TellRemoval(snapshots.of_record(game, record), Removal.ADMIN_KILL))


def of_departure(game: Game, vehicle: Vehicle, player: str, seat: str, reason: Departure) -> None:
    """One by choice has been asked about instead."""
    if reason is not Departure.CHOICE and Topic.LEAVE in game.listened_to:
        game.outbox.order(TellDeparture(snapshots.of_vehicle(game, vehicle), player, seat, reason))


def on_resume(game: Game, event: Resume) -> None:
    """The last core told of all that is drawn, but of nobody who has left a seat since it died.

    The shim passes over a player whose quitting it has already announced.
    """
    seated = {(rider.player, rider.vehicle) for rider in event.riders}
    for vehicle in game.fleet:
        vehicle.appeared = vehicle.uuid in event.poses
        if vehicle.appeared and Topic.LEAVE in game.listened_to:
            for player, seat in _crew_in(event.kept.get(vehicle.uuid, "null")).items():
                if (player, vehicle.uuid) not in seated:
                    reason = Departure.DISPLACED if player in game.vicinity.players else Departure.QUIT
                    of_departure(game, vehicle, player, seat, reason)


def _crew_in(kept: str) -> dict[str, str]:
    record = KEPT.validate_json(kept)
    return record.state.crew if isinstance(record, VehicleRecord) else {}
