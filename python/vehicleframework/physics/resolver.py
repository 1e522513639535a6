"""From a vehicle's file, its model and the server's settings to the physics that it will have."""

import numpy as np

from vehicleframework.content.config import PhysicsSettings
from vehicleframework.content.figures import Figures
from vehicleframework.content.model import Model
from vehicleframework.content.vehicle import VehicleType
from vehicleframework.physics import chassis, handling, powertrain
from vehicleframework.physics.resolved import Handling, Mode, Powertrain, Propulsion, Resolved
from vehicleframework.physics.traction import climbing_ability, full_power_slope_deg
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK

__all__ = ["Mode", "Propulsion", "Resolved", "resolve"]

_CLAMP = 8
_PROFILE_CLAMP = 32
"""Blocks per tick that nothing exceeds, whatever the settings."""


def resolve(
    vehicle: VehicleType, model: Model, settings: PhysicsSettings, engine_speed: float = 1.0
) -> Resolved:
    authored = vehicle.physics or Figures()
    figures = vehicle.physics and handling.in_force(vehicle.physics, settings)
    propulsion, engine, flans = _propulsion(vehicle, model, figures, settings)
    mode = handling.mode_of(figures) if figures and flans else Mode.LEGACY
    forced_legacy = figures is not None and settings.force_legacy_vehicle_physics

    limit_kmh = (_PROFILE_CLAMP if mode is Mode.REAL else _CLAMP) * KMH_PER_BLOCK_TICK
    if not forced_legacy:
        limit_kmh = min(limit_kmh, settings.max_vehicle_speed_kmh)
    speeds = powertrain.speeds_kmh(engine) if engine else flans and handling.speeds_kmh(flans, propulsion)

    mass_kg, power_kw = authored.mass_kg, authored.power_kw
    drive_type = handling.drive_type_of(figures) if figures else None
    slope_deg = None
    if mode is Mode.REAL and power_kw and mass_kg and drive_type:
        slope_deg = full_power_slope_deg(np.array(climbing_ability(power_kw, mass_kg, drive_type))).item()

    health = {key: component.health for key, component in vehicle.components.present().items()}
    normalized = authored.use_realistic_vehicle_health and mass_kg is not None
    if normalized and mass_kg:
        total = settings.realistic_vehicle_health_scale * mass_kg ** (2 / 3)
        health = {key: total * weight / sum(health.values()) for key, weight in health.items()}

    ground, floating = vehicle.states.ground, vehicle.states.floating
    probes = chassis.probes_of(ground, model)
    return Resolved(
        mode=mode,
        engine_speed=engine_speed,
        propulsion=propulsion,
        missing_keys=handling.missing_keys(authored),
        forced_legacy=forced_legacy,
        speed_scale=1.0 if mode is Mode.LEGACY else settings.realistic_ground_vehicle_speed_scale,
        speed_limit_kmh=limit_kmh,
        mass_kg=mass_kg,
        power_kw=power_kw,
        power_to_weight_kw_kg=power_kw / mass_kg if power_kw and mass_kg else None,
        top_speed_kmh=min(speeds[0], limit_kmh) if speeds else None,
        reverse_speed_kmh=min(speeds[1], limit_kmh) if speeds else None,
        reference_speed_kmh=None,
        drive_type=drive_type,
        drive_type_inferred=figures is not None and figures.drive_type is None,
        full_power_slope_deg=slope_deg,
        health=health,
        total_health=sum(health.values()),
        health_normalized=normalized,
        length_m=model.high[2] - model.low[2],
        width_m=model.high[0] - model.low[0],
        height_m=model.high[1] - model.low[1],
        wheelbase_m=chassis.spread(probes, axis=2),
        track_m=chassis.spread(probes, axis=0),
        hull=chassis.hull_of(model, probes),
        suspension=chassis.suspension_of(ground, figures),
        powertrain=engine,
        handling=flans,
        can_float=floating is not None,
        stalls_afloat=floating is not None and floating.break_,
    )


def _propulsion(
    vehicle: VehicleType, model: Model, figures: Figures | None, settings: PhysicsSettings
) -> tuple[Propulsion, Powertrain | None, Handling | None]:
    course = powertrain.course_of(vehicle, model)
    if course is None or not vehicle.states.ground or vehicle.behaviour.train or vehicle.components.harness:
        return Propulsion.NONE, None, None
    if figures:
        return handling.propulsion_of(figures), None, handling.handling_of(figures, settings)
    if engine := powertrain.powertrain_of(vehicle, course):
        return Propulsion.ENGINE if vehicle.components.engine else Propulsion.GEARED_ENGINE, engine, None
    return Propulsion.NONE, None, None
