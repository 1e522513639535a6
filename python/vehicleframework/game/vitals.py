"""What can be damaged, in the same terms for components, a Flan's definition's parts, and weapons."""

from collections.abc import Mapping
from dataclasses import dataclass

from vehicleframework.content.components import Component
from vehicleframework.content.vehicle import VehicleType
from vehicleframework.content.weapons import Weapon
from vehicleframework.physics.resolved import Resolved

PART_REPAIR_TICKS = 60


@dataclass(frozen=True, slots=True)
class Vital:
    label: str
    health: float
    factors: Mapping[str, float]
    """By cause; 1 for any other."""
    repair_ticks: int
    chance: float = 1.0
    fatal: bool = False
    burns: bool = True
    flame_bones: tuple[str, ...] = ()
    repair_scale: float = 1.0
    """Health that is derived or comes from a pack can run to thousands, and is mended by the percent."""


def weapon_key(weapon_id: str) -> str:
    return f"weapons.{weapon_id}"


def vitals_of(kind: VehicleType, physics: Resolved) -> dict[str, Vital]:
    components = kind.components.present()
    core = "core" if "core" in physics.health else max(physics.health, key=physics.health.__getitem__)
    vitals = {
        key: _of_component(components[key], health, kind)
        if key in components
        else _of_part(key, health, kind, fatal=key == core)
        for key, health in physics.health.items()
    }
    return vitals | {weapon_key(key): _of_weapon(weapon) for key, weapon in kind.weapons.items()}


def _of_component(component: Component, health: float, kind: VehicleType) -> Vital:
    """The Java plugin's default chance of 0 would make a vehicle with Flan's physics invulnerable."""
    always = kind.physics is not None and "damage_chance" not in component.model_fields_set
    return Vital(
        component.alias,
        health,
        component.damage,
        component.repair_time,
        chance=1.0 if always else component.damage_chance,
        fatal=component.fatal,
        flame_bones=component.vfx,
        repair_scale=health / component.health,
    )


def _of_part(name: str, health: float, kind: VehicleType, *, fatal: bool) -> Vital:
    factors = kind.components.hull.damage if kind.components.hull else {}
    return Vital(name, health, factors, PART_REPAIR_TICKS, fatal=fatal, repair_scale=max(1, health / 100))


def _of_weapon(weapon: Weapon) -> Vital:
    return Vital(weapon.name, weapon.health, {**weapon.damage, "fall": 0}, weapon.repair_time, burns=False)
