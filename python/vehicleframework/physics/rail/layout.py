"""Where the cars of one train stand on the rails."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from vehicleframework.geometry.types import Vector
from vehicleframework.physics.state import Berth
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Place, Stretch
from vehicleframework.track.walking import BY_LEVERS, Route, Walk, open_stretch, walk

ROUNDING = 1e-6


@dataclass(frozen=True, slots=True)
class Rake:
    """A train's measures along the track, in blocks."""

    gaps: tuple[float, ...]
    """From its nose to the first car's origin, from each to the next, and from the last to its tail."""
    height: float
    """Of the origins over the track."""

    @property
    def length(self) -> float:
        return sum(self.gaps)


@dataclass(frozen=True, slots=True)
class Layout:
    places: tuple[Place, ...]
    """The nose, each car, and the tail. All face the train's way."""
    route: Route
    """Of the junctions under it, and of no other. Their levers mean nothing to it."""

    @property
    def nose(self) -> Place:
        return self.places[0]

    @property
    def cars(self) -> tuple[Place, ...]:
        return self.places[1:-1]

    @property
    def tail(self) -> Place:
        return self.places[-1]

    def shifted(self, distance: float) -> "Layout":
        """Only within its `leeway`."""
        places = (Place(track, s + way * distance, way) for track, s, way in self.places)
        return Layout(tuple(places), self.route)


def lay_out(network: Network, rake: Rake, head: Berth) -> Layout | None:
    """None where the rails end under it."""
    ahead = walk(network, head.place, rake.gaps[0], head.route, over_breaks=True)
    places, route, covered = [ahead.place, head.place], ahead.route, ahead.distance
    for gap in rake.gaps[1:]:
        behind = walk(network, places[-1], -gap, head.route, over_breaks=True)
        places.append(behind.place)
        route |= behind.route
        covered -= behind.distance
    if covered < rake.length - ROUNDING:
        return None
    # A junction that lies exactly under a car's origin is met by neither walk that ends there.
    whole = walk(network, places[-1], rake.length, {**head.route, **route}, over_breaks=True)
    return Layout(tuple(places), route | whole.route)


def stretches_under(network: Network, rake: Rake, layout: Layout) -> list[Stretch]:
    return _end_to_end(network, rake, layout, over_breaks=True).stretches


def leeway(network: Network, rake: Rake, layout: Layout) -> tuple[float, float]:
    """How far it can roll back and ahead before any of it meets a junction, a break, an end or a seam."""
    if _end_to_end(network, rake, layout, over_breaks=False).distance < rake.length - ROUNDING:
        return 0.0, 0.0
    rooms = []
    for place in layout.places:
        _, low, high = open_stretch(network, place)
        rooms.append((place.s - low, high - place.s)[:: place.direction])
    return min(back for back, _ in rooms), min(ahead for _, ahead in rooms)


def roll(
    network: Network, rake: Rake, layout: Layout, distance: float, plan: Route = BY_LEVERS
) -> tuple[Layout, float]:
    """And how far it got. It takes the junctions ahead by `plan`, and cannot move with a break under it."""
    way, route = 1 if distance > 0 else -1, {**plan, **layout.route}
    swept = walk(network, layout.tail if way > 0 else layout.nose, way * rake.length + distance, route)
    if swept.stop:
        distance = swept.distance - way * rake.length
        if way * distance < ROUNDING:
            return layout, 0.0
    route |= swept.route
    head = walk(network, layout.cars[0], distance, route, over_breaks=True).place
    rolled = lay_out(network, rake, Berth(head, route))
    return (rolled, distance) if rolled else (layout, 0.0)


def closest(
    network: Network, rake: Rake, heads: Sequence[Berth], points: Sequence[Vector], tolerance: float
) -> Layout | None:
    """Of all the ways to stand from one of `heads`, the earliest that puts the cars nearest to `points`.

    None if that takes any car further than `tolerance`, as seen from above.
    """

    def errors(layout: Layout) -> list[float]:
        offsets = network.poses_of(layout.cars).positions - points
        found: list[float] = np.hypot(offsets[:, 0], offsets[:, 2]).tolist()
        return found

    layouts = (
        lay_out(network, rake, Berth(head.place, route))
        for head in heads
        for route in _routes(network, head, sum(rake.gaps[1:]), {})
    )
    fitting = [each for each in layouts if each and max(errors(each)) <= tolerance]
    return min(fitting, key=lambda each: round(sum(errors(each)), 4), default=None)


def places_near(network: Network, world: str, point: Vector, radius: float, heading: float) -> list[Place]:
    """The nearest place of each track, nearest first, facing whichever way is closer to `heading`."""
    best: dict[str, tuple[float, float]] = {}
    for track, _, s, distances in network.near(world, point, radius):
        found = float(distances.min()), min(float(s[distances.argmin()]), track.length)
        best[track.id] = min(found, best.get(track.id, found))
    ranked = sorted(best.items(), key=lambda each: each[1])
    return [facing(network, Place(track_id, s), heading) for track_id, (_, s) in ranked]


def facing(network: Network, place: Place, heading: float) -> Place:
    return place if np.cos(network.heading(place) - heading) >= 0 else place.turned()


def clear_of_ends(network: Network, rake: Rake, place: Place) -> Place:
    """The nearest place for the first car from which the train overhangs no end."""
    for reach in (rake.gaps[0], -sum(rake.gaps[1:])):
        overhang = reach - walk(network, place, reach, over_breaks=True).distance
        place = walk(network, place, -overhang, over_breaks=True).place
    return place


def bites_its_tail(network: Network, rake: Rake, layout: Layout) -> bool:
    ordered = sorted(stretches_under(network, rake, layout))
    return any(first.overlaps(second) for first, second in pairwise(ordered))


def _end_to_end(network: Network, rake: Rake, layout: Layout, *, over_breaks: bool) -> Walk:
    return walk(network, layout.tail, rake.length, layout.route, over_breaks=over_breaks)


def _routes(network: Network, head: Berth, length: float, chosen: Route) -> Iterator[Route]:
    """Every way through the junctions behind the first car, its own first."""
    route = {**head.route, **chosen}
    passages = walk(network, head.place, -length, route, over_breaks=True).passages
    fork = next((each for each in passages if each.facing and each.junction.id not in chosen), None)
    if fork is None:
        yield route
        return
    for by_branch in (fork.by_branch, not fork.by_branch):
        yield from _routes(network, head, length, {**chosen, fork.junction.id: by_branch})
