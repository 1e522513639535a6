"""VehicleFramework's `engine`: speed follows the throttle, without inertia."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import approach, clamp
from vehicleframework.physics.craft.craft import Craft
from vehicleframework.physics.resolved import Gear, Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column, Flag
from vehicleframework.terrain.cache import Terrain

_FADE = 1.0
_BRAKING = 5.0
"""Percent of throttle per tick."""
_TURN = np.radians(5)
"""Per tick, for each unit of `turn-rate`."""


class Engine(Craft):
    """Throttles are worked in percent, as owners write them."""

    least = Column()
    most = Column()
    acceleration = Column()
    full_speed_ms = Column()
    turn_rate = Column()
    turn_scaling = Flag()
    course = Column(2)

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        assert resolved.powertrain is not None
        self.turn_rate, self.turn_scaling = resolved.powertrain.turn_rate, resolved.powertrain.turn_scaling
        self.course[:, 0] = resolved.powertrain.course
        self.engage(0, resolved.powertrain.gears[0])

    def engage(self, row: int, gear: Gear) -> None:
        self.least[row], self.most[row] = gear.least, gear.most
        self.acceleration[row], self.full_speed_ms[row] = gear.acceleration, gear.speed_ms

    def drive(self, terrain: Terrain) -> None:
        speed_ms = self.work_engine()
        rate = self.steering_rate(speed_ms)
        self.set_velocity(self.course[0] * speed_ms, self.course[1] * speed_ms, self.yaw(rate))
        self.swing(rate, rate)

    def work_engine(self) -> Floats:
        """Moves the throttle, and returns the speed that it gives."""
        percent = np.round(self.throttle * 100, 6)
        push, bleed = self._demand(percent)
        cap = np.round(self.engine_health * 100)
        self.throttle = clamp(self.work_throttle(percent, push, bleed, cap), -cap, cap) / 100

        speed_ms = self.full_speed_ms * self.throttle
        # A dead engine only runs down: it never adds speed.
        rolling_ms = self.ground_speed_ms
        return np.where(self.running, speed_ms, clamp(speed_ms, -rolling_ms, rolling_ms))

    def steering_rate(self, speed_ms: Floats) -> Floats:
        rate: Floats = self.turn_rate * np.where(self.turn_scaling, self.throttle, 1) * (speed_ms != 0)
        return rate

    def yaw(self, rate: Floats) -> Floats:
        turn: Floats = _TURN * rate * self.steer
        return turn

    @property
    def unattended(self) -> Bools:
        """Its throttle closes by itself."""
        return ~self.driven

    def work_throttle(self, percent: Floats, push: Floats, bleed: Floats, cap: Floats) -> Floats:
        """The next throttle, when the driver pushes it one way or it bleeds toward 0."""
        pushed = clamp(percent + push * self.acceleration, self.least, self.most)
        bled = clamp(approach(percent, 0, bleed), np.minimum(self.least, 0), np.maximum(self.most, 0))
        return np.where(push == 0, bled, pushed)

    def _demand(self, percent: Floats) -> tuple[Floats, Floats]:
        """Which way the driver pushes the throttle, or else how fast it bleeds."""
        self.pedalled = (self.pedal != 0) | (self.pedalled & (self.lever == 0))
        stopping = self.brake | (self.pedal * percent < 0) | ~self.running
        push = np.where(self.pedal != 0, self.pedal, self.lever) * ~stopping
        return push, np.where(stopping, _BRAKING, _FADE * (self.pedalled | self.unattended))
