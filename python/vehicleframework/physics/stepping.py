"""One tick for the rows of one motion model."""

from dataclasses import dataclass, field

import numpy as np

from vehicleframework.geometry.types import Bools, Cell, Floats, Ints
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.ground.follow import follow_ground
from vehicleframework.physics.lookahead import reach, slow_before_unknown
from vehicleframework.physics.senses import sense_water
from vehicleframework.terrain.cache import Terrain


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
    reach: dict[int, tuple[Cell, Cell]] = field(default_factory=dict)
    """The least and greatest section that a row needs, where that is news."""
    afloat: dict[int, bool] = field(default_factory=dict)
    """Whether a row with a floating state is in deep water, where that is news."""


class NonFiniteError(ArithmeticError):
    def __init__(self) -> None:
        super().__init__("the vehicle's motion is no longer a finite number")


def advance(before: Bodies, terrain: Terrain) -> tuple[Bodies, Bools]:
    """The rows a tick later, and which have come to rest. `before` is left as it was, even on an error."""
    rows = type(before)(before.data.copy(), before.resolved)
    sense_water(rows, terrain)
    rows.drive(terrain)
    rows.limit_speed(rows.speed_limit_ms)
    _check(rows)
    lost = slow_before_unknown(rows, terrain, before.ground_speed_ms)
    known = follow_ground(rows, terrain)
    turned = (rows.heading != before.heading) | (rows.tilt != before.tilt).any(axis=0)
    if turned.any():
        rows.attitude = np.where(turned, rows.attitudes().T, before.attitude)
    if lost.any():
        rows.data[:, lost] = before.data[:, lost]
    rows.reach, rows.reported = reach(rows, terrain), True
    _check(rows)

    resting = known & ~lost & (rows.ground_speed_ms == 0) & (rows.climb_ms == 0) & (before.climb_ms == 0)
    return rows, resting & ~_moved(before, rows) & ~rows.wants_to_move() if resting.any() else resting


def report(before: Bodies, rows: Bodies, settled: Bools, step: Step) -> None:
    handles, moved, fresh = rows.handle.astype(np.int64), _moved(before, rows), ~before.reported
    step.handles = np.concatenate((step.handles, handles[moved]))
    step.positions = np.concatenate((step.positions, rows.position.T[moved]))
    step.attitudes = np.concatenate((step.attitudes, rows.attitude.T[moved]))
    step.settled += handles[settled].tolist()

    news = fresh | (rows.reach != before.reach).any(axis=0)
    sections = rows.reach.T[news].astype(np.int64).tolist()
    for handle, (x0, y0, z0, x1, y1, z1) in zip(handles[news].tolist(), sections, strict=True):
        step.reach[handle] = (x0, y0, z0), (x1, y1, z1)

    afloat = rows.afloat & rows.can_float
    news = fresh | (afloat != (before.afloat & before.can_float))
    step.afloat.update(zip(handles[news].tolist(), afloat[news].tolist(), strict=True))


def _moved(before: Bodies, rows: Bodies) -> Bools:
    changed = np.concatenate((rows.position != before.position, rows.attitude != before.attitude))
    moved: Bools = np.logical_or.reduce(changed)
    return moved


def _check(rows: Bodies) -> None:
    if not np.isfinite(rows.data).all():
        raise NonFiniteError
