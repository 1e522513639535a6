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
        if vehicle.parked_state.throttle and not vehicle.running:
            ignition.resume(game, vehicle, driving.update_controls)
        _look_ahead(game, vehicle)
    elif not vehicle.setting_off:
        end_hold(game, vehicle, at_rest=True)


def _look_ahead(game: Game, vehicle: Vehicle) -> None:
    """It is held a moment longer, or it would brake from full speed for terrain that has yet to come."""
    handle, world, sections = game.fleet.new_handle(), vehicle.world, set[Cell]()
    for car in vehicle.cars:
        sections |= way_ahead(game.terrain, world, car.blueprint.physics, car.parked_state)
    game.survey.cover(handle, world, sections, hold=True)
    game.clock.after(PATIENCE_TICKS, partial(game.survey.uncover, handle))
    vehicle.held_until, vehicle.setting_off = game.clock.now + PATIENCE_TICKS, True
    _go_on_when_known(game, vehicle, sections)


def _go_on_when_known(game: Game, vehicle: Vehicle, sections: Set[Cell]) -> None:
    if vehicle.held_until is None or not vehicle.setting_off:
        return
    known = game.terrain.knows_all(vehicle.world, sections)
    if known or not vehicle.captains or game.clock.now + 1 >= vehicle.held_until:
        end_hold(game, vehicle, at_rest=not vehicle.captains)
    else:
        game.fleet.after(vehicle, 1, _go_on_when_known, game, vehicle, sections)


def end_hold(game: Game, vehicle: Vehicle, *, at_rest: bool) -> None:
    vehicle.held_until, vehicle.setting_off = None, False
    if at_rest:
        game.fleet.park(vehicle)
    game.fleet.wake(vehicle)
