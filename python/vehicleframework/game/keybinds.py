"""From keys and clicks to a vehicle's actions."""

import re
from collections.abc import Iterator, Mapping, Set
from functools import cache, lru_cache
from typing import NamedTuple

from vehicleframework.content.controls import Action, Input
from vehicleframework.content.messages import Messages
from vehicleframework.content.states import StateKind
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.remembering import until_reload
from vehicleframework.game.switches import follows_view, hovers
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.resolved import Propulsion, Resolved
from vehicleframework.protocol.values import Key

DIRECTIONS = Key.W | Key.A | Key.S | Key.D
MODIFIERS = ("", "SPACE_", "SHIFT_")

Keybinds = Mapping[Input, Action]


def _directions(**actions: Action) -> Keybinds:
    """Each key does the same whether or not space or sneak is held."""
    return {Input(prefix + key): action for prefix in MODIFIERS for key, action in actions.items()}


_STEERING = _directions(A=Action.TURN_LEFT, D=Action.TURN_RIGHT)
_PEDALS = _directions(W=Action.FORWARD, S=Action.BACKWARD)
_UTILITIES = {Input.HOTBAR_8: Action.HORN, Input.HOTBAR_9: Action.LIGHTS}
_CAR = {**_PEDALS, **_STEERING, Input.SPACE: Action.BRAKE, **_UTILITIES}
_SHIP = {**_CAR, **_directions(W=Action.THROTTLE_UP, S=Action.THROTTLE_DOWN)}
_TRAIN = {**_SHIP, **_directions(A=Action.JUNCTION_LEFT, D=Action.JUNCTION_RIGHT)}
_MECHA = {**_CAR, Input.SPACE: Action.UP}
_AIRCRAFT = {
    **_PEDALS,
    **_directions(A=Action.ROLL_LEFT, D=Action.ROLL_RIGHT),
    Input.SPACE: Action.UP,
    Input.SHIFT: Action.DOWN,
    Input.SWAP: Action.SEAT_SELECTION,
    Input.HOTBAR_5: Action.VIEW_CONTROL,
    Input.HOTBAR_6: Action.VTOL_MODE,
    Input.HOTBAR_7: Action.GEAR,
    Input.HOTBAR_8: Action.AIR_BRAKE,
    Input.HOTBAR_9: Action.LIGHTS,
}


def keybinds_of(vehicle: Vehicle) -> Keybinds:
    """Those of its current state. Nobody is ever left without a key that gets them out."""
    return _keybinds(vehicle.blueprint, vehicle.state, vehicle.switched_on)


@until_reload
def _keybinds(blueprint: Blueprint, now: StateKind, switched_on: frozenset[Action]) -> Keybinds:
    kind = blueprint.type
    turns_by_keys = hovers(blueprint, switched_on) and not follows_view(blueprint, switched_on)
    states = kind.states.present()
    sources = (now, StateKind.GROUND) if kind.physics else (now,)
    written = (states[state].keybinds for state in sources if state in states)
    keybinds = next((found for found in written if found is not None), None)
    if keybinds is None:
        keybinds = _defaults(blueprint.physics, now, turns_by_keys) if kind.physics else {}
    if Action.SEAT_SELECTION in keybinds.values():
        return keybinds
    spare = next((key for key in (Input.SHIFT, Input.SWAP) if key not in keybinds), Input.SHIFT)
    return {**keybinds, spare: Action.SEAT_SELECTION}


def _defaults(physics: Resolved, state: StateKind, turns_by_keys: bool) -> Keybinds:
    if physics.buffers:
        return _TRAIN
    if physics.airframe is None:
        return {Propulsion.MECHA: _MECHA, Propulsion.MARINE: _SHIP}.get(physics.propulsion, _CAR)
    keybinds = dict(_AIRCRAFT)
    if turns_by_keys:
        keybinds |= _STEERING
    if state is not StateKind.FLYING:
        keybinds[Input.SHIFT] = Action.SEAT_SELECTION
    return keybinds


@cache
def inputs_of(keys: Key) -> frozenset[Input]:
    """Shift or space turns W into SHIFT_W or SPACE_W, and so on; shift wins when both are held."""
    prefix = "SHIFT_" if Key.SHIFT in keys else "SPACE_" if Key.SPACE in keys else ""
    directions = {Input(f"{prefix}{key.name}") for key in keys & DIRECTIONS}
    return frozenset(directions | {Input(f"{key.name}") for key in keys & ~DIRECTIONS})


class Keystroke(NamedTuple):
    held: Key
    inputs: frozenset[Input]
    """A key that is up again already still counts for this tick."""
    pressed: frozenset[Input]
    """Those that have just gone down."""


@lru_cache(maxsize=1024)
def keystroke(held: int, tapped: int) -> Keystroke:
    inputs = inputs_of(Key(held | tapped))
    return Keystroke(Key(held), inputs, inputs - inputs_of(Key(held & ~tapped)))


@cache
def input_of(button: str, keys: Key) -> Input:
    return Input(f"SHIFT_{button}" if Key.SHIFT in keys and button.endswith("CLICK") else button)


def name_of(messages: Messages, key: Input) -> str:
    held, _, pressed = key.partition("_")
    names = (held, pressed) if pressed and held in ("SHIFT", "SPACE") else (key,)
    return " + ".join(messages.text(f"keys.{name}") for name in names)


def meanings(keybinds: Keybinds, working: Set[Action], elevation: int = 0) -> Iterator[tuple[Input, str]]:
    """Each key that is worth listing, with the message that says what it does. `elevation` is a `Mount`'s."""
    for key, action in keybinds.items():
        bare = Input(re.sub(r"^(SHIFT|SPACE)_", "", key))
        if action in working and (bare is key or keybinds.get(bare) is not action):
            rise = elevation * ((action is Action.WEAPON_UP) - (action is Action.WEAPON_DOWN))
            yield key, {1: "keybinds.raise", -1: "keybinds.lower"}.get(rise, f"actions.{action}")


def actions_of(vehicle: Vehicle, inputs: Set[Input]) -> frozenset[Action]:
    return _actions(vehicle.blueprint, vehicle.state, vehicle.switched_on, frozenset(inputs))


@until_reload
def _actions(
    blueprint: Blueprint, now: StateKind, switched_on: frozenset[Action], inputs: frozenset[Input]
) -> frozenset[Action]:
    keybinds = _keybinds(blueprint, now, switched_on)
    return frozenset(keybinds[key] for key in inputs if key in keybinds)
