"""VehicleFramework's `wings`: it goes where its nose points, and sinks by its weight less its lift."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import clamp
from vehicleframework.physics.craft.flyer import Flyer
from vehicleframework.physics.lift import WEIGHT, wing_lift
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.physics.table import Column
from vehicleframework.physics.units import TICK_S

_MOST_LIFT = 0.52
_STALL_SINK = 0.98
_GLIDE_SPEED = 0.65
"""All in blocks per tick."""
_STALL_THROTTLE = 0.3
_GLIDE_THROTTLE = 0.1


class Wings(Flyer):
    lift = Column()

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        self.stalls_afloat = self.stalls_afloat | ~self.floats

    def set_condition(self, controls: Controls) -> None:
        super().set_condition(controls)
        wings = self.resolved[0].rigging.wings
        assert wings is not None
        self.lift = wing_lift(wings.lift, wings.damage_factor, controls.parts.get("wings", 1))

    def fly(self, engine_ms: Floats) -> None:
        throttle = np.maximum(self.throttle, 0)
        glide_ms = _GLIDE_SPEED / TICK_S * (1 - throttle / (2 * _GLIDE_THROTTLE))
        speed_ms = np.where(self.aloft & (throttle <= _GLIDE_THROTTLE), glide_ms, engine_ms)
        self.steer_in_air(speed_ms)

        (cos_pitch, cos_roll), (sin_pitch, sin_roll) = np.cos(self.stance), np.sin(self.stance)
        left_ms, ahead_ms = self.course * speed_ms
        self.slip_ms = left_ms * cos_roll
        self.speed_ms = ahead_ms * cos_pitch - left_ms * sin_roll * sin_pitch
        self.dive = -(ahead_ms * sin_pitch + left_ms * sin_roll * cos_pitch) * TICK_S

        sink = self.dive + WEIGHT + _STALL_SINK * clamp(1 - throttle / _STALL_THROTTLE, 0, 1)
        lift = np.minimum(0.1 * self.lift * np.hypot(self.ground_speed_ms * TICK_S, sink), _MOST_LIFT)
        rise = lift * np.abs(cos_pitch * cos_roll) - sink
        self.rise = np.where(self.aloft | (self.throttle != 0), rise, -WEIGHT)

    def wants_to_move(self) -> Bools:
        wants: Bools = super().wants_to_move() | self.aloft
        return wants

    @property
    def unattended(self) -> Bools:
        return super().unattended & ~self.aloft
