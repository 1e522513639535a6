"""What a rider's keys and buttons set off."""

from collections.abc import Set
from dataclasses import dataclass

from vehicleframework.content.controls import Action, Input
from vehicleframework.game import driving, liveliness, riding
from vehicleframework.game.access import Asker
from vehicleframework.game.fittings import lights
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.keybinds import actions_of, input_of, keybinds_of, keystroke, name_of
from vehicleframework.game.weapons import firing
from vehicleframework.protocol.events import ButtonPressed, KeysChanged, Mounted
from vehicleframework.ui import menus, readout


@dataclass(frozen=True, slots=True)
class _Rider:
    """A key comes without permissions. They are checked when a button of the menu is clicked."""

    player: str
    permissions: Set[str] = frozenset()


def on_mounted(game: Game, event: Mounted) -> None:
    before = game.rides.get(event.player)
    boarding = before is None
    riding.on_mounted(game, event)
    if ride := game.rides.get(event.player):
        vehicle = ride.vehicle
        readout.show(game, vehicle)
        game.fleet.later(vehicle, 1, liveliness.follow, game, vehicle)
        menu_keys = [key for key, action in keybinds_of(vehicle).items() if action is Action.SEAT_SELECTION]
        if boarding and Input.SHIFT not in menu_keys:
            game.tell(event.player, "riding.way-out", keys=name_of(game.messages(event.player), menu_keys[0]))
        if ride.gun and ride is not before:
            game.tell(event.player, "weapons.manned", weapon=ride.gun.weapon.name)
        if boarding and vehicle.blueprint.physics.airframe and event.player in vehicle.captains:
            game.tell(event.player, "flying.by-view" if vehicle.follows_view else "flying.by-keys")


def on_keys_changed(game: Game, event: KeysChanged) -> None:
    if ride := game.rides.get(event.player):
        driving.press(game, ride, stroke := keystroke(event.held, event.tapped))
        _fire_once(game, ride, stroke.pressed)


def on_button_pressed(game: Game, event: ButtonPressed) -> None:
    if ride := game.rides.get(event.player):
        _press(game, ride, input_of(event.button, ride.held))


def right_click(game: Game, ride: Ride, asker: Asker) -> bool:
    """For a click that lands on a vehicle. False if nothing is bound to it."""
    button = input_of(Input.RIGHT_CLICK, ride.held)
    if bound := button in keybinds_of(ride.vehicle) or bool(ride.gun and button in ride.gun.keybinds):
        _press(game, ride, button, asker)
    return bound


def _press(game: Game, ride: Ride, button: Input, asker: Asker | None = None) -> None:
    driving.tap(game, ride, button)
    _fire_once(game, ride, {button}, asker)


def _fire_once(game: Game, ride: Ride, inputs: Set[Input], asker: Asker | None = None) -> None:
    """Runs the actions that answer a press, rather than a hold, and hands the rest to the rider's weapon."""
    vehicle = ride.vehicle
    firing.press(game, ride, inputs)
    for action in sorted(actions_of(vehicle, inputs) - driving.HELD):
        if action is Action.SEAT_SELECTION:
            menus.seats.open_menu(game, vehicle, asker or _Rider(ride.player))
        elif action is Action.LIGHTS:
            lights.switch(game, vehicle)
        elif action is Action.MOVE:
            game.fleet.wake(vehicle)
        elif action is Action.HORN and ride.player in vehicle.captains:
            lights.sound_horn(game, vehicle)
        else:
            driving.flip(game, ride, action)
