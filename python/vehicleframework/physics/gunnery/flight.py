"""Every round in the air, swept against terrain, vehicles and creatures."""

from itertools import count
from random import Random

import numpy as np

from vehicleframework.geometry.batched import from_angles
from vehicleframework.geometry.types import Bools, Cell, Floats, Ints, Vector
from vehicleframework.physics.gunnery.impacts import FlightReport, Impact, Shot, Struck, Why
from vehicleframework.physics.gunnery.mount import Ray
from vehicleframework.physics.gunnery.rounds import FRAGMENT, Round, RoundKind
from vehicleframework.physics.gunnery.scene import Obstacle, Scene, Sweep
from vehicleframework.physics.gunnery.trajectory import Flying, Launch, notice_water, sections_ahead
from vehicleframework.physics.gunnery.vectors import frozen, into, unit
from vehicleframework.terrain.cache import Terrain

PATIENCE_TICKS = 40
"""How long a round waits for terrain."""

_SURVEY_TICKS = 4
_HIT_RADIUS = 0.4
_TORPEDO_RADIUS = 2.0
_BOMBLET_DIVE = 3.5
_CLEARANCE = 1e-3
"""How far off a block's face a round stops, so that it is in the cell that it came through."""


class Flight:
    def __init__(self, random: Random | np.random.Generator) -> None:
        self._random = random
        self._rows = Flying(np.empty((Flying.width, 0)))
        self._new: dict[int, Launch] = {}
        self._shots: dict[int, Shot] = {}
        self._asked: dict[int, frozenset[Cell]] = {}
        self._ids = count()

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

    def step(self, scene: Scene) -> FlightReport:
        if not self._shots:
            return FlightReport(np.empty(0, np.int64), np.empty((3, 0)), np.empty((4, 0)), [], {})
        rows = self._gathered()
        notice_water(scene.terrain, rows)
        path, armed = rows.path(), rows.age >= rows.arming
        sweep = _sweep(scene, rows, path, armed)
        waiting = sweep.obstacle == Obstacle.UNKNOWN
        held = rows.data[:, waiting]
        rows.advance(path * sweep.share + sweep.normal * _CLEARANCE * (sweep.obstacle == Obstacle.BLOCK))
        rows.data[:, waiting] = held
        rows.waited = (rows.waited + 1) * waiting
        _dive(scene.terrain, rows, sweep)
        _lodge(rows, sweep, armed)

        ends = _ends(scene.terrain, rows, sweep, waiting)
        direction = unit(path)
        impacts = [
            self._end(scene, rows, sweep, row, Why(ends[row]), direction[:, row, None], bool(armed[row]))
            for row in ends.nonzero()[0].tolist()
        ]
        moved = (ends == 0) & ~waiting & path.any(axis=0)
        stalled = (ends == 0) & (rows.waited == 1)
        rows.survey_at[stalled] = 0
        self._rows = rows.where(ends == 0)
        lacking = dict(zip(_ids(rows, stalled), (sweep.cell[:, stalled] >> 4).T.tolist(), strict=True))
        return FlightReport(
            rows.id[moved].astype(np.int64),
            rows.position[:, moved],
            _nose_along(direction[:, moved]),
            impacts,
            self._survey(scene.terrain, lacking),
        )

    def _add(self, launch: Launch, vehicle: int, shooter: str | None) -> Shot:
        shot = Shot(next(self._ids), launch.round, launch.world, vehicle, shooter)
        self._shots[shot.id], self._new[shot.id] = shot, launch
        return shot

    def _gathered(self) -> Flying:
        if self._new:
            new = Flying.launched(list(self._new.values()))
            new.id, new.own = list(self._new), [self._shots[id].vehicle for id in self._new]
            self._rows = Flying(np.hstack((self._rows.data, new.data)))
            self._new.clear()
        return self._rows

    def _end(
        self, scene: Scene, rows: Flying, sweep: Sweep, row: int, why: Why, direction: Floats, armed: bool
    ) -> Impact:
        shot = self._shots.pop(int(rows.id[row]))
        self._asked.pop(shot.id, None)
        position, normal = rows.position[:, row, None], sweep.normal[:, row, None]
        struck, cell = None, None
        if why in (Why.VEHICLE, Why.CREATURE):
            solids, index = scene.vehicles if why is Why.VEHICLE else scene.creatures, int(sweep.index[row])
            vectors = np.hstack((position - solids.position[:, index, None], direction, normal))
            own = into(solids.attitude[:, index, None], vectors)
            struck = Struck(index, int(solids.handle[index]), *map(frozen, own.T))
        elif why in (Why.BLOCK, Why.LIQUID):
            x, y, z = sweep.cell[:, row].tolist()
            cell = x, y, z
        released = self._release(shot, frozen(position)) if why is Why.FUSE else ()
        armed = why is Why.FUSE or (armed and why is not Why.LOST)
        return Impact(
            shot, why, frozen(position), frozen(direction), frozen(normal), armed, struck, cell, released
        )

    def _release(self, cluster: Shot, position: Vector) -> tuple[Shot, ...]:
        def release(bomblet: Round) -> Shot:
            x, z = ((self._random.random() - 0.5) * cluster.round.spread for _ in "xz")
            launch = Launch.thrown(bomblet, cluster.world, position, (x, -_BOMBLET_DIVE, z))
            return self._add(launch, cluster.vehicle, cluster.shooter)

        return tuple(map(release, cluster.round.bomblets))

    def _survey(self, terrain: Terrain, lacking: dict[int, list[int]]) -> dict[int, frozenset[Cell]]:
        """`lacking` is the section at which each round has just stalled."""
        rows = self._gathered()
        due = rows.age >= rows.survey_at
        if not due.any():
            return {}
        rows.survey_at[due] = rows.age[due] + _SURVEY_TICKS
        needs = {}
        for id, sections in zip(_ids(rows, due), sections_ahead(terrain, rows.where(due)), strict=True):
            if id in lacking:
                x, y, z = lacking[id]
                sections |= {(x, y, z)}
            if not sections <= self._asked.get(id, frozenset()):
                needs[id] = self._asked[id] = sections
        return needs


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


def _dive(terrain: Terrain, rows: Flying, sweep: Sweep) -> None:
    """A torpedo that meets water goes on from the middle of that block's height."""
    diving = (rows.are(RoundKind.TORPEDO) & (sweep.obstacle == Obstacle.LIQUID)).nonzero()[0]
    if len(diving):
        diving = diving[terrain.palette.wet[terrain.states(rows.worlds[diving], sweep.cell[:, diving])]]
        cell = sweep.cell[:, diving]
        rows.position[:, diving] = rows.position[:, diving].clip(cell + _CLEARANCE, cell + 1 - _CLEARANCE)
        rows.position[1, diving] = cell[1] + 0.5
        rows.survey_at[diving] = 0
        sweep.obstacle[diving] = Obstacle.NOTHING
        notice_water(terrain, rows)


def _lodge(rows: Flying, sweep: Sweep, armed: Bools) -> None:
    """A bomb that lands unarmed lies there until it is armed."""
    lodged = rows.are(RoundKind.BOMB) & ~armed & (sweep.obstacle == Obstacle.BLOCK)
    rows.velocity[:, lodged] = rows.gravity[lodged] = 0
    rows.fuse[lodged] = rows.arming[lodged]
    sweep.obstacle[lodged] = Obstacle.NOTHING


def _ends(terrain: Terrain, rows: Flying, sweep: Sweep, waiting: Bools) -> Ints:
    """The value of each row's `Why`, or 0 if it flies on. Later reasons win."""
    fallen = rows.position[1] < terrain.bounds[1][rows.worlds] - 16
    reasons = {
        Why.LOST: (rows.waited > PATIENCE_TICKS) | (rows.age > rows.life) | fallen,
        Why.RANGE: rows.range_left < 1e-9,
        Why.FUSE: (rows.age >= rows.fuse) & ~waiting,
        Why.BLOCK: sweep.obstacle == Obstacle.BLOCK,
        Why.LIQUID: sweep.obstacle == Obstacle.LIQUID,
        Why.VEHICLE: sweep.obstacle == Obstacle.VEHICLE,
        Why.CREATURE: sweep.obstacle == Obstacle.CREATURE,
    }
    ends = np.zeros(len(rows), np.int64)
    for why, holds in reasons.items():
        ends[holds] = why.value
    return ends


def _ids(rows: Flying, among: Bools) -> list[int]:
    ids: list[int] = rows.id[among].astype(np.int64).tolist()
    return ids


def _nose_along(direction: Floats) -> Floats:
    x, y, z = direction
    return from_angles(np.arctan2(x, z), np.arctan2(y, np.hypot(x, z)), np.zeros_like(x)).T
