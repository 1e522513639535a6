"""Formulas that both the resolver and the motion models need. Legacy speeds are in blocks per tick."""

import math

from vehicleframework.content.figures import Figures
from vehicleframework.physics.air.airframe import AIR_DENSITY_KG_M3, GRAVITY_MS2

HOVER_GRAVITY = 0.05
"""Blocks per tick squared."""
LEGACY_OVERSHOOT = 1.5
"""At full throttle, a legacy plane's velocity moves this many times the way to its target."""
SIX_DOF_RESPONSE = 0.1
SIX_DOF_KEPT = 0.995
_MOST_LIFT = 2.5
_LIFT_COEFFICIENT = 1.4


def stall_speed_ms(wing_loading_kg_m2: float) -> float:
    """The physical reference speed, before any scale."""
    return math.sqrt(2 * wing_loading_kg_m2 * GRAVITY_MS2 / (AIR_DENSITY_KG_M3 * _LIFT_COEFFICIENT))


def roll_inertia_factor(mass_kg: float, span_m: float) -> float:
    """Larger is nimbler."""
    return min(max(math.sqrt(3000 / mass_kg) * 11 / span_m, 0.35), 2.5)


def disc_area_m2(figures: Figures) -> float | None:
    diameter = figures.rotor_diameter_m
    return (figures.rotor_count or 1) * math.pi * (diameter / 2) ** 2 if diameter else None


def real_lift_to_weight(figures: Figures) -> float | None:
    """By momentum theory for a rotor, or else by a jet's thrust."""
    disc_m2 = disc_area_m2(figures)
    if figures.mass_kg and figures.power_kw and disc_m2:
        lift_n = math.pow(0.7 * 1000 * figures.power_kw * math.sqrt(2 * AIR_DENSITY_KG_M3 * disc_m2), 2 / 3)
    elif figures.mass_kg and figures.thrust_kn:
        lift_n = 1000 * figures.thrust_kn
    else:
        return None
    return min(_MOST_LIFT, lift_n / (figures.mass_kg * GRAVITY_MS2))


def lift_to_weight(figures: Figures, engine_speed: float) -> float:
    legacy = 1 + 0.01 * max(figures.max_throttle + engine_speed, 0) / HOVER_GRAVITY
    return real_lift_to_weight(figures) or legacy


def hover_push(lift_to_weight: float) -> float:
    """The forward acceleration that is left when the whole of the lift just carries the weight."""
    return HOVER_GRAVITY * math.sqrt(max(lift_to_weight**2 - 1, 0))


def damping(loss: float) -> float:
    """The `k` for which dividing by `1 + k` takes the share `loss` off a speed."""
    return 1 / (1 - min(max(loss, 0.001), 0.99)) - 1


def legacy_push(figures: Figures, engine_speed: float) -> tuple[float, float]:
    """What a legacy plane at full throttle adds to its speed, and the greatest speed that it adds it to."""
    if figures.new_flight_control:
        return figures.max_thrust / max(figures.mass, 1) * max(len(figures.propellers), 1), figures.max_speed
    return 0.02 * (figures.max_throttle + engine_speed), 2


def legacy_kept(figures: Figures) -> float:
    """The share of its velocity that a tick's drag leaves a legacy plane."""
    return min(max(1 - 0.05 * figures.drag, 0), 1)


def legacy_top_speed(figures: Figures, engine_speed: float) -> float:
    (push, cap), kept = legacy_push(figures, engine_speed), legacy_kept(figures)
    uncapped = kept * LEGACY_OVERSHOOT * push / max(1 - kept, 1e-9)
    capped = kept * LEGACY_OVERSHOOT * (cap + push) / (1 + kept * (LEGACY_OVERSHOOT - 1))
    return max(min(uncapped, capped), 0)


def six_dof_target(figures: Figures, engine_speed: float) -> float:
    return 0.35 * figures.max_speed * (figures.max_throttle + engine_speed)


def six_dof_top_speed(figures: Figures, engine_speed: float) -> float:
    closing = SIX_DOF_RESPONSE / (1 - SIX_DOF_KEPT * (1 - SIX_DOF_RESPONSE))
    return SIX_DOF_KEPT * min(closing * six_dof_target(figures, engine_speed), figures.max_speed)
