"""Picking a vehicle up, and putting it down again."""

from vehicleframework.game import loading, spawning, transfers
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.vehicle_items import Crate, crate_in, item_of
from vehicleframework.protocol.events import ItemTaken, ItemUsed
from vehicleframework.protocol.orders import GiveItem
from vehicleframework.protocol.values import Place

STILL_MS = 0.5


def pick_up(game: Game, vehicle: Vehicle, player: str) -> None:
    state = game.fleet.state_of(vehicle)
    if vehicle.riders or vehicle.boarding:
        game.tell(player, "carrying.occupied")
    elif state.airborne or abs(state.speed_ms) > STILL_MS:
        game.tell(player, "carrying.moving")
    else:
        crate = Crate(vehicle.blueprint.type.id, vehicle.fuel, dict(vehicle.damage), vehicle.engine_part)
        loading.delete(game, vehicle)
        game.outbox.order(GiveItem(player, item_of(game, vehicle.blueprint, crate), 1))
        transfers.confirm(game, player, game.text("carrying.picked-up", vehicle=vehicle.name))


def on_item_used(game: Game, event: ItemUsed) -> None:
    crate, place = crate_in(event.item), event.place
    if crate and game.blueprint(crate.type_id):
        transfers.take(game, event.player, event.item, "place", place.world, place.position, place.yaw)
    elif crate:
        game.tell(event.player, "carrying.type-gone")


def put_down(game: Game, event: ItemTaken, place: Place) -> bool:
    crate = crate_in(event.item)
    blueprint = crate and game.blueprint(crate.type_id, crate.engine)
    if not (crate and blueprint and game.survey.has_world(place.world)):
        return False
    spawning.spawn(game, blueprint, event.player, place, crate, paid=item_of(game, blueprint, crate))
    return True
