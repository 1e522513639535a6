"""From keys and clicks to a vehicle's actions."""

from collections.abc import Mapping

from vehicleframework.content.controls import Action, Input
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.values import Key

DIRECTIONS = Key.W | Key.A | Key.S | Key.D

CAR_KEYBINDS = {
    Input.W: Action.FORWARD,
    Input.S: Action.BACKWARD,
    Input.A: Action.TURN_LEFT,
    Input.D: Action.TURN_RIGHT,
    Input.SPACE: Action.BRAKE,
    Input.SPACE_A: Action.TURN_LEFT,
    Input.SPACE_D: Action.TURN_RIGHT,
}


def keybinds_of(vehicle: Vehicle) -> Mapping[Input, Action]:
    """Those of its current state. Nobody is ever left without a key that gets them out."""
    kind = vehicle.blueprint.type
    state = kind.states.present().get(vehicle.state)
    written = state.keybinds if state else None
    keybinds = (CAR_KEYBINDS if kind.physics else {}) if written is None else written
    if Action.SEAT_SELECTION in keybinds.values():
        return keybinds
    spare = next((key for key in (Input.SHIFT, Input.SWAP) if key not in keybinds), Input.SHIFT)
    return {**keybinds, spare: Action.SEAT_SELECTION}


def inputs_of(keys: Key) -> set[Input]:
    """Shift or space turns W into SHIFT_W or SPACE_W, and so on; shift wins when both are held."""
    prefix = "SHIFT_" if Key.SHIFT in keys else "SPACE_" if Key.SPACE in keys else ""
    directions = {Input(f"{prefix}{key.name}") for key in keys & DIRECTIONS}
    return directions | {Input(f"{key.name}") for key in keys & (Key.SHIFT | Key.SPACE)}


def input_of(button: str, keys: Key) -> Input:
    return Input(f"SHIFT_{button}" if Key.SHIFT in keys and button != Input.SWAP else button)


def actions_of(vehicle: Vehicle, inputs: set[Input]) -> set[Action]:
    return {action for key, action in keybinds_of(vehicle).items() if key in inputs}
