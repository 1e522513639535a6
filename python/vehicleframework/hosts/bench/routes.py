"""Who goes where: the starter fleet in ring lanes around the origin, with land inside and sea outside."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import accumulate, pairwise

INNERMOST = 40.0
SHORE = 24.0
"""Blocks between the last lane on land and the first at sea."""
SEA_LEVEL = 64


class Way(IntEnum):
    """How a vehicle travels, and so how it is steered."""

    LAND = auto()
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
    Traffic("steam_ship", 0.15, Way.SEA, 6, 18, 90),
    Traffic("torpedo_boat", 0.15, Way.SEA, 14, 18, 110),
    Traffic("airship", 0.04, Way.RUDDER, 7, 50, 300, altitude=110, least_radius=70),
    Traffic("helicopter", 0.04, Way.VIEW, 30, 50, 300, altitude=150, least_radius=150),
    Traffic("biplane", 0.04, Way.BANK, 18, 50, 300, hold_deg=25, altitude=190, least_radius=150),
    Traffic("fighter", 0.04, Way.VIEW, 70, 40, 400, altitude=230, least_radius=350),
    Traffic("jet", 0.04, Way.VIEW, 100, 40, 400, altitude=280, least_radius=400),
)


@dataclass(frozen=True, slots=True)
class Route:
    traffic: Traffic
    radius: float
    start: float
    """Radians from +X toward +Z, the way that all traffic goes."""
    phase: float
    """Of its weaving within the lane, and of its gunner's sweep."""
    ahead: int
    """The index of the route that it follows."""


class Plan:
    def __init__(self, vehicles: int, seed: int) -> None:
        self.routes: list[Route] = []
        self._random = random.Random(seed)
        counts = dict(zip(FLEET, _shares_of(vehicles), strict=True))
        self.coast = self._fill({each: counts[each] for each in FLEET if each.way is Way.LAND}, INNERMOST)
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
                count = min(left, int(math.tau * middle / traffic.spacing))
                self.routes += self._lane(traffic, middle, count)
                radius, left = radius + traffic.lane_width, left - count
        return radius

    def _lane(self, traffic: Traffic, radius: float, count: int) -> list[Route]:
        first, offset = len(self.routes), self._random.random()
        return [
            Route(
                traffic,
                radius,
                start=math.tau * (place + offset) / count,
                phase=self._random.uniform(0, math.tau),
                ahead=first + (place + 1) % count,
            )
            for place in range(count)
        ]


def _shares_of(vehicles: int) -> Iterator[int]:
    """Whole numbers that add up."""
    ends = (round(vehicles * share) for share in accumulate((each.share for each in FLEET), initial=0.0))
    return (end - start for start, end in pairwise(ends))
