"""What a player's keys and clicks set off."""

import json
from collections.abc import Set

from vehicleframework.content.controls import Action, Input
from vehicleframework.game import access, carrying, driving, engine_swaps, refuelling, riding, transfers
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.keybinds import actions_of, input_of, inputs_of, keybinds_of, name_of
from vehicleframework.protocol.events import ButtonPressed, ItemTaken, KeysChanged, Mounted, VehicleClicked
from vehicleframework.protocol.values import Key, Place
from vehicleframework.ui import readout, seat_menu


def on_mounted(game: Game, event: Mounted) -> None:
    boarding = event.player not in game.rides
    riding.on_mounted(game, event)
    if ride := game.rides.get(event.player):
        vehicle = ride.vehicle
        readout.show(game, vehicle)
        menu_keys = [key for key, action in keybinds_of(vehicle).items() if action is Action.SEAT_SELECTION]
        if boarding and Input.SHIFT not in menu_keys:
            game.tell(event.player, "riding.way-out", keys=name_of(menu_keys[0]))
        if boarding and vehicle.blueprint.physics.airframe and event.player in vehicle.captains:
            game.tell(event.player, "flying.by-view" if vehicle.follows_view else "flying.by-keys")


def on_keys_changed(game: Game, event: KeysChanged) -> None:
    if ride := game.rides.get(event.player):
        held, tapped = Key(event.held), Key(event.tapped)
        driving.press(game, ride, held, tapped)
        _fire_once(game, ride, inputs_of(held | tapped) - inputs_of(held & ~tapped))


def on_button_pressed(game: Game, event: ButtonPressed) -> None:
    if ride := game.rides.get(event.player):
        _fire_once(game, ride, {input_of(event.button, ride.held)})


def on_vehicle_clicked(game: Game, event: VehicleClicked) -> None:
    vehicle, ride = game.fleet.get(event.vehicle), game.rides.get(event.player)
    if vehicle is None:
        return
    if refuelling.is_meant_as_fuel(game, vehicle, event.item):
        if access.admit(game, vehicle, event.player, event.permissions):
            refuelling.refuel(game, vehicle, event.player, event.item)
    elif event.item and engine_swaps.engine_in(event.item):
        if access.may_manage(vehicle, event.player, event.permissions):
            engine_swaps.offer(game, vehicle, event.player, event.item)
        else:
            game.tell(event.player, "access.not-yours", vehicle=vehicle.name, owner=vehicle.owner_name)
    elif ride and (click := input_of(Input.RIGHT_CLICK, ride.held)) in keybinds_of(ride.vehicle):
        _fire_once(game, ride, {click}, event.permissions)
    elif (ride and ride.vehicle is vehicle) or access.admit(game, vehicle, event.player, event.permissions):
        seat_menu.open_menu(game, vehicle, event.player, event.permissions)


def on_item_taken(game: Game, event: ItemTaken) -> None:
    used = False
    match json.loads(event.purpose):
        case ["fuel", vehicle]:
            used = refuelling.pour(game, event, game.fleet.get(vehicle))
        case ["engine", vehicle] if event.taken:
            used = engine_swaps.install(game, event, game.fleet.get(vehicle))
        case ["place", world, [x, y, z], yaw] if event.taken:
            used = carrying.put_down(game, event, Place(world, (x, y, z), yaw))
    if event.taken and not used:
        transfers.give_back(game, event)


def _fire_once(game: Game, ride: Ride, inputs: set[Input], permissions: Set[str] = frozenset()) -> None:
    """Runs the actions that answer a press, rather than a hold."""
    for action in sorted(actions_of(ride.vehicle, inputs)):
        if action is Action.SEAT_SELECTION:
            seat_menu.open_menu(game, ride.vehicle, ride.player, permissions)
        else:
            driving.flip(game, ride, action)
