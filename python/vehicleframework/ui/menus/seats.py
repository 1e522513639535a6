"""The menu that a click on a vehicle opens: its seats and containers, and the way to all else."""

import json
import math
from collections.abc import Iterator

from vehicleframework.content.vehicle import Seat, SeatKind
from vehicleframework.game import access, carrying, engine_swaps, ownership, riding
from vehicleframework.game.access import Asker, Deed
from vehicleframework.game.api import asking
from vehicleframework.game.clock import SECOND
from vehicleframework.game.fittings import cargo, mobs
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.api import Departure, Topic
from vehicleframework.protocol.creatures import PickMob
from vehicleframework.protocol.events import MenuClicked
from vehicleframework.protocol.screen import CloseMenu
from vehicleframework.ui.menus import settings
from vehicleframework.ui.menus.menu import Menu

PICKING_TICKS = 30 * SECOND


def open_menu(game: Game, vehicle: Vehicle, asker: Asker, page: int = 0) -> None:
    menu, manager = Menu(game, vehicle, "seats"), access.may_manage(vehicle, asker.player, asker.permissions)
    messages = game.messages(asker.player)
    for seat in vehicle.blueprint.seats.values():
        name = messages.text(
            "menu.seat", seat=seat.bone.replace("_", " "), role=messages.text(f"seats.{seat.kind}")
        )
        material, lore = _look(game, vehicle, seat, asker)
        menu.list(material, name, lore, "seat", seat.bone, vehicle.riders.get(seat.bone))
    if access.is_trusted(game, vehicle, asker):
        for key, hold in cargo.holds_of(game, vehicle, asker.player).items():
            menu.list("chest", hold.name, (), "cargo", key)
    if manager and not vehicle.riders:
        menu.fix(4, "hopper", messages.text("menu.pick-up"), "pick-up")
    if manager and vehicle.engine_part:
        menu.fix(5, "piston", messages.text("menu.remove-engine"), "remove-engine")
    menu.fix(6, "book", vehicle.name, "page", page, lore=_status(game, vehicle, asker.player))
    if vehicle.owner is None:
        menu.fix(7, "name_tag", messages.text("menu.claim"), "claim")
    elif manager:
        menu.fix(7, "comparator", messages.text("menu.settings"), "settings")
    if asker.player in vehicle.riders.values():
        menu.fix(8, "barrier", messages.text("menu.get-out"), "get-out")
    menu.open(asker.player, messages.text("menu.title", vehicle=vehicle.name), page)


def choose(game: Game, vehicle: Vehicle, click: MenuClicked, action: list[object]) -> None:
    player = click.player
    if action[0] not in ("page", "settings"):
        game.outbox.order(CloseMenu(player))
    match action:
        case ["seat", str(bone), shown_rider] if seat := vehicle.blueprint.seats.get(bone):
            _choose_seat(game, vehicle, click, seat, shown_rider)
        case ["get-out"] if ride := game.rides.get(player):
            if asking.allows(game, Topic.LEAVE, ride.vehicle, click, ride.seat):
                riding.get_out(game, ride, Departure.CHOICE)
        case ["cargo", str(key)]:
            access.require(game, vehicle, click, Deed.CARGO)
            cargo.open_hold(game, vehicle, player, key)
        case ["pick-up"]:
            access.require(game, vehicle, click, Deed.PICKUP)
            carrying.pick_up(game, vehicle, player)
        case ["remove-engine"]:
            access.require(game, vehicle, click, Deed.ENGINE)
            engine_swaps.remove(game, vehicle, player)
        case ["claim"] if vehicle.owner is None:
            # The owner of a train's first car has a right to all the others.
            for car in vehicle.cars if vehicle.cars[0] is vehicle else [vehicle]:
                access.require(game, car, click, Deed.CLAIM)
            access.require_type(click.permissions, vehicle.blueprint.type)
            access.require_room_for_another(game, player, unlimited=access.is_unlimited(click.permissions))
            if asking.allows(game, Topic.CLAIM, vehicle, click):
                ownership.hand_over(game, vehicle, player)
                game.tell_when_saved(player, "settings.claimed", vehicle=vehicle.name)
        case ["settings"]:
            access.require(game, vehicle, click, Deed.SETTINGS)
            settings.open_menu(game, vehicle, player)
        case ["page", int(page)]:
            open_menu(game, vehicle, click, page)


def _choose_seat(game: Game, vehicle: Vehicle, click: MenuClicked, seat: Seat, shown_rider: object) -> None:
    """Only a rider whom the menu showed is put out, and never one who has just won a race for the seat."""
    rider = vehicle.riders.get(seat.bone)
    if seat.kind is SeatKind.ENTITY:
        access.require(game, vehicle, click, Deed.MOBS)
        if seat.bone in vehicle.mobs:
            mobs.release(game, vehicle, seat.bone)
        else:
            game.outbox.order(PickMob(click.player, json.dumps([vehicle.uuid, seat.bone]), PICKING_TICKS))
            game.tell(click.player, "mobs.pick")
    elif rider and rider == shown_rider and _may_eject(vehicle, click, rider):
        ownership.eject(game, vehicle, seat.bone)
    elif rider != click.player:
        access.require_seat(game, vehicle, click, click.tags, seat)
        riding.board(game, vehicle, click.player, seat.bone)


def _may_eject(vehicle: Vehicle, asker: Asker, rider: str) -> bool:
    in_charge = asker.player == vehicle.owner or (vehicle.owner and access.ADMIN in asker.permissions)
    return bool(in_charge) and rider != asker.player


def _look(game: Game, vehicle: Vehicle, seat: Seat, asker: Asker) -> tuple[str, list[str]]:
    messages = game.messages(asker.player)
    if seat.bone in vehicle.mobs:
        return "gray_concrete", [messages.text("menu.seat-with-mob")]
    if seat.kind is SeatKind.ENTITY:
        return "cyan_concrete", [messages.text("menu.seat-for-mobs")]
    if rider := game.vicinity.players.get(vehicle.riders.get(seat.bone, "")):
        ejecting = [messages.text("menu.eject")] if _may_eject(vehicle, asker, rider.player) else []
        return "yellow_concrete", [messages.text("menu.seat-taken", player=rider.name), *ejecting]
    return "green_concrete", [messages.text("menu.seat-free")]


def _status(game: Game, vehicle: Vehicle, player: str) -> Iterator[str]:
    messages = game.messages(player)
    if vehicle.owner_name:
        yield messages.text("menu.owner", owner=vehicle.owner_name)
    if vehicle.engine_part:
        yield messages.text(
            "menu.engine", engine=engine_swaps.item_of(game, vehicle.engine_part, player).name
        )
    for part, vital in vehicle.blueprint.vitals.items():
        left, full = f"{vital.health * vehicle.health(part):.0f}", f"{vital.health:.0f}"
        yield messages.text("menu.health", component=vital.label, health=left, full=full)
    if (fuel := vehicle.blueprint.fuel) and (share := vehicle.fuel_share) is not None:
        yield messages.text("menu.fuel", fuel=fuel.name, percent=math.ceil(100 * share))
