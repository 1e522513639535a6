"""The call for a new vehicle. It begins as a row, so that it needs neither a player nor a chunk."""

import math
from collections.abc import Set
from dataclasses import replace
from functools import partial

from vehicleframework.game import loading, ownership
from vehicleframework.game.api import rows, snapshots
from vehicleframework.game.api.answers import CallError, answer_when_saved, answering
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.spawning import LIFTS, READING_TICKS
from vehicleframework.game.survey import sections_around
from vehicleframework.game.trains import railing
from vehicleframework.game.vehicle_items import Crate, built_from
from vehicleframework.geometry.rotations import from_yaw
from vehicleframework.physics.motion import fits, footprint
from vehicleframework.physics.state import MotionState
from vehicleframework.protocol.api import Failure, Snapshot, SpawnCalled
from vehicleframework.protocol.values import Cell, Place

PATIENCE_TICKS = SECOND
"""Blocks that have not come by then are taken to be in an unloaded chunk."""


def begin(game: Game, call: SpawnCalled) -> None:
    """Has the blocks there read afresh, since a plugin's own edits raise no event. It changes nothing yet."""
    blueprint, world = rows.blueprint_of(game, call.type.lower()), call.place.world
    _require_in_a_world(game, call.place)
    low, high = footprint(blueprint.physics, _raised(blueprint, call.place, 0.0))
    handle, sections = game.fleet.new_handle(), sections_around(low, high, max(LIFTS))
    game.survey.cover(handle, world, sections)
    game.survey.refresh(handle)
    game.clock.after(PATIENCE_TICKS, partial(game.survey.uncover, handle))
    game.clock.after(READING_TICKS, partial(_look, game, call, sections, game.clock.now + PATIENCE_TICKS))


def _look(game: Game, call: SpawnCalled, sections: Set[Cell], deadline: int) -> None:
    with answering(game, call):
        _require_in_a_world(game, call.place)
        if game.clock.now >= deadline or game.terrain.knows_all(call.place.world, sections):
            answer_when_saved(game, call, _spawn(game, call))
        else:
            game.clock.after(1, partial(_look, game, call, sections, deadline))


def _spawn(game: Game, call: SpawnCalled) -> Snapshot:
    blueprint = rows.blueprint_of(game, call.type.lower())
    room, record = _find_room(game, blueprint, call.place), built_from(game, blueprint, Crate.new(blueprint))
    state = replace(record.state, attitude=room.attitude)
    record = replace(record, world=call.place.world, position=room.position, state=state)
    record = ownership.handed_over(game, record, call.owner, call.owner_name)
    rows.store(game, record)
    if game.vicinity.is_near(record.world, record.position) and (vehicle := loading.load(game, record)):
        railing.snap(game, vehicle)
    return snapshots.of_record(game, record)


def _find_room(game: Game, blueprint: Blueprint, place: Place) -> MotionState:
    """Blocks that are unknown count as room."""
    for lift in LIFTS:
        state = _raised(blueprint, place, lift)
        if fits(game.terrain, place.world, blueprint.physics, state) is not False:
            return state
    raise CallError(Failure.NO_ROOM, f"There is no room for {blueprint.type.id} at {_spelled(place)}.")


def _raised(blueprint: Blueprint, place: Place, lift: float) -> MotionState:
    x, y, z = place.position
    return MotionState((x, y + lift - blueprint.model.low[1], z), from_yaw(place.yaw))


def _require_in_a_world(game: Game, place: Place) -> None:
    if not game.survey.has_world(place.world):
        raise CallError(Failure.UNKNOWN_WORLD, f"The world {place.world} is not loaded.")
    bounds = game.terrain.bounds[:, game.terrain.world_id(place.world)]
    if not all(bounds[axis] <= at < bounds[axis + 3] for axis, at in enumerate(place.position)):
        raise CallError(Failure.OUT_OF_RANGE, f"{_spelled(place)} is outside the world's border or height.")
    if not math.isfinite(place.yaw):
        raise CallError(Failure.OUT_OF_RANGE, f"The yaw must be finite, not {place.yaw}.")


def _spelled(place: Place) -> str:
    x, y, z = place.position
    return f"{x:.1f} {y:.1f} {z:.1f} in {place.world}"
