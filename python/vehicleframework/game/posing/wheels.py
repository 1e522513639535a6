"""Wheels that roll by the distance travelled, and steer along the path that their vehicle takes."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from vehicleframework.content.model import Model
from vehicleframework.game.posing.joint_table import JointTable
from vehicleframework.geometry.boxes import ranges
from vehicleframework.geometry.products import CONJUGATE, compose, frames, pitched_then_turned
from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.table import Column, Table
from vehicleframework.protocol.frames import Poses

MOST_ROLL = math.radians(45)
"""In a tick. Clients move a box's corner in a straight line, so a faster wheel would wobble."""
MOST_STEERING = math.radians(8)
"""In a tick."""
LEAST_STEP = 0.005
"""Blocks. A shorter move says nothing of the path's curve."""


class WheelRows(Table):
    rolled = Column()
    steered = Column()
    joint = Column()
    radius = Column()
    lock = Column()
    left = Column()
    """Of the vehicle's origin."""
    ahead = Column()
    """Of the wheels that do not steer."""


class _Owners(Table):
    position = Column(3)
    attitude = Column(4)
    """Together, the vehicle's last pose."""
    handle = Column()
    wheels = Column()
    """How many rows it has. They follow those of the owner before it."""


class _Grounded(NamedTuple):
    """The owners that are not aloft, in the order of their handles."""

    handles: Ints
    """With one more at the end, which is greater than any."""
    owners: Ints
    firsts: Ints
    counts: Ints


def wheels_at_rest(model: Model, joints: Mapping[str, int]) -> WheelRows:
    wheels = {bone: wheel for bone, wheel in model.wheels.items() if bone in joints}
    fixed = [model.bones[bone].position[2] for bone, wheel in wheels.items() if not wheel.lock_degrees]
    rows = WheelRows(np.zeros((WheelRows.width, len(wheels))))
    for number, (bone, wheel) in enumerate(wheels.items()):
        row, (x, _, z) = WheelRows(rows.data[:, number : number + 1]), model.bones[bone].position
        row.joint, row.radius, row.lock = joints[bone], wheel.radius, math.radians(wheel.lock_degrees)
        row.left, row.ahead = x, z - (np.mean(fixed) if fixed else 0)
    return rows


class Wheels:
    def __init__(self, joints: JointTable) -> None:
        self._joints = joints
        self._rows = WheelRows(np.empty((WheelRows.width, 0)))
        self._owners = _Owners(np.empty((_Owners.width, 0)))
        self._aloft: set[int] = set()
        self._added: dict[int, WheelRows] = {}
        self._removed: set[int] = set()
        """These two wait for the next step, so that the tables are copied once."""
        self._grounded: _Grounded | None = None

    def add(self, owner: int, first_joint: int, wheels: WheelRows) -> None:
        if len(wheels):
            rows = self._added[owner] = WheelRows(wheels.data.copy())
            rows.joint += first_joint

    def remove(self, owner: int) -> None:
        self._added.pop(owner, None)
        self._removed.add(owner)
        self._aloft.discard(owner)

    def lift(self, owner: int, aloft: bool) -> None:
        if aloft != (owner in self._aloft):
            self._aloft ^= {owner}
            self._grounded = None

    def step(self, bodies: Poses) -> None:
        if self._added or self._removed:
            self._update()
        if not (len(bodies) and len(self._owners)):
            return
        grounded = self._grounded = self._grounded or self._find_grounded()
        place = grounded.handles.searchsorted(bodies["handle"])
        body = (grounded.handles[place] == bodies["handle"]).nonzero()[0]
        place = place[body]
        forward, leftward = self._travel(grounded.owners[place], bodies.take(body))
        counts = grounded.counts[place] * np.isfinite(forward)
        owner, number = ranges(counts)
        self._roll(grounded.firsts[place][owner] + number, forward.repeat(counts), leftward.repeat(counts))

    def _travel(self, owners: Ints, bodies: Poses) -> tuple[Floats, Floats]:
        """Since their last poses: the blocks forward, and the radians to the left."""
        last = _Owners(self._owners.data.take(owners, axis=1))
        position, attitude = bodies["position"].T, bodies["attitude"].T.astype(np.float64, order="C")
        self._owners.position[:, owners], self._owners.attitude[:, owners] = position, attitude
        w, _, y, _ = compose(attitude * CONJUGATE, last.attitude)
        return np.add.reduce(frames(attitude)[2] * (position - last.position)), -2 * w * y

    def _roll(self, rows: Ints, forward: Floats, leftward: Floats) -> None:
        wheels = WheelRows(self._rows.data.take(rows, axis=1))
        wheels.rolled += ((forward - leftward * wheels.left) / wheels.radius).clip(-MOST_ROLL, MOST_ROLL)
        moving = np.abs(forward) > LEAST_STEP
        wanted = np.arctan(leftward * wheels.ahead / np.where(moving, forward, 1))
        change = wanted.clip(-wheels.lock, wheels.lock) - wheels.steered
        wheels.steered += moving * change.clip(-MOST_STEERING, MOST_STEERING)
        self._rows.rolled[rows], self._rows.steered[rows] = wheels.rolled, wheels.steered
        turns = pitched_then_turned(np.array((wheels.rolled, wheels.steered)) / 2)
        self._joints.turn(wheels.joint.astype(np.int64), turns)

    def _update(self) -> None:
        kept = ~np.isin(self._owners.handle, list(self._removed))
        added = _Owners(np.full((_Owners.width, len(self._added)), np.nan))
        added.handle, added.wheels = list(self._added), list(map(len, self._added.values()))
        rows = self._rows.data.compress(kept.repeat(self._owners.wheels.astype(np.int64)), axis=1)
        self._rows = WheelRows(np.hstack((rows, *(wheels.data for wheels in self._added.values()))))
        self._owners = _Owners(np.hstack((self._owners.data.compress(kept, axis=1), added.data)))
        self._added, self._removed, self._grounded = {}, set(), None

    def _find_grounded(self) -> _Grounded:
        handles, counts = self._owners.handle.astype(np.int64), self._owners.wheels.astype(np.int64)
        aloft = np.isin(handles, list(self._aloft))
        self._owners.position[:, aloft] = np.nan
        owners = (order := handles.argsort())[~aloft[order]]
        beyond = np.iinfo(np.int32).max
        return _Grounded(
            np.append(handles[owners], beyond), owners, (counts.cumsum() - counts)[owners], counts[owners]
        )
