"""Poses the joints of the whole fleet."""

from collections.abc import Callable, Sequence
from itertools import repeat
from typing import NamedTuple

import numpy as np
from pyquaternion import Quaternion

from vehicleframework.game.posing.joint_table import JointTable
from vehicleframework.game.posing.playback import Playback
from vehicleframework.game.posing.skeleton import Skeleton
from vehicleframework.geometry.rotations import freeze, rotate
from vehicleframework.geometry.types import UPRIGHT, Floats, Rotation, Vector
from vehicleframework.protocol.frames import Poses
from vehicleframework.protocol.orders import Joint
from vehicleframework.protocol.values import Pose

_NO_ROW = -1


class _Rig(NamedTuple):
    skeleton: Skeleton
    first: int
    """Its first row in the table."""


class Poser:
    """Vehicles are named by their handles, and all places are in the vehicle frame.

    A turn shows at once, and a change to the animations at the next `step`. A bone that is no joint can be
    located, but turning or freezing it does nothing.
    """

    def __init__(self) -> None:
        self._table = JointTable()
        self._playback = Playback(self._table)
        self._rigs: dict[int, _Rig] = {}
        self._rows: dict[tuple[int, str], int] = {}

    def add(self, handle: int, skeleton: Skeleton, new_handle: Callable[[], int]) -> None:
        """The vehicle starts at rest, whatever it had before. Each of its joints takes a new handle."""
        self.remove(handle)
        rows = skeleton.rest.copy()
        rows["handle"] = [new_handle() for _ in skeleton.joints]
        first = self._table.allot(rows)
        self._rigs[handle] = _Rig(skeleton, first)
        self._rows.update(((handle, bone), first + number) for bone, number in skeleton.numbers.items())

    def remove(self, handle: int) -> None:
        if handle in self._rigs:
            self.stop_all(handle)
            skeleton, first = self._rigs.pop(handle)
            self._table.release(first, len(skeleton.joints))
            for bone in skeleton.numbers:
                del self._rows[handle, bone]

    def joints(self, handle: int) -> tuple[Joint, ...]:
        skeleton, first = self._rigs[handle]
        return tuple(
            Joint(int(self._table.rows["handle"][row]), limb.bone, self._pose(row), limb.boxes, limb.seats)
            for row, limb in enumerate(skeleton.joints, start=first)
        )

    def turn(self, handle: int, bone: str, rotation: Rotation) -> None:
        """Sets the bone's extra rotation about its pivot, in its own axes at rest."""
        self.turn_many([handle], [bone], np.array([rotation], np.float64))

    def turn_many(self, handles: Sequence[int], bones: Sequence[str], rotations: Floats) -> None:
        """`turn` for each handle, with its bone and its row of the `[n, 4]` rotations."""
        joints = zip(handles, bones, strict=True)
        rows = np.fromiter(map(self._rows.get, joints, repeat(_NO_ROW)), np.int64)
        known = rows != _NO_ROW
        self._table.put("turn", rows[known], rotations[known])

    def turn_of(self, handle: int, bone: str) -> Rotation:
        row = self._rows.get((handle, bone))
        return UPRIGHT if row is None else tuple(self._table.rows["turn"][row].tolist())

    def play(self, handle: int, name: str) -> None:
        """Starts the animation from its first frame, unless it is a loop that is playing already."""
        skeleton, first = self._rigs[handle]
        if clip := skeleton.clips.get(name.lower()):
            self._playback.play(first, clip)

    def stop(self, handle: int, name: str) -> None:
        skeleton, first = self._rigs[handle]
        if clip := skeleton.clips.get(name.lower()):
            self._playback.stop(first, clip)

    def stop_all(self, handle: int) -> None:
        for name in self._rigs[handle].skeleton.clips:
            self.stop(handle, name)

    def freeze(self, handle: int, bone: str, frozen: bool) -> None:
        """A frozen bone keeps its pose on its parent. Turns are dropped, and animations run on without it."""
        if (row := self._rows.get((handle, bone))) is not None:
            self._table.rows["frozen"][row] = frozen
            self._playback.refresh(np.array([row]))

    def locate(self, handle: int, bone: str) -> Pose | None:
        """Where the bone's pivot and axes are now. None if the model has no such bone."""
        if not (rest := self._rigs[handle].skeleton.bones.get(bone)):
            return None
        if not (pose := self._carrier_pose(handle, bone)):
            return Pose(rest.position, rest.rotation)
        attitude = Quaternion(pose.attitude) * Quaternion(rest.rotation)
        return Pose(_carried(pose, rest.position), freeze(attitude))

    def carry(self, handle: int, bone: str, point_at_rest: Vector) -> Vector:
        """Where a point that is fixed to the bone is now."""
        pose = self._carrier_pose(handle, bone)
        return _carried(pose, point_at_rest) if pose else point_at_rest

    def step(self) -> Poses:
        """Moves the animations on a tick, and gives the poses of the joints that moved since the last."""
        self._playback.step()
        return self._table.take_moved()

    def _carrier_pose(self, handle: int, bone: str) -> Pose | None:
        skeleton, first = self._rigs[handle]
        number = skeleton.carriers.get(bone)
        return None if number is None else self._pose(first + number)

    def _pose(self, row: int) -> Pose:
        self._table.settle()
        joint = self._table.rows[row]
        return Pose(tuple(joint["position"].tolist()), tuple(joint["attitude"].tolist()))


def _carried(pose: Pose, point: Vector) -> Vector:
    (x, y, z), (left, up, forward) = rotate(pose.attitude, point), pose.position
    return x + left, y + up, z + forward
