"""The awake bodies of every model side by side, between their own step and the end of the tick."""

from functools import cached_property

import numpy as np

from vehicleframework.geometry import batched
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.air.controls import set_attitude, wrapped
from vehicleframework.physics.batch import Batch
from vehicleframework.physics.bodies import Bodies, to_world
from vehicleframework.physics.solid.broad import Discs
from vehicleframework.physics.solid.carrying import carry
from vehicleframework.terrain.cache import Terrain


class Movers:
    """Changes are made to `after` and `settled`, and reach the batches with `commit`."""

    def __init__(self, batches: list[Batch[Bodies]]) -> None:
        self._batches = batches
        self.before = joined([batch.before for batch in batches])
        self.after = joined([batch.after for batch in batches])
        self.settled: Bools = np.concatenate([batch.settled for batch in batches])
        self._changed = False

    def __len__(self) -> int:
        return len(self.after)

    @cached_property
    def handles(self) -> list[int]:
        handles: list[int] = self.after.handle.astype(np.int64).tolist()
        return handles

    @cached_property
    def index(self) -> dict[int, int]:
        return {handle: index for index, handle in enumerate(self.handles)}

    @cached_property
    def aloft(self) -> Bools:
        return self.airborne | self.after.aloft

    @cached_property
    def airborne(self) -> Bools:
        """The `Aircraft` in flight, whose attitude is free of their heading and tilt."""
        after = [batch.after for batch in self._batches]
        return np.concatenate(
            [rows.airborne if isinstance(rows, Aircraft) else np.zeros(len(rows), np.bool_) for rows in after]
        )

    @cached_property
    def on_ground(self) -> Bools:
        level: Bools = (self.before.climb_ms == 0) & (self.after.climb_ms == 0)
        return level & ~self.after.immersed & ~self.aloft

    @cached_property
    def _kept(self) -> Floats:
        """The share of each component of its velocity that each has left."""
        return np.ones((3, len(self)))

    @property
    def move(self) -> Floats:
        return self.after.position - self.before.position

    def discs(self) -> Discs:
        """A move that is turned aside may go any way."""
        radius = batched.length(self.before.extent) + batched.length(self.move[::2])
        return Discs(self.before.world, self.before.position[::2], radius)

    def last_velocity_ms(self) -> Floats:
        """In world x and z, as the tick began."""
        return np.hstack([_velocity_ms(batch.before) for batch in self._batches])

    def redo(self, terrain: Terrain, chosen: Ints, move: Floats) -> Bodies:
        """Moves some bodies by `move` instead. Returns them as `carry` leaves them."""
        before, after, rows = self.before, self.after, picked(self.after, chosen)
        rows.turn, rows.heading = wrapped(rows.heading - before.heading[chosen]), before.heading[chosen]
        rows.position, rows.tilt = before.position[:, chosen], before.tilt[:, chosen]
        carry(rows, terrain, move, self.on_ground[chosen])
        after.position[:, chosen] = rows.position
        self._pose(chosen, rows.heading, rows.tilt, rows.attitudes().T)
        return rows

    def undo_turn(self, chosen: Ints) -> None:
        before = self.before
        self._pose(chosen, before.heading[chosen], before.tilt[:, chosen], before.attitude[:, chosen])

    def undo_move(self, chosen: Ints) -> None:
        self.after.position[:, chosen] = self.before.position[:, chosen]
        self.undo_turn(chosen)

    def slow(self, index: int, share: float) -> None:
        self.after.speed_ms[index] *= share
        self.after.slip_ms[index] *= share
        self._kept[::2, index] *= share
        self.stir(index)

    def stop_climb(self, index: int) -> None:
        self.on_ground[index] = False
        self.after.climb_ms[index] = self._kept[1, index] = 0
        self.stir(index)

    def stir(self, chosen: Ints | int) -> None:
        self.settled[chosen] = False
        self._changed = True

    def commit(self) -> None:
        start = 0
        for batch in self._batches if self._changed else ():
            rows, own = batch.after, slice(start, start + len(batch.after))
            start, angles, attitude = own.stop, rows.angles, rows.attitude.copy()
            rows.data[: Bodies.width], batch.settled[:] = self.after.data[:, own], self.settled[own]
            turned = (rows.angles != angles).any(axis=0) & ~self.airborne[own]
            rows.attitude = np.where(turned, rows.attitudes().T, attitude) if turned.any() else attitude
            if isinstance(rows, Aircraft):
                rows.velocity_ms *= self._kept[:, own]
                set_attitude(rows, rows.attitude)

    def _pose(self, chosen: Ints, heading: Floats, tilt: Floats, attitude: Floats) -> None:
        after = self.after
        after.heading[chosen], after.tilt[:, chosen] = heading, tilt
        after.attitude[:, chosen] = np.where(self.airborne[chosen], after.attitude[:, chosen], attitude)
        self.stir(chosen)


def joined(tables: list[Bodies]) -> Bodies:
    """A copy of the columns that all models have."""
    return Bodies(np.concatenate([rows.data[: Bodies.width] for rows in tables], axis=1), ())


def picked(rows: Bodies, chosen: Ints) -> Bodies:
    return Bodies(rows.data.take(chosen, axis=1), ())


def solids_of(rows: Bodies, position: Floats | None = None) -> Solids:
    right, back, left, front = rows.outline[:4]
    low, high = np.array((right, rows.floor, back)), np.array((left, rows.roof, front))
    position = rows.position if position is None else position
    return Solids(rows.handle.astype(np.int64), rows.worlds, position, rows.attitude, low, high)


def _velocity_ms(rows: Bodies) -> Floats:
    if isinstance(rows, Aircraft):
        return rows.velocity_ms[::2]
    return to_world(rows.heading, np.array((rows.slip_ms, rows.speed_ms)))
