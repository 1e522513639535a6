"""What one weapon makes of one kind of ammunition."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self, TypeVar

from vehicleframework.content.ammunition import Ammunition, Bomblet, PotionCloud, Projectile
from vehicleframework.content.weapons import Weapon

_Value = TypeVar("_Value")


class RoundKind(Enum):
    BULLET = auto()
    CANNONBALL = auto()
    CLUSTER = auto()
    BOMBLET = auto()
    BOMB = auto()
    TORPEDO = auto()
    FRAGMENT = auto()


@dataclass(frozen=True, slots=True)
class Round:
    kind: RoundKind
    written: Projectile
    """For what no weapon overrides: its look, sounds, particles, fuse, range, gravity and penetration."""
    speed: float = 0.0
    damage: float = 0.0
    damage_type: str = "projectile"
    explosive: bool = False
    yield_: float = 0.0
    radius: float = 0.0
    fire: bool = False
    potions: tuple[PotionCloud, ...] = ()
    bomblets: tuple["Round", ...] = ()
    spread: float = 0.0

    @classmethod
    def of(cls, weapon: Weapon, ammunition: Ammunition) -> Self:
        merged = cls._merged(RoundKind[ammunition.type.name], weapon, ammunition)
        if merged.kind is not RoundKind.CLUSTER:
            return merged
        bomblet = cls._merged(RoundKind.BOMBLET, weapon, ammunition.cluster or Bomblet())
        amount = _either(weapon.projectile_cluster_amount, ammunition.amount)
        return replace(merged, bomblets=(bomblet,) * amount, spread=ammunition.spread)

    @classmethod
    def _merged(cls, kind: RoundKind, weapon: Weapon, written: Projectile) -> Self:
        bullet = kind is RoundKind.BULLET
        return cls(
            kind,
            written,
            speed=_either(weapon.projectile_speed, written.speed if bullet else weapon.data.velocity),
            damage=_either(weapon.projectile_damage, written.damage),
            damage_type=_either(weapon.projectile_damage_type, written.damage_type),
            explosive=_either(weapon.projectile_explosive, written.explosive),
            yield_=_either(weapon.projectile_yield, written.yield_),
            radius=_either(weapon.projectile_radius, written.radius),
            fire=written.fire and not bullet,
            potions=() if bullet else written.potion_effects,
        )


FRAGMENT = Round(RoundKind.FRAGMENT, Projectile())
"""A piece of a wreck."""


def _either(override: _Value | None, usual: _Value) -> _Value:
    return usual if override is None else override
