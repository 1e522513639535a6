"""The menu that a click on a vehicle opens. Each button names its whole action, so a menu outlives a core."""

import json
import math
from collections.abc import Set

from vehicleframework.content.vehicle import Seat, SeatKind
from vehicleframework.game import access, carrying, engine_swaps, riding
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.protocol.events import MenuClicked
from vehicleframework.protocol.orders import Button, CloseMenu, OpenMenu
from vehicleframework.protocol.values import Item

COLUMNS = 9
SEATS_PER_PAGE = 5 * COLUMNS
REACH = 32.0
"""Blocks from the body within which a menu still works; players are placed only to the chunk."""


def open_menu(game: Game, vehicle: Vehicle, player: str, permissions: Set[str], page: int = 0) -> None:
    everything = list(vehicle.blueprint.seats.values())
    seats = everything[page * SEATS_PER_PAGE : (page + 1) * SEATS_PER_PAGE]
    rows = max(3, math.ceil(len(seats) / COLUMNS) + 1)
    last = rows * COLUMNS - 1
    buttons = [_seat_button(game, vehicle, slot, seat) for slot, seat in enumerate(seats)]

    def add(slot: int, material: str, label: str, *action: object) -> None:
        buttons.append(Button(slot, Item(material, name=game.text(label)), _action(vehicle, *action)))

    if (pages := math.ceil(len(everything) / SEATS_PER_PAGE)) > 1:
        add(last - 5, "arrow", "menu.more-seats", "page", (page + 1) % pages)
    buttons.append(_status_button(game, vehicle, last - 2, page))
    manager = access.may_manage(vehicle, player, permissions)
    if manager and not vehicle.riders:
        add(last - 4, "hopper", "menu.pick-up", "pick-up")
    if manager and vehicle.engine_part:
        add(last - 3, "piston", "menu.remove-engine", "remove-engine")
    if manager and game.catalog.config.allow_whitelist:
        if vehicle.locked:
            add(last - 1, "iron_door", "menu.unlock", "lock", False)
        else:
            add(last - 1, "oak_door", "menu.lock", "lock", True)
    if player in vehicle.riders.values():
        add(last, "barrier", "menu.get-out", "get-out")
    game.outbox.order(OpenMenu(player, game.text("menu.title", vehicle=vehicle.name), rows, tuple(buttons)))


def on_menu_clicked(game: Game, event: MenuClicked) -> None:
    player, permissions = event.player, event.permissions
    uuid, *action = json.loads(event.action)
    vehicle, ride = game.fleet.get(uuid), game.rides.get(player)
    if vehicle is None or not ((ride and ride.vehicle is vehicle) or _can_reach(game, vehicle, player)):
        game.outbox.order(CloseMenu(player))
        game.tell(player, "menu.out-of-reach")
        return
    match action:
        case ["seat", str(seat)]:
            game.outbox.order(CloseMenu(player))
            if vehicle.riders.get(seat) != player and access.admit(game, vehicle, player, permissions):
                riding.board(game, vehicle, player, seat)
        case ["get-out"] if ride:
            game.outbox.order(CloseMenu(player))
            riding.get_out(game, ride, by_choice=True)
        case ["pick-up"] if access.may_manage(vehicle, player, permissions):
            game.outbox.order(CloseMenu(player))
            carrying.pick_up(game, vehicle, player)
        case ["remove-engine"] if access.may_manage(vehicle, player, permissions):
            game.outbox.order(CloseMenu(player))
            engine_swaps.remove(game, vehicle, player)
        case ["lock", bool(locked)] if access.may_manage(vehicle, player, permissions):
            access.set_lock(game, vehicle, locked)
            open_menu(game, vehicle, player, permissions)
        case ["page", int(page)]:
            open_menu(game, vehicle, player, permissions, page)


def _can_reach(game: Game, vehicle: Vehicle, player: str) -> bool:
    seen, model = game.vicinity.players.get(player), vehicle.blueprint.model
    if seen is None or seen.place.world != vehicle.world or vehicle.stage is not Stage.DRAWN:
        return False
    (x, _, z), (player_x, _, player_z) = game.fleet.state_of(vehicle).position, seen.place.position
    return math.hypot(x - player_x, z - player_z) <= REACH + math.dist(model.low, model.high) / 2


def _action(vehicle: Vehicle, *action: object) -> str:
    return json.dumps([vehicle.uuid, *action])


def _seat_button(game: Game, vehicle: Vehicle, slot: int, seat: Seat) -> Button:
    rider = game.vicinity.players.get(vehicle.riders.get(seat.bone, ""))
    if seat.kind is SeatKind.ENTITY:
        material, lore = "gray_concrete", game.text("menu.seat-for-mobs")
    elif rider:
        material, lore = "yellow_concrete", game.text("menu.seat-taken", player=rider.name)
    else:
        material, lore = "green_concrete", game.text("menu.seat-free")
    name = game.text("menu.seat", seat=seat.bone.replace("_", " "), role=game.text(f"seats.{seat.kind}"))
    return Button(slot, Item(material, name=name, lore=(lore,)), _action(vehicle, "seat", seat.bone))


def _status_button(game: Game, vehicle: Vehicle, slot: int, page: int) -> Button:
    lore = [game.text("menu.owner", owner=vehicle.owner_name)] if vehicle.owner_name else []
    if vehicle.engine_part:
        lore.append(game.text("menu.engine", engine=engine_swaps.item_of(game, vehicle.engine_part).name))
    for part, full in vehicle.blueprint.physics.health.items():
        label, left = vehicle.blueprint.label(part), f"{full * vehicle.health(part):.0f}"
        lore.append(game.text("menu.health", component=label, health=left, full=f"{full:.0f}"))
    if (fuel := vehicle.blueprint.fuel) and (share := vehicle.fuel_share) is not None:
        lore.append(game.text("menu.fuel", fuel=fuel.name, percent=math.ceil(100 * share)))
    return Button(slot, Item("book", name=vehicle.name, lore=tuple(lore)), _action(vehicle, "page", page))
