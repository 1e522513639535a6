"""Flan's ground and marine profiles: power against a resistance that balances it exactly at top speed."""

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.physics.bodies import approach, clamp
from vehicleframework.physics.models.flans_ground import FlansGround, Rolling
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column
from vehicleframework.physics.traction import TRACTION, climbing_ability, full_power_slope_deg
from vehicleframework.physics.units import TICK_S

_SHIFT_TICKS = 8
_SHIFT_SPEED_MS = 0.5
_CLUTCH_TICKS = 20


class RealGround(FlansGround):
    power_w_kg = Column()
    traction = Column()
    climbing_ability = Column()
    direction = Column()
    """The gear that is engaged: 1 or -1."""
    stopped_ticks = Column()
    clutch_ticks = Column()

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        power_kw, mass_kg, drive_type = resolved.power_kw, resolved.mass_kg, resolved.drive_type
        if not (power_kw and mass_kg and drive_type):
            raise ValueError("the ground profile is incomplete")
        self.power_w_kg = 1000 * power_kw * resolved.engine_speed / mass_kg
        self.traction = TRACTION[drive_type].launch
        self.climbing_ability = climbing_ability(power_kw, mass_kg, drive_type)
        self.direction = -1 if state.speed_ms < 0 else 1
        self.clutch_ticks = _CLUTCH_TICKS

    def roll(self, rolling: Rolling) -> tuple[Floats, Floats]:
        """The throttle picks a target speed, which the vehicle nears as fast as its power or brakes allow."""
        speed_ms, pace_ms, grip = rolling.speed_ms, np.abs(rolling.speed_ms), rolling.grip
        demand, brake, clutch = self._change_direction(rolling.demand, pace_ms)
        full_ms = np.where(demand < 0, self.reverse_target_ms, self.target_ms)
        target_ms = demand * full_ms * self.wheels_left * self._hill_factor(grip) * rolling.surface_speed

        acceleration = clamp(self.surplus_ms2(pace_ms, grip), 0, 12) * clutch
        deceleration = np.minimum(18, np.maximum(1.5, self.resistance_ms2(pace_ms)) + 6 * brake * grip)
        scrub = np.minimum(12, 0.25 * pace_ms * np.abs(rolling.turn) / TICK_S)

        gaining = (target_ms * speed_ms >= 0) & (np.abs(target_ms) > pace_ms)
        speed_ms = approach(speed_ms, target_ms, np.where(gaining, acceleration, deceleration) * TICK_S)
        slip_ms = rolling.slip_ms * (1 - np.where(self.wet, 0.08, 0.22 * grip))
        speed_ms = approach(speed_ms, 0, scrub * TICK_S)
        # Drive on top of a skid must not add up to more than top speed.
        most_ms = np.maximum(self.target_ms, self.ground_speed_ms)
        skid_ms = np.sqrt(np.maximum(most_ms**2 - speed_ms**2, 0))
        return clamp(slip_ms, -skid_ms, skid_ms), speed_ms

    def surplus_ms2(self, pace_ms: Floats, grip: Floats) -> Floats:
        """Thrust at full power, less resistance."""
        surplus: Floats = self.thrust_ms2(pace_ms, grip) - self.resistance_ms2(pace_ms)
        return surplus

    def thrust_ms2(self, pace_ms: Floats, grip: Floats) -> Floats:
        launch_ms = np.maximum(1, 0.05 * self.target_ms)
        traction = self.wheels_left * np.where(
            self.buoyed, 1, self.traction * grip * np.where(self.wet, 0.35, 1)
        )
        thrust: Floats = self.power_w_kg * np.minimum(
            1 / np.maximum(pace_ms, launch_ms), traction / launch_ms
        )
        return thrust

    def resistance_ms2(self, pace_ms: Floats) -> Floats:
        resistance: Floats = self.power_w_kg * pace_ms**2 / self.target_ms**3
        return resistance

    def _change_direction(self, demand: Floats, pace_ms: Floats) -> tuple[Floats, Floats, Floats]:
        """Demand against the gear brakes, until the vehicle has stood long enough to shift."""
        opposed = demand * self.direction < 0
        self.stopped_ticks = (self.stopped_ticks + 1) * (opposed & (pace_ms <= _SHIFT_SPEED_MS))
        shifts = self.stopped_ticks >= _SHIFT_TICKS
        self.direction = np.where(shifts, -self.direction, self.direction)
        self.clutch_ticks = np.minimum(self.clutch_ticks + 1, _CLUTCH_TICKS) * ~shifts
        brake = np.where(self.brake, 1, np.abs(demand) * opposed)
        return demand * ~opposed, brake, (self.clutch_ticks / _CLUTCH_TICKS) ** 2

    def _hill_factor(self, grip: Floats) -> Floats:
        uphill_deg = np.degrees(np.arctan(self.grade * self.direction))
        slope = clamp(
            1 - 0.8 * (uphill_deg - full_power_slope_deg(self.climbing_ability * grip)) / 20, 0.2, 1
        )
        descent = clamp(1 - 0.55 * (-uphill_deg - 20) / 25, 0.45, 1)
        return slope * descent
