"""How each kind of round moves while nothing is in its way, and the sections that it will pass."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Self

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
_NO_DRAG = (1, 1, 1)
_WATER_DRAG = 0.8
_TORPEDO_THRUST = 0.4
_BULLET_LEAD = 0.75
_LIFE_TICKS = 1200
_ARMING_TICKS = {RoundKind.CANNONBALL: 5, RoundKind.CLUSTER: 5, RoundKind.TORPEDO: 10}
_LEVEL = column((1, 0, 1))


class Launch(NamedTuple):
    round: Round
    world: int
    position: Vector
    velocity: Vector
    aim: Vector

    @classmethod
    def fired(cls, round: Round, world: int, muzzle: Ray, vehicle_velocity: Vector = (0, 0, 0)) -> Self:
        """Only a bomb takes on its vehicle's velocity."""
        if not math.isfinite(sum((*muzzle.position, *muzzle.direction, *vehicle_velocity))):
            raise ValueError(f"cannot fire from {muzzle} on a vehicle that moves at {vehicle_velocity}")
        (x, y, z), scale = muzzle.direction, round.speed / max(math.hypot(*muzzle.direction), 1e-12)
        velocity = vehicle_velocity if round.kind is RoundKind.BOMB else (x * scale, y * scale, z * scale)
        return cls(round, world, muzzle.position, velocity, muzzle.direction)

    @classmethod
    def thrown(cls, round: Round, world: int, position: Vector, velocity: Vector) -> Self:
        return cls(round, world, position, velocity, velocity)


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
    def launched(cls, launches: Sequence[Launch]) -> Self:
        rows = cls(np.zeros((cls.width, len(launches))))
        rounds, rows.world, *vectors = zip(*launches, strict=True)
        position, velocity, aim = (np.array(each, np.float64).T for each in vectors)
        rows.position, rows.velocity, rows.heading = position, _capped(velocity), unit(aim * _LEVEL)
        traits = np.array([_traits(round) for round in rounds]).T
        rows.kind, rows.arming, rows.fuse, rows.life, rows.gravity, rows.lead, rows.range_left = traits[:7]
        rows.drag = traits[7:]
        return rows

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


def sections_along(terrain: Terrain, launches: Sequence[Launch]) -> list[frozenset[Cell]]:
    """What to watch before each shot, so that the round need not wait at the muzzle."""
    rows = Flying.launched(launches)
    notice_water(terrain, rows)
    return sections_ahead(terrain, rows)


def sections_between(terrain: Terrain, lines: Sequence[tuple[int, Vector, Vector]]) -> list[frozenset[Cell]]:
    """What to watch for straight lines, such as gunners' looks. Each is a world, a start and an end."""
    worlds, starts, ends = map(np.array, zip(*lines, strict=True))
    return _sections_through(terrain, worlds, np.stack((starts.T, ends.T), axis=2))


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


def _traits(round: Round) -> tuple[float, ...]:
    """Its kind, arming, fuse and life; then its gravity, lead, range and drag."""
    kind, written = round.kind, round.written
    arming = written.fuse if kind is RoundKind.BOMB else _ARMING_TICKS.get(kind, 0)
    fuse = written.fuse if kind in (RoundKind.CLUSTER, RoundKind.TORPEDO) else math.inf
    timing = kind.value, arming, fuse, _LIFE_TICKS + written.fuse
    if kind is RoundKind.BULLET:
        return *timing, written.gravity, _BULLET_LEAD, written.range, *_NO_DRAG
    if kind in (RoundKind.BOMBLET, RoundKind.TORPEDO, RoundKind.FRAGMENT):
        return *timing, _ENTITY_GRAVITY, 0, math.inf, *_ENTITY_DRAG
    return *timing, _SHELL_GRAVITY, 0, math.inf, *_NO_DRAG


def _capped(velocity: Floats) -> Floats:
    capped: Floats = velocity * (FASTEST / np.maximum(length(velocity), FASTEST))
    return capped
