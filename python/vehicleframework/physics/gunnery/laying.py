"""The angles that lay a barrel's line through a point. All is in the hull's frame, and in radians."""

import math

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.products import cross
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.gunnery.mount import Mount
from vehicleframework.physics.gunnery.vectors import angle_about, column, dot, spun, unit
from vehicleframework.physics.table import Column, Table

_ON_TARGET = math.radians(0.1)
_SIDES = np.array((1.0, -1.0))
_SKEW_ROUNDS = 4
"""For a barrel that is not square to the head's axis. One that is square is solved by the first."""


class Linkage(Table):
    """Mounts at rest. A hinge that cannot move the sight has an axis of no length."""

    body_pivot = Column(3)
    body_axis = Column(3)
    head_pivot = Column(3)
    head_axis = Column(3)
    muzzle = Column(3)
    bore = Column(3)
    least = Column(2)
    most = Column(2)
    angles = Column(2)

    def describe(self, mount: Mount) -> None:
        body, head, sight = mount.body, mount.head, mount.sight
        along = unit(column(sight.align.position) - column(sight.base.position))
        only_rolls = abs(dot(along, column(head.axis))[0]) > 0.999
        self.body_pivot, self.head_pivot = column(body.pivot), column(head.pivot if head.bone else body.pivot)
        self.body_axis = column(body.axis) * sight.align.on_body
        self.head_axis = column(head.axis) * (sight.align.on_head and not only_rolls)
        self.muzzle, self.bore = column(sight.base.position), -along if sight.backward else along
        self.least, self.most = column((body.least, head.least)), column((body.most, head.most))


def wrapped(angles: Floats) -> Floats:
    return (angles + np.pi) % (2 * np.pi) - np.pi


def lay(rows: Linkage, targets: Floats) -> Floats:
    """`[2, n]` angles within the limits. Of the two ways to a target, the head's lesser turn is preferred."""
    count = len(rows)
    both = Linkage(np.concatenate((rows.data[: Linkage.width],) * 2, axis=1))
    targets = np.concatenate((targets, targets), axis=1)
    free_head = _head_angle(both, targets, _SIDES.repeat(count))
    head = _limited(both, 1, free_head)
    muzzle = both.head_pivot + spun(both.muzzle - both.head_pivot, both.head_axis, head)
    wanted = targets - both.body_pivot
    aimed = _as_far_as(wanted, muzzle - both.body_pivot, spun(both.bore, both.head_axis, head))
    body = _limited(both, 0, angle_about(both.body_axis, aimed, wanted))

    arrives = length(spun(aimed, both.body_axis, body) - wanted) < _ON_TARGET * length(wanted)
    cost = np.abs(free_head) - 2 * np.pi * arrives
    angles = np.array((body, head))
    return np.where(cost[:count] <= cost[count:], angles[:, :count], angles[:, count:])


def miss(rows: Linkage, goals: Floats, targets: Floats) -> Floats:
    """A bound on the sine of the angle that the way still to go makes at the muzzle."""
    body, head = rows.angles
    head_pivot = spun(rows.head_pivot - rows.body_pivot, rows.body_axis, body)
    muzzle = head_pivot + spun(
        spun(rows.muzzle - rows.head_pivot, rows.head_axis, head), rows.body_axis, body
    )
    wanted = targets - rows.body_pivot
    levers = np.array((length(wanted), length(wanted - head_pivot)))
    return dot(np.abs(goals - rows.angles), levers) / np.maximum(length(wanted - muzzle), 0.1)


def _head_angle(rows: Linkage, targets: Floats, side: Floats) -> Floats:
    """Whatever the head does, a point of the bore keeps its distance along the head's axis. So the body
    must bring the target to that distance, which is `a cos(yaw) + b sin(yaw) = c`; the head does the rest.
    """
    up, across = rows.body_axis, rows.head_axis
    wanted, offset = targets - rows.body_pivot, rows.head_pivot - rows.body_pivot
    muzzle = rows.muzzle - rows.head_pivot
    steady, common = dot(up, across) * dot(up, wanted), cross(up, across)
    a, b = dot(across, wanted) - steady, dot(common, wanted)
    size, middle = np.maximum(np.hypot(a, b), 1e-9), np.arctan2(b, a)
    if (parallel := dot(common, common) < 1e-6).any():
        bearing = angle_about(up, _as_far_as(wanted, offset + muzzle, rows.bore), wanted)
        middle, side = np.where(parallel, _limited(rows, 0, bearing), middle), side * ~parallel

    aimed = _as_far_as(wanted, muzzle, rows.bore)
    for _ in range(_SKEW_ROUNDS if (np.abs(dot(across, rows.bore)) > 1e-6).any() else 1):
        c = dot(across, offset + aimed) - steady
        yaw = middle + side * np.arccos((c / size).clip(-1, 1))
        from_head = spun(wanted, up, -yaw) - offset
        aimed = _as_far_as(from_head, muzzle, rows.bore)
    return angle_about(across, aimed, from_head)


def _as_far_as(target: Floats, start: Floats, direction: Floats) -> Floats:
    """The point ahead on a line that is as far from the origin as the target is."""
    along = dot(start, direction)
    beyond = np.sqrt(np.maximum(dot(target, target) - dot(start, start) + along**2, 0))
    point: Floats = start + (beyond - along) * direction
    return point


def _limited(rows: Linkage, hinge: int, angle: Floats) -> Floats:
    """The nearest angle that is allowed, written so that the straight way to it is allowed too."""
    least, most = rows.least[hinge], rows.most[hinge]
    free = np.isinf(most)
    middle = np.where(free, rows.angles[hinge], (np.where(free, 0, least) + most) / 2)
    allowed: Floats = (middle + wrapped(angle - middle)).clip(least, most)
    return allowed
