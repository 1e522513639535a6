"""The tick's motion, and all that follows from it."""

import numpy as np

from vehicleframework.content.states import StateKind
from vehicleframework.game import driving, ground_log, liveliness
from vehicleframework.game.fittings import decks
from vehicleframework.game.game import Game
from vehicleframework.game.harm import deaths, flooding, impacts
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.geometry.solids import NO_SOLIDS
from vehicleframework.protocol.frames import POSE, Poses


def step(game: Game) -> Poses:
    fleet = game.fleet
    creatures, bodies = (
        game.creatures.solids(game.aboard(), on_foot_only=True) if len(fleet.motion) else ([], NO_SOLIDS)
    )
    result = fleet.step(bodies)
    moved = result.handles.tolist()
    for vehicle in map(fleet.by_handle, result.smashed):
        fleet.later(vehicle, 1, deaths.smash, game, vehicle)
    for vehicle in map(fleet.by_handle, result.wrecked):
        fleet.later(vehicle, 1, deaths.founder, game, vehicle)
    for handle, state in result.states.items():
        fleet.guarded(vehicle := fleet.by_handle(handle), _enter_state, game, vehicle, state)
    for vehicle in map(fleet.by_handle, sorted(game.decked.intersection(moved))):
        decks.take_up(game, vehicle)
    for vehicle in map(fleet.by_handle, result.settled):
        fleet.guarded(vehicle, decks.tend, game, vehicle)
    impacts.suffer(game, fleet.motion.impacts, creatures)
    ground_log.trace(game, moved)

    poses = np.empty(len(moved), POSE)
    poses["handle"], poses["position"], poses["attitude"] = moved, result.positions, result.attitudes
    return poses


def _enter_state(game: Game, vehicle: Vehicle, state: StateKind) -> None:
    """A state is news on a vehicle's first step too, so this is also where it wakes."""
    ground_log.note_state(game, vehicle, state)
    driving.enter_state(game, vehicle, state)
    flooding.watch(game, vehicle)
    game.fleet.later(vehicle, 1, liveliness.follow, game, vehicle)
