"""The test track: endless flat stone, with lanes side by side that all run along +Z."""

import math
from collections.abc import Iterator
from enum import StrEnum
from itertools import product
from typing import NamedTuple

import numpy as np

from vehicleframework.game.blueprint import Blueprint
from vehicleframework.geometry.types import Cell, Floats, Vector
from vehicleframework.hosts.headless.blocks import GROUND_Y, NUMBERS, Blocks
from vehicleframework.hosts.trial import belongs_at_sea


class Start(StrEnum):
    STAIRS = "Stairs"
    RAMP = "Ramp"
    STEEP_RAMP = "Steep ramp"
    RUNWAY = "Runway"
    RANGE = "Range"
    WATER = "Water"
    RAILS = "Rails"


LANES_X = {
    Start.WATER: 130,
    Start.STEEP_RAMP: 44,
    Start.RAMP: 22,
    Start.STAIRS: 0,
    Start.RANGE: -26,
    Start.RUNWAY: -64,
    Start.RAILS: -110,
}
LANE_HALF_WIDTH = 6
FIRST_OBSTACLE_Z = 12
STAIRS = 4
TREAD = 3
LANDING = 45
RAIL_RADIUS = 60
RUNWAY_Z = (-20, 800)
TARGETS: tuple[Vector, ...] = tuple(
    (LANES_X[Start.RANGE] + x, GROUND_Y, z) for z, side in ((25, 0), (50, 3), (100, 6)) for x in {-side, side}
)


class Fill(NamedTuple):
    """`high` is just outside it."""

    low: Cell
    high: Cell
    block: str


LAKE = Fill((64, GROUND_Y - 16, -96), (464, GROUND_Y, 704), "water")


def _terraces(start: Start, heights: list[float], tread: int) -> Iterator[Fill]:
    right, left = LANES_X[start] - LANE_HALF_WIDTH, LANES_X[start] + LANE_HALF_WIDTH
    for index, height in enumerate(heights):
        z, top = FIRST_OBSTACLE_Z + index * tread, GROUND_Y + int(height)
        if height >= 1:
            yield Fill((right, GROUND_Y, z), (left, top, z + tread), "stone")
        if height % 1:
            yield Fill((right, top, z), (left, top + 1, z + tread), "stone_slab")


def _over(rise: list[float], level: int) -> list[float]:
    return [*rise, *rise[-1:] * level, *reversed(rise)]


OBSTACLES = (
    *_terraces(Start.STAIRS, _over([*range(1, STAIRS + 1)], LANDING // TREAD), TREAD),
    *_terraces(Start.RAMP, [step / 2 for step in range(1, 9)], 3),
    *_terraces(Start.STEEP_RAMP, _over([step / 2 for step in range(1, 17)], 10), 1),
)


def start_for(blueprint: Blueprint) -> Start:
    kind, physics = blueprint.type, blueprint.physics
    if kind.behaviour.train:
        return Start.RAILS
    if belongs_at_sea(kind, physics):
        return Start.WATER
    return Start.RUNWAY if physics.flies else Start.RANGE if kind.weapons else Start.STAIRS


def rail_points() -> Floats:
    """A ring, about a block from point to point, which curves to the right from its start."""
    turns = np.linspace(0, math.tau, round(math.tau * RAIL_RADIUS) + 1)
    x = LANES_X[Start.RAILS] - RAIL_RADIUS * (1 - np.cos(turns))
    points: Floats = np.stack((x, np.full(len(turns), GROUND_Y), RAIL_RADIUS * np.sin(turns)), axis=1)
    points[-1] = points[0]
    return points


class Course(Blocks):
    def __init__(self) -> None:
        super().__init__()
        for fill in (LAKE, *OBSTACLES):
            spans = (range(low >> 4, (high + 15) >> 4) for low, high in zip(fill.low, fill.high, strict=True))
            for section_x, section_y, section_z in product(*spans):
                section = (section_x, section_y, section_z)
                (x, y, z), (far_x, far_y, far_z) = np.clip(
                    np.array(fill[:2]) - np.multiply(section, 16), 0, 16
                )
                cells = self._built.setdefault(section, self.section(section))
                cells[y:far_y, z:far_z, x:far_x] = NUMBERS[fill.block]
