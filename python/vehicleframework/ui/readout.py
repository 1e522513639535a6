"""Speed, gear, throttle and fuel, in a rider's action bar."""

import math

from vehicleframework.content.messages import Messages
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.liveliness import gear_of
from vehicleframework.game.switches import ON_AT_FIRST, switches_of
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.orders import ActionBar
from vehicleframework.ui import hud

UPDATE_TICKS = 4
FADE_TICKS = 2 * SECOND
"""The client lets an action bar fade after this long, so even an unchanged one is sent again."""


def show(game: Game, vehicle: Vehicle) -> None:
    """Goes on for as long as anybody rides."""
    if not vehicle.riders:
        return
    for player in vehicle.riders.values():
        hud.show(game, ride := game.rides[player])
        text = _text(game, game.messages(player), vehicle)
        if text != ride.readout or game.clock.now - ride.readout_tick >= FADE_TICKS:
            ride.readout, ride.readout_tick = text, game.clock.now
            game.outbox.order(ActionBar(player, text))
    game.fleet.later(vehicle, UPDATE_TICKS, show, game, vehicle)


def _text(game: Game, messages: Messages, vehicle: Vehicle) -> str:
    state, kind, engine = game.fleet.gauges(vehicle), vehicle.blueprint.type, vehicle.blueprint.engine
    parts = [messages.text("readout.speed", speed=round(abs(state.speed_ms) * 3.6))]
    if engine:
        label = engine.throttle_alias
        if gear := gear_of(game, vehicle):
            parts.append(messages.text("readout.gear", gear=gear.name))
            label = gear.throttle_alias
        if vehicle.running or not engine.requires_start:
            parts.append(messages.text("readout.throttle", label=label, percent=round(100 * state.throttle)))
        else:
            parts.append(
                messages.text("readout.engine-starting" if vehicle.cranking else "readout.engine-off")
            )
    elif kind.physics and not vehicle.blueprint.physics.gait:
        parts.append(messages.text("readout.bare-throttle", percent=round(100 * state.throttle)))
    if vehicle.blueprint.physics.flies:
        parts.append(messages.text("readout.height", y=round(state.position[1])))
        flipped = sorted((vehicle.switched_on ^ ON_AT_FIRST) & switches_of(vehicle.blueprint))
        parts += (messages.text(f"readout.flipped.{switch}") for switch in flipped)
    if (share := vehicle.fuel_share) is not None:
        parts.append(messages.text("readout.fuel", percent=math.ceil(100 * share)))
    return messages.text("readout.separator").join(parts)
