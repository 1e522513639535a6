"""What a player's keys and clicks set off."""

from collections.abc import Set

from vehicleframework.content.controls import Action, Input
from vehicleframework.game import access, driving, refuelling, riding
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.keybinds import actions_of, input_of, inputs_of, keybinds_of
from vehicleframework.protocol.events import ButtonPressed, KeysChanged, Mounted, VehicleClicked
from vehicleframework.protocol.values import Key
from vehicleframework.ui import readout, seat_menu


def on_mounted(game: Game, event: Mounted) -> None:
    riding.on_mounted(game, event)
    if ride := game.rides.get(event.player):
        readout.show(game, ride.vehicle)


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
    elif ride and (click := input_of(Input.RIGHT_CLICK, ride.held)) in keybinds_of(ride.vehicle):
        _fire_once(game, ride, {click}, event.permissions)
    elif (ride and ride.vehicle is vehicle) or access.admit(game, vehicle, event.player, event.permissions):
        seat_menu.open_menu(game, vehicle, event.player, event.permissions)


def _fire_once(game: Game, ride: Ride, inputs: set[Input], permissions: Set[str] = frozenset()) -> None:
    """Runs the actions that answer a press, rather than a hold."""
    if Action.SEAT_SELECTION in actions_of(ride.vehicle, inputs):
        seat_menu.open_menu(game, ride.vehicle, ride.player, permissions)
