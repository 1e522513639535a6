"""How each kind of round moves while nothing is in its way, and the sections that it will pass."""

import math
from itertools import pairwise
from typing import Self

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.types import Bools, Cell, Floats, Ints, Vector
from vehicleframework.physics.gunnery.mount import Ray
from vehicleframework.physics.gunnery.rounds import Round, RoundKind
from vehicleframework.physics.gunnery.vectors import column, unit
from vehicleframework.physics.table import Column, Flag, Table
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.walk import walk

FASTEST = 128.0
"""Blocks per tick. It bounds the work of a sweep, and the terrain that one round can ask for."""
FORESIGHT_TICKS = 9

_SHELL_GRAVITY = -0.049
_ENTITY_GRAVITY = -0.08
_ENTITY_DRAG = (0.91, 0.98, 0.91)
_WATER_DRAG = 0.8
_TORPEDO_THRUST = 0.4
_BULLET_LEAD = 0.75
_LIFE_TICKS = 1200
_ARMING_TICKS = {RoundKind.CANNONBALL: 5, RoundKind.CLUSTER: 5, RoundKind.TORPEDO: 10}
_LEVEL = column((1, 0, 1))


class Flying(Table):
    id = Column()
    kind = Column()
    world = Column()
    own = Column()
    position = Column(3)
    velocity = Column(3)
    gravity = Column()
    drag = Column(3)
    heading = Column(3)
    """Level, as launched."""
    lead = Column()
    """How much further its first tick takes it."""
    range_left = Column()
    age = Column()
    """Ticks flown. Those spent waiting for terrain do not count."""
    arming = Column()
    fuse = Column()
    life = Column()
    waited = Column()
    survey_at = Column()
    swimming = Flag()

    @classmethod
    def launched(cls, round: Round, world: int, position: Vector, velocity: Floats) -> Self:
        kind, written = round.kind, round.written
        row = cls(np.zeros((cls.width, 1)))
        row.kind, row.world, row.position = kind.value, world, column(position)
        row.velocity, row.heading = _capped(velocity), unit(velocity * _LEVEL)
        row.gravity, row.drag, row.range_left = _SHELL_GRAVITY, 1, math.inf
        row.arming = written.fuse if kind is RoundKind.BOMB else _ARMING_TICKS.get(kind, 0)
        row.fuse = written.fuse if kind in (RoundKind.CLUSTER, RoundKind.TORPEDO) else math.inf
        row.life = _LIFE_TICKS + written.fuse
        if kind is RoundKind.BULLET:
            row.gravity, row.lead, row.range_left = written.gravity, _BULLET_LEAD, written.range
        elif kind in (RoundKind.BOMBLET, RoundKind.TORPEDO, RoundKind.FRAGMENT):
            row.gravity, row.drag = _ENTITY_GRAVITY, column(_ENTITY_DRAG)
        return row

    @classmethod
    def fired(cls, round: Round, world: int, muzzle: Ray, vehicle_velocity: Vector) -> Self:
        direction = unit(column(muzzle.direction))
        velocity = column(vehicle_velocity) if round.kind is RoundKind.BOMB else direction * round.speed
        row = cls.launched(round, world, muzzle.position, velocity)
        row.heading = unit(direction * _LEVEL)
        return row

    @property
    def worlds(self) -> Ints:
        return self.world.astype(np.int64)

    def are(self, kind: RoundKind) -> Bools:
        alike: Bools = self.kind == kind.value
        return alike

    def where(self, keep: Bools) -> Self:
        return type(self)(self.data.compress(keep, axis=1))

    def path(self) -> Floats:
        """This tick's travel."""
        velocity = np.where(self.swimming, self.velocity * _LEVEL, self.velocity)
        return unit(velocity) * np.minimum(length(velocity) + self.lead, self.range_left)

    def advance(self, path: Floats) -> None:
        self.position = self.position + path
        self.range_left = np.maximum(self.range_left - length(path), 0)
        self.age, self.lead = self.age + 1, 0
        driven = self.velocity * _LEVEL * _WATER_DRAG + self.heading * _TORPEDO_THRUST
        self.velocity[1] += self.gravity
        self.velocity = _capped(np.where(self.swimming, driven, self.velocity * self.drag))


def sections_ahead(terrain: Terrain, rows: Flying) -> list[frozenset[Cell]]:
    """For each row, the sections of its next `FORESIGHT_TICKS`."""
    ghosts = Flying(rows.data.copy())
    points = [ghosts.position.copy()]
    for _ in range(FORESIGHT_TICKS):
        ghosts.advance(ghosts.path() * (ghosts.age <= ghosts.fuse))
        points.append(ghosts.position.copy())
    return _sections_through(terrain, rows.worlds, np.stack(points, axis=2))


def sections_along(
    terrain: Terrain, round: Round, world: int, muzzle: Ray, vehicle_velocity: Vector = (0, 0, 0)
) -> frozenset[Cell]:
    """What to watch before a shot, so that the round need not wait at the muzzle."""
    row = Flying.fired(round, world, muzzle, vehicle_velocity)
    notice_water(terrain, row)
    return sections_ahead(terrain, row)[0]


def sections_between(terrain: Terrain, world: int, start: Vector, end: Vector) -> frozenset[Cell]:
    """What to watch for a straight line, such as a gunner's look."""
    return _sections_through(terrain, np.array([world]), np.stack((column(start), column(end)), axis=2))[0]


def notice_water(terrain: Terrain, rows: Flying) -> None:
    if (torpedoes := rows.are(RoundKind.TORPEDO)).any():
        states = terrain.states(rows.worlds, np.floor(rows.position).astype(np.int64))
        rows.swimming = torpedoes & terrain.palette.wet[states]


def _sections_through(terrain: Terrain, worlds: Ints, points: Floats) -> list[frozenset[Cell]]:
    """Of lines through `[3, n, corners]` points, leaving out what is above or below the world."""
    passed = walk(points[:, :, :-1].reshape(3, -1) / 16, points[:, :, 1:].reshape(3, -1) / 16)
    line, bottom = passed.owner // (points.shape[2] - 1), passed.cell[1] * 16
    floor, sky = terrain.bounds[1::3, worlds[line]]
    fresh = np.diff(np.vstack((line, passed.cell)), prepend=-1).any(axis=0)
    kept = fresh & (bottom + 16 > floor) & (bottom < sky)
    sections: list[Cell] = list(zip(*passed.cell[:, kept].tolist(), strict=True))
    edges = line[kept].searchsorted(np.arange(len(worlds) + 1)).tolist()
    return [frozenset(sections[first:last]) for first, last in pairwise(edges)]


def _capped(velocity: Floats) -> Floats:
    capped: Floats = velocity * (FASTEST / np.maximum(length(velocity), FASTEST))
    return capped
