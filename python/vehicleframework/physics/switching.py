"""The state that each row is in, and the `switch-parameters` that it must meet on entering one."""

import numpy as np

from vehicleframework.content.states import StateKind, SwitchParameters
from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Bools, Ints
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.bodies import Bodies, to_world
from vehicleframework.physics.units import TICK_S

STATES = np.array((StateKind.GROUND, StateKind.FLOATING, StateKind.FLYING), object)
_ROUNDING = 1e-6


def states_of(rows: Bodies) -> Ints:
    """Indices into `STATES`."""
    floating = rows.afloat & rows.can_float
    flying = rows.flying if isinstance(rows, Aircraft) else rows.aloft & rows.can_fly & ~floating
    return np.where(flying, 2, floating)


def entered_badly(before: Bodies, rows: Bodies, states: Ints, changed: Bools) -> Bools:
    """Judged by how each row moved in the tick before, when nothing had yet stopped it."""
    badly = changed & before.reported & ~(before.placed | rows.setting_down | rows.doomed)
    for row in badly.nonzero()[0].tolist():
        limits = rows.resolved[row].switch_limits.get(STATES[states[row]])
        badly[row] = limits is not None and not _within(limits, type(before)(before.data[:, [row]], ()))
    return badly


def _within(limits: SwitchParameters, row: Bodies) -> bool:
    if isinstance(row, Aircraft):
        x, y, z = row.velocity_ms * TICK_S
    else:
        (x, z), y = to_world(row.heading, row.travel), row.climb_ms * TICK_S
    heading, pitch, roll = np.degrees(batched.to_angles(row.attitude.T))
    velocity, rotations = limits.velocity, limits.rotations
    ranges = velocity.x, velocity.y, velocity.z, rotations.yaw, rotations.pitch, rotations.roll
    return all(
        ends is None or ends[0] - _ROUNDING <= value.item() <= ends[1] + _ROUNDING
        for ends, value in zip(ranges, (x, y, z, -heading, -pitch, roll), strict=True)
    )
