"""Thrust and drag by speed, at full throttle and on the level, as each motion model works them out."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.types import UPRIGHT, Floats
from vehicleframework.physics.models.fixed_wing import RealWings
from vehicleframework.physics.models.helicopter import Rotor
from vehicleframework.physics.models.real_ground import RealGround
from vehicleframework.physics.resolved import Propulsion, Resolved
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK, KMH_PER_MS, TICK_S

_SHARES_OF_TOP_SPEED = np.linspace(0, 1.15, 231)


@dataclass(frozen=True, slots=True)
class Forces:
    speed_kmh: Floats
    thrust_kn: Floats
    drag_kn: Floats


def forces_of(physics: Resolved) -> Forces | None:
    """None for a vehicle that is not moved by forces."""
    curves = _CURVES.get(physics.propulsion)
    if not (curves and physics.mass_kg):
        return None
    speed_kmh, thrust_ms2, drag_ms2 = curves(physics)
    return Forces(speed_kmh, thrust_ms2 * physics.mass_kg / 1000, drag_ms2 * physics.mass_kg / 1000)


def _on_the_surface(physics: Resolved) -> tuple[Floats, Floats, Floats]:
    drive = RealGround.single(physics, MotionState((0.0, 0.0, 0.0), UPRIGHT))
    drive.afloat = physics.propulsion is Propulsion.MARINE
    drive.set_controls(Controls())
    speed_ms = _SHARES_OF_TOP_SPEED * drive.target_ms
    return speed_ms * KMH_PER_MS, drive.thrust_ms2(speed_ms, np.ones(1)), drive.resistance_ms2(speed_ms)


def _on_wings(physics: Resolved) -> tuple[Floats, Floats, Floats]:
    wings = RealWings(np.zeros((RealWings.width, 1)))
    wings.load(physics)
    speed_ms = _SHARES_OF_TOP_SPEED * wings.top_ms
    drag = wings.drag(speed_ms, load_factor=np.minimum(1, wings.lift_fraction(speed_ms)))
    return speed_ms * KMH_PER_MS * physics.speed_scale, wings.thrust(speed_ms), drag


def _on_a_rotor(physics: Resolved) -> tuple[Floats, Floats, Floats]:
    """Its thrust is the forward share of the lift, at the tilt that holds its top speed."""
    rotor = Rotor(np.zeros((Rotor.width, 1)))
    rotor.load(physics)

    def drag(speed: Floats) -> Floats:
        return rotor.drag(speed) * speed / TICK_S**2

    speed = _SHARES_OF_TOP_SPEED * rotor.top_speed
    thrust = np.broadcast_to(drag(rotor.top_speed), speed.shape)
    return speed * KMH_PER_BLOCK_TICK * physics.speed_scale, thrust, drag(speed)


_CURVES = {
    Propulsion.REAL: _on_the_surface,
    Propulsion.MARINE: _on_the_surface,
    Propulsion.FIXED_WING: _on_wings,
    Propulsion.HELICOPTER: _on_a_rotor,
}
