"""Resolves an aircraft: which model flies it, and with what figures."""

from dataclasses import replace

from vehicleframework.content.config import PhysicsSettings
from vehicleframework.content.figures import Figures, FlightMode
from vehicleframework.physics.air import performance
from vehicleframework.physics.air.airframe import GRAVITY_MS2, TAXI_KMH, Airframe
from vehicleframework.physics.resolved import Mode, Propulsion, Resolved, movement_clamp
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK, KMH_PER_MS

_HOVERING = (Propulsion.HELICOPTER, Propulsion.VTOL)


def resolve_aircraft(
    base: Resolved, figures: Figures, settings: PhysicsSettings, engine_speed: float
) -> Resolved:
    flown = _in_force(figures, settings, engine_speed)
    profiled = not _missing_keys(flown) and flown.flight_mode is not FlightMode.SIX_DOF
    lift = performance.lift_to_weight(flown, engine_speed)
    propulsion = _propulsion(flown, profiled, lift)
    hovers = propulsion in _HOVERING
    mode = Mode.REAL if profiled else Mode.OVERRIDES if _has_overrides(flown, hovers) else Mode.LEGACY

    limit_kmh = movement_clamp(mode) * KMH_PER_BLOCK_TICK
    if not settings.force_legacy_plane_physics:
        limit_kmh = min(limit_kmh, settings.max_plane_speed_kmh)
    top_kmh = _top_speed_kmh(flown, propulsion, profiled, engine_speed)
    reverse_kmh = (flown.max_reverse_speed_kmh or TAXI_KMH) if flown.max_negative_throttle > 0 else 0.0

    mass_kg, span_m, area_m2 = flown.mass_kg, flown.wing_span_m, flown.wing_area_m2
    loading = mass_kg / area_m2 if mass_kg and area_m2 else None
    reference_kmh = None
    if profiled and loading and propulsion is not Propulsion.HELICOPTER:
        physical_kmh = performance.stall_speed_ms(loading) * KMH_PER_MS
        reference_kmh = min(physical_kmh * settings.realistic_aircraft_reference_speed_scale, 0.45 * top_kmh)
    airframe = Airframe(
        thrust_to_weight=(
            1000 * flown.thrust_kn / (mass_kg * GRAVITY_MS2) if flown.thrust_kn and mass_kg else None
        ),
        wing_loading_kg_m2=loading,
        roll_inertia_factor=(
            performance.roll_inertia_factor(mass_kg, span_m) if profiled and mass_kg and span_m else None
        ),
        climb_rate_ms=flown.climb_rate_ms if profiled or hovers else None,
        lift_to_weight=lift if flown.flight_mode in (FlightMode.HELICOPTER, FlightMode.VTOL) else None,
        figures=flown,
        throttle_response=settings.realistic_aircraft_throttle_response,
        self_levelling=settings.enable_aircraft_roll_self_leveling,
    )
    return replace(
        base,
        mode=mode,
        propulsion=propulsion,
        missing_keys=_missing_keys(figures),
        forced_legacy=settings.force_legacy_plane_physics,
        speed_scale=1.0 if mode is Mode.LEGACY else settings.realistic_plane_speed_scale,
        speed_limit_kmh=limit_kmh,
        top_speed_kmh=min(top_kmh, limit_kmh),
        reverse_speed_kmh=min(reverse_kmh, limit_kmh),
        reference_speed_kmh=reference_kmh,
        airframe=airframe,
    )


def _in_force(figures: Figures, settings: PhysicsSettings, engine_speed: float) -> Figures:
    def times(figure: float | None, factor: float) -> float | None:
        return figure * factor if figure and not settings.force_legacy_plane_physics else None

    scale = settings.realistic_plane_speed_scale
    return replace(
        figures,
        mass_kg=times(figures.mass_kg, 1),
        power_kw=times(figures.power_kw, engine_speed),
        thrust_kn=times(figures.thrust_kn, engine_speed),
        max_speed_kmh=times(figures.max_speed_kmh, scale),
        max_reverse_speed_kmh=times(figures.max_reverse_speed_kmh, scale),
        climb_rate_ms=times(figures.climb_rate_ms, scale),
        turn_rate_deg_s=times(figures.turn_rate_deg_s, 1),
        draft_m=times(figures.draft_m, 1),
        wing_span_m=figures.wing_span_m or figures.rotor_diameter_m,
        wing_area_m2=figures.wing_area_m2 or performance.disc_area_m2(figures),
    )


def _missing_keys(figures: Figures) -> tuple[str, ...]:
    rotor = figures.rotor_diameter_m
    lifting = {"RealWingSpanM": figures.wing_span_m or rotor, "RealWingAreaM2": figures.wing_area_m2 or rotor}
    if figures.flight_mode is FlightMode.HELICOPTER:
        lifting = {"RealRotorDiameterM": rotor or (figures.wing_span_m and figures.wing_area_m2)}
    required = {
        "RealMassKg": figures.mass_kg,
        "RealMaxSpeedKmh": figures.max_speed_kmh,
        **lifting,
        "RealEnginePowerKw": figures.power_kw or figures.thrust_kn,
    }
    return tuple(key for key, value in required.items() if value is None)


def _propulsion(figures: Figures, profiled: bool, lift_to_weight: float) -> Propulsion:
    """A VTOL whose engines cannot carry it stays on its wings."""
    match figures.flight_mode:
        case FlightMode.HELICOPTER:
            return Propulsion.HELICOPTER
        case FlightMode.SIX_DOF:
            return Propulsion.SIX_DOF
        case FlightMode.VTOL if lift_to_weight > 1:
            return Propulsion.VTOL
    return Propulsion.FIXED_WING if profiled else Propulsion.LEGACY_PLANE


def _has_overrides(figures: Figures, hovers: bool) -> bool:
    rotor = performance.real_lift_to_weight(figures) or figures.max_speed_kmh or figures.climb_rate_ms
    draft = figures.float_on_water and figures.draft_m
    return bool(figures.turn_rate_deg_s or figures.max_reverse_speed_kmh or draft or (hovers and rotor))


def _top_speed_kmh(figures: Figures, propulsion: Propulsion, profiled: bool, engine_speed: float) -> float:
    if figures.max_speed_kmh and (profiled or propulsion is Propulsion.HELICOPTER):
        return figures.max_speed_kmh
    if propulsion is Propulsion.HELICOPTER:
        push = performance.hover_push(performance.lift_to_weight(figures, engine_speed))
        return push / performance.damping(0.01 * figures.drag) * KMH_PER_BLOCK_TICK
    if propulsion is Propulsion.SIX_DOF:
        return performance.six_dof_top_speed(figures, engine_speed) * KMH_PER_BLOCK_TICK
    return performance.legacy_top_speed(figures, engine_speed) * KMH_PER_BLOCK_TICK
