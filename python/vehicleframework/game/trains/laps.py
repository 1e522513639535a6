"""A closed way through the network, and how far along it each place lies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from vehicleframework.geometry.types import Vector
from vehicleframework.physics.rail.layout import ROUNDING, places_near
from vehicleframework.storage.trains import Tape
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Place, Stretch
from vehicleframework.track.walking import Route, walk

SLACK = 1.0
"""Blocks by which a lap may differ from the one that was recorded."""


class Leg(NamedTuple):
    stretch: Stretch
    way: int
    start: float

    def distance_to(self, place: Place) -> float | None:
        track, low, high = self.stretch
        if place.track != track or not low - ROUNDING <= place.s <= high + ROUNDING:
            return None
        return self.start + (place.s - low if self.way > 0 else high - place.s)


@dataclass(frozen=True, slots=True)
class Lap:
    legs: tuple[Leg, ...]
    length: float
    route: Route
    """Of every junction on it."""

    def locate(self, place: Place) -> tuple[float, int] | None:
        """The blocks from the start, and whether the place faces the lap's way (1) or not (-1)."""
        for leg in self.legs:
            if (distance := leg.distance_to(place)) is not None:
                return distance % self.length, leg.way * place.direction
        return None


def lap_of(network: Network, world: str, tape: Tape) -> Lap | None:
    """None if the track no longer leads that way."""
    laps = laps_from(network, world, tape.start, tape.heading, tape.branches, tape.length + 2 * SLACK)
    return next((lap for lap in laps if abs(lap.length - tape.length) <= SLACK), None)


def laps_from(
    network: Network, world: str, point: Vector, heading: float, branches: Iterable[str], longest: float
) -> Iterator[Lap]:
    for start in places_near(network, world, point, SLACK / 2, heading):
        if lap := lap_from(network, start, branches, longest):
            yield lap


def lap_from(network: Network, start: Place, branches: Iterable[str], longest: float) -> Lap | None:
    track = network.tracks[start.track]
    if track.loop and abs(start.s - track.end(start.direction).s) < ROUNDING:
        start = track.end(-start.direction).turned()
    route = dict.fromkeys(network.junctions, False) | dict.fromkeys(branches, True)
    onward, legs, gone = walk(network, start, longest, route, over_breaks=True), list[Leg](), 0.0
    for stretch in onward.stretches:
        if (length := stretch.high - stretch.low) < ROUNDING:
            continue
        way = walk(network, start, gone + length / 2, route, over_breaks=True).place.direction
        legs.append(Leg(stretch, way, gone))
        if gone and way == start.direction and (closed := legs[-1].distance_to(start)):
            return Lap(tuple(legs), closed, onward.route)
        gone += length
    return None
