"""VehicleFramework's `harness`: the team walks while a pedal is held."""

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.physics.models.engine import Engine
from vehicleframework.physics.powertrain import team_speed_ms
from vehicleframework.physics.state import Controls
from vehicleframework.physics.units import TICK_S

_SLOWEST_STEERING = 0.08
"""Blocks per tick."""


class Harness(Engine):
    def set_condition(self, controls: Controls) -> None:
        super().set_condition(controls)
        self.full_speed_ms = team_speed_ms(controls.team_speed)

    def set_keys(self, controls: Controls) -> None:
        super().set_keys(controls)
        self.lever, self.pedal = 0, controls.pedal * (controls.team_speed > 0)

    def work_engine(self) -> Floats:
        percent = np.where(self.pedal < 0, self.least, self.most * self.pedal)
        self.throttle = percent / 100 * (self.running & ~self.brake)
        speed_ms: Floats = self.full_speed_ms * self.throttle
        return speed_ms

    def steering_rate(self, speed_ms: Floats) -> Floats:
        pace = self.full_speed_ms * TICK_S
        scale = np.minimum(pace, 1) * (pace >= _SLOWEST_STEERING) * np.sign(speed_ms)
        rate: Floats = self.turn_rate * np.where(self.turn_scaling, scale, speed_ms != 0)
        return rate
