"""Riders who were cut off get their seats back, and a vehicle waits for its captain."""

import math

from vehicleframework.content.vehicle import SeatKind
from vehicleframework.game import driving, riding, setting_off, transfers
from vehicleframework.game.clock import SECOND
from vehicleframework.game.exits import liquid_below
from vehicleframework.game.fleet import SURROUNDINGS
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Stage, Vehicle, is_vessel
from vehicleframework.physics.state import MotionState
from vehicleframework.protocol.api import Departure
from vehicleframework.protocol.events import PlayerLeft, PlayerSeen
from vehicleframework.storage.requests import Recall, Search

HOLD_TICKS = 120 * SECOND
CLEARANCE = 3.0
"""The blocks above water or lava at which an aircraft stops being set down."""
RETURN_TICKS = 30 * SECOND
"""How long after joining a player may still be put back in their seat."""
NEAR = 32.0
"""The blocks that a vehicle may have moved over land meanwhile."""


def on_player_seen(game: Game, event: PlayerSeen) -> None:
    game.vicinity.see(event)
    if event.player not in game.join_ticks:
        game.join_ticks[event.player] = game.clock.now
        transfers.look_up(game, event.player)
        game.outbox.request(Search(("roster",), owner=event.player))
        game.outbox.request(Recall(riding.seat_note(event.player).subject, ("seat", event.player)))
        for vehicle in game.fleet:
            if event.player in vehicle.absent:
                recall_crew(game, vehicle)


def on_player_left(game: Game, event: PlayerLeft) -> None:
    if ride := game.rides.get(event.player):
        vehicle, state = ride.vehicle, game.fleet.state_of(ride.vehicle)
        vehicle.absent[ride.player] = ride.seat
        if not (state.airborne or is_vessel(vehicle.blueprint)):
            vehicle.left_at[ride.player] = state.position
        if vehicle.captains == [ride.player] and _is_under_way(state):
            hold(game, vehicle)
    riding.release(game, event.player, Departure.QUIT)
    game.vicinity.lose(event.player)
    game.join_ticks.pop(event.player, None)
    game.intents.pop(event.player, None)


def take_over(game: Game, vehicle: Vehicle) -> None:
    """For a vehicle that has just been loaded with the motion that it had.

    One that nobody is coming back to stops or comes down, except that an airship may be left to hover.
    """
    seats = vehicle.blueprint.seats
    awaited = any(seat in seats and seats[seat].kind is SeatKind.CAPTAIN for seat in vehicle.absent.values())
    state = vehicle.parked_state
    if not (state.airborne or (awaited and _is_under_way(state))):
        game.fleet.park(vehicle)
    elif awaited or not vehicle.blueprint.type.components.balloon:
        hold(game, vehicle, HOLD_TICKS if awaited else 0)


def hold(game: Game, vehicle: Vehicle, ticks: int = HOLD_TICKS) -> None:
    """It keeps its speed, and goes on when somebody takes the controls."""
    vehicle.held_until, vehicle.setting_off = game.clock.now + ticks, False
    game.fleet.lift(vehicle)
    game.fleet.watch_surroundings(vehicle)
    game.fleet.later(vehicle, SECOND, _mind, game, vehicle)


def prepare_for(game: Game, vehicle: Vehicle, player: str) -> None:
    """Loads the ground under a vehicle whose rider may have joined far from it."""
    if vehicle.stage is Stage.HIDDEN and _is_returning(game, vehicle, player):
        handle = game.fleet.new_handle()
        game.survey.cover(handle, vehicle.world, game.fleet.sections_under(vehicle, SURROUNDINGS), hold=True)
        game.clock.after(RETURN_TICKS, lambda: game.survey.uncover(handle))


def is_awaited(game: Game, vehicle: Vehicle) -> bool:
    return any(_is_returning(game, vehicle, player) for player in vehicle.absent)


def recall_crew(game: Game, vehicle: Vehicle) -> None:
    if vehicle.stage is not Stage.DRAWN:
        return
    for player, seat in list(vehicle.absent.items()):
        if _is_returning(game, vehicle, player):
            riding.return_to(game, vehicle, player, seat)
        elif player in game.vicinity.players:
            riding.give_up_on(game, vehicle, player)


def _is_returning(game: Game, vehicle: Vehicle, player: str) -> bool:
    seen, position = game.vicinity.players.get(player), game.fleet.state_of(vehicle).position
    if not (seen and player in vehicle.absent) or player in game.rides or seen.place.world != vehicle.world:
        return False
    just_joined = game.clock.now - game.join_ticks[player] <= RETURN_TICKS
    return just_joined and math.dist(vehicle.left_at.get(player, position), position) <= NEAR


def _is_under_way(state: MotionState) -> bool:
    return bool(state.airborne or state.speed_ms or state.throttle)


def _mind(game: Game, vehicle: Vehicle) -> None:
    """Ends the wait, and then watches an aircraft's way down for anything that would swallow it."""
    if vehicle.held_until is None and not vehicle.setting_down:
        return
    if game.clock.now < (vehicle.held_until or 0) and not vehicle.fate:
        game.fleet.later(vehicle, SECOND, _mind, game, vehicle)
        return
    state = game.fleet.state_of(vehicle)
    if not (state.airborne or vehicle.setting_down):
        setting_off.end_hold(game, vehicle, at_rest=True)
        return
    position = state.position
    if (
        vehicle.blueprint.physics.floats
        or liquid_below(game.terrain, vehicle.world, position, CLEARANCE) is False
    ):
        vehicle.held_until, vehicle.setting_down = None, True
        driving.update_controls(game, vehicle)
        game.fleet.wake(vehicle)
        game.fleet.later(vehicle, 2, _mind, game, vehicle)
    else:
        hold(game, vehicle, 0)
        game.fleet.save(vehicle)
