"""What a right click on a vehicle means. Each reading is true if it has dealt with the click."""

from vehicleframework.game import access, engine_swaps, items, loading, ownership, refuelling, transfers
from vehicleframework.game.access import Deed
from vehicleframework.game.api import asking
from vehicleframework.game.clock import SECOND
from vehicleframework.game.fittings import cargo, mobs, towing
from vehicleframework.game.game import Game
from vehicleframework.game.harm import repairs
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.api import Removal, Topic
from vehicleframework.protocol.events import VehicleClicked
from vehicleframework.protocol.values import Item
from vehicleframework.ui import inputs, menus, trains

TAKEOVER = "takeover"
HITCHING_TICKS = 30 * SECOND


def on_vehicle_clicked(game: Game, click: VehicleClicked) -> None:
    vehicle = game.fleet.get(click.vehicle)
    if vehicle and not vehicle.fate and asking.allows(game, Topic.INTERACT, vehicle, click):
        for reading in READINGS:
            if reading(game, vehicle, click):
                return


def _take_over(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    if _intent(game, click.player) != TAKEOVER:
        return False
    if access.ADMIN in click.permissions and not asking.allows(game, Topic.CLAIM, vehicle, click):
        return True
    del game.intents[click.player]
    access.require_permission(click.permissions, access.ADMIN)
    ownership.hand_over(game, vehicle, click.player)
    game.tell_when_saved(click.player, "settings.claimed", vehicle=vehicle.name)
    return True


def _stamp_ticket(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    vehicle = access.keeper_of(vehicle)
    if not (click.item and vehicle.ticketed and items.matches(game.catalog.config.ticket_item, click.item)):
        return False
    if not access.may_manage(vehicle, click.player, click.permissions):
        return False
    access.require(game, vehicle, click, Deed.SETTINGS)
    transfers.take(game, click.player, click.item, "ticket", vehicle.uuid)
    return True


def _destroy(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    """Not from a seat, where every click lands on a vehicle."""
    if click.player in game.rides or not items.matches(game.catalog.config.destroy_item, click.item):
        return False
    access.require(game, vehicle, click, Deed.DESTROY)
    loading.delete(game, vehicle, Removal.PLAYER_DESTROY)
    game.tell_when_saved(click.player, "remove.done", vehicle=vehicle.name)
    return True


def _repair(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    if not items.matches(game.catalog.config.repair_item, click.item):
        return False
    access.require(game, vehicle, click, Deed.REPAIR)
    repairs.require_footing(game, vehicle, click.player)
    menus.repairs.open_menu(game, vehicle, click.player)
    return True


def _refuel(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    if not (click.item and refuelling.is_meant_as_fuel(game, vehicle, click.item)):
        return False
    access.require(game, vehicle, click, Deed.REFUEL)
    refuelling.refuel(game, vehicle, click.player, click.item)
    return True


def _install_engine(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    if not (click.item and engine_swaps.engine_in(click.item)):
        return False
    access.require(game, vehicle, click, Deed.ENGINE)
    engine_swaps.offer(game, vehicle, click.player, click.item)
    return True


def _press_a_button(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    ride = game.rides.get(click.player)
    return ride is not None and inputs.right_click(game, ride, click)


def _open_seats_container(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    containers = vehicle.blueprint.type.containers
    key = next(
        (key for key, each in containers.items() if vehicle.riders.get(each.seat) == click.player), None
    )
    if key is None:
        return False
    access.require(game, vehicle, click, Deed.CARGO)
    cargo.open_hold(game, vehicle, click.player, key)
    return True


def _tow(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    """A sneak-click chooses what to tow, the next hitches it, and one on a hitched vehicle parts them."""
    kind, player = vehicle.blueprint.type, click.player
    chosen, trailer = game.fleet.get(_intent(game, player) or ""), game.trailers.get(vehicle.uuid)
    hitching = kind.towing and chosen is not vehicle and chosen
    if not click.sneaking or player in game.rides or not (hitching or trailer or kind.towable):
        return False
    access.require(game, vehicle, click, Deed.TOW)
    if hitching and not hitching.fate:
        towing.hitch(game, vehicle, hitching)
        del game.intents[player]
        game.tell(player, "towing.hitched", vehicle=hitching.name, tower=vehicle.name)
    elif towed := vehicle if vehicle.towed_by else trailer:
        towing.unhitch(game, towed)
        game.tell(player, "towing.unhitched", vehicle=towed.name)
    elif kind.towable:
        game.intents[player] = game.clock.now + HITCHING_TICKS, vehicle.uuid
        game.tell(player, "towing.chosen", vehicle=vehicle.name)
    return True


def _harness(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    bones = vehicle.blueprint.harness_bones
    animal = next(filter(mobs.is_draught_animal, click.led), None)
    if not bones or not (animal or _is_plain(click.item, "lead")):
        return False
    access.require(game, vehicle, click, Deed.MOBS)
    if animal:
        mobs.harness(game, vehicle, animal)
        game.tell(click.player, "mobs.harnessed")
    elif harnessed := [bone for bone in bones if bone in vehicle.mobs]:
        mobs.release(game, vehicle, harnessed[-1])
        game.tell(click.player, "mobs.released")
    else:
        raise RefusalError("mobs.none-harnessed")
    return True


def _choose_skin(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    if not items.matches(game.catalog.config.skin_item, click.item):
        return False
    access.require(game, vehicle, click, Deed.SKIN)
    menus.skins.open_menu(game, vehicle, click.player)
    return True


def _rename(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    if not _is_plain(click.item, "name_tag"):
        return False
    access.require(game, vehicle, click, Deed.RENAME)
    menus.settings.ask(game, vehicle, click.player, "rename")
    game.tell(click.player, "rename.ask")
    return True


def _open_seat_menu(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    if click.player not in vehicle.riders.values():
        access.require_entry(game, vehicle, click, click.tags)
    menus.seats.open_menu(game, vehicle, click)
    return True


def _intent(game: Game, player: str) -> str | None:
    until, intent = game.intents.get(player, (0, None))
    return intent if game.clock.now <= until else None


def _is_plain(item: Item | None, material: str) -> bool:
    return item is not None and (item.material, item.tag) == (material, None)


READINGS = (
    _take_over,
    trains.work_recorder,
    _stamp_ticket,
    _destroy,
    _repair,
    _refuel,
    _install_engine,
    _press_a_button,
    _open_seats_container,
    trains.couple,
    _tow,
    _harness,
    _choose_skin,
    _rename,
    _open_seat_menu,
)
