"""The `fx` of trains.yml: what a rolling train stirs up, and the sound of its wheels."""

from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.track import effects
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.state import Gauges, MotionState


def roll(game: Game, vehicle: Vehicle, state: Gauges | MotionState, ticks: int) -> None:
    """Call every `ticks`. Only the first car sounds, and once at most for each call."""
    consist = vehicle.consist
    if not (consist and consist.rake and vehicle.parked_state.berth and state.speed_ms):
        return
    (x, y, z), fx = state.position, game.catalog.trains.fx
    point = x, y - consist.rake.height, z
    effects.scatter(game, vehicle.world, point, fx)
    if consist.cars[0] is vehicle:
        rolled = consist.since_clack + abs(state.speed_ms) * ticks / SECOND
        clacks, consist.since_clack = divmod(rolled, fx.sound_interval_blocks)
        if clacks:
            effects.sound(game, vehicle.world, point, fx)
