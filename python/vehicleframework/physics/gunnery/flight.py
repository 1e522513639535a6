"""Every round in the air, swept against terrain, vehicles and creatures."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random

import numpy as np

from vehicleframework.geometry.types import Bools, Floats, Ints, Vector
from vehicleframework.physics.gunnery.impacts import FlightReport, Impact, Shot, Struck, Why
from vehicleframework.physics.gunnery.mount import Ray
from vehicleframework.physics.gunnery.rounds import FRAGMENT, Round, RoundKind
from vehicleframework.physics.gunnery.scene import Obstacle, Scene, Sweep
from vehicleframework.physics.gunnery.sections import NO_SECTIONS
from vehicleframework.physics.gunnery.single import minus, unrotate
from vehicleframework.physics.gunnery.trajectory import Flying, Launch, notice_water, sections_ahead
from vehicleframework.physics.gunnery.vectors import frozen, pose_of
from vehicleframework.terrain.cache import Terrain

PATIENCE_TICKS = 40
"""How long a round waits for terrain."""

_SURVEY_TICKS = 4
_SURVEYED_TOGETHER = 256
_HIT_RADIUS = 0.4
_TORPEDO_RADIUS = 2.0
_BOMBLET_DIVE = 3.5
_CLEARANCE = 1e-3
"""How far off a block's face a round stops, so that it is in the cell that it came through."""
_WHY_MET = np.array([Why[each.name].value if each.name in Why.__members__ else 0 for each in Obstacle])
"""By obstacle; 0 for one that ends no shot."""
_NO_NEWS = FlightReport(
    np.empty(0, np.int64), np.empty((3, 0)), np.empty((3, 0)), np.empty(0, np.bool_), [], NO_SECTIONS
)


class Flight:
    def __init__(self, random: Random | np.random.Generator, new_id: Callable[[], int] | None = None) -> None:
        """Each id must be greater than the last."""
        self._random = random
        self._rows = Flying(np.empty((Flying.width, 0)))
        self._new: dict[int, Launch] = {}
        self._shots: dict[int, Shot] = {}
        self._new_id = new_id or count().__next__
        self._ticks = 0

    def __len__(self) -> int:
        return len(self._shots)

    def fire(
        self,
        round: Round,
        world: int,
        muzzle: Ray,
        vehicle: int,
        shooter: str | None = None,
        vehicle_velocity: Vector = (0, 0, 0),
    ) -> Shot:
        """`vehicle` is a handle. Only a bomb takes on its velocity."""
        return self._add(Launch.fired(round, world, muzzle, vehicle_velocity), vehicle, shooter)

    def scatter(
        self, fragments: int, world: int, position: Vector, vehicle: int, shooter: str | None = None
    ) -> list[Shot]:
        """Throws up the pieces of a wreck."""
        uniform = self._random.uniform
        throws = [(uniform(-3, 3), uniform(1.5, 2), uniform(-3, 3)) for _ in range(fragments)]
        return [
            self._add(Launch.thrown(FRAGMENT, world, position, each), vehicle, shooter) for each in throws
        ]

    def position_of(self, shot: Shot) -> Vector:
        if launch := self._new.get(shot.id):
            return launch.position
        return frozen(self._rows.position[:, self._rows.id.searchsorted(shot.id)])

    def step(self, scene: Scene) -> FlightReport:
        if not self._shots:
            return _NO_NEWS
        rows, terrain = self._gathered(), scene.terrain
        self._ticks += 1
        notice_water(terrain, rows)
        (direction, distance), armed = rows.course(), rows.age >= rows.arming
        sweep = _sweep(scene, rows, direction * distance, armed)
        waiting = _advance(terrain, rows, direction * distance, sweep, armed)
        lacking = _lacking(rows, sweep, waiting)

        ends, impacts = _ends(terrain, rows, sweep, waiting), []
        if len(ended := ends.nonzero()[0]):
            impacts = list(self._impacts(scene, rows, sweep, ended, ends, direction, armed))
            self._rows = rows.where(ends == 0)
        moved = ((ends == 0) & ~waiting & (distance > 0)).nonzero()[0]
        return FlightReport(
            rows.id[moved].astype(np.int64),
            rows.position.take(moved, axis=1),
            direction.take(moved, axis=1),
            rows.visible[moved],
            impacts,
            np.concatenate((self._survey(terrain), lacking), axis=1),
        )

    def _add(self, launch: Launch, vehicle: int, shooter: str | None) -> Shot:
        shot = Shot(self._new_id(), launch.round, launch.world, vehicle, shooter)
        self._shots[shot.id], self._new[shot.id] = shot, launch
        return shot

    def _gathered(self) -> Flying:
        if self._new:
            new = Flying.launched(np.array([launch.numbers() for launch in self._new.values()]).T)
            new.id, new.own = list(self._new), [self._shots[id].vehicle for id in self._new]
            self._rows = Flying(np.concatenate((self._rows.data, new.data), axis=1))
            self._new.clear()
        return self._rows

    def _impacts(
        self,
        scene: Scene,
        rows: Flying,
        sweep: Sweep,
        ended: Ints,
        ends: Ints,
        directions: Floats,
        armed: Bools,
    ) -> Iterator[Impact]:
        numbers = (each[ended].tolist() for each in (rows.id, ends, sweep.index, armed))
        vectors = (
            map(tuple, each[:, ended].T.tolist()) for each in (rows.position, directions, sweep.normal)
        )
        cells = map(tuple, sweep.cell[:, ended].T.tolist())
        for id, end, index, live, position, direction, normal, cell in zip(
            *numbers, *vectors, cells, strict=True
        ):
            shot, why, struck = self._shots.pop(int(id)), Why(end), None
            if why in (Why.VEHICLE, Why.CREATURE):
                solids = scene.vehicles if why is Why.VEHICLE else scene.creatures
                origin, attitude = pose_of(solids, index)
                own = (unrotate(attitude, each) for each in (minus(position, origin), direction, normal))
                struck = Struck(index, solids.handle.item(index), *own)
            released = self._release(shot, position) if why is Why.FUSE else ()
            live = why is Why.FUSE or (live and why is not Why.LOST)
            met = cell if why in (Why.BLOCK, Why.LIQUID) else None
            yield Impact(shot, why, position, direction, normal, live, struck, met, released)

    def _release(self, cluster: Shot, position: Vector) -> tuple[Shot, ...]:
        def release(bomblet: Round) -> Shot:
            x, z = ((self._random.random() - 0.5) * cluster.round.spread for _ in "xz")
            launch = Launch.thrown(bomblet, cluster.world, position, (x, -_BOMBLET_DIVE, z))
            return self._add(launch, cluster.vehicle, cluster.shooter)

        return tuple(map(release, cluster.round.bomblets))

    def _survey(self, terrain: Terrain) -> Ints:
        """The rounds take turns in batches. One that has just begun, or dived, does not wait."""
        rows = self._gathered()
        turn = rows.id.astype(np.int64) // _SURVEYED_TOGETHER % _SURVEY_TICKS
        if not (due := (turn == self._ticks % _SURVEY_TICKS) | (rows.surveyed == 0)).any():
            return NO_SECTIONS
        rows.surveyed = 1
        return sections_ahead(terrain, rows.where(due))


def _sweep(scene: Scene, rows: Flying, path: Floats, armed: Bools) -> Sweep:
    bullets, torpedoes = rows.are(RoundKind.BULLET), rows.are(RoundKind.TORPEDO)
    return scene.sweep(
        rows.worlds,
        rows.position,
        rows.position + path,
        rows.own.astype(np.int64),
        np.where(torpedoes & armed, _TORPEDO_RADIUS, _HIT_RADIUS),
        pierces=bullets,
        liquids=np.where(torpedoes, ~rows.swimming, armed & ~bullets),
        harms=~rows.are(RoundKind.FRAGMENT),
    )


def _advance(terrain: Terrain, rows: Flying, path: Floats, sweep: Sweep, armed: Bools) -> Bools:
    """As far as each one's obstacle. Returns which of them wait for terrain instead."""
    waiting: Bools = sweep.obstacle == Obstacle.UNKNOWN.value
    if not sweep.obstacle.any():
        rows.advance(path)
        rows.waited = 0
        return waiting
    held, landed = rows.data.compress(waiting, axis=1), sweep.obstacle == Obstacle.BLOCK.value
    rows.advance(path * sweep.share + sweep.normal * (_CLEARANCE * landed))
    rows.data[:, waiting.nonzero()[0]] = held
    rows.waited = (rows.waited + 1) * waiting
    _dive(terrain, rows, sweep)
    _lodge(rows, sweep, landed & ~armed)
    return waiting


def _lacking(rows: Flying, sweep: Sweep, waiting: Bools) -> Ints:
    """The sections that rounds wait for."""
    if not len(waiters := waiting.nonzero()[0]):
        return NO_SECTIONS
    return np.concatenate((rows.worlds[None, waiters], sweep.cell[:, waiters] >> 4))


def _dive(terrain: Terrain, rows: Flying, sweep: Sweep) -> None:
    """A torpedo that meets water goes on from the middle of that block's height."""
    diving = (rows.are(RoundKind.TORPEDO) & (sweep.obstacle == Obstacle.LIQUID.value)).nonzero()[0]
    if len(diving):
        diving = diving[terrain.palette.wet[terrain.states(rows.worlds[diving], sweep.cell[:, diving])]]
        cell = sweep.cell[:, diving]
        rows.position[:, diving] = rows.position[:, diving].clip(cell + _CLEARANCE, cell + 1 - _CLEARANCE)
        rows.position[1, diving] = cell[1] + 0.5
        rows.surveyed[diving] = 0
        sweep.obstacle[diving] = Obstacle.NOTHING
        notice_water(terrain, rows)


def _lodge(rows: Flying, sweep: Sweep, landed_unarmed: Bools) -> None:
    """Such a bomb lies there until it is armed."""
    if len(lodged := (rows.are(RoundKind.BOMB) & landed_unarmed).nonzero()[0]):
        rows.velocity[:, lodged] = rows.pull[:, lodged] = 0
        rows.fuse[lodged] = rows.arming[lodged]
        sweep.obstacle[lodged] = Obstacle.NOTHING


def _ends(terrain: Terrain, rows: Flying, sweep: Sweep, waiting: Bools) -> Ints:
    """The value of each row's `Why`, or 0 if it flies on. Later reasons win."""
    fallen = rows.position[1] < terrain.bounds[1][rows.worlds] - 16
    ends = Why.LOST.value * ((rows.waited > PATIENCE_TICKS) | (rows.age > rows.life) | fallen)
    ends[rows.range_left < 1e-9] = Why.RANGE.value
    ends[(rows.age >= rows.fuse) & ~waiting] = Why.FUSE.value
    met = _WHY_MET[sweep.obstacle]
    return np.where(met, met, ends)
