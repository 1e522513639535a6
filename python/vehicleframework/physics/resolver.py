"""From a vehicle's file, its model and the server's settings to the physics that it will have."""

from dataclasses import replace

import numpy as np

from vehicleframework.content.config import PhysicsSettings
from vehicleframework.content.figures import Figures, Kind
from vehicleframework.content.model import Model
from vehicleframework.content.vehicle import SeatKind, VehicleType
from vehicleframework.physics import chassis, handling, health, powertrain, profiles
from vehicleframework.physics.air.resolving import resolve_aircraft
from vehicleframework.physics.craft import resolving as craft
from vehicleframework.physics.gait import gait_of
from vehicleframework.physics.marine import resolving as marine
from vehicleframework.physics.rail.drives import DRIVES
from vehicleframework.physics.rail.resolving import buffers_of
from vehicleframework.physics.resolved import Category, Mode, Propulsion, Resolved, Rigging, movement_clamp
from vehicleframework.physics.traction import climbing_ability, full_power_slope_deg
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK

__all__ = ["Category", "Mode", "Propulsion", "Resolved", "resolve"]

_CATEGORIES = {Kind.VEHICLE: Category.GROUND, Kind.PLANE: Category.AIRCRAFT, Kind.MECHA: Category.OTHER}


def resolve(
    vehicle: VehicleType, model: Model, settings: PhysicsSettings, engine_speed: float = 1.0
) -> Resolved:
    """`engine_speed` is the `EngineSpeed` of the installed engine, which only Flan's physics heeds."""
    base, figures = _unpropelled(vehicle, model, settings, engine_speed), vehicle.physics
    if train := vehicle.behaviour.train:
        return _on_rails(replace(base, buffers=buffers_of(train, model, base.hull)), vehicle, settings)
    course = powertrain.course_of(vehicle, model)
    if course is None:
        return base
    if figures is None:
        return _with_components(base, vehicle, course)
    needs_ground = figures.kind is Kind.VEHICLE and not base.floats
    if vehicle.components.harness or (needs_ground and not vehicle.states.ground):
        return base
    if figures.kind is Kind.MECHA:
        return _with_legs(base, figures)
    if marine.is_aircraft(figures):
        return resolve_aircraft(base, figures, settings, engine_speed)
    return _with_handling(base, figures, settings)


def _unpropelled(
    vehicle: VehicleType, model: Model, settings: PhysicsSettings, engine_speed: float
) -> Resolved:
    """All that does not depend on what drives the vehicle."""
    figures, ground, floating = vehicle.physics or Figures(), vehicle.states.ground, vehicle.states.floating
    rules = handling.rules_for(figures.kind, settings)
    forced_legacy = vehicle.physics is not None and rules.force_legacy
    probes, anchors = chassis.probes_of(ground, model), [wheel.position for wheel in figures.wheels]
    hull = chassis.hull_of(model, probes or anchors, figures)
    width, height, length = chassis.size_of(model, figures)
    wheels, floats = anchors or probes, marine.floats(figures)
    shares, mass_kg, power_kw = (
        health.health_of(vehicle, figures, settings),
        figures.mass_kg,
        figures.power_kw,
    )
    if vehicle.physics is None:
        flotation, rigging = craft.flotation_of(vehicle), craft.rigging_of(vehicle)
    else:
        flotation = marine.flotation_of(figures, model, hull, wheels, forced_legacy) if floats else None
        rigging = Rigging()
    return Resolved(
        mode=Mode.LEGACY,
        category=_CATEGORIES[figures.kind],
        propulsion=Propulsion.NONE,
        missing_keys=_missing_keys(figures),
        marine_missing_keys=() if figures.kind is Kind.MECHA else profiles.missing_for_marine(figures),
        forced_legacy=forced_legacy,
        speed_scale=1.0,
        speed_limit_kmh=_limit_kmh(Mode.LEGACY, rules, forced_legacy),
        engine_speed=engine_speed,
        mass_kg=mass_kg,
        power_kw=power_kw,
        power_to_weight_kw_kg=power_kw / mass_kg if power_kw and mass_kg else None,
        health=shares,
        total_health=sum(shares.values()),
        health_normalized=health.is_normalized(figures),
        length_m=length,
        width_m=width,
        height_m=height,
        wheelbase_m=chassis.spread(wheels, axis=2),
        track_m=chassis.spread(wheels, axis=0),
        draft_m=None if forced_legacy else marine.draft_of(figures),
        hull=hull,
        suspension=chassis.suspension_of(ground, vehicle.physics),
        flotation=flotation,
        can_float=floats or floating is not None,
        stalls_afloat=floating is not None and floating.break_,
        switch_limits={kind: state.switch_parameters for kind, state in vehicle.states.present().items()},
        rigging=rigging,
    )


def _with_components(base: Resolved, vehicle: VehicleType, course: tuple[float, float]) -> Resolved:
    propulsion = craft.propulsion_of(vehicle)
    if propulsion is Propulsion.NONE:
        return base
    engine = powertrain.powertrain_of(vehicle, course)
    return _at_speeds(replace(base, propulsion=propulsion, powertrain=engine), *powertrain.speeds_kmh(engine))


def _on_rails(base: Resolved, vehicle: VehicleType, settings: PhysicsSettings) -> Resolved:
    """With `physics:`, it is the captain's seat that tells a locomotive from a car."""
    figures = vehicle.physics
    if figures is None:
        driven = _with_components(base, vehicle, course=(0.0, 1.0))
    elif any(seat.kind is SeatKind.CAPTAIN for seat in vehicle.seats):
        driven = _with_handling(base, figures, settings.model_copy(update={"enable_surface_traction": False}))
    else:
        return base
    return driven if driven.propulsion in DRIVES else base


def _with_legs(base: Resolved, figures: Figures) -> Resolved:
    gait = gait_of(figures, base.engine_speed)
    mode = Mode.OVERRIDES if figures.max_speed_kmh else Mode.LEGACY
    walker = replace(base, mode=mode, propulsion=Propulsion.MECHA, gait=gait)
    return _at_speeds(walker, gait.speed_kmh, gait.speed_kmh)


def _with_handling(base: Resolved, authored: Figures, settings: PhysicsSettings) -> Resolved:
    """A Flan's ground vehicle, or a hull from either folder."""
    rules = handling.rules_for(authored.kind, settings)
    figures = handling.in_force(authored, rules)
    mode, propulsion = handling.mode_of(figures), handling.propulsion_of(figures)
    flans = handling.handling_of(figures, base.engine_speed, settings)
    drive_type, slope_deg = handling.drive_type_of(figures), None
    if mode is Mode.REAL and figures.power_kw and figures.mass_kg:
        ability = climbing_ability(figures.power_kw, figures.mass_kg, drive_type)
        slope_deg = full_power_slope_deg(np.array(ability)).item()
    driven = replace(
        base,
        mode=mode,
        propulsion=propulsion,
        speed_scale=1.0 if mode is Mode.LEGACY else rules.scale,
        speed_limit_kmh=_limit_kmh(mode, rules, base.forced_legacy),
        drive_type=drive_type,
        drive_type_inferred=figures.drive_type is None,
        full_power_slope_deg=slope_deg,
        handling=flans,
    )
    return _at_speeds(driven, *handling.speeds_kmh(flans, propulsion, boat=marine.is_boat(authored)))


def _at_speeds(resolved: Resolved, forward_kmh: float, reverse_kmh: float) -> Resolved:
    limit = resolved.speed_limit_kmh
    return replace(resolved, top_speed_kmh=min(forward_kmh, limit), reverse_speed_kmh=min(reverse_kmh, limit))


def _limit_kmh(mode: Mode, rules: handling.Rules, forced_legacy: bool) -> float:
    clamp_kmh = movement_clamp(mode) * KMH_PER_BLOCK_TICK
    return clamp_kmh if forced_legacy else min(clamp_kmh, rules.ceiling_kmh)


def _missing_keys(figures: Figures) -> tuple[str, ...]:
    if figures.kind is Kind.MECHA:
        return ()
    return (profiles.missing_for_marine if marine.is_boat(figures) else profiles.missing_for_ground)(figures)
