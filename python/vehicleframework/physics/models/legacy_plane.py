"""Flan's legacy plane, with and without `NewFlightControl`. Its formulas are in blocks and ticks."""

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.air.aircraft import Aircraft, airframe_of
from vehicleframework.physics.air.performance import LEGACY_OVERSHOOT, legacy_kept, legacy_push
from vehicleframework.physics.models.winged import Wings
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column, Flag
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_GRAVITY = 0.098
_FALLING_KEPT = 0.999
_AIR_BRAKE_KEPT = 0.97


class LegacyWings(Wings):
    new_flight_control = Flag()
    push = Column()
    cap = Column()
    kept = Column()
    lift = Column()

    def load(self, resolved: Resolved) -> None:
        figures = airframe_of(resolved).figures
        self.takeoff_ms, self.axis_factors[:, 0] = figures.takeoff_speed / TICK_S, (1, 0.8, 1)
        self.new_flight_control, self.kept = figures.new_flight_control, legacy_kept(figures)
        self.push, self.cap = legacy_push(figures, resolved.engine_speed)
        self.lift = 0.5 * figures.lift * figures.wing_area if figures.new_flight_control else 1

    def authority(self, rows: Aircraft) -> Floats:
        """The slipstream keeps some for one that hangs on its propeller."""
        speed = rows.airspeed_ms * TICK_S
        slipstream = rows.throttle * rows.propellers * (rows.airborne & (speed < 1))
        authority: Floats = np.maximum(np.interp(speed, (0, 0.2, 1, 3), (0, 1, 1, 0)), slipstream)
        return authority

    def velocities_ms(self, rows: Aircraft) -> tuple[Floats, Floats]:
        velocity, throttle = rows.velocity_ms * TICK_S, rows.throttle * rows.running
        speed, driving = length(velocity), throttle * rows.propellers
        target = np.minimum(speed, self.cap) + self.push * np.where(self.new_flight_control, driving, 1)
        grip = np.minimum(LEGACY_OVERSHOOT, 2 * np.where(self.new_flight_control, throttle, driving))
        lift = np.minimum(
            _GRAVITY, self.lift * (rows.nose_speed_ms * TICK_S) ** 2 * rows.wings * np.abs(rows.up[1])
        )

        # Unpowered, a climb is paid for in speed.
        path = velocity / np.maximum(speed, 1e-9)
        unpaid = lift * np.maximum(path[1], 0) * np.maximum(1 - grip, 0)
        velocity += grip * (target * rows.nose - velocity) - unpaid * path
        velocity[1] += lift - _GRAVITY

        kept = np.maximum(self.kept - np.degrees(length(rows.rates)) / 100, 0)
        kept *= np.where(rows.air_brake, _AIR_BRAKE_KEPT, 1)
        velocity[1] *= np.where(velocity[1] < 0, _FALLING_KEPT, kept)
        velocity[::2] *= kept
        return velocity / TICK_S, np.maximum(speed + grip * (target - speed), 0) * kept / TICK_S


class LegacyPlane(Aircraft):
    airfoil = Column(LegacyWings.width)

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        LegacyWings(self.airfoil).load(resolved)

    def drive(self, terrain: Terrain) -> None:
        LegacyWings(self.airfoil).drive(self)
