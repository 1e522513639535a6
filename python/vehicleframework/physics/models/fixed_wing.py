"""Flan's aircraft profile: thrust against two drags that balance it exactly at top speed."""

import math

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.physics.air.aircraft import Aircraft, airframe_of
from vehicleframework.physics.air.airframe import AIR_DENSITY_KG_M3, GRAVITY_MS2
from vehicleframework.physics.air.performance import stall_speed_ms
from vehicleframework.physics.bodies import clamp
from vehicleframework.physics.models.winged import CLOSED, Wings
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column
from vehicleframework.physics.units import KMH_PER_MS, TICK_S
from vehicleframework.terrain.cache import Terrain

_PROPELLER_EFFICIENCY = 0.8
_SPAN_EFFICIENCY = 0.75
_MOST_MS2 = 12.0
_MANOEUVRE_DRAG = np.array([[0.03], [0.045], [0.012]])


class RealWings(Wings):
    """Forces are per kilogram."""

    top_ms = Column()
    fastest_ms = Column()
    reference_ms = Column()
    jet_thrust = Column()
    propeller_power = Column()
    throttle_response = Column()
    parasitic = Column()
    induced = Column()
    excess_lift = Column()
    air_brake_drag = Column()

    def load(self, resolved: Resolved) -> None:
        airframe, reference_kmh = airframe_of(resolved), resolved.reference_speed_kmh
        figures = airframe.figures
        mass_kg, span_m, area_m2 = figures.mass_kg, figures.wing_span_m, figures.wing_area_m2
        if not (mass_kg and span_m and area_m2 and figures.max_speed_kmh and reference_kmh):
            raise ValueError("the aircraft profile is incomplete")
        top_ms, reference_ms = figures.max_speed_kmh / KMH_PER_MS, reference_kmh / KMH_PER_MS
        self.top_ms, self.fastest_ms = top_ms, top_ms * (1.2 if figures.supersonic else 1)
        self.reference_ms, self.takeoff_ms = reference_ms, max(reference_ms, min(3, 0.45 * top_ms))
        self.axis_factors[:, 0] = 1.4, 1.2 * 0.8, 2.0
        self.throttle_response = airframe.throttle_response
        if figures.thrust_kn:
            self.jet_thrust = 1000 * figures.thrust_kn / mass_kg
        else:
            self.propeller_power = _PROPELLER_EFFICIENCY * 1000 * (figures.power_kw or 0) / mass_kg

        thrust = self.thrust(self.top_ms)
        induced = 2 * mass_kg * GRAVITY_MS2**2 / (AIR_DENSITY_KG_M3 * math.pi * span_m**2 * _SPAN_EFFICIENCY)
        induced *= (reference_ms / stall_speed_ms(mass_kg / area_m2)) ** 2
        self.induced = np.minimum(induced, 0.5 * thrust * top_ms**2)
        self.parasitic = (thrust - self.induced / top_ms**2) / top_ms**2
        climb_ms = figures.climb_rate_ms
        self.excess_lift = min(max(2 * climb_ms / top_ms, 0.05), 1) if climb_ms else 0.35
        plate_m2 = figures.air_brake_area_m2 or 0.025 * area_m2
        self.air_brake_drag = 0.5 * AIR_DENSITY_KG_M3 * 1.2 * plate_m2 / mass_kg

    def authority(self, rows: Aircraft) -> Floats:
        authority: Floats = np.interp(rows.airspeed_ms / self.top_ms, (0, 0.1, 0.35, 1), (0, 1, 1, 0.45))
        return authority

    def stall_bias(self, rows: Aircraft) -> Floats:
        """Toward the horizon, whichever way up the aircraft is."""
        bias, slowness = np.zeros((3, len(rows))), 1 - rows.nose_speed_ms / (0.9 * self.reference_ms)
        if (slowness > 0).any():
            nose_up, bank = np.arcsin(clamp(rows.nose[1], 0, 1)), rows.bank
            drop = math.radians(1.5) * np.maximum(slowness, 0) * np.minimum(1, nose_up / math.radians(30))
            bias[:2] = -drop * np.cos(bank), drop * np.sin(bank)
        return bias

    def velocities_ms(self, rows: Aircraft) -> tuple[Floats, Floats]:
        speed_ms, nose = rows.airspeed_ms, rows.nose
        path = rows.velocity_ms / np.maximum(speed_ms, 1e-9)
        lift_fraction = self.lift_fraction(rows.nose_speed_ms) * rows.wings
        pull = clamp(4 * (nose[1] - path[1]), -self.excess_lift, self.excess_lift)
        load_factor = np.minimum(lift_fraction, 1 + pull)
        next_ms = clamp(
            speed_ms + self._acceleration(rows, speed_ms, load_factor) * TICK_S, 0, self.fastest_ms
        )

        alignment = np.minimum(0.85, 0.12 + 0.6 * lift_fraction) * np.maximum(rows.wings, 0.1)
        velocity_ms = rows.velocity_ms + alignment * (next_ms * nose - rows.velocity_ms)
        lift = GRAVITY_MS2 * load_factor * np.abs(rows.up[1])
        velocity_ms[1] += (lift - GRAVITY_MS2) * TICK_S
        return velocity_ms - lift * path[1] * path * TICK_S, next_ms  # Lift does no work.

    def thrust(self, speed_ms: Floats) -> Floats:
        launch_ms = np.maximum(1, 0.05 * self.top_ms)
        thrust: Floats = self.jet_thrust + self.propeller_power / np.maximum(speed_ms, launch_ms)
        return thrust

    def drag(self, speed_ms: Floats, load_factor: Floats) -> Floats:
        knee_ms = np.maximum(1, 0.12 * self.top_ms)
        induced = self.induced / np.maximum(speed_ms, knee_ms) ** 2 * np.minimum(1, speed_ms / knee_ms)
        drag: Floats = self.parasitic * speed_ms**2 + load_factor**2 * induced
        return drag

    def lift_fraction(self, nose_speed_ms: Floats) -> Floats:
        """Of the weight, with both wings."""
        fraction: Floats = np.minimum((nose_speed_ms / self.reference_ms) ** 2, 1.5)
        return fraction

    def _acceleration(self, rows: Aircraft, speed_ms: Floats, load_factor: Floats) -> Floats:
        propellers = rows.propellers * rows.running
        thrust = self.thrust(speed_ms) * rows.throttle**self.throttle_response * propellers
        drag = self.drag(speed_ms, load_factor)

        idle = rows.throttle * propellers <= CLOSED
        windmilling = 1.2 * np.minimum(1, speed_ms / np.maximum(1, 0.1 * self.top_ms))
        acceleration = np.minimum(thrust - drag, np.where(idle, -windmilling, _MOST_MS2))
        manoeuvre = speed_ms * np.add.reduce(_MANOEUVRE_DRAG * np.abs(rows.rates)) / TICK_S
        acceleration = np.maximum(acceleration - np.minimum(manoeuvre, _MOST_MS2), -_MOST_MS2)
        acceleration -= ~rows.airborne * (1.2 + 4 * idle)
        if rows.air_brake.any():
            least = 4 * np.minimum(1, speed_ms * KMH_PER_MS / 150) ** 2
            acceleration -= rows.air_brake * np.maximum(self.air_brake_drag * speed_ms**2, least)
        return np.asarray(acceleration)


class FixedWing(Aircraft):
    airfoil = Column(RealWings.width)

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        RealWings(self.airfoil).load(resolved)

    def drive(self, terrain: Terrain) -> None:
        RealWings(self.airfoil).drive(self)
