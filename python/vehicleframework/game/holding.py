"""An aircraft whose pilot is gone through no choice of their own waits for them, then is set down."""

from vehicleframework.content.vehicle import SeatKind
from vehicleframework.game import driving, riding
from vehicleframework.game.clock import SECOND
from vehicleframework.game.exits import liquid_below
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.protocol.events import PlayerLeft, PlayerSeen
from vehicleframework.storage.requests import Search

HOLD_TICKS = 120 * SECOND
CLEARANCE = 3.0
"""The blocks above water or lava at which an aircraft stops being set down."""
RETURN_TICKS = 30 * SECOND
"""How long after joining a player may still be put back in their seat."""


def on_player_seen(game: Game, event: PlayerSeen) -> None:
    game.vicinity.see(event)
    if event.player not in game.join_ticks:
        game.join_ticks[event.player] = game.clock.now
        game.outbox.request(Search(("roster",), owner=event.player))
        for vehicle in game.fleet:
            if event.player in vehicle.absent:
                recall_crew(game, vehicle)


def on_player_left(game: Game, event: PlayerLeft) -> None:
    if (ride := game.rides.get(event.player)) and game.fleet.state_of(ride.vehicle).airborne:
        vehicle = ride.vehicle
        vehicle.absent[ride.player] = ride.seat
        if vehicle.captains == [ride.player]:
            hold(game, vehicle)
        game.fleet.save(vehicle)
    riding.release(game, event.player)
    game.vicinity.lose(event.player)
    game.join_ticks.pop(event.player, None)
    game.intents.pop(event.player, None)


def take_over(game: Game, vehicle: Vehicle) -> None:
    """For an aircraft that has just been loaded in the air.

    One that nobody is coming back to comes down, unless it is an airship, which may be left to hover.
    """
    seats = vehicle.blueprint.seats
    awaited = any(seat in seats and seats[seat].kind is SeatKind.CAPTAIN for seat in vehicle.absent.values())
    if awaited or not vehicle.blueprint.type.components.balloon:
        hold(game, vehicle, HOLD_TICKS if awaited else 0)


def hold(game: Game, vehicle: Vehicle, ticks: int = HOLD_TICKS) -> None:
    """It keeps its speed, and goes on when somebody takes the controls."""
    vehicle.held_until = game.clock.now + ticks
    game.fleet.lift(vehicle)
    game.fleet.watch_surroundings(vehicle)
    game.fleet.later(vehicle, SECOND, _mind, game, vehicle)


def recall_crew(game: Game, vehicle: Vehicle) -> None:
    if vehicle.stage is not Stage.DRAWN:
        return
    for player, seat in list(vehicle.absent.items()):
        if seen := game.vicinity.players.get(player):
            just_joined = game.clock.now - game.join_ticks[player] <= RETURN_TICKS
            if just_joined and seen.place.world == vehicle.world and player not in game.rides:
                riding.return_to(game, vehicle, player, seat)
            else:
                del vehicle.absent[player]
                game.fleet.save(vehicle)


def _mind(game: Game, vehicle: Vehicle) -> None:
    """Ends the wait, and then watches the way down for anything that would swallow it."""
    if vehicle.held_until is None and not vehicle.setting_down:
        return
    if game.clock.now < (vehicle.held_until or 0):
        game.fleet.later(vehicle, SECOND, _mind, game, vehicle)
        return
    position = game.fleet.state_of(vehicle).position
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
