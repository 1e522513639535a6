"""Speed, gear, throttle and fuel, in a rider's action bar."""

import math

from vehicleframework.content.controls import Action
from vehicleframework.content.messages import Messages
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.liveliness import gear_of
from vehicleframework.game.remembering import until_reload
from vehicleframework.game.switches import ON_AT_FIRST, switches_of
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.screen import ActionBar
from vehicleframework.ui import hud

UPDATE_TICKS = 4
FADE_TICKS = 2 * SECOND
"""The client lets an action bar fade after this long, so even an unchanged one is sent again."""


def show(game: Game, vehicle: Vehicle) -> None:
    """Goes on for as long as anybody rides."""
    if _update(game, vehicle):
        game.fleet.every(vehicle, UPDATE_TICKS, _update, game, vehicle)


def _update(game: Game, vehicle: Vehicle) -> bool:
    if not vehicle.riders:
        return False
    state, blueprint, now = game.fleet.gauges(vehicle), vehicle.blueprint, game.clock.now
    speed, percent = round(abs(state.speed_ms) * 3.6), round(100 * state.throttle)
    gear, running, cranking = gear_of(game, vehicle), vehicle.running, vehicle.cranking
    gear_names = (gear.name, gear.throttle_alias) if gear else None
    height = round(state.position[1]) if blueprint.physics.flies else None
    fuel = None if (share := vehicle.fuel_share) is None else math.ceil(100 * share)
    for player in vehicle.riders.values():
        ride, messages = game.rides[player], game.messages(player)
        hud.show(game, ride, messages)
        text = (
            _speed(messages, speed)
            + _drive(messages, blueprint, gear_names, running, cranking, percent)
            + ("" if height is None else _flight(messages, blueprint, height, vehicle.switched_on))
            + ("" if fuel is None else _fuel(messages, fuel))
        )
        if text != ride.readout or now - ride.readout_tick >= FADE_TICKS:
            ride.readout, ride.readout_tick = text, now
            game.outbox.order(ActionBar(player, text))
    return True


@until_reload
def _speed(messages: Messages, kmh: int) -> str:
    return messages.text("readout.speed", speed=kmh)


@until_reload
def _drive(
    messages: Messages,
    blueprint: Blueprint,
    gear: tuple[str, str] | None,
    running: bool,
    cranking: bool,
    percent: int,
) -> str:
    """`gear` is its name, and what its throttle is called."""
    if (engine := blueprint.engine) is None:
        bare = blueprint.type.physics and not blueprint.physics.gait
        return _further(messages, "readout.bare-throttle", percent=percent) if bare else ""
    text = _further(messages, "readout.gear", gear=gear[0]) if gear else ""
    if running or not engine.requires_start:
        label = gear[1] if gear else engine.throttle_alias
        return text + _further(messages, "readout.throttle", label=label, percent=percent)
    return text + _further(messages, "readout.engine-starting" if cranking else "readout.engine-off")


@until_reload
def _flight(messages: Messages, blueprint: Blueprint, y: int, switched_on: frozenset[Action]) -> str:
    flipped = sorted((switched_on ^ ON_AT_FIRST) & switches_of(blueprint))
    notes = (_further(messages, f"readout.flipped.{switch}") for switch in flipped)
    return _further(messages, "readout.height", y=y) + "".join(notes)


@until_reload
def _fuel(messages: Messages, percent: int) -> str:
    return _further(messages, "readout.fuel", percent=percent)


def _further(messages: Messages, key: str, /, **arguments: object) -> str:
    return messages.text("readout.separator") + messages.text(key, **arguments)
