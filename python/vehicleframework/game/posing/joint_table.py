"""Every joint of the fleet, a row each, and the arithmetic that poses them."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from vehicleframework.content.model import Bone
from vehicleframework.geometry.boxes import ranges
from vehicleframework.geometry.products import CONJUGATE, compose, frames, out_of, rotated
from vehicleframework.geometry.types import UPRIGHT, Floats, Ints, Rotation, Vector
from vehicleframework.physics.table import Column, Table
from vehicleframework.protocol.frames import POSE, Poses

NO_ROW = 0
"""Stands for the body, and so is always at rest."""
UNSEEN_CHANGE = 1e-9

_UPRIGHT = np.array(UPRIGHT)[:, None]
_X, _Y, _Z = (np.eye(4)[:, [0, axis]][:, np.indices((2, 2, 2))[axis - 1].ravel()] for axis in (1, 2, 3))
_EULER = compose(_Z, compose(_Y, _X))
"""From the eight products of a cosine or a sine of each half angle, to the turn about x, y and then z."""


class Joints(Table):
    pose = Column(7)
    """A position and an attitude, which together take places at rest to where they are."""
    turn = Column(4)
    """What rules add."""
    offset = Column(6)
    """What animations add: three angles in degrees, and three lengths."""
    animated = Column()
    """0 while its offset is nothing."""
    frozen = Column()
    handle = Column()
    depth = Column()
    """How many joints are above it."""
    to_parent = Column()
    """How many rows back the nearest of those is."""
    family = Column()
    """How many rows it and its descendants take."""
    pivot = Column(3)
    axes = Column(4)
    """Its own, at rest."""
    tilted = Column()
    """0 if those are the vehicle's."""
    rest_degrees = Column(3)
    unrest = Column(4)
    """Undoes `rest_degrees`."""

    @classmethod
    def at_rest(cls, bones: Sequence[Bone], depths: Sequence[int]) -> "Joints":
        """Each bone's descendants follow it."""
        rows = cls(np.zeros((cls.width, len(bones))))
        rows.depth, rows.turn, rows.pose[3:] = depths, _UPRIGHT, _UPRIGHT
        above: list[int] = []
        for number, bone in enumerate(bones):
            rows.pivot[:, number], rows.axes[:, number] = bone.position, bone.rotation
            rows.rest_degrees[:, number] = bone.rest_degrees
            del above[depths[number] :]
            rows.to_parent[number] = number - above[-1] if above else 0
            above.append(number)
            rows.family[above] += 1
        rows.tilted, rows.unrest = rows.axes[1:].any(axis=0), _from_degrees(rows.rest_degrees) * CONJUGATE
        return rows


class JointTable:
    """A vehicle's rows lie together. Poses are worked out when they are next needed, all at once."""

    def __init__(self) -> None:
        self.rows = Joints.at_rest([Bone("", None, (0, 0, 0))], [0])
        self.rows.frozen = True
        self._used = 1
        self._vacant: defaultdict[int, list[int]] = defaultdict(list)
        self._changed = np.zeros(1, np.bool_)
        self._moved = np.zeros(1, np.bool_)
        self._settled = True

    def allot(self, rows: Joints) -> int:
        """Copies them in, and gives the number of the first."""
        if vacant := self._vacant[len(rows)]:
            first = vacant.pop()
        else:
            first, self._used = self._used, self._used + len(rows)
        if self._used > len(self.rows):
            more = 0, self._used * 3 // 2 - len(self.rows)
            self.rows = Joints(np.pad(self.rows.data, ((0, 0), more)))
            self._changed, self._moved = np.pad(self._changed, more), np.pad(self._moved, more)
        self.rows.data[:, first : first + len(rows)] = rows.data
        return first

    def release(self, first: int, count: int) -> None:
        """The rows are frozen until their next use, so that nothing still under way moves them."""
        rows = slice(first, first + count)
        self._changed[rows], self._moved[rows], self.rows.frozen[rows] = False, False, True
        self._vacant[count].append(first)

    def turn(self, rows: Ints, rotations: Floats) -> None:
        """Except where a joint is frozen."""
        self._put(self.rows.turn, rows, rotations)

    def animate(self, rows: Ints, offsets: Floats) -> None:
        rows = self._put(self.rows.offset, rows, offsets)
        self.rows.animated[rows] = self.rows.offset.take(rows, axis=1).any(axis=0)

    def pose_of(self, row: int) -> tuple[Vector, Rotation]:
        self._settle()
        x, y, z, w, i, j, k = self.rows.pose[:, row].tolist()
        return (x, y, z), (w, i, j, k)

    def poses_of(self, rows: Ints) -> tuple[Floats, Floats]:
        """`[3, n]` positions, and `[4, n]` attitudes."""
        self._settle()
        poses = self.rows.pose.take(rows, axis=1)
        return poses[:3], poses[3:]

    def carry(self, rows: Ints, points_at_rest: Floats) -> Floats:
        """Where points that are fixed to these joints are now."""
        position, attitude = self.poses_of(rows)
        return position + rotated(attitude, points_at_rest)

    def take_moved(self) -> Poses:
        """The poses that have changed since the last call."""
        self._settle()
        rows = self._moved.nonzero()[0]
        self._moved[rows] = False
        poses, (position, attitude) = np.empty(len(rows), POSE), self.poses_of(rows)
        poses["handle"], poses["position"], poses["attitude"] = self.rows.handle[rows], position.T, attitude.T
        return poses

    def _put(self, column: Floats, rows: Ints, values: Floats) -> Ints:
        """Returns the rows that it changed."""
        changing = (column.take(rows, axis=1) != values).any(axis=0) & (self.rows.frozen[rows] == 0)
        if not changing.all():
            rows, values = rows[changing], values.compress(changing, axis=1)
        if len(rows):
            _scatter(column, rows, values)
            self._changed[rows], self._settled = True, False
        return rows

    def _settle(self) -> None:
        """Brings `pose` up to date."""
        if self._settled:
            return
        table, changed = self.rows, self._changed.nonzero()[0]
        heads = changed[table.family[changed] > 1]
        head, within = ranges(table.family[heads].astype(np.int64))
        self._changed[heads[head] + within] = True
        rows = self._changed.nonzero()[0]
        self._changed[rows], self._settled = False, True

        before, poses, depths = table.pose.take(rows, axis=1), _own_motion(table, rows), table.depth[rows]
        _scatter(table.pose, rows, poses)
        for depth in range(1, int(depths.max(initial=0)) + 1):
            level = (depths == depth).nonzero()[0]
            own, children = poses.take(level, axis=1), rows[level]
            outer = table.pose.take(children - table.to_parent[children].astype(np.int64), axis=1)
            own[:3], own[3:] = outer[:3] + rotated(outer[3:], own[:3]), compose(outer[3:], own[3:])
            table.pose[:, children] = poses[:, level] = own
        self._moved[rows] |= np.abs(poses - before).max(axis=0) > UNSEEN_CHANGE


def _own_motion(table: Joints, rows: Ints) -> Floats:
    """Each joint's pose, were its parent at rest. A turn carries the animation, as a gun its recoil."""
    poses, pivot = np.zeros((7, len(rows))), table.pivot.take(rows, axis=1)
    shift, attitude = poses[:3], poses[3:]
    attitude[:] = table.turn.take(rows, axis=1)
    if len(animated := table.animated[rows].nonzero()[0]):
        joints = Joints(table.data.take(rows[animated], axis=1))
        turned = compose(joints.turn, joints.unrest)
        attitude[:, animated] = compose(turned, _from_degrees(joints.rest_degrees + joints.offset[:3]))
        if joints.offset[3:].any():
            shift[:, animated] = rotated(turned, joints.offset[3:])
    if len(tilted := table.tilted[rows].nonzero()[0]):  # So far, all is along the joint's own axes.
        axes = frames(table.axes.take(rows[tilted], axis=1))
        shift[:, tilted] = out_of(axes, shift[:, tilted])
        attitude[1:, tilted] = out_of(axes, attitude[1:, tilted])
    shift += pivot - rotated(attitude, pivot)
    return poses


def _scatter(column: Floats, rows: Ints, values: Floats) -> None:
    """`column[:, rows] = values`, which numpy does more slowly for many rows."""
    for component, numbers in zip(column, values, strict=True):
        component[rows] = numbers


def _from_degrees(degrees: Floats) -> Floats:
    """About x, then y, then z, all fixed."""
    halves = degrees * (np.pi / 360)
    x, y, z = np.array((np.cos(halves), np.sin(halves))).swapaxes(0, 1)
    rotations: Floats = _EULER.dot((x[:, None, None] * y[:, None] * z).reshape(8, -1))
    return rotations
