"""Resolves what a vehicle without `physics:` has besides its engine."""

from vehicleframework.content.vehicle import VehicleType
from vehicleframework.physics.resolved import Flotation, Propulsion, Rigging

_WATERLINE = 0.8
"""Blocks above the model's origin."""
_FASTEST_RISE = 0.3
"""Blocks per tick."""


def propulsion_of(vehicle: VehicleType) -> Propulsion:
    components = vehicle.components
    if not vehicle.states.present():
        return Propulsion.NONE
    if components.harness:
        return Propulsion.HARNESS
    if components.balloon:
        return Propulsion.BALLOON
    if components.engine:
        return Propulsion.WINGS if components.wings else Propulsion.ENGINE
    return Propulsion.GEARED_ENGINE if components.geared_engine else Propulsion.NONE


def rigging_of(vehicle: VehicleType) -> Rigging:
    behaviour, states = vehicle.behaviour, vehicle.states
    targets = [
        target
        for target in behaviour.rotation_targets.values()
        if target.rotator in (None, behaviour.rotator)
    ]
    return Rigging(
        can_fly=states.flying is not None,
        stalls_aground=states.ground is None or states.ground.break_,
        stalls_aloft=states.flying is not None and states.flying.break_,
        pitch_targets=tuple(target.pitch for target in targets if target.pitch),
        roll_targets=tuple(target.roll for target in targets if target.roll),
        wings=vehicle.components.wings,
        balloon=vehicle.components.balloon,
    )


def flotation_of(vehicle: VehicleType) -> Flotation | None:
    if not vehicle.behaviour.float_:
        return None
    boat = vehicle.states.ground is None and vehicle.states.flying is None
    return Flotation(_WATERLINE, _FASTEST_RISE, boat=boat, epic=False, climbs=True)
