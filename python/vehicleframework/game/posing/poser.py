"""Poses the joints of the whole fleet."""

from collections.abc import Callable

import numpy as np

from vehicleframework.content.bone_axes import BoneAxes
from vehicleframework.game.posing.engine_models import EngineModels
from vehicleframework.game.posing.joint_table import NO_ROW, Joints, JointTable
from vehicleframework.game.posing.playback import Playback
from vehicleframework.game.posing.skeleton import Rig, Skeleton
from vehicleframework.game.posing.wheels import Wheels
from vehicleframework.geometry.rotations import carried, multiply
from vehicleframework.geometry.types import Rotation, Vector
from vehicleframework.protocol.frames import Poses, no_poses
from vehicleframework.protocol.model_engine import ModelAttached
from vehicleframework.protocol.stage import Joint
from vehicleframework.protocol.values import Pose


class Poser:
    """Vehicles are named by their handles, and all places are in the vehicle frame.

    A turn shows at once, and a change to the animations at the next `step`. A bone that is no joint can be
    located, but turning or freezing it does nothing.
    """

    def __init__(self) -> None:
        self.table = JointTable()
        self._playback = Playback(self.table)
        self.wheels = Wheels(self.table)
        self.models = EngineModels(self.table)
        self._rigs: dict[int, Rig] = {}

    def __contains__(self, handle: int) -> bool:
        return handle in self._rigs

    def add(self, handle: int, skeleton: Skeleton, new_handle: Callable[[], int]) -> None:
        """The vehicle starts at rest, whatever it had before. Each of its joints takes a new handle."""
        self.remove(handle)
        rows = Joints(skeleton.rest.data.copy())
        rows.handle = [new_handle() for _ in skeleton.joints]
        first = self.table.allot(rows)
        self._rigs[handle] = Rig(skeleton, first)
        self.wheels.add(handle, first, skeleton.wheels)

    def remove(self, handle: int) -> None:
        if handle in self._rigs:
            self.models.forget(handle)
            self.wheels.remove(handle)
            self._stop_clips(handle)
            skeleton, first = self._rigs.pop(handle)
            self.table.release(first, len(skeleton.joints))

    def attach(
        self, handle: int, model: ModelAttached, attitude: Rotation, axes: BoneAxes | None = None
    ) -> None:
        """From now on its ModelEngine bones are posed too: by `axes`, or else by those of all models."""
        self.models.attach(handle, self._rigs[handle], model, attitude, axes)

    def rig(self, handle: int) -> Rig:
        """Its rows in `table`, by which many joints are turned and located at once."""
        return self._rigs[handle]

    def joints(self, handle: int) -> tuple[Joint, ...]:
        skeleton, first = self._rigs[handle]
        return tuple(
            Joint(
                int(self.table.rows.handle[row]),
                limb.bone,
                Pose(*self.table.pose_of(row)),
                limb.boxes,
                limb.seats,
            )
            for row, limb in enumerate(skeleton.joints, start=first)
        )

    def joint_handles(self, handle: int) -> list[int]:
        skeleton, first = self._rigs[handle]
        handles: list[int] = self.table.rows.handle[first : first + len(skeleton.joints)].astype(int).tolist()
        return handles

    def turn(self, handle: int, bone: str, rotation: Rotation) -> None:
        """Sets the bone's extra rotation about its pivot, in its own axes at rest."""
        self.table.turn(np.array([self._rigs[handle].joint_row(bone)]), np.array([rotation]).T)

    def turn_of(self, handle: int, bone: str) -> Rotation:
        return tuple(self.table.rows.turn[:, self._rigs[handle].joint_row(bone)].tolist())

    def play(self, handle: int, name: str) -> None:
        """Starts the animation from its first frame, unless it is a loop that is playing already."""
        skeleton, first = self._rigs[handle]
        if clip := skeleton.clips.get(name.lower()):
            self._playback.play(first, clip)
        self.models.play(handle, name.lower())

    def stop(self, handle: int, name: str) -> None:
        skeleton, first = self._rigs[handle]
        if clip := skeleton.clips.get(name.lower()):
            self._playback.stop(first, clip)
        self.models.stop(handle, name.lower())

    def stop_all(self, handle: int) -> None:
        self._stop_clips(handle)
        self.models.stop_all(handle)

    def freeze(self, handle: int, bone: str, frozen: bool) -> None:
        """A frozen bone keeps its pose on its parent. Turns are dropped, and animations run on without it."""
        if (row := self._rigs[handle].joint_row(bone)) != NO_ROW:
            self.table.rows.frozen[row] = frozen
            self._playback.refresh(np.array([row]))
        self.models.freeze(handle, bone, frozen)

    def locate(self, handle: int, bone: str) -> Pose | None:
        """Where the bone's pivot and axes are now. None if the model has no such bone."""
        if not (rest := self._rigs[handle].skeleton.bones.get(bone)):
            return None
        if not (pose := self._carrier_pose(handle, bone)):
            return Pose(rest.position, rest.rotation)
        return Pose(carried(*pose, rest.position), multiply(pose[1], rest.rotation))

    def position_of(self, handle: int, bone: str) -> Vector | None:
        """As `locate`, without the axes."""
        rest = self._rigs[handle].skeleton.bones.get(bone)
        return self.carry(handle, bone, rest.position) if rest else None

    def carry(self, handle: int, bone: str, point_at_rest: Vector) -> Vector:
        """Where a point that is fixed to the bone is now."""
        pose = self._carrier_pose(handle, bone)
        return carried(*pose, point_at_rest) if pose else point_at_rest

    def step(self, bodies: Poses | None = None) -> Poses:
        """Moves on a tick, given the bodies that moved in it. Gives the joints and bones that have moved."""
        bodies = no_poses() if bodies is None else bodies
        self._playback.step()
        self.wheels.step(bodies)
        joints = self.table.take_moved()
        bones = self.models.step(bodies, joints_moved=len(joints) > 0)
        return np.concatenate((joints, bones)) if len(bones) else joints

    def _stop_clips(self, handle: int) -> None:
        skeleton, first = self._rigs[handle]
        for clip in skeleton.clips.values():
            self._playback.stop(first, clip)

    def _carrier_pose(self, handle: int, bone: str) -> tuple[Vector, Rotation] | None:
        row = self._rigs[handle].carrier_row(bone)
        return None if row == NO_ROW else self.table.pose_of(row)
