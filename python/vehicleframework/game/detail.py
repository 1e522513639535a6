"""A vehicle that no player is near is drawn less often. It moves exactly as any other does."""

from collections.abc import Iterable

import numpy as np

from vehicleframework.protocol.frames import Poses, no_poses

FAR = 64.0
"""Blocks from the nearest player."""
FAR_POSE_TICKS = 4


class Detail:
    def __init__(self) -> None:
        self._far: dict[int, tuple[int, ...]] = {}
        """By a vehicle's handle: that, and those of its joints."""
        self._held = no_poses()

    def lower(self, handle: int, joints: Iterable[int]) -> None:
        self._far[handle] = handle, *joints

    def restore(self, handle: int) -> None:
        self._far.pop(handle, None)

    def forget(self, handle: int) -> None:
        """Also drops the poses that it has yet to be sent."""
        if handles := self._far.pop(handle, None):
            self._held = self._held[~np.isin(self._held["handle"], handles)]

    def thin(self, poses: Poses, tick: int) -> Poses:
        """Those to send now. The newest of the others are held back until their turn."""
        if not (self._far or len(self._held)):
            return poses
        newest = np.concatenate((self._held[~np.isin(self._held["handle"], poses["handle"])], poses))
        far = (
            [handle for handles in self._far.values() for handle in handles] if tick % FAR_POSE_TICKS else []
        )
        waiting = np.isin(newest["handle"], far)
        self._held = newest[waiting]
        return newest[~waiting]
