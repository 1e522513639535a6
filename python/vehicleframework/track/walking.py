"""Moving along the rails, one place at a time. Within an `open_stretch`, it is enough to add to `s`."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple

from vehicleframework.track.network import Network
from vehicleframework.track.parts import Junction, Place, Stretch, Track

Route = Mapping[str, bool]
"""By junction id: whether to take the branch, whatever its lever says."""
BY_LEVERS: Route = MappingProxyType({})
_S = attrgetter("s")


class Stop(Enum):
    END = auto()
    BREAK = auto()


class Passage(NamedTuple):
    junction: Junction
    distance: float
    """From the start of the walk; never negative."""
    facing: bool
    """Whether there was a choice. Otherwise the walk came from behind, where two tracks merge."""
    by_branch: bool


class Walk(NamedTuple):
    place: Place
    """It faces as the start did, like a car that has rolled here forwards or backwards."""
    distance: float
    """Signed as asked, and shorter than asked if there is a `stop`."""
    stop: Stop | None
    passages: list[Passage]
    stretches: list[Stretch]
    """The rails that it covered, in order."""

    @property
    def route(self) -> dict[str, bool]:
        """What takes another walk over the same rails, in either direction."""
        return {passage.junction.id: passage.by_branch for passage in self.passages}


def walk(
    network: Network, start: Place, distance: float, route: Route = BY_LEVERS, *, over_breaks: bool = False
) -> Walk:
    """Go the way that `start` faces, or backwards for a negative distance.

    A place exactly on a junction still has the choice before it. One inside a broken segment cannot move,
    unless `over_breaks`.
    """
    sign = -1 if distance < 0 else 1
    track, s, way = network.tracks[start.track], start.s, start.direction * sign
    left, stop = abs(distance), None
    passages: list[Passage] = []
    stretches: list[Stretch] = []
    while left > 0 and stop is None:
        gone, end = abs(distance) - left, track.end(way)
        to_end = abs(end.s - s)
        to_break = math.inf if over_breaks else _to_break(track, s, way)
        leg, onward = min(left, to_end, to_break), None
        for junction in _junctions_met(network, track, s, way, leg, left):
            facing, gap = junction.facing == way, abs(junction.s - s)
            by_branch = facing and route.get(junction.id, junction.thrown)
            passages.append(Passage(junction, gone + gap, facing, by_branch))
            if by_branch and junction.branch:
                leg, onward = gap, network.tracks[junction.branch].end(junction.branch_end).turned()
                break
        reached = min(max(s + way * leg, 0.0), track.length)
        stretches.append(Stretch(track.id, min(s, reached), max(s, reached)))
        s, left = reached, left - leg
        if onward is None and left > 0:
            if to_break < to_end:
                stop = Stop.BREAK
            elif track.loop:
                onward = track.end(-way).turned()
            elif merging := network.junction_at(end):
                passages.append(Passage(merging, gone + leg, facing=False, by_branch=True))
                onward = merging.place.turned()
            else:
                stop = Stop.END
        if onward:
            track, s, way = network.tracks[onward.track], onward.s, onward.direction
    return Walk(Place(track.id, s, way * sign), distance - sign * left, stop, passages, stretches)


def junctions_ahead(
    network: Network, start: Place, distance: float, route: Route = BY_LEVERS
) -> list[Passage]:
    """Those with a choice, nearest first. A negative distance looks behind."""
    passages = walk(network, start, distance, route, over_breaks=True).passages
    return [passage for passage in passages if passage.facing]


def open_stretch(network: Network, place: Place) -> Stretch:
    """The rails around a place that have no junction, break, end or seam strictly inside them."""
    track, s, junctions = network.tracks[place.track], place.s, network.junctions_on(place.track)
    low, high = max(s - _to_break(track, s, -1), 0.0), min(s + _to_break(track, s, 1), track.length)
    if behind := bisect_right(junctions, s, key=_S):
        low = max(low, junctions[behind - 1].s)
    if (ahead := bisect_left(junctions, s, key=_S)) < len(junctions):
        high = min(high, junctions[ahead].s)
    return Stretch(track.id, low, high)


def _to_break(track: Track, s: float, way: int) -> float:
    starts, ends = track.breaks
    if way > 0:
        index = bisect_right(ends, s + 1e-9)
        return max(starts[index] - s, 0.0) if index < len(starts) else math.inf
    index = bisect_left(starts, s - 1e-9)
    return max(s - ends[index - 1], 0.0) if index else math.inf


def _junctions_met(
    network: Network, track: Track, s: float, way: int, leg: float, left: float
) -> Iterator[Junction]:
    junctions = network.junctions_on(track.id)
    if way > 0:
        indices = range(bisect_left(junctions, s, key=_S), len(junctions))
    else:
        indices = range(bisect_right(junctions, s, key=_S) - 1, -1, -1)
    for index in indices:
        junction = junctions[index]
        if (gap := abs(junction.s - s)) > leg:
            return
        if junction.branch in network.tracks and (gap < left if junction.facing == way else gap > 0):
            yield junction
