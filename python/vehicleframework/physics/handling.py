"""Resolves a ground vehicle's or a hull's figures: which model they activate, and with what values."""

import math
from dataclasses import dataclass, replace

from vehicleframework.content.config import PhysicsSettings
from vehicleframework.content.figures import DriveType, Figures, Kind, Wheel
from vehicleframework.physics import profiles
from vehicleframework.physics.marine import resolving as marine
from vehicleframework.physics.models.legacy_ground import steady_share
from vehicleframework.physics.resolved import Handling, Mode, Propulsion
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK

_STOCK_ENGINE_POWER = 10.0
"""The `EnginePower` that makes `UseRealisticAcceleration` match the fixed step at the default `Mass`."""
_ASTERN_SHARE = 0.4
_PROFILES = (Propulsion.REAL, Propulsion.MARINE)


@dataclass(frozen=True, slots=True)
class Rules:
    """The server's settings for one category."""

    force_legacy: bool
    scale: float
    ceiling_kmh: float


def rules_for(kind: Kind, settings: PhysicsSettings) -> Rules:
    if kind is Kind.MECHA:
        return Rules(force_legacy=False, scale=1.0, ceiling_kmh=math.inf)
    if kind is Kind.PLANE:
        scale = settings.realistic_plane_speed_scale
        return Rules(settings.force_legacy_plane_physics, scale, settings.max_plane_speed_kmh)
    scale = settings.realistic_ground_vehicle_speed_scale
    return Rules(settings.force_legacy_vehicle_physics, scale, settings.max_vehicle_speed_kmh)


def in_force(figures: Figures, rules: Rules) -> Figures:
    """The figures with the server's scale applied, and without those that can have no effect."""
    push_kmh = figures.push_speed_kmh if figures.kind is Kind.VEHICLE else 0.0
    ignored = rules.force_legacy or push_kmh > 0
    top, reverse = figures.max_speed_kmh, figures.max_reverse_speed_kmh
    return replace(
        figures,
        push_speed_kmh=push_kmh,
        max_speed_kmh=top * rules.scale if top and not ignored else None,
        max_reverse_speed_kmh=reverse * rules.scale if reverse and not ignored else None,
        turn_rate_deg_s=figures.turn_rate_deg_s if (figures.tank or top) and not ignored else None,
        drive_type=None if rules.force_legacy else figures.drive_type,
        draft_m=None if rules.force_legacy else figures.draft_m,
    )


def propulsion_of(figures: Figures) -> Propulsion:
    if figures.push_speed_kmh > 0:
        return Propulsion.PUSHED
    if marine.floats(figures) and not profiles.missing_for_marine(figures):
        return Propulsion.MARINE
    if figures.kind is Kind.VEHICLE and not profiles.missing_for_ground(figures):
        return Propulsion.REAL
    return Propulsion.LEGACY


def mode_of(figures: Figures) -> Mode:
    if propulsion_of(figures) in _PROFILES:
        return Mode.REAL
    overrides = figures.drive_type, figures.max_reverse_speed_kmh, figures.turn_rate_deg_s
    return Mode.OVERRIDES if any(overrides) or marine.draft_of(figures) else Mode.LEGACY


def drive_type_of(figures: Figures) -> DriveType:
    inferred = (
        DriveType.TRACKED if figures.tank else DriveType.AWD if figures.four_wheel_drive else DriveType.RWD
    )
    return figures.drive_type or inferred


def handling_of(figures: Figures, engine_speed: float, settings: PhysicsSettings) -> Handling:
    if propulsion_of(figures) is Propulsion.PUSHED:
        engine_speed = 1.0
    target_kmh, water_target_kmh, reverse_target_kmh = _targets_kmh(figures, engine_speed)
    return Handling(
        track_throttle=figures.max_throttle * engine_speed,
        reverse_track_throttle=figures.max_negative_throttle * engine_speed,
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
        water_target_kmh=water_target_kmh,
        reverse_target_kmh=reverse_target_kmh if figures.max_negative_throttle > 0 else 0.0,
        reverse_cap_kmh=figures.max_reverse_speed_kmh,
        driven_wheels=_driven_wheels(figures),
        surface_traction=settings.enable_surface_traction,
    )


def speeds_kmh(handling: Handling, propulsion: Propulsion, boat: bool) -> tuple[float, float]:
    """Where speed settles, forward and in reverse: afloat for a boat, and else on level, firm ground."""
    share = steady_share(handling.drag, wet=boat) if propulsion is Propulsion.LEGACY else 1
    forward = (handling.water_target_kmh if boat else handling.target_kmh) * share
    reverse = handling.reverse_target_kmh * share
    return forward, min(reverse, handling.reverse_cap_kmh or reverse)


def _targets_kmh(figures: Figures, engine_speed: float) -> tuple[float, float, float]:
    """On land, in water, and in reverse."""
    if (push := figures.push_speed_kmh) > 0:
        return push, push, push
    if (top := figures.max_speed_kmh) and propulsion_of(figures) in _PROFILES:
        share = figures.max_negative_throttle / (figures.max_throttle or 1)
        reverse = figures.max_reverse_speed_kmh or top * (
            _ASTERN_SHARE if figures.kind is Kind.PLANE else share
        )
        return top, top, min(reverse, top)
    unit = (0.26 if figures.tank else 0.32) * KMH_PER_BLOCK_TICK * engine_speed
    in_water = figures.max_throttle_in_water if figures.max_throttle else 0.0
    return figures.max_throttle * unit, in_water * unit, figures.max_negative_throttle * unit


def _pedal_step(figures: Figures) -> float:
    if propulsion_of(figures) in _PROFILES:
        return 0.05
    if figures.use_realistic_acceleration and figures.mass > 0:
        return max(0.0005, _STOCK_ENGINE_POWER / figures.mass)
    return 0.01


def _driven_wheels(figures: Figures) -> tuple[str, ...]:
    two_wheel_drive = drive_type_of(figures) in (DriveType.RWD, DriveType.FWD) and len(figures.wheels) >= 4
    return tuple(_part_of(wheel, figures) for wheel in figures.wheels[: 2 if two_wheel_drive else None])


def _part_of(wheel: Wheel, figures: Figures) -> str:
    """Most packs box each wheel, and then name no part on its `WheelPosition` line: the nearest stands in."""
    if wheel.part in figures.parts:
        return wheel.part
    distances = {
        name: math.dist(wheel.position, [(a + b) / 2 for a, b in zip(part.low, part.high, strict=True)])
        for name, part in figures.parts.items()
        if name.endswith("wheel")
    }
    return min(distances, key=distances.__getitem__, default=wheel.part)
