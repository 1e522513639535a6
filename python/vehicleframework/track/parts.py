"""What a network is made of. Nothing here ever changes: an edit replaces it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from vehicleframework.geometry.types import Bools, Floats, Vector

Extras = Mapping[str, object]
"""Fields of a file that mean nothing to us, and are written back as they were."""


class Place(NamedTuple):
    track: str
    s: float
    """Arc length from the track's first point."""
    direction: int = 1
    """1 faces growing `s`, and -1 the other way."""

    def turned(self) -> "Place":
        return Place(self.track, self.s, -self.direction)


class Stretch(NamedTuple):
    """A part of one track, by arc length."""

    track: str
    low: float
    high: float

    def overlaps(self, other: "Stretch") -> bool:
        return self.track == other.track and self.low < other.high and other.low < self.high


@dataclass(frozen=True, eq=False)
class Track:
    id: str
    world: str
    points: Floats
    """`[segments + 1, 3]`, about a block apart, on the ground under the rails. A loop ends with its first."""
    loop: bool
    broken: Bools
    """By segment."""
    point_extras: NDArray[np.object_]
    segment_extras: NDArray[np.object_]
    """Each of these is `Extras` or None."""
    extras: Extras = field(default_factory=dict)

    @classmethod
    def through(cls, track_id: str, world: str, points: Floats, *, loop: bool = False) -> Self:
        count = len(points) - 1
        whole = np.zeros(count, bool)
        return cls(track_id, world, points, loop, whole, np.full(count + 1, None), np.full(count, None))

    @property
    def segments(self) -> int:
        return len(self.broken)

    @cached_property
    def s(self) -> Floats:
        """The arc length at each point."""
        return np.concatenate(([0.0], np.cumsum(np.linalg.norm(np.diff(self.points, axis=0), axis=1))))

    @cached_property
    def length(self) -> float:
        return float(self.s[-1])

    @cached_property
    def tangents(self) -> Floats:
        """A unit vector at each point, midway between the segments that meet there."""
        chords = np.diff(self.points, axis=0) / np.diff(self.s)[:, None]
        before, after = (chords[-1], chords[0]) if self.loop else (chords[0], chords[-1])
        arriving, leaving = np.vstack((before, chords)), np.vstack((chords, after))
        sums = arriving + leaving
        sizes = np.linalg.norm(sums, axis=1, keepdims=True)
        return np.where(sizes > 1e-6, sums / np.maximum(sizes, 1e-6), leaving)

    @cached_property
    def breaks(self) -> tuple[list[float], list[float]]:
        """Where each broken segment begins, and where each ends."""
        return self.s[:-1][self.broken].tolist(), self.s[1:][self.broken].tolist()

    def segment_at(self, s: float) -> int:
        return min(max(int(np.searchsorted(self.s, s, "right")) - 1, 0), self.segments - 1)

    def point_at(self, s: float) -> Vector:
        x, y, z = self._between(self.points, s).tolist()
        return x, y, z

    def heading_at(self, s: float, direction: int = 1) -> float:
        """Radians to the left of +Z."""
        x, _, z = (direction * self._between(self.tangents, s)).tolist()
        return math.atan2(x, z)

    def end(self, direction: int) -> Place:
        """The last point for 1 and the first for -1, facing off the track."""
        return Place(self.id, self.length if direction > 0 else 0.0, direction)

    def _between(self, values: Floats, s: float) -> Floats:
        index = self.segment_at(s)
        share = (s - self.s[index]) / (self.s[index + 1] - self.s[index])
        blend: Floats = values[index] + share * (values[index + 1] - values[index])
        return blend


class Side(StrEnum):
    LEFT = "LEFT"
    RIGHT = "RIGHT"


@dataclass(frozen=True, slots=True)
class Junction:
    """A branch leaves the `stem` at `s`, for trains that travel in the direction `facing`."""

    id: str
    world: str
    stem: str
    s: float
    facing: int
    side: Side
    """To which the branch leaves, as such a train sees it."""
    branch: str | None
    turnout_length: float
    """Of the branch's first stroke."""
    thrown: bool = False
    """Whether the lever is set for the branch."""
    branch_end: int = -1
    """Which end of the branch lies on the stem, as `Track.end` takes it."""
    extras: Extras = field(default_factory=dict)

    @property
    def place(self) -> Place:
        return Place(self.stem, self.s, self.facing)
