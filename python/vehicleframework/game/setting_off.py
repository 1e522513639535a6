"""What becomes of a held vehicle when somebody takes its controls."""

from collections.abc import Set
from functools import partial

from vehicleframework.game import driving, ignition
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.motion import way_ahead
from vehicleframework.protocol.values import Cell

PATIENCE_TICKS = 3 * SECOND
"""For the terrain ahead. On Spigot, what is beyond the view distance comes only once the vehicle moves."""


def take_the_controls(game: Game, vehicle: Vehicle, player: str) -> None:
    """On land and water, a held vehicle goes on only for the one whom it waited for."""
    vehicle.setting_down = False
    if vehicle.held_until is None or vehicle.parked_state.airborne:
        vehicle.held_until = None
    elif player in vehicle.absent:
        _look_ahead(game, vehicle)
    else:
        _call_off(game, vehicle)


def _look_ahead(game: Game, vehicle: Vehicle) -> None:
    """It is held a moment longer, or it would brake from full speed for terrain that has yet to come."""
    ways = (
        way_ahead(game.terrain, car.world, car.blueprint.physics, car.parked_state) for car in vehicle.cars
    )
    handle, sections = game.fleet.new_handle(), frozenset[Cell]().union(*ways)
    game.survey.cover(handle, vehicle.world, sections, hold=True)
    game.clock.after(PATIENCE_TICKS, partial(game.survey.uncover, handle))
    vehicle.held_until = game.clock.now + PATIENCE_TICKS
    _go_on_when_known(game, vehicle, sections, vehicle.held_until)


def _go_on_when_known(game: Game, vehicle: Vehicle, sections: Set[Cell], held_until: int) -> None:
    if vehicle.held_until != held_until:
        return  # It is held anew, or no longer.
    if not vehicle.captains:
        _call_off(game, vehicle)
    elif game.clock.now + 1 < held_until and not all(game.terrain.knows(vehicle.world, s) for s in sections):
        game.fleet.after(vehicle, 1, _go_on_when_known, game, vehicle, sections, held_until)
    else:
        vehicle.held_until = None
        if vehicle.parked_state.throttle and not vehicle.running:
            ignition.resume(game, vehicle, driving.update_controls)
        driving.update_controls(game, vehicle)
        game.fleet.wake(vehicle)


def _call_off(game: Game, vehicle: Vehicle) -> None:
    vehicle.held_until = None
    game.fleet.park(vehicle)
