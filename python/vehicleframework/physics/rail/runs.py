"""The awake trains as arrays. Between junctions, a tick only adds to how far each has come."""

from dataclasses import dataclass, field, replace

import numpy as np

from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.bodies import clamp
from vehicleframework.physics.rail.drives import BRAKING_MS2
from vehicleframework.physics.rail.layout import Layout, Rake, leeway, roll
from vehicleframework.physics.state import Berth, Cruise
from vehicleframework.physics.table import Column, Flag, Table
from vehicleframework.physics.units import TICK_S
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Place
from vehicleframework.track.walking import BY_LEVERS

_LEVER_SLACK_MS = 0.3


class Cars(Table):
    """As their trains were last laid out."""

    handle = Column()
    track = Column()
    s = Column()
    direction = Column()
    mass_kg = Column()


class Runs(Table):
    """A row for each train."""

    travelled = Column()
    """Since it was last laid out."""
    leeway = Column(2)
    height = Column()
    mass_kg = Column()
    cruising = Flag()
    cruise_ms = Column()
    halt = Column()

    def governed_ms(self, speed_ms: Floats, last_ms: Floats) -> Floats:
        """The brakes hold a cruising train to its speed, and bring it to rest exactly at its halt."""
        way, halt = np.where(self.cruise_ms < 0, -1, 1), np.maximum(self.halt, 0)
        braked_ms = np.maximum(np.abs(last_ms) - BRAKING_MS2 * TICK_S, 0)
        most_ms = np.minimum(np.abs(self.cruise_ms), np.sqrt(2 * BRAKING_MS2 * halt))
        most_ms = np.minimum(np.maximum(most_ms, braked_ms), halt / TICK_S)
        return np.where(self.cruising, way * clamp(way * speed_ms, -braked_ms, most_ms), speed_ms)

    def levers(self, speed_ms: Floats) -> Floats:
        """What brings the engine's own speed to a little over that of the cruise."""
        way = np.sign(self.cruise_ms) * (self.halt > 0)
        short_ms = way * (self.cruise_ms - speed_ms)
        levers: Floats = way * np.where(short_ms > 0, 1, np.where(short_ms < -_LEVER_SLACK_MS, -1, 0))
        return levers


@dataclass(eq=False, slots=True)
class Train:
    """Its two tables are views into those of the `Timetable`."""

    handles: list[int]
    rake: Rake
    laid_out: Layout
    cars: Cars
    run: Runs = field(default_factory=lambda: Runs(np.zeros((Runs.width, 1))))
    cruise: Cruise | None = None

    @property
    def layout(self) -> Layout:
        return self.laid_out.shifted(self.run.travelled.item())

    def berth(self, handle: int) -> Berth:
        track, s, way = self.laid_out.cars[self.handles.index(handle)]
        place = Place(track, s + way * self.run.travelled.item(), way)
        return Berth(place, self.laid_out.route)

    def stand(self, network: Network, layout: Layout) -> None:
        self.laid_out, self.run.travelled = layout, 0
        self.run.leeway[:, 0] = leeway(network, self.rake, layout)
        tracks, self.cars.s, self.cars.direction = zip(*layout.cars, strict=True)
        self.cars.track = list(map(network.handle, tracks))

    def roll(self, network: Network, distance: float) -> float:
        plan = self.cruise.route if self.cruise else BY_LEVERS
        layout, gone = roll(network, self.rake, self.layout, distance, plan)
        if gone:
            self.stand(network, layout)
        return gone

    def set_cruise(self, cruise: Cruise | None) -> None:
        self.cruise, self.run.cruising = cruise, cruise is not None
        self.run.cruise_ms, self.run.halt = (cruise.speed_ms, cruise.halt) if cruise else (0, 0)

    def cruise_left(self) -> Cruise | None:
        return self.cruise and replace(self.cruise, halt=self.run.halt.item())


class Timetable:
    """All the awake trains, until one joins or leaves them."""

    def __init__(self, trains: list[Train]) -> None:
        self.trains = trains
        self.cars = Cars(np.hstack([train.cars.data for train in trains]))
        self.runs = Runs(np.hstack([train.run.data for train in trains]))
        counts = np.array([len(train.handles) for train in trains])
        self.heads: Ints = counts.cumsum() - counts
        self.train_of: Ints = np.arange(len(trains)).repeat(counts)
        for index, (train, head) in enumerate(zip(trains, self.heads.tolist(), strict=True)):
            train.cars = Cars(self.cars.data[:, head : head + len(train.handles)])
            train.run = Runs(self.runs.data[:, index : index + 1])

    def roll(self, network: Network, travel: Floats, failed: dict[int, Exception]) -> Floats:
        """Returns how far each train got."""
        runs, gone = self.runs, travel.copy()
        total = runs.travelled + travel
        free = (total >= -runs.leeway[0]) & (total <= runs.leeway[1])
        runs.travelled = np.where(free, total, runs.travelled)
        for index in (~free & (travel != 0)).nonzero()[0].tolist():
            try:
                gone[index] = self.trains[index].roll(network, float(travel[index]))
            except Exception as error:
                gone[index], failed[self.trains[index].handles[0]] = 0, error
        runs.halt -= gone * np.sign(runs.cruise_ms)
        return gone

    def least(self, by_car: Floats) -> Floats:
        return np.minimum.reduceat(by_car, self.heads)

    def mean_by_mass(self, by_car: Floats) -> Floats:
        mean: Floats = np.add.reduceat(by_car * self.cars.mass_kg, self.heads) / self.runs.mass_kg
        return mean
