"""Steps all the awake trains at once. The first car's model sets the speed, and the track each car's pose."""

from collections.abc import Callable, Mapping

import numpy as np

from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.batch import Batch
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.lookahead import reach, slow_before_unknown
from vehicleframework.physics.rail.drives import DRIVES, Hauler, drive
from vehicleframework.physics.rail.layout import Rake, lay_out
from vehicleframework.physics.rail.obstacles import Obstacle, obstacles
from vehicleframework.physics.rail.runs import Cars, Timetable, Train
from vehicleframework.physics.solid.group import Group
from vehicleframework.physics.solid.movers import Movers, picked
from vehicleframework.physics.solid.parked import Parked
from vehicleframework.physics.state import Berth
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain
from vehicleframework.track.network import Network

Strike = Callable[[Train, int, Obstacle], float]
"""Deals with a car, by handle, that meets an obstacle. Returns the share of speed that its train keeps."""


class Railway:
    def __init__(self, terrain: Terrain, network: Network) -> None:
        self._terrain, self._network = terrain, network
        self.groups = {propulsion: Group(model) for propulsion, model in DRIVES.items()}
        self.trains: dict[int, Train] = {}
        """By the handle of each car."""
        self._timetable: Timetable | None = None

    def add(self, masses_kg: Mapping[int, float], rake: Rake, head: Berth) -> Train:
        """`masses_kg` is by handle, from the front. The cars' rows must follow before the next step."""
        layout = lay_out(self._network, rake, head)
        if layout is None:
            raise ValueError("the train does not fit its track")
        train = Train(list(masses_kg), rake, layout, Cars(np.zeros((Cars.width, len(masses_kg)))))
        train.cars.handle, train.cars.mass_kg = train.handles, list(masses_kg.values())
        train.run.height, train.run.mass_kg = rake.height, sum(masses_kg.values())
        train.stand(self._network, layout)
        self.trains |= dict.fromkeys(train.handles, train)
        self._timetable = None
        return train

    def remove(self, train: Train) -> None:
        for handle in train.handles:
            del self.trains[handle]
        self._timetable = None

    @staticmethod
    def fit_out(rows: list[Bodies], train_kg: float) -> None:
        for row in rows:
            row.railed = True
            if isinstance(row, Hauler):
                row.take_on(train_kg)

    def step(
        self, parked: Parked, movers: Movers | None, strike: Strike, failed: dict[int, Exception]
    ) -> Batch[Bodies]:
        table = self._timetable = self._timetable or Timetable(list(dict.fromkeys(self.trains.values())))
        batch = Batch(Bodies, [group.rows() for group in self.groups.values() if group])
        for last, model in zip(batch.tables, batch.models, strict=True):
            drive(last, model, self._terrain, failed)
        order = batch.after.handle.argsort()
        rows: Ints = order[batch.after.handle[order].searchsorted(table.cars.handle)]
        before, cars = picked(batch.before, rows), picked(batch.after, rows)
        heads, runs = table.heads, table.runs

        wanted_ms = cars.speed_ms[heads]
        speed_ms = runs.governed_ms(wanted_ms, before.speed_ms[heads])
        speed_ms, known = self._short_of_unknown(table, before, cars, speed_ms)
        travel, kept = speed_ms * TICK_S, np.ones(len(runs))
        for met in obstacles(cars, table.train_of, parked, movers) if speed_ms.any() else ():
            index = table.train_of[met.car]
            kept[index] = min(kept[index], strike(table.trains[index], int(cars.handle[met.car]), met))
            travel[index] = min(travel[index], speed_ms[index] * TICK_S * met.share, key=abs)
        kept *= table.roll(self._network, travel, failed) == travel

        halted = (kept == 0) | (runs.cruising & (runs.halt <= 0))
        cars.speed_ms = (speed_ms * kept)[table.train_of]
        cars.throttle[heads] *= ~halted
        cars.lever[heads] = np.where(runs.cruising, runs.levers(wanted_ms), cars.lever[heads])
        self._pose(table, cars)
        batch.after.data[:, rows] = cars.data
        still = known & (cars.speed_ms == 0) & (cars.position == before.position).all(axis=0)
        if still.any():  # A train comes to rest as a whole.
            resting = np.logical_and.reduceat(still & ~batch.wants_to_move()[rows], heads)
            batch.settled[rows] = resting[table.train_of]
        return batch

    def _short_of_unknown(
        self, table: Timetable, before: Bodies, cars: Bodies, speed_ms: Floats
    ) -> tuple[Floats, Bools]:
        """No train goes faster than any of its cars may. Also says which cars are in known terrain."""
        cars.speed_ms, cars.slip_ms, cars.turn = speed_ms[table.train_of], 0, 0
        known = ~slow_before_unknown(cars, self._terrain, before.ground_speed_ms)
        speed_ms = np.sign(speed_ms) * table.least(np.abs(cars.speed_ms) * known)
        cars.speed_ms = speed_ms[table.train_of]
        return speed_ms, known

    def _pose(self, table: Timetable, cars: Bodies) -> None:
        laid, runs, train_of = table.cars, table.runs, table.train_of
        s = laid.s + laid.direction * runs.travelled[train_of]
        positions, headings, pitches = self._network.poses(laid.track.astype(np.int64), s, laid.direction)
        cars.position, cars.heading, cars.tilt[1] = positions.T, headings, np.tan(pitches)
        cars.position[1] += runs.height[train_of]
        cars.attitude = batched.from_angles(headings, pitches, np.zeros(len(cars))).T
        cars.grade = table.mean_by_mass(cars.tilt[1])[train_of]
        cars.reach, cars.reported = reach(cars, self._terrain), True
