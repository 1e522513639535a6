"""A ship under way breaks the lily pads that it runs over, in its captain's name."""

import numpy as np

from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.survey import block_at
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.motion import footprint
from vehicleframework.physics.state import Gauges, MotionState
from vehicleframework.protocol.harm import BreakBlock
from vehicleframework.terrain.materials import LILY_PAD

PAD = "lily_pad"
BATCH_TICKS = 4


def mind(game: Game, ship: Vehicle, state: Gauges | MotionState, reach: float) -> None:
    """Call every `BATCH_TICKS`. `reach` is how far from its origin its footprint may extend."""
    if PAD not in game.terrain.palette.numbers:
        return
    if not game.sailing:
        game.clock.after(BATCH_TICKS - game.clock.now % BATCH_TICKS, lambda: _look_at_all(game))
    further = abs(state.speed_ms) * BATCH_TICKS / SECOND
    game.sailing[ship] = game.terrain.world_id(ship.world), *state.position, reach + further


def _look_at_all(game: Game) -> None:
    """Whole sections rule out nearly every ship."""
    ships, places = list(game.sailing), np.array(list(game.sailing.values())).T
    game.sailing.clear()
    terrain, (first, last) = game.terrain, np.floor((places[1:4] - places[4], places[1:4] + places[4]))
    pieces = terrain.pieces(places[0].astype(np.int64), first.astype(np.int64), last.astype(np.int64))
    overgrown = terrain.sections.traits[pieces.slot] & LILY_PAD != 0
    for index in dict.fromkeys(pieces.owner[overgrown].tolist()):
        game.fleet.guarded(ships[index], _break_under, game, ships[index])


def _break_under(game: Game, ship: Vehicle) -> None:
    if captain := ship.driver:
        low, high = footprint(ship.blueprint.physics, game.fleet.state_of(ship))
        for cell in game.terrain.cells_named(ship.world, PAD, block_at(low), block_at(high)):
            game.outbox.order(BreakBlock(captain, ship.world, cell, PAD))
