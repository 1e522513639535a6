"""Hulls against boxes: the geometry that turning, climbing, sliding and falling share.

Seen from above, a hull is a turned rectangle, and it overlaps a box unless one of four axes separates
them: across, along, world x and world z. Seen from the side, a box is cleared by any height of the origin
from `clearing_height` upward, or from `ducking_height` downward.
"""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.boxes import Boxes
from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies, clamp, to_world
from vehicleframework.terrain.lanes import Lanes

TOUCH = 1e-6
"""An overlap this small is only rounding."""
SKIN = 1e-4
"""The gap left before an obstacle."""


@dataclass(frozen=True, slots=True)
class Crossing:
    """When a moving hull overlaps each box from above, in multiples of its move."""

    entries: Floats
    """`[4, m]`: for each axis on its own."""
    entry: Floats
    exit: Floats

    def within(self, moves: Floats | float) -> Bools:
        return (self.entry < self.exit) & (self.entry < moves) & (self.exit > 0)


class Contacts:
    """Each box, paired with its owner's hull at the place and heading that the hull had when this was made.

    Arrays are per box, except for `move` and `tilt` arguments and the results of `highest` and `lowest`.
    """

    def __init__(self, rows: Bodies, boxes: Boxes) -> None:
        self.rows = rows
        self.boxes = boxes
        self.owner = boxes.owner
        self.top = boxes.high[1]
        self._under_roof = boxes.low[1] - self.each(rows.roof)
        self._over_floor = self.top - self.each(rows.floor)
        self.low, self.high, self.wheels_low, self.wheels_high = self.each(rows.outline).reshape(4, 2, -1)
        self.start, self.end = spans(rows, boxes)

        middle, half = outline_in_world(rows)
        middle += rows.position[::2]
        low, high = self.each(middle - half), self.each(middle + half)
        self.near = np.concatenate((self.start - self.high, boxes.low[::2] - high)) + TOUCH
        self.far = np.concatenate((self.end - self.low, boxes.high[::2] - low)) - TOUCH
        """On each axis, the hull overlaps the box once shifted by more than `near` and less than `far`."""
        self.overlaps: Bools = (self.near.max(axis=0) < 0) & (self.far.min(axis=0) > 0)

    def each(self, per_row: Floats) -> Floats:
        return per_row.take(self.owner, axis=-1)

    def highest(self, values: Floats, among: Bools) -> Floats:
        result = np.full(len(self.rows), -np.inf)
        np.maximum.at(result, self.owner, np.where(among, values, -np.inf))
        return result

    def lowest(self, values: Floats, among: Bools) -> Floats:
        result = np.full(len(self.rows), np.inf)
        np.minimum.at(result, self.owner, np.where(among, values, np.inf))
        return result

    def any(self, among: Bools) -> Bools:
        result = np.zeros(len(self.rows), np.bool_)
        result[self.owner[among]] = True
        return result

    def crossing(self, move: Floats) -> Crossing:
        rates = np.concatenate((move, to_world(self.rows.heading, move)))
        pace = self.each(1 / np.where(rates == 0, 1e-30, rates))
        near, far = self.near * pace, self.far * pace
        entries = np.minimum(near, far)
        return Crossing(entries, entries.max(axis=0), np.maximum(near, far).min(axis=0))

    def span(self, move: Floats | None = None) -> tuple[Floats, Floats]:
        """The part of the hull that is over or nearest to each box, at any moment of the move."""
        start, end = self.start, self.end
        if move is not None:
            start, end = start - self.each(np.maximum(move, 0)), end - self.each(np.minimum(move, 0))
        return self.confine(start, end)

    def confine(self, start: Floats, end: Floats) -> tuple[Floats, Floats]:
        return clamp(start, self.low, self.high), clamp(end, self.low, self.high)

    def underside(self, start: Floats, end: Floats) -> Floats:
        """What each axis adds to the height of the lowest point of the underside within a span."""
        tilt = self.each(self.rows.tilt)
        lowest = clamp(np.where(tilt > 0, self.wheels_low, self.wheels_high), start, end)
        overhang = np.abs(lowest - clamp(lowest, self.wheels_low, self.wheels_high))
        height: Floats = tilt * lowest + overhang
        return height

    def clearing_height(self, start: Floats, end: Floats) -> Floats:
        across, along = self.underside(start, end)
        height: Floats = self._over_floor - across - along
        return height

    def ducking_height(self, start: Floats, end: Floats) -> Floats:
        tilt = self.each(self.rows.tilt)
        across, along = np.maximum(tilt * start, tilt * end)
        height: Floats = self._under_roof - across - along
        return height

    def in_the_way(self, move: Floats | None = None) -> Bools:
        """Neither cleared nor ducked at the hull's present height."""
        span, y = self.span(move), self.each(self.rows.position[1])
        return (self.clearing_height(*span) > y + TOUCH) & (self.ducking_height(*span) < y - TOUCH)


def spans(rows: Bodies, boxes: Boxes) -> tuple[Floats, Floats]:
    """Where each box starts and ends, across and along its owner's hull."""
    frames = np.array((np.cos(rows.heading), np.sin(rows.heading), *rows.position[::2]))
    cos, sin, x, z = frames.take(boxes.owner, axis=1)
    half_x, half_z = (boxes.high[::2] - boxes.low[::2]) / 2
    x, z = boxes.low[0] + half_x - x, boxes.low[2] + half_z - z
    centre = np.array((x * cos - z * sin, x * sin + z * cos))
    cos, sin = np.abs(cos), np.abs(sin)
    reach = np.array((half_x * cos + half_z * sin, half_x * sin + half_z * cos))
    return centre - reach, centre + reach


def lanes_of(rows: Bodies, path: Floats, around: Floats) -> Lanes:
    """All that is within `around` of each hull on its `path`, which is given across and along."""
    low, high = rows.outline[:2] + np.minimum(path, 0), rows.outline[2:4] + np.maximum(path, 0)
    return Lanes(rows.position[::2], rows.heading, low - around, high + around)


def outline_in_world(rows: Bodies) -> tuple[Floats, Floats]:
    """The middle, from the origin, and half the size of the world-aligned rectangle around each hull."""
    width, length = rows.size / 2
    cos, sin = np.abs(np.cos(rows.heading)), np.abs(np.sin(rows.heading))
    half = np.array((width * cos + length * sin, width * sin + length * cos))
    return to_world(rows.heading, (rows.outline[:2] + rows.outline[2:4]) / 2), half


def region(
    rows: Bodies, move: Floats | float, around: Floats | float, below: Floats | float, above: Floats | float
) -> tuple[Floats, Floats]:
    """The `[3, n]` corners of the box around each hull and its move in world x and z, with margins."""
    middle, half = outline_in_world(rows)
    across, along = np.abs(rows.tilt) * rows.extent
    low, high = rows.position.copy(), rows.position.copy()
    low[::2] += middle - half - around + np.minimum(move, 0)
    high[::2] += middle + half + around + np.maximum(move, 0)
    low[1] += rows.floor - across - along - below
    high[1] += rows.roof + across + along + above
    return low, high
