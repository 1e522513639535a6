"""One tick for all that is not on rails."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from vehicleframework.content.states import StateKind
from vehicleframework.geometry.boxes import cells_between
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.air.corridor import corridors
from vehicleframework.physics.air.flight import fly
from vehicleframework.physics.batch import Batch, Shared, attempt
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.fates import coast, crashed
from vehicleframework.physics.lookahead import reach, slow_before_unknown
from vehicleframework.physics.marine.floating import move_over_land_and_water
from vehicleframework.physics.senses import sense_water
from vehicleframework.physics.switching import STATES, entered_badly, states_of
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.keys import keys_by_owner


@dataclass(slots=True)
class Step:
    """What a tick changed, by handle."""

    handles: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    """The rows whose pose changed."""
    positions: Floats = field(default_factory=lambda: np.empty((0, 3)))
    attitudes: Floats = field(default_factory=lambda: np.empty((0, 4)))
    settled: list[int] = field(default_factory=list)
    """At exact rest on known ground, with nothing about to move them."""
    failed: dict[int, Exception] = field(default_factory=dict)
    """These rows are as they were before the tick."""
    wrecked: list[int] = field(default_factory=list)
    """Lost by their own motion, as a ship that has sunk is."""
    smashed: list[int] = field(default_factory=list)
    """Flown into terrain, come down after a crash, or come into a state beyond its `switch-parameters`."""
    reach: dict[int, Ints] = field(default_factory=dict)
    """The keys of the sections that a row needs, where that is news."""
    states: dict[int, StateKind] = field(default_factory=dict)
    """Where that is news, as it is on a row's first step. Only a row with a floating state floats."""


def advance(tables: Sequence[Bodies], terrain: Terrain, failed: dict[int, Exception]) -> list[Batch[Bodies]]:
    """The rows a tick later. The `tables` are left as they were, even on an error."""
    aircraft = [rows for rows in tables if isinstance(rows, Aircraft)]
    others = [rows for rows in tables if not isinstance(rows, Aircraft)]
    return [
        *attempt(Bodies, others, partial(_step, terrain, _travel), failed),
        *attempt(Aircraft, aircraft, partial(_step, terrain, fly), failed),
    ]


def _step(terrain: Terrain, move: Callable[[Batch[Shared], Terrain], Bools], batch: Batch[Shared]) -> None:
    before, rows = batch.before, batch.after
    rows.smashed = False
    sense_water(rows, terrain)
    known = move(batch, terrain)
    rows.reported, rows.placed = True, rows.placed & ((rows.climb_ms < 0) | ~known)
    batch.require_finite()
    if rows.crashing.any():
        rows.smashed = rows.smashed | crashed(rows, terrain)

    level = (rows.climb_ms == 0) & (before.climb_ms == 0)
    if (resting := known & level & (rows.speed_ms == 0) & (rows.slip_ms == 0)).any():
        batch.settled = resting & ~_moved(before, rows) & ~batch.wants_to_move()


def _travel(batch: Batch[Bodies], terrain: Terrain) -> Bools:
    """One tick on land or water. Returns which rows had only known terrain around."""
    before, rows = batch.before, batch.after
    for model in batch.models:
        model.drive(terrain)
    if rows.doomed.any():
        coast(before, rows)
    rows.limit_speed(rows.speed_limit_ms)
    batch.require_finite()
    lost = slow_before_unknown(rows, terrain, before.ground_speed_ms)
    for model in batch.models:
        model.before_move()
    known = move_over_land_and_water(rows, terrain)
    for table, model in zip(batch.tables, batch.models, strict=True):
        model.after_move(table, terrain)
    turned = (rows.angles != before.angles).any(axis=0)
    if turned.any():
        rows.attitude = np.where(turned, rows.attitudes().T, before.attitude)
    if lost.any():
        batch.undo(lost)
        rows.smashed = rows.smashed & ~lost
    rows.reach = reach(rows, terrain)
    return known & ~lost


def report(batch: Batch[Bodies], terrain: Terrain, step: Step) -> None:
    before, rows, settled = batch.before, batch.after, batch.settled
    handles, fresh = rows.handle.astype(np.int64), ~before.reported
    moved = _moved(before, rows) | (fresh & rows.railed)  # It may have been put on its track while parked.
    step.handles = np.concatenate((step.handles, handles[moved]))
    step.positions = np.concatenate((step.positions, rows.position.T[moved]))
    step.attitudes = np.concatenate((step.attitudes, rows.attitude.T[moved]))
    step.settled += handles[settled].tolist()
    step.wrecked += handles[rows.wrecked].tolist()

    news = fresh | (rows.reach != before.reach).any(axis=0)
    if isinstance(rows, Aircraft) and isinstance(before, Aircraft):
        news |= (rows.far_section != before.far_section).any(axis=0)
    if news.any():
        step.reach.update(zip(handles[news].tolist(), _needs(rows, news, terrain), strict=True))

    states, smashed = states_of(rows), rows.smashed
    changed = states != states_of(before)
    if (news := fresh | changed).any():
        step.states.update(zip(handles[news].tolist(), STATES[states[news]], strict=True))
        smashed = smashed | entered_badly(before, rows, states, changed)
    step.smashed += handles[smashed].tolist()


def _needs(rows: Bodies, chosen: Bools, terrain: Terrain) -> list[Ints]:
    if isinstance(rows, Aircraft):
        return corridors(rows.among(chosen), terrain)
    corners = rows.reach.compress(chosen, axis=1).astype(np.int64)
    return keys_by_owner(*cells_between(corners[:3], corners[3:]), corners.shape[1])


def _moved(before: Bodies, rows: Bodies) -> Bools:
    changed = np.concatenate((rows.position != before.position, rows.attitude != before.attitude))
    moved: Bools = np.logical_or.reduce(changed)
    return moved
