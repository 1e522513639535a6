"""A vehicle as other plugins see it."""

from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.geometry.rotations import yaw_of
from vehicleframework.protocol.api import Snapshot
from vehicleframework.protocol.values import Place
from vehicleframework.storage.records import SavedState, VehicleRecord, awaited_owner


def of_vehicle(game: Game, vehicle: Vehicle) -> Snapshot:
    return _of(game, vehicle.record(game.fleet.state_of(vehicle)), vehicle)


def of_record(game: Game, record: VehicleRecord) -> Snapshot:
    """The vehicle in memory, if there is one, is newer than its row."""
    vehicle = game.fleet.get(record.uuid)
    return of_vehicle(game, vehicle) if vehicle else _of(game, record, None)


def _of(game: Game, record: VehicleRecord, loaded: Vehicle | None) -> Snapshot:
    state = record.state
    blueprint = loaded.blueprint if loaded else game.blueprint(record.type_id, state.engine, state.skin)
    return Snapshot(
        record.uuid,
        record.type_id,
        record.name,
        None if not record.owner or record.owner.startswith(awaited_owner("")) else record.owner,
        state.owner_name,
        Place(record.world, record.position, yaw_of(state.attitude)),
        state.fuel,
        health=_shares(blueprint, state) if blueprint else {},
        riders=dict(loaded.riders) if loaded else {},
        loaded=loaded is not None,
    )


def _shares(blueprint: Blueprint, state: SavedState) -> dict[str, float]:
    lost = blueprint.rescaled(state.damage, state.full_health)
    return {part: max(0.0, 1 - lost.get(part, 0.0) / each.health) for part, each in blueprint.vitals.items()}
