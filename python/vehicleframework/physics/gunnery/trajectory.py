"""How each kind of round moves while nothing is in its way, and the sections that it will pass."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.types import Bools, Floats, Ints, Vector
from vehicleframework.physics.gunnery.mount import Ray
from vehicleframework.physics.gunnery.rounds import Round, RoundKind
from vehicleframework.physics.gunnery.sections import sections_through
from vehicleframework.physics.gunnery.single import scaled, way_of
from vehicleframework.physics.gunnery.vectors import column, unit
from vehicleframework.physics.table import Column, Flag, Table
from vehicleframework.terrain.cache import Terrain

FASTEST = 128.0
"""Blocks per tick. It bounds the work of a sweep, and the terrain that one round can ask for."""
FORESIGHT_TICKS = 9

_WATER_DRAG = 0.8
_TORPEDO_THRUST = 0.4
_LEVEL = column((1, 0, 1))
_TICKS_AHEAD = np.arange(FORESIGHT_TICKS)[:, None]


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
        dropped = round.kind is RoundKind.BOMB
        velocity = vehicle_velocity if dropped else scaled(way_of(muzzle.direction), round.speed)
        return cls(round, world, muzzle.position, velocity, muzzle.direction)

    @classmethod
    def thrown(cls, round: Round, world: int, position: Vector, velocity: Vector) -> Self:
        return cls(round, world, position, velocity, velocity)

    def numbers(self) -> tuple[float, ...]:
        """Its columns of `Launches`."""
        return *self.round.ballistics, self.world, *self.position, *self.velocity, *self.aim


class Launches(Table):
    """The first columns are those of `Ballistics`."""

    kind = Column()
    visible = Flag()
    arming = Column()
    fuse = Column()
    life = Column()
    gravity = Column()
    level_drag = Column()
    upright_drag = Column()
    lead = Column()
    range_left = Column()
    world = Column()
    position = Column(3)
    velocity = Column(3)
    aim = Column(3)


class Flying(Launches):
    id = Column()
    own = Column()
    drag = Column(3)
    pull = Column(3)
    """Each tick, the velocity is multiplied by `drag`, and then gains this."""
    age = Column()
    """Ticks flown. Those spent waiting for terrain do not count."""
    waited = Column()
    surveyed = Column()
    """0 while the terrain on its way has yet to be asked for."""
    swimming = Flag()

    @classmethod
    def launched(cls, launches: Floats) -> Self:
        """From the columns of `Launches`."""
        rows = cls(np.zeros((cls.width, launches.shape[1])))
        rows.data[: Launches.width] = launches
        rows.velocity *= _share_allowed(rows.velocity)
        rows.drag[::2], rows.drag[1], rows.pull[1] = rows.level_drag, rows.upright_drag, rows.falling
        return rows

    @property
    def worlds(self) -> Ints:
        return self.world.astype(np.int64)

    @property
    def falling(self) -> Floats:
        return self.gravity * self.upright_drag

    def are(self, kind: RoundKind) -> Bools:
        alike: Bools = self.kind == kind.value
        return alike

    def where(self, keep: Bools) -> Self:
        return type(self)(self.data.compress(keep, axis=1))

    def course(self) -> tuple[Floats, Floats]:
        """This tick's direction and distance."""
        speed = length(self.velocity)
        distance = np.minimum(speed + self.lead * (speed > 0), self.range_left)
        return self.velocity / np.maximum(speed, 1e-12), distance

    def advance(self, path: Floats) -> None:
        self.position += path
        self.range_left = np.maximum(self.range_left - length(path), 0)
        self.age, self.lead = self.age + 1, 0
        velocity = self.velocity * self.drag + self.pull
        self.velocity = velocity * _share_allowed(velocity)


def sections_ahead(terrain: Terrain, rows: Flying) -> Ints:
    """Those of the next `FORESIGHT_TICKS`. After k ticks, the velocity is v dᵏ + pull (1 + d + … + dᵏ⁻¹)."""
    kept = rows.drag[:, None] ** _TICKS_AHEAD
    velocities = rows.velocity[:, None] * kept + rows.pull[:, None] * (kept.cumsum(axis=1) - kept)
    speeds = np.maximum(length(velocities), 1e-12)
    strides = np.minimum(speeds, FASTEST) * (rows.age + _TICKS_AHEAD <= rows.fuse)
    strides[0] += rows.lead
    strides = np.minimum(strides, np.maximum(rows.range_left - strides.cumsum(axis=0) + strides, 0))
    points = np.concatenate((rows.position[:, None], velocities * (strides / speeds)), axis=1).cumsum(axis=1)
    return sections_through(terrain, rows.worlds, points)


def sections_along(
    terrain: Terrain, rounds: Sequence[Round], worlds: Ints, muzzles: Floats, aims: Floats
) -> Ints:
    """What to watch before each shot, so that the round need not wait at the muzzle."""
    numbers = np.array([(round.speed, *round.ballistics) for round in rounds]).T
    velocities = aims * numbers[0] * (numbers[1] != RoundKind.BOMB.value)
    rows = Flying.launched(np.concatenate((numbers[1:], worlds[None], muzzles, velocities, aims)))
    notice_water(terrain, rows)
    return sections_ahead(terrain, rows)


def notice_water(terrain: Terrain, rows: Flying) -> None:
    """A torpedo in water holds its depth, and is driven the way that it was aimed."""
    if not len(torpedoes := rows.are(RoundKind.TORPEDO).nonzero()[0]):
        return
    cells = np.floor(rows.position.take(torpedoes, axis=1)).astype(np.int64)
    wet = terrain.palette.wet[terrain.states(rows.worlds[torpedoes], cells)]
    if len(crossing := torpedoes[wet != rows.swimming[torpedoes]]):
        crossed = Flying(rows.data.take(crossing, axis=1))
        crossed.swimming = swimming = ~crossed.swimming
        in_air = crossed.level_drag, crossed.upright_drag, crossed.level_drag
        crossed.drag = np.where(swimming, _LEVEL * _WATER_DRAG, in_air)
        crossed.pull = unit(crossed.aim * _LEVEL) * _TORPEDO_THRUST * swimming
        crossed.pull[1], crossed.velocity[1] = np.array((crossed.falling, crossed.velocity[1])) * ~swimming
        rows.data[:, crossing] = crossed.data


def _share_allowed(velocity: Floats) -> Floats:
    share: Floats = FASTEST / np.maximum(length(velocity), FASTEST)
    return share
