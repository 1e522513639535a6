"""Weapons, as they stand once merged with their templates."""

import math
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo, ValidatorFunctionWrapHandler, field_validator

from vehicleframework.content.ammunition import BombletCount
from vehicleframework.content.controls import Keybinds
from vehicleframework.content.damage import Vulnerability
from vehicleframework.content.parsing.document import Section, merged
from vehicleframework.content.parsing.template import EMPTY, Template, reading_of
from vehicleframework.content.parsing.values import (
    Amount,
    BonePair,
    Count,
    Flag,
    Id,
    Label,
    Many,
    Number,
    Pair,
    Positive,
    one_of,
)
from vehicleframework.content.senses import Animations, Particles, Sounds
from vehicleframework.content.states import StateKinds

_SPEED = "projectile-speed"
_SPEED_ALIAS = "projectile-velocity"


class Axis(StrEnum):
    X = auto()
    Y = auto()
    Z = auto()


class AimMode(StrEnum):
    MANUAL = auto()
    CURSOR = auto()


class RotationLimits(Template):
    min_yaw: Number | None = None
    max_yaw: Number | None = None
    min_pitch: Number | None = None
    max_pitch: Number | None = None
    min_roll: Number | None = None
    max_roll: Number | None = None


class AimOffset(Template):
    body_yaw: Number = 0.0
    head_pitch: Number = 0.0
    head_yaw: Number = 0.0
    head_roll: Number = 0.0


class WeaponData(Template):
    velocity: Amount = 3.0
    shoot_sounds: Sounds = EMPTY
    reload_sounds: Sounds = EMPTY
    reload_start_sounds: Sounds = EMPTY
    particles: Particles = EMPTY


class Weapon(Template):
    """`reload_time` is in seconds, other times in ticks. `projectile_` keys override the ammunition's."""

    name: Label = "Weapon"
    seat: Id = "gunner"
    fixed: Flag = False
    health: Positive = 100.0
    repair_time: Count = 5
    damage: Vulnerability = EMPTY
    body_bone: Id = "weapon_body"
    head_bone: Id = "cannon_controller"
    head_axis: Annotated[Axis, one_of(Axis)] = Axis.X
    rotation_limits: RotationLimits = RotationLimits()
    turn_rate: Amount = 0.5
    aim_mode: Annotated[AimMode, one_of(AimMode)] = AimMode.MANUAL
    aim_vector: Pair | None = None
    aim_offset: AimOffset = AimOffset()
    cursor_range: Positive = 80.0
    bones: Many[Pair] = ()
    reload_time: Amount = 4.0
    reload_states: StateKinds = ()
    accepted_ammunition: Many[Id] = ()
    cooldown: Count = 10
    delay: Count = 0
    projectile_damage: Amount | None = None
    projectile_damage_type: Id | None = None
    projectile_speed: Amount | None = None
    projectile_yield: Amount | None = None
    projectile_radius: Amount | None = None
    projectile_explosive: Flag | None = None
    projectile_cluster_amount: BombletCount | None = None
    data: WeaponData = WeaponData()
    animations: Animations = EMPTY
    keybinds: Keybinds = EMPTY

    @classmethod
    def spelling(cls, key: str) -> str:
        return _SPEED if key == _SPEED_ALIAS else key

    @property
    def follows_cursor(self) -> bool:
        return self.aim_mode is AimMode.CURSOR and not self.fixed

    @property
    def sight(self) -> BonePair | None:
        """What the cursor brings to bear."""
        return self.aim_vector or next(iter(self.bones), None)

    @property
    def yaw_offset_deg(self) -> float:
        return self.aim_offset.body_yaw + (self.aim_offset.head_yaw if self.head_axis is Axis.Y else 0)

    @property
    def sights_backward(self) -> bool:
        """Its `sight` points from the muzzle to the breech."""
        return self.follows_cursor and abs(math.remainder(self.yaw_offset_deg, 360)) > 90


class MountedWeapon(Weapon):
    """Only on a vehicle must the ammunition exist, since a vehicle may replace a template's list."""

    @field_validator("accepted_ammunition", mode="wrap")
    @classmethod
    def _keep_defined(
        cls, written: object, read: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> tuple[str, ...]:
        reading = reading_of(info)
        return reading.defined_among(written, read(written), reading.ammunition, reading.ammunition.entries)


def _respelt(weapon: Section) -> Section:
    """So that either name of the speed overrides either name in the template."""
    if _SPEED in weapon:
        return weapon.without(_SPEED_ALIAS)
    entries = ((_SPEED if key == _SPEED_ALIAS else key, value) for key, value in weapon.items())
    return Section(entries, weapon.place)


def _lay_over_templates(weapons: object, info: ValidationInfo) -> object:
    if not isinstance(weapons, Section):
        return weapons
    reading = reading_of(info)
    result = Section(weapons.items(), weapons.place)
    for key, weapon in weapons.items():
        if isinstance(weapon, Section) and (name := weapon.get("template")) is not None:
            try:
                template = reading.weapons.find(name).source
                result[key] = merged(_respelt(template), _respelt(weapon)).without("template")
            except ValueError as error:
                reading.leave_out(name, str(error))
                del result[key]
    return result


Weapons = Annotated[Mapping[Id, MountedWeapon], BeforeValidator(_lay_over_templates)]
