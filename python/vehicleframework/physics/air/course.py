"""Where an aircraft is going, and which sections lie on the way."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.boxes import cells_between, ranges
from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.bodies import clamp
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.sections import section_of

_TIGHTEST_TURN = 0.75
"""Radians per second."""
_MOST_BOW = 1.5
"""Blocks between the arc and a chord that stands for it."""


def note_swerve(rows: Aircraft, last_velocity_ms: Floats) -> None:
    """The part of this tick's acceleration that bends the path."""
    velocity_ms, speed_ms = rows.velocity_ms, np.maximum(rows.airspeed_ms, 1)
    change = (velocity_ms - last_velocity_ms) / TICK_S
    swerve = change - velocity_ms * np.add.reduce(change * velocity_ms) / speed_ms**2
    rows.swerve_ms2 = swerve * np.minimum(1, _TIGHTEST_TURN * speed_ms / np.maximum(length(swerve), 1e-9))


@dataclass(frozen=True, slots=True)
class Chords:
    """Straight pieces of arcs. Each is the box from `low` to `high`, moved along `path`."""

    owner: Ints
    low: Floats
    high: Floats
    path: Floats
    since: Floats
    share: Floats
    """Of its whole arc: how much comes before it, and how much it is."""


class Course:
    """The arc that each row would fly for some seconds, swept by a box from `below` to `above` its origin."""

    def __init__(self, rows: Aircraft, most_s: float, most_blocks: float, margin: float) -> None:
        speed_ms = np.maximum(rows.airspeed_ms, 1)
        self.rows, self.seconds = rows, np.minimum(most_s, most_blocks / speed_ms)
        # The box holds the body on any heading, and a tick's change of course.
        spare = margin + 0.1 * TICK_S * speed_ms
        self.below = np.array((-rows.radius, rows.floor, -rows.radius)) - spare
        self.above = np.array((rows.radius, rows.roof, rows.radius)) + spare
        self._swerve_ms2 = length(rows.swerve_ms2)
        self._turn_rate = np.maximum(self._swerve_ms2 / speed_ms, 1e-4)

    def end(self) -> Floats:
        return self._places(slice(None), self.seconds)

    def chords(self) -> Chords:
        counts = (self.seconds * np.sqrt(self._swerve_ms2 / (8 * _MOST_BOW))).astype(np.int64) + 1
        owner, number = ranges(counts)
        share = 1 / counts[owner]
        times = np.array((number, number + 1))[:, None] * (share * self.seconds[owner])
        start, stop = self._places(owner, times)
        low, high = start + self.below[:, owner], start + self.above[:, owner]
        return Chords(owner, low, high, stop - start, number * share, share)

    def sections(self, chords: Chords, terrain: Terrain) -> tuple[Ints, Ints]:
        """The sections that the chords sweep, and the chord of each.

        An aircraft slides along the border. Above the world it needs the top sections, since the server
        carries riders only through loaded chunks.
        """
        chord, ends = _slabs(chords)
        owner = chords.owner[chord]
        bounds, place = terrain.bounds.take(self.rows.worlds, axis=1), self.rows.position
        least = section_of(np.minimum(bounds[:3], place + self.below))[::2].take(owner, axis=1)
        most = section_of(np.maximum(bounds[3:], place + self.above))[::2].take(owner, axis=1)
        ends[:, ::2] = clamp(ends[:, ::2], least, most)
        ends[:, 1] = clamp(ends[:, 1], section_of(bounds[1])[owner], section_of(bounds[4] - 1)[owner])
        slab, sections = cells_between(*ends.astype(np.int64))
        return chord[slab], sections

    def _places(self, owner: Ints | slice, seconds: Floats) -> Floats:
        rows, rate = self.rows, self._turn_rate[owner]
        ahead, aside = np.sin(rate * seconds) / rate, (1 - np.cos(rate * seconds)) / rate**2
        places: Floats = rows.velocity_ms[:, owner] * ahead + rows.swerve_ms2[:, owner] * aside
        return rows.position[:, owner] + places


def crossing(low: Floats, high: Floats, path: Floats) -> tuple[Floats, Floats]:
    """The shares of a path from 0 at which it enters and leaves each range."""
    per_block = 1 / np.where(path == 0, 1e-30, path)
    first, second = low * per_block, high * per_block
    return np.minimum(first, second), np.maximum(first, second)


def _slabs(chords: Chords) -> tuple[Ints, Floats]:
    """The least and greatest section that a chord sweeps in each slab of sections across its longest axis.

    The slabs are the world's own, so a straight flight names the same sections on every tick.
    """
    low, high, path = chords.low, chords.high, chords.path
    longest = np.abs(path).argmax(axis=0), np.arange(len(chords.owner))
    start, stop, run = low[longest], high[longest], path[longest]
    first, last = section_of(start + np.minimum(run, 0)), section_of(stop + np.maximum(run, 0))
    chord, number = ranges((last - first).astype(np.int64) + 1)
    slab = first[chord] + number
    shares = np.array(crossing(slab * 16 - stop[chord], slab * 16 + 16 - start[chord], run[chord]))
    low, high, path = np.array((low, high, path)).take(chord, axis=2)
    entry, leave = clamp(shares, 0, 1)[:, None] * path
    ends = section_of(np.array((low + np.minimum(entry, leave), high + np.maximum(entry, leave))))
    ends[:, longest[0][chord], np.arange(len(chord))] = slab
    return chord, ends
