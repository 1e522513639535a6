"""An aircraft's switches: actions that a press turns on, and the next turns off."""

from vehicleframework.content.controls import Action
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.remembering import until_reload
from vehicleframework.physics.resolved import Propulsion

WINGED = (Propulsion.FIXED_WING, Propulsion.LEGACY_PLANE, Propulsion.VTOL)
ON_AT_FIRST = frozenset({Action.VIEW_CONTROL, Action.GEAR})
"""The gear is on when it is down, and a VTOL's mode when it flies on its wings."""


@until_reload
def switches_of(blueprint: Blueprint) -> frozenset[Action]:
    figures, physics = blueprint.type.physics, blueprint.physics
    if not (figures and physics.airframe):
        return frozenset()
    winged = physics.propulsion in WINGED
    fitted = {
        Action.VIEW_CONTROL: True,
        Action.VTOL_MODE: physics.propulsion is Propulsion.VTOL,
        Action.GEAR: winged and figures.has_gear,
        Action.AIR_BRAKE: winged and figures.has_air_brake,
    }
    return frozenset(switch for switch, present in fitted.items() if present)


def follows_view(blueprint: Blueprint, switched_on: frozenset[Action]) -> bool:
    physics = blueprint.physics
    return bool(physics.gait or (physics.airframe and Action.VIEW_CONTROL in switched_on))


def hovers(blueprint: Blueprint, switched_on: frozenset[Action]) -> bool:
    propulsion, on_wings = blueprint.physics.propulsion, Action.VTOL_MODE in switched_on
    return propulsion is Propulsion.HELICOPTER or (propulsion is Propulsion.VTOL and not on_wings)
