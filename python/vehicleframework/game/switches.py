"""An aircraft's switches: actions that a press turns on, and the next turns off."""

from vehicleframework.content.controls import Action
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.physics.resolved import Propulsion

WINGED = (Propulsion.FIXED_WING, Propulsion.LEGACY_PLANE, Propulsion.VTOL)
ON_AT_FIRST = frozenset({Action.VIEW_CONTROL, Action.GEAR})
"""The gear is on when it is down, and a VTOL's mode when it flies on its wings."""


def switches_of(blueprint: Blueprint) -> set[Action]:
    figures, physics = blueprint.type.physics, blueprint.physics
    if not (figures and physics.airframe):
        return set()
    winged = physics.propulsion in WINGED
    fitted = {
        Action.VIEW_CONTROL: True,
        Action.VTOL_MODE: physics.propulsion is Propulsion.VTOL,
        Action.GEAR: winged and figures.has_gear,
        Action.AIR_BRAKE: winged and figures.has_air_brake,
    }
    return {switch for switch, present in fitted.items() if present}
