"""VehicleFramework's `geared_engine`: an engine whose throttle, pushed past a limit, changes gear."""

from dataclasses import replace

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import approach
from vehicleframework.physics.models.engine import Engine
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column

_SHIFT_TICKS = 10


class GearedEngine(Engine):
    gear = Column()
    start_gear = Column()
    top_gear = Column()
    shift = Column()
    """The way of the shift that is under way: 1, -1 or 0."""
    shift_ticks = Column()

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        assert resolved.powertrain is not None
        gears, start = resolved.powertrain.gears, resolved.powertrain.start_gear
        gear = state.gear if state.gear is not None and 0 <= state.gear < len(gears) else start
        self.gear, self.start_gear, self.top_gear = gear, start, len(gears) - 1
        self.engage(0, gears[gear])

    def state(self) -> MotionState:
        return replace(super().state(), gear=int(self.gear.item()))

    def wants_to_move(self) -> Bools:
        wants: Bools = super().wants_to_move() | (self.shift != 0)
        return wants

    def work_throttle(self, percent: Floats, push: Floats, bleed: Floats, cap: Floats) -> Floats:
        self._begin_shifts(percent, push, cap)
        shifting = self.shift != 0
        percent = np.where(
            shifting,
            np.where(percent > 0, approach(percent, 0, 1), percent),
            super().work_throttle(percent, push, bleed, cap),
        )
        self.shift_ticks -= shifting
        # The brake, a dead engine or an empty seat calls a shift off.
        self.shift *= self.driven & self.running & ~self.brake
        percent = self._finish_shifts(percent)
        self._change_down(np.sign(percent) * np.minimum(np.abs(percent), cap), (push == 0) & (bleed > 0))
        return percent

    def _begin_shifts(self, percent: Floats, push: Floats, cap: Floats) -> None:
        up = (push > 0) & (percent >= self.most) & (self.gear < self.top_gear) & (self.most <= cap)
        down = (push < 0) & (percent <= self.least) & (self.gear > 0) & (self.least >= -cap)
        begins = (up | down) & (self.shift == 0)
        self.shift = np.where(begins, push, self.shift)
        self.shift_ticks[begins] = _SHIFT_TICKS

    def _finish_shifts(self, percent: Floats) -> Floats:
        """A gear is entered at the end of its range that is nearest to the gear just left."""
        done = (self.shift != 0) & (self.shift_ticks == 0)
        if not done.any():
            return percent
        self._select(done, self.gear + self.shift)
        entered = np.where(self.shift > 0, self.least, self.most)
        from_rest = (percent == 0) & (self.least <= 0) & (self.most >= 0)
        self.shift[done] = 0
        return np.where(done & ~from_rest, entered, percent)

    def _change_down(self, percent: Floats, bleeding: Bools) -> None:
        """A throttle that has sunk below its gear takes the box back toward the start gear at once."""
        way = np.sign(self.start_gear - self.gear)
        sunk = np.where(way < 0, percent < self.least, percent > self.most) | (bleeding & (percent == 0))
        changes = sunk & (way != 0) & (self.shift == 0)
        if changes.any():
            self._select(changes, np.where(percent == 0, self.start_gear, self.gear + way))

    def _select(self, changes: Bools, gear: Floats) -> None:
        self.gear[changes] = gear[changes]
        for row in changes.nonzero()[0].tolist():
            powertrain = self.resolved[row].powertrain
            assert powertrain is not None
            self.engage(row, powertrain.gears[int(gear[row])])
