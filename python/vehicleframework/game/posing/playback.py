"""Which clips are playing on which vehicles. A vehicle is known here by its first row of joints."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from vehicleframework.content.model import Ending
from vehicleframework.game.posing.clips import Clip
from vehicleframework.game.posing.joint_table import JointTable
from vehicleframework.geometry.types import Floats, Ints

_COMPONENTS = np.arange(6)


class _Cast(NamedTuple):
    """The vehicles that play a clip."""

    firsts: Ints
    began: Ints
    rows: Ints


class Playback:
    """Clips that move the same joint add their offsets, so a wheel can steer while it spins."""

    def __init__(self, table: JointTable) -> None:
        self._table = table
        self._tick = 0
        self._began: dict[Clip, dict[int, int]] = {}
        self._casts: dict[Clip, _Cast] = {}
        """`_began` as arrays, until it changes."""
        self._holding: defaultdict[int, list[Clip]] = defaultdict(list)
        self._held: Floats = np.zeros((0, 6))
        """By row, the sum of the last frames of the clips that are held."""
        self._places: Ints = np.zeros(0, np.int64)
        self._stale: list[Ints] = []

    def play(self, first: int, clip: Clip) -> None:
        if clip.ending is not Ending.LOOP or first not in self._began.get(clip, ()):
            self.stop(first, clip)
            self._began.setdefault(clip, {})[first] = self._tick
            self._casts.pop(clip, None)

    def stop(self, first: int, clip: Clip) -> None:
        if clip in self._holding.get(first, ()):
            self._let_go(first, clip)
        elif first in self._began.get(clip, ()):
            self._end(first, clip)
        else:
            return
        self.refresh(first + clip.joints)

    def refresh(self, rows: Ints) -> None:
        """Has the next step work these offsets out, even if nothing is playing on them."""
        self._stale.append(rows)

    def step(self) -> None:
        if not self._began and not self._stale:
            return
        self._make_room()
        playing = [self._frame(clip) for clip in list(self._began)]
        rows = np.concatenate([*self._stale, *(joints for joints, _ in playing)])
        self._stale.clear()
        offsets = self._held.take(rows, axis=0)
        if playing:
            offsets += self._summed(rows, np.concatenate([frame for _, frame in playing]))
        self._table.animate(rows, offsets.T)
        self._tick += 1

    def _frame(self, clip: Clip) -> tuple[Ints, Floats]:
        """The rows that the clip moves on this tick, and their offsets. It ends where it has run out."""
        if (cast := self._casts.get(clip)) is None:
            firsts, began = np.array(list(self._began[clip].items())).T
            cast = self._casts[clip] = _Cast(firsts, began, (firsts[:, None] + clip.joints).ravel())
        firsts, ages = cast.firsts, self._tick - cast.began
        if clip.ending is Ending.LOOP:
            return cast.rows, clip.frames.take(ages % len(clip.frames), axis=0).reshape(-1, 6)
        running = ages < len(clip.frames)
        for first in firsts[~running].tolist():
            self.stop(first, clip)
            if clip.ending is Ending.HOLD:
                self._holding[first].append(clip)
                self._held[first + clip.joints] += clip.frames[-1]
        rows = cast.rows[running.repeat(len(clip.joints))]
        return rows, clip.frames.take(ages[running], axis=0).reshape(-1, 6)

    def _summed(self, rows: Ints, frames: Floats) -> Floats:
        """For each of `rows`, the sum of the frames for its joint. The frames are those of the last rows."""
        self._places[rows] = np.arange(len(rows))
        places = self._places[rows]
        numbers = places[len(rows) - len(frames) :, None] * 6 + _COMPONENTS
        sums = np.bincount(numbers.ravel(), frames.ravel(), 6 * len(rows)).reshape(-1, 6)
        return sums.take(places, axis=0).astype(np.float64, copy=False)

    def _end(self, first: int, clip: Clip) -> None:
        del self._began[clip][first]
        self._casts.pop(clip, None)
        if not self._began[clip]:
            del self._began[clip]

    def _let_go(self, first: int, clip: Clip) -> None:
        """Sums the others afresh, since taking this one away would leave rounding errors behind."""
        holding = self._holding[first]
        for held in holding:
            self._held[first + held.joints] = 0
        holding.remove(clip)
        for held in holding:
            self._held[first + held.joints] += held.frames[-1]
        if not holding:
            del self._holding[first]

    def _make_room(self) -> None:
        if more := len(self._table.rows) - len(self._held):
            self._held = np.pad(self._held, ((0, more), (0, 0)))
            self._places = np.zeros(len(self._held), np.int64)
