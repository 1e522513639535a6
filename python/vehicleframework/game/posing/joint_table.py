"""Every joint of the fleet, a row each, and the arithmetic that poses them."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from vehicleframework.content.model import Bone
from vehicleframework.geometry.batched import length, multiply
from vehicleframework.geometry.boxes import ranges
from vehicleframework.geometry.types import UPRIGHT, Floats, Ints
from vehicleframework.protocol.frames import POSE, Poses, no_poses

ROW = np.dtype(
    [
        ("handle", np.int64),
        ("depth", np.int64),  # How many joints are above it.
        ("to_parent", np.int64),  # How many rows back the nearest of those is.
        ("family", np.int64),  # How many rows it and its descendants take.
        ("pivot", np.float64, 3),
        ("axes", np.float64, 4),  # Its own, at rest.
        ("unrest", np.float64, 4),  # Undoes `rest_degrees`.
        ("rest_degrees", np.float64, 3),
        ("turn", np.float64, 4),  # What rules add.
        ("offset", np.float64, 6),  # What animations add.
        ("frozen", np.bool_),
        ("position", np.float64, 3),  # With `attitude`, takes places at rest to where they are.
        ("attitude", np.float64, 4),
    ],
    align=True,
)
Rows = NDArray[np.void]

NO_ROW = -1
UNSEEN_CHANGE = 1e-9
INVERSE = np.array([1.0, -1.0, -1.0, -1.0])


def rows_at_rest(bones: Sequence[Bone], depths: Ints) -> Rows:
    """Each bone's descendants follow it."""
    rows = np.zeros(len(bones), ROW)
    rows["depth"] = depths
    rows["turn"] = rows["attitude"] = UPRIGHT
    above: list[int] = []
    for number, bone in enumerate(bones):
        row = rows[number]
        row["pivot"], row["axes"], row["rest_degrees"] = bone.position, bone.rotation, bone.rest_degrees
        del above[depths[number] :]
        row["to_parent"] = number - above[-1] if above else 0
        above.append(number)
        rows["family"][above] += 1
    rows["unrest"] = _from_degrees(rows["rest_degrees"]) * INVERSE
    return rows


class JointTable:
    """A vehicle's rows lie together. Poses are worked out when they are next needed, all at once."""

    def __init__(self) -> None:
        self.rows: Rows = np.zeros(0, ROW)
        self._used = 0
        self._vacant: defaultdict[int, list[int]] = defaultdict(list)
        self._changed: list[Ints] = []
        self._moved: list[Ints] = []

    def allot(self, rows: Rows) -> int:
        """Copies them in, and gives the number of the first."""
        if vacant := self._vacant[len(rows)]:
            first = vacant.pop()
        else:
            first, self._used = self._used, self._used + len(rows)
        if self._used > len(self.rows):
            self.rows = np.concatenate([self.rows, np.zeros(self._used, ROW)], dtype=ROW)
        self.rows[first : first + len(rows)] = rows
        return first

    def release(self, first: int, count: int) -> None:
        """The rows are frozen until their next use, so that nothing still under way moves them."""
        for pending in (self._changed, self._moved):
            if pending:
                rows = np.concatenate(pending)
                pending[:] = [rows[(rows < first) | (rows >= first + count)]]
        self.rows["frozen"][first : first + count] = True
        self._vacant[count].append(first)

    def put(self, column: str, rows: Ints, values: Floats) -> None:
        """Sets `turn` or `offset`, except where a joint is frozen."""
        changing = (self.rows[column][rows] != values).any(axis=1) & ~self.rows["frozen"][rows]
        if changing.any():
            self.rows[column][rows[changing]] = values[changing]
            self._changed.append(rows[changing])

    def settle(self) -> None:
        """Brings `position` and `attitude` up to date."""
        if not self._changed:
            return
        table, changed = self.rows, np.concatenate(self._changed)
        self._changed.clear()
        head, within = ranges(table["family"][changed])
        rows = _distinct(changed[head] + within)
        joints = table.take(rows)
        position, attitude = _own_motion(joints)
        table["position"][rows], table["attitude"][rows] = position, attitude
        for depth in range(1, joints["depth"].max(initial=0) + 1):
            level = (joints["depth"] == depth).nonzero()[0]
            parents = rows[level] - joints["to_parent"][level]
            outer = table["attitude"][parents]
            position[level] = rotate(outer, position[level]) + table["position"][parents]
            attitude[level] = multiply(outer, attitude[level])
            table["position"][rows[level]], table["attitude"][rows[level]] = position[level], attitude[level]
        change = np.vstack((position.T - joints["position"].T, attitude.T - joints["attitude"].T))
        self._moved.append(rows[length(change) > UNSEEN_CHANGE])

    def take_moved(self) -> Poses:
        """The poses that have changed since the last call."""
        self.settle()
        if not self._moved:
            return no_poses()
        rows = _distinct(np.concatenate(self._moved))
        self._moved.clear()
        poses = np.empty(len(rows), POSE)
        for column in ("handle", "position", "attitude"):
            poses[column] = self.rows[column][rows]
        return poses


def match(owners: Ints, bodies: Poses) -> tuple[Ints, Ints]:
    """The indices of the owners that are among the bodies, and of their bodies."""
    order = bodies["handle"].argsort()
    found = np.isin(owners, bodies["handle"]).nonzero()[0]
    return found, order[np.searchsorted(bodies["handle"], owners[found], sorter=order)]


def _distinct(rows: Ints) -> Ints:
    ordered = np.sort(rows)
    return ordered[np.diff(ordered, prepend=-1) > 0]


def _own_motion(joints: Rows) -> tuple[Floats, Floats]:
    """Each joint's pose, were its parent at rest. A turn carries the animation, as a gun its recoil."""
    axes, pivot, offset, turn = (joints[column] for column in ("axes", "pivot", "offset", "turn"))
    turned = multiply(axes, turn)
    if offset.any():
        turned = multiply(turned, joints["unrest"])
        moved_pivot = pivot + rotate(turned, offset[:, 3:])
        turned = multiply(turned, _from_degrees(joints["rest_degrees"] + offset[:, :3]))
    else:
        moved_pivot = pivot
    attitude = multiply(turned, axes * INVERSE)
    return moved_pivot - rotate(attitude, pivot), attitude


def rotate(rotations: Floats, vectors: Floats) -> Floats:
    """Spelt out, since `np.cross` alone would cost more than this."""
    (w, a, b, c), (x, y, z) = rotations.T, vectors.T
    i, j, k = 2 * (b * z - c * y), 2 * (c * x - a * z), 2 * (a * y - b * x)
    return np.array((x + w * i + b * k - c * j, y + w * j + c * i - a * k, z + w * k + a * j - b * i)).T


def _from_degrees(degrees: Floats) -> Floats:
    """About x, then y, then z, all fixed."""
    halves = np.radians(degrees.T) / 2
    (cos_x, cos_y, cos_z), (sin_x, sin_y, sin_z) = np.cos(halves), np.sin(halves)
    w, x, y, z = cos_y * cos_x, cos_y * sin_x, sin_y * cos_x, -sin_y * sin_x
    return np.array(
        (cos_z * w - sin_z * z, cos_z * x - sin_z * y, cos_z * y + sin_z * x, cos_z * z + sin_z * w)
    ).T
