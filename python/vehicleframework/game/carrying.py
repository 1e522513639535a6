"""Picking a vehicle up, and putting it down again."""

from dataclasses import replace

from vehicleframework.game import access, loading, spawning, transfers
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.trains import recorder
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.vehicle_items import PACKED, Crate, built_from, crate_in, pack
from vehicleframework.protocol.api import Removal
from vehicleframework.protocol.events import ItemTaken, ItemUsed
from vehicleframework.protocol.values import Place
from vehicleframework.storage.records import Note, VehicleRecord
from vehicleframework.storage.requests import Recall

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
    recorder.eject(game, vehicle, player)
    record = vehicle.record(state)
    alone = replace(record.state, drive=None, crew={}, left_at={}, towed_by=None, train=None)
    packed = replace(record, state=alone)
    loading.delete(game, vehicle, Removal.PICK_UP)
    transfers.give(game, player, pack(game, player, vehicle.blueprint, packed))
    game.tell_when_saved(player, "carrying.picked-up", vehicle=vehicle.name)


def give_new(game: Game, blueprint: Blueprint, player: str) -> None:
    """It is listed under the player's name, and becomes the property of whoever places it."""
    record = built_from(game, blueprint, Crate.new(blueprint))
    named = replace(record, state=replace(record.state, owner_name=game.vicinity.players[player].name))
    transfers.give(game, player, pack(game, player, blueprint, named))


def reissue(game: Game, blueprint: Blueprint, crate_id: str, record: VehicleRecord, player: str) -> None:
    """The old item, wherever it is, is used up."""
    game.ledger.note(Note(crate_id, crate_id, None))
    transfers.give(game, player, pack(game, player, blueprint, record))


def on_item_used(game: Game, event: ItemUsed) -> None:
    crate = crate_in(event.item)
    if crate is None or crate.id in game.placing:
        return
    if (blueprint := game.blueprint(crate.type_id)) is None:
        raise RefusalError("carrying.type-gone")
    access.require_permission(event.permissions, access.Deed.PLACE.permission)
    access.require_type(event.permissions, blueprint.type)
    access.require_room_for_another(game, event.player, unlimited=access.is_unlimited(event.permissions))
    if crate.id:
        game.outbox.request(Recall(crate.id, ("place", event)))
    else:
        _take(game, event, PACKED.dump_json(built_from(game, blueprint, crate)).decode())


def unpack(game: Game, event: ItemUsed, crate_id: str, packed: str | None) -> None:
    """Of several copies, only one at a time is on its way out of a hand."""
    if packed is None:
        game.tell(event.player, "carrying.used-up")
    elif crate_id not in game.placing:
        game.placing.add(crate_id)
        _take(game, event, packed)


def put_down(game: Game, event: ItemTaken, packed: str, place: Place, unlimited: bool) -> bool:
    crate, record = crate_in(event.item), PACKED.validate_json(packed)
    crate_id = crate.id if crate else None
    game.placing -= {crate_id}
    blueprint = game.blueprint(record.type_id, record.state.engine, record.state.skin)
    if not (event.taken and blueprint and game.survey.has_world(place.world)):
        return False
    access.require_room_for_another(game, event.player, unlimited=unlimited)
    spawning.spawn(game, blueprint, event.player, place, record, paid=event.item)
    if crate_id:
        game.ledger.note(Note(crate_id, crate_id, None))
    return True


def _take(game: Game, event: ItemUsed, packed: str) -> None:
    where = event.place.world, event.place.position, event.place.yaw
    transfers.take(
        game, event.player, event.item, "place", packed, *where, access.is_unlimited(event.permissions)
    )
