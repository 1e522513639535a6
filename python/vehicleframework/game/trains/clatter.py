"""The `fx` of trains.yml: what a rolling train stirs up, and the sound of its wheels."""

from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.track import effects
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.state import MotionState


def roll(game: Game, vehicle: Vehicle, state: MotionState, ticks: int) -> None:
    """Call every `ticks`. Only the first car sounds, and once at most for each call."""
    if not (state.berth and state.speed_ms and vehicle.consist):
        return
    consist, fx, point = vehicle.consist, game.catalog.trains.fx, game.network.point(state.berth.place)
    effects.scatter(game, vehicle.world, point, fx)
    if consist.cars[0] is vehicle:
        rolled = consist.since_clack + abs(state.speed_ms) * ticks / SECOND
        clacks, consist.since_clack = divmod(rolled, fx.sound_interval_blocks)
        if clacks:
            effects.sound(game, vehicle.world, point, fx)
