"""Flan's six-degree-of-freedom craft, which has no weight and goes where its nose points."""

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.physics.air.aircraft import Aircraft, airframe_of
from vehicleframework.physics.air.controls import HELD_KEY_RATE, work_lever, work_stick
from vehicleframework.physics.air.performance import SIX_DOF_KEPT, SIX_DOF_RESPONSE, six_dof_target
from vehicleframework.physics.air.set_down import eased_near_ground
from vehicleframework.physics.air.wheels import hold_stance, roll_along
from vehicleframework.physics.air.wing_pilot import looks_up, stick_keys
from vehicleframework.physics.bodies import approach, clamp
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_CLIMB_MS = 5.0
_PEDAL_FADE = 0.05


class SixDof(Aircraft):
    target_ms = Column()
    cap_ms = Column()

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        figures = airframe_of(resolved).figures
        self.target_ms = six_dof_target(figures, resolved.engine_speed) / TICK_S
        self.cap_ms = max(figures.max_speed, 0) / TICK_S

    def drive(self, terrain: Terrain) -> None:
        way, attended = clamp(self.lever + self.pedal, -1, 1), self.driven & self.running
        work_lever(self, way)
        self.pedalled = (self.pedal != 0) | self.pedalled & (self.lever == 0)
        self.throttle = approach(self.throttle, 0, _PEDAL_FADE * (self.pedalled & (self.pedal == 0)))

        full_rates, moving = np.tile(HELD_KEY_RATE * attended, (3, 1)), self.throttle > 0
        keys = stick_keys(self, self.pitch, full_rates, may_rotate=moving, takeoff_ms=None)
        work_stick(self, keys, full_rates, np.zeros((3, 1)))
        raising = (self.pitch > 0) | looks_up(self)
        self.airborne |= attended & ((self.climb > 0) | moving & raising & (self.nose[1] > 0.02))

        thrust_ms = self.target_ms * self.throttle * self.running
        target_ms = thrust_ms * self.nose
        target_ms[1] += eased_near_ground(self, terrain, _CLIMB_MS * np.where(attended, self.climb, -1))
        velocity_ms = self.velocity_ms + SIX_DOF_RESPONSE * (target_ms - self.velocity_ms)
        capped = np.minimum(1, self.cap_ms / np.maximum(length(velocity_ms), 1e-9))
        self.velocity_ms = velocity_ms * capped * SIX_DOF_KEPT
        if not self.airborne.all():
            hold_stance(self, pitching=raising & moving, resting=~moving)
            rolling_ms = self.speed_ms + SIX_DOF_RESPONSE * (thrust_ms - self.speed_ms)
            roll_along(self, np.minimum(rolling_ms, self.cap_ms) * SIX_DOF_KEPT, backing=way < 0)
