"""The shape of new track: arcs as seen from above, and heights along them.

A point on the plan is the complex number z + ix, so that a heading is its angle.
"""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vehicleframework.geometry.types import Floats, Vector
from vehicleframework.track.parts import Track


class Arc(NamedTuple):
    start: complex
    heading: float
    length: float
    turn: float
    """Radians to the left. A straight has none."""

    def at(self, along: float) -> complex:
        half = self.turn * along / self.length / 2
        return self.start + cmath.rect(along * float(np.sinc(half / math.pi)), self.heading + half)


def on_plan(point: Vector) -> complex:
    return complex(point[2], point[0])


def straight(start: Vector, end: Vector) -> list[Arc]:
    chord = on_plan(end) - on_plan(start)
    return [Arc(on_plan(start), cmath.phase(chord), abs(chord), 0.0)]


def curve(start: Vector, heading: float, end: Vector) -> list[Arc]:
    return [_arc(on_plan(start), heading, on_plan(end))]


def double_curve(start: Vector, heading: float, end: Vector, end_heading: float) -> list[Arc]:
    """Two arcs that meet each other and both headings without a kink. Their chords are equally long."""
    first, last = on_plan(start), on_plan(end)
    chord = last - first
    away, back = (math.remainder(each - cmath.phase(chord), math.tau) for each in (heading, end_heading))
    joint = first + chord / 2 * complex(1, math.tan((away - back) / 4))
    leading = _arc(first, heading, joint)
    return [leading, _arc(joint, heading + leading.turn, last)]


def end_heading(track: Track, direction: int) -> float:
    """The way in which a track would go on. On a curve, that is a little past its last segment's."""
    tip, *before = (on_plan(point) for point in track.points[::-direction][:3].tolist())
    last = tip - before[0]
    if len(before) == 1 or not last or not (earlier := before[0] - before[1]):
        return cmath.phase(last)
    return cmath.phase(last) + cmath.phase(last / earlier) * abs(last) / (abs(last) + abs(earlier))


def sampled(arcs: Sequence[Arc], start: Vector, end: Vector, grade: float) -> Floats:
    """A point about every block. It stays level, then slopes at `grade`, or more steeply if it must."""
    length, rise = sum(arc.length for arc in arcs), end[1] - start[1]
    ramp = min(abs(rise) / math.tan(grade), length) if rise and grade > 0 else length
    points = []
    for along in np.linspace(0, length, max(round(length), 1) + 1)[1:-1].tolist():
        spot = arcs[0].at(along) if along <= arcs[0].length else arcs[-1].at(along - arcs[0].length)
        points.append((spot.imag, end[1] - rise * min((length - along) / ramp, 1.0), spot.real))
    return np.array([start, *points, end], float)


def _arc(start: complex, heading: float, end: complex) -> Arc:
    half = math.remainder(cmath.phase(end - start) - heading, math.tau)
    return Arc(start, heading, abs(end - start) / max(float(np.sinc(half / math.pi)), 1e-3), 2 * half)
