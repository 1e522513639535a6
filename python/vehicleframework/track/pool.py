"""The points of all tracks in one array, so that one call poses cars on any number of tracks."""

from typing import NamedTuple

import numpy as np

from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.track.parts import Track


class TrackPoses(NamedTuple):
    positions: Floats
    """`[n, 3]`"""
    headings: Floats
    pitches: Floats
    """In radians, as `geometry.batched.from_angles` takes them."""


class Pool:
    """Tracks lie end to end along one axis of keys. A changed one is appended, until the array is full."""

    def __init__(self) -> None:
        self.handles: dict[str, int] = {}
        self._tracks: dict[str, Track] = {}
        self._keys, self._rows, self._used = np.empty(0), np.empty((0, 6)), 0
        self._spans = np.zeros((16, 3))
        """By handle: the first key, the length, and whether it is a loop."""

    def put(self, track: Track) -> None:
        self._tracks[track.id] = track
        if self.handles.setdefault(track.id, len(self.handles)) == len(self._spans):
            self._spans = np.concatenate((self._spans, np.zeros_like(self._spans)))
        if self._used + len(track.points) <= len(self._keys):
            self._append(track)
            return
        size = 2 * sum(len(each.points) for each in self._tracks.values())
        self._keys, self._rows, self._used = np.empty(size), np.empty((size, 6)), 0
        for each in self._tracks.values():
            self._append(each)

    def remove(self, track_id: str) -> None:
        del self._tracks[track_id]

    def poses(self, handles: Ints, s: Floats, directions: Ints | Floats) -> TrackPoses:
        first, length, loop = self._spans[handles].T
        keys = first + np.where(loop > 0, s % length, np.clip(s, 0.0, length))
        after = np.searchsorted(self._keys[: self._used], keys) + (keys == first)
        low, high = self._keys[after - 1], self._keys[after]
        before = self._rows[after - 1]
        rows = before + ((keys - low) / (high - low))[:, None] * (self._rows[after] - before)
        x, y, z = rows[:, 3:].T * directions
        return TrackPoses(rows[:, :3], np.arctan2(x, z), np.arctan2(y, np.hypot(x, z)))

    def _append(self, track: Track) -> None:
        first = np.ceil(self._keys[self._used - 1]) + 1 if self._used else 0.0
        rows = slice(self._used, self._used + len(track.points))
        self._keys[rows], self._rows[rows] = first + track.s, np.hstack((track.points, track.tangents))
        self._spans[self.handles[track.id]] = first, track.length, track.loop
        self._used = rows.stop
