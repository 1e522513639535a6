"""Picking a vehicle up, and putting it down again."""

from vehicleframework.game import access, loading, spawning, transfers
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.vehicle_items import Crate, crate_in, item_of
from vehicleframework.protocol.events import ItemTaken, ItemUsed
from vehicleframework.protocol.orders import GiveItem
from vehicleframework.protocol.values import Place

STILL_MS = 0.5


def pick_up(game: Game, vehicle: Vehicle, player: str) -> None:
    state = game.fleet.state_of(vehicle)
    if vehicle.riders or vehicle.boarding or vehicle.mobs:
        raise RefusalError("carrying.occupied")
    if state.airborne or abs(state.speed_ms) > STILL_MS:
        raise RefusalError("carrying.moving")
    if vehicle.cargo:
        raise RefusalError("carrying.laden")
    if vehicle.fires or vehicle.flooding:
        raise RefusalError("carrying.in-distress")
    crate = Crate.of(vehicle)
    loading.delete(game, vehicle)
    game.outbox.order(GiveItem(player, item_of(game, vehicle.blueprint, crate), 1))
    transfers.confirm(game, player, game.text("carrying.picked-up", vehicle=vehicle.name))


def on_item_used(game: Game, event: ItemUsed) -> None:
    crate, place = crate_in(event.item), event.place
    if crate is None:
        return
    if (blueprint := game.blueprint(crate.type_id)) is None:
        raise RefusalError("carrying.type-gone")
    access.require_permission(event.permissions, access.Deed.PLACE.permission)
    access.require_type(event.permissions, blueprint.type)
    unlimited = access.is_unlimited(event.permissions)
    access.require_room_for_another(game, event.player, unlimited=unlimited)
    where = place.world, place.position, place.yaw
    transfers.take(game, event.player, event.item, "place", *where, unlimited)


def put_down(game: Game, event: ItemTaken, place: Place, unlimited: bool) -> bool:
    crate = crate_in(event.item)
    blueprint = crate and game.blueprint(crate.type_id, crate.engine, crate.skin)
    if not (crate and blueprint and game.survey.has_world(place.world)):
        return False
    access.require_room_for_another(game, event.player, unlimited=unlimited)
    spawning.spawn(game, blueprint, event.player, place, crate, paid=item_of(game, blueprint, crate))
    return True
