"""What an explosion does to vehicles, creatures and blocks. Nothing gives cover."""

import math
from dataclasses import dataclass
from random import Random
from typing import Self

import numpy as np

from vehicleframework.content.config import Config
from vehicleframework.geometry.boxes import cell_set, cells_between
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Cell, Floats, Ints, Vector
from vehicleframework.physics.gunnery.impacts import Impact
from vehicleframework.physics.gunnery.single import minus, nearest_in_box, scaled, unrotate, way_of
from vehicleframework.physics.gunnery.vectors import column, frozen, pose_of
from vehicleframework.terrain.cache import Terrain

ANY_RESISTANCE = 1200.0
"""Obsidian's. Only bedrock, barriers and their like resist more."""

_FURTHEST = 24
"""Blocks from the centre beyond which nothing is dug or lit, however great the blast."""
_AIR = frozenset({"air", "cave_air", "void_air"})
_SOIL = frozenset(
    {"dirt", "coarse_dirt", "rooted_dirt", "grass_block", "podzol", "mycelium", "dirt_path", "farmland"}
    | {"mud", "snow", "snow_block", "powder_snow"}
)


@dataclass(frozen=True, slots=True)
class VehicleHarm:
    index: int
    damage: float
    position: Vector
    """The nearest point of the hull, in the vehicle frame."""
    direction: Vector
    """From the centre, in that frame."""


@dataclass(frozen=True, slots=True)
class CreatureHarm:
    index: int
    damage: float
    push: Vector


@dataclass(frozen=True, slots=True)
class CraterCell:
    """It goes if it is still a `block`, and its blast resistance is at most `resistance`."""

    cell: Cell
    block: str
    resistance: float
    debris: str | None
    """The block that it then flies off as."""


@dataclass(frozen=True, slots=True)
class Blast:
    world: int
    centre: Vector
    yield_: float
    radius: float
    damage: float

    @classmethod
    def of(cls, impact: Impact) -> Self:
        round = impact.shot.round
        return cls(impact.shot.world, impact.position, round.yield_, round.radius, round.damage)

    @classmethod
    def of_wreck(cls, world: int, centre: Vector, width: float) -> Self:
        return cls(world, centre, min(5, width), min(16, 3 * width), min(20, 5 * width))

    def on_vehicles(self, vehicles: Solids) -> list[VehicleHarm]:
        harms = []
        for index in self._near(vehicles, self.radius + vehicles.reach):
            origin, attitude = pose_of(vehicles, index)
            centre = unrotate(attitude, minus(self.centre, origin))
            point = nearest_in_box(centre, frozen(vehicles.low[:, index]), frozen(vehicles.high[:, index]))
            if (distance := math.dist(centre, point)) < self.radius:
                harms.append(
                    VehicleHarm(index, self._damage_at(distance), point, way_of(minus(point, centre)))
                )
        return harms

    def on_creatures(self, creatures: Solids) -> list[CreatureHarm]:
        near = self._near(creatures, self.radius)
        offsets = (minus(frozen(creatures.position[:, index]), self.centre) for index in near)
        return [
            CreatureHarm(index, self._damage_at(math.hypot(*offset)), self._push(offset))
            for index, offset in zip(near, offsets, strict=True)
            if math.hypot(*offset) < self.radius
        ]

    def sections(self) -> frozenset[Cell]:
        """Those that `crater` and `fires` read. Where one is unknown, they spare it."""
        reach = min(max(self.radius, 1.5 * self.yield_ + 1, 3), _FURTHEST) + 1
        (x0, y0, z0), (x1, y1, z1) = (np.add.outer((-reach, reach), self.centre) // 16).astype(int).tolist()
        return cell_set((x0, y0, z0), (x1, y1, z1))

    def crater(
        self, terrain: Terrain, config: Config, random: Random | np.random.Generator
    ) -> list[CraterCell]:
        """A cone that narrows downward from the centre's block."""
        radius = min(math.floor(1.5 * self.yield_ + 0.5), _FURTHEST)
        depth = min(max(3, math.floor(1.2 * self.yield_)), _FURTHEST)
        if not radius:
            return []
        offsets = _offsets((-radius, -depth, -radius), (radius, 0, radius))
        cells = self._cell() + offsets[:, np.hypot(*offsets[::2]) * depth <= radius * (depth + offsets[1])]
        spared, converted = _AIR | {"bedrock", *config.ignore_explosion}, dict(config.convert_explosion)
        crater = []
        for (x, y, z), block in zip(cells.T.tolist(), self._names(terrain, cells), strict=True):
            if block is None or block in spared:
                continue
            soil = block in _SOIL
            if (resistance := ANY_RESISTANCE if soil else _overcome(random.random())) is not None:
                debris = converted.get(block, block) if random.random() < (0.7 if soil else 0.5) else None
                crater.append(CraterCell((x, y, z), block, resistance, debris))
        return crater

    def fires(self, terrain: Terrain, random: Random | np.random.Generator) -> list[Cell]:
        """In each column that catches, the air on top of a solid block that is nearest the blast's height."""
        reach = min(math.ceil(self.radius) - 1, _FURTHEST)
        if reach < 0:
            return []
        offsets = _offsets((-reach, 0, -reach), (reach, 0, reach))
        chances = min(0.75, 0.12 + 0.06 * self.yield_) * (1 - np.hypot(*offsets[::2]) / self.radius)
        lit = self._cell() + offsets[:, [random.random() < chance for chance in chances.tolist()]]
        rises = _offsets((0, -reach - 1, 0), (0, reach, 0))
        cells = lit[:, :, None] + rises[:, None]
        states = terrain.states(np.full(cells.shape[1:], self.world), cells)
        air = [state for state in np.unique(states).tolist() if terrain.palette.names.get(state) in _AIR]
        floored = np.isin(states[:, 1:], air) & (terrain.palette.form[states[:, :-1]] != 0)
        level = np.where(floored, np.abs(rises[1, 1:]), np.inf).argmin(axis=1) + 1
        caught = floored.any(axis=1).nonzero()[0]
        return [(x, y, z) for x, y, z in cells[:, caught, level[caught]].T.tolist()]

    def _near(self, solids: Solids, reach: Floats | float) -> list[int]:
        """Those whose origins are within `reach` along both x and z."""
        (xs, _, zs), (x, _, z) = solids.position, self.centre
        near = (np.maximum(np.abs(xs - x), np.abs(zs - z)) < reach).nonzero()[0].tolist()
        return [index for index in near if solids.world.item(index) == self.world]

    def _damage_at(self, distance: float) -> float:
        return float(self.damage * min(1, 2 * (1 - distance / self.radius)))

    def _push(self, offset: Vector) -> Vector:
        x, y, z = scaled(way_of(offset), self.yield_ * (1.5 - math.hypot(*offset) / self.radius))
        return x, y + self.yield_ / 2, z

    def _cell(self) -> Ints:
        return np.floor(column(self.centre)).astype(np.int64)

    def _names(self, terrain: Terrain, cells: Ints) -> list[str | None]:
        states = terrain.states(np.full(cells.shape[1], self.world), cells)
        return [terrain.palette.names.get(state) for state in states.tolist()]


def _offsets(first: Cell, last: Cell) -> Ints:
    return cells_between(np.array([first]).T, np.array([last]).T)[1]


def _overcome(draw: float) -> float | None:
    """The greatest resistance that gives way, if a block goes with chance 1 − resistance/20, within 5–60%."""
    return ANY_RESISTANCE if draw < 0.05 else 20 * (1 - draw) if draw < 0.6 else None
