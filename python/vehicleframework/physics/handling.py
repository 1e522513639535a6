"""Resolves a `physics:` section for the ground: which model it activates, and with what figures."""

from dataclasses import replace

from vehicleframework.content.config import PhysicsSettings
from vehicleframework.content.figures import DriveType, Figures
from vehicleframework.physics.models.legacy_ground import steady_share
from vehicleframework.physics.resolved import Handling, Mode, Propulsion
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK

_STOCK_ENGINE_POWER = 10.0
"""The `EnginePower` that makes `UseRealisticAcceleration` match the fixed step at the default `Mass`."""


def missing_keys(figures: Figures) -> tuple[str, ...]:
    required = {
        "RealMassKg": figures.mass_kg,
        "RealEnginePowerKw": figures.power_kw,
        "RealMaxSpeedKmh": figures.max_speed_kmh,
    }
    return tuple(key for key, value in required.items() if value is None)


def in_force(figures: Figures, settings: PhysicsSettings) -> Figures:
    """The figures with the server's scale applied, and without those that can have no effect."""
    if settings.force_legacy_vehicle_physics:
        return replace(
            figures, max_speed_kmh=None, max_reverse_speed_kmh=None, turn_rate_deg_s=None, drive_type=None
        )
    scale = settings.realistic_ground_vehicle_speed_scale
    top, reverse = figures.max_speed_kmh, figures.max_reverse_speed_kmh
    pushed = figures.push_speed_kmh > 0
    return replace(
        figures,
        max_speed_kmh=top * scale if top and not pushed else None,
        max_reverse_speed_kmh=reverse * scale if reverse and not pushed else None,
        turn_rate_deg_s=figures.turn_rate_deg_s if (figures.tank or top) and not pushed else None,
    )


def propulsion_of(figures: Figures) -> Propulsion:
    if figures.push_speed_kmh > 0:
        return Propulsion.PUSHED
    return Propulsion.LEGACY if missing_keys(figures) else Propulsion.REAL


def mode_of(figures: Figures) -> Mode:
    if propulsion_of(figures) is Propulsion.REAL:
        return Mode.REAL
    overrides = figures.drive_type or figures.max_reverse_speed_kmh or figures.turn_rate_deg_s
    return Mode.OVERRIDES if overrides else Mode.LEGACY


def drive_type_of(figures: Figures) -> DriveType:
    inferred = (
        DriveType.TRACKED if figures.tank else DriveType.AWD if figures.four_wheel_drive else DriveType.RWD
    )
    return figures.drive_type or inferred


def handling_of(figures: Figures, settings: PhysicsSettings) -> Handling:
    target_kmh, reverse_target_kmh = _targets_kmh(figures)
    return Handling(
        max_throttle=figures.max_throttle,
        max_negative_throttle=figures.max_negative_throttle,
        max_throttle_in_water=figures.max_throttle_in_water,
        drag=figures.drag,
        pedal_step=_pedal_step(figures),
        throttle_decay=figures.throttle_decay,
        braking_modifier=figures.braking_modifier,
        turn_left=figures.turn_left_speed,
        turn_right=figures.turn_right_speed,
        tank=figures.tank,
        turn_rate_deg_s=figures.turn_rate_deg_s,
        turn_reference_kmh=figures.max_speed_kmh if figures.turn_rate_deg_s and not figures.tank else None,
        target_kmh=target_kmh,
        reverse_target_kmh=reverse_target_kmh if figures.max_negative_throttle > 0 else 0.0,
        reverse_cap_kmh=figures.max_reverse_speed_kmh,
        surface_traction=settings.enable_surface_traction,
    )


def speeds_kmh(handling: Handling, propulsion: Propulsion) -> tuple[float, float]:
    """Where speed settles on level, firm ground: forward, and in reverse."""
    share = steady_share(handling.drag) if propulsion is Propulsion.LEGACY else 1
    reverse = handling.reverse_target_kmh * share
    return handling.target_kmh * share, min(reverse, handling.reverse_cap_kmh or reverse)


def _targets_kmh(figures: Figures) -> tuple[float, float]:
    if figures.push_speed_kmh > 0:
        return figures.push_speed_kmh, figures.push_speed_kmh
    if figures.max_speed_kmh and not missing_keys(figures):
        share = min(1, figures.max_negative_throttle / (figures.max_throttle or 1))
        reverse = figures.max_reverse_speed_kmh or figures.max_speed_kmh * share
        return figures.max_speed_kmh, min(reverse, figures.max_speed_kmh)
    per_throttle = (0.26 if figures.tank else 0.32) * KMH_PER_BLOCK_TICK
    return figures.max_throttle * per_throttle, figures.max_negative_throttle * per_throttle


def _pedal_step(figures: Figures) -> float:
    if propulsion_of(figures) is Propulsion.REAL:
        return 0.05
    if figures.use_realistic_acceleration and figures.mass > 0:
        return max(0.0005, _STOCK_ENGINE_POWER / figures.mass)
    return 0.01
