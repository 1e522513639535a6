"""Who goes where: the starter fleet in ring lanes around the origin, with land inside and sea outside."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import accumulate, islice, pairwise, product

INNERMOST = 40.0
LEVELLING = 16.0
"""Blocks over which the hills flatten out before the railway."""
SHORE = 24.0
"""Blocks between the last lane on land and the first at sea."""
SEA_LEVEL = 64
TRAIN = {"locomotive": 0.0, "coal_car": 5.5, "passenger_car": 11.3}
"""Each car counts as a vehicle. With the blocks that it is behind the locomotive."""


class Way(IntEnum):
    """How a vehicle travels, and so how it is steered."""

    LAND = auto()
    RAIL = auto()
    SEA = auto()
    VIEW = auto()
    """An aircraft that flies where its pilot looks."""
    BANK = auto()
    """One that turns by rolling."""
    RUDDER = auto()


@dataclass(frozen=True, slots=True)
class Traffic:
    type_id: str
    share: float
    way: Way
    cruise_ms: float
    lane_width: float
    spacing: float
    """Blocks from one to the next in a lane."""
    hold_deg: float = 4.0
    """Its driver only taps a steering key for a smaller error than this."""
    altitude: float = 0.0
    least_radius: float = INNERMOST


FLEET = (
    Traffic("jeep", 0.25, Way.LAND, 14, 10, 70, hold_deg=20),
    Traffic("tank", 0.25, Way.LAND, 8, 10, 60),
    Traffic("locomotive", 0.10, Way.RAIL, 12, 8, 150),
    Traffic("steam_ship", 0.10, Way.SEA, 6, 18, 90),
    Traffic("torpedo_boat", 0.10, Way.SEA, 14, 18, 110),
    Traffic("airship", 0.04, Way.RUDDER, 7, 50, 300, altitude=110, least_radius=70),
    Traffic("helicopter", 0.04, Way.VIEW, 30, 50, 300, altitude=150, least_radius=150),
    Traffic("biplane", 0.04, Way.BANK, 18, 50, 300, hold_deg=25, altitude=190, least_radius=150),
    Traffic("fighter", 0.04, Way.VIEW, 70, 40, 400, altitude=230, least_radius=350),
    Traffic("jet", 0.04, Way.VIEW, 100, 40, 400, altitude=280, least_radius=400),
)


@dataclass(frozen=True, slots=True)
class Route:
    traffic: Traffic
    type_id: str
    radius: float
    start: float
    """Radians from +X toward +Z, the way that all traffic goes."""
    phase: float
    """Of its weaving within the lane, and of its gunner's sweep."""
    ahead: int
    """The index of the route that it follows."""
    coupled: bool
    """To the vehicle of the route before it."""


class Plan:
    def __init__(self, vehicles: int, seed: int) -> None:
        self.routes: list[Route] = []
        self._random = random.Random(seed)
        counts = dict(zip(FLEET, _shares_of(vehicles), strict=True))
        self.foothills = self._fill({each: counts[each] for each in FLEET if each.way is Way.LAND}, INNERMOST)
        on_rails = {each: counts[each] for each in FLEET if each.way is Way.RAIL}
        self.coast = self._fill(on_rails, self.foothills + LEVELLING)
        at_sea = {each: counts[each] for each in FLEET if each.way is Way.SEA}
        self.edge = self._fill(at_sea, self.coast + SHORE)
        for each in FLEET:
            if each.altitude:
                self._fill({each: counts[each]}, each.least_radius)

    def _fill(self, counts: dict[Traffic, int], radius: float) -> float:
        """Adds lanes from `radius` outward, and returns where they end."""
        for traffic, left in counts.items():
            while left:
                middle = radius + traffic.lane_width / 2
                count = min(left, int(math.tau * middle / traffic.spacing) * len(_cars_of(traffic)))
                self.routes += self._lane(traffic, middle, count)
                radius, left = radius + traffic.lane_width, left - count
        return radius

    def _lane(self, traffic: Traffic, radius: float, count: int) -> Iterator[Route]:
        first, offset, cars = len(self.routes), self._random.random(), _cars_of(traffic)
        places = math.ceil(count / len(cars))
        for place, (type_id, behind) in islice(product(range(places), cars.items()), count):
            start = math.tau * (place + offset) / places - behind / radius
            phase, ahead = self._random.uniform(0, math.tau), first + (place + 1) % places * len(cars)
            yield Route(traffic, type_id, radius, start, phase, ahead, coupled=behind > 0)


def _cars_of(traffic: Traffic) -> dict[str, float]:
    return TRAIN if traffic.way is Way.RAIL else {traffic.type_id: 0.0}


def _shares_of(vehicles: int) -> Iterator[int]:
    """Whole numbers that add up."""
    ends = (round(vehicles * share) for share in accumulate((each.share for each in FLEET), initial=0.0))
    return (end - start for start, end in pairwise(ends))
