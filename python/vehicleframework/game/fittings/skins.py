"""A change of skin is a change of model, so it waits for a vehicle that is empty and still."""

from vehicleframework.content.states import StateKind
from vehicleframework.game import reloading
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle import Vehicle


def worn_by(vehicle: Vehicle) -> str:
    kind = vehicle.blueprint.type
    return vehicle.skin if vehicle.skin and vehicle.skin in kind.skins else kind.model


def change(game: Game, vehicle: Vehicle, skin: str) -> None:
    if vehicle.riders or vehicle.boarding or vehicle.running or vehicle.state is StateKind.FLYING:
        raise RefusalError("skins.in-use")
    vehicle.skin = skin
    reloading.refit(game, vehicle)
    game.fleet.save(vehicle)
