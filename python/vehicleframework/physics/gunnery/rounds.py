"""What one weapon makes of one kind of ammunition."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self, TypeVar

from vehicleframework.content.ammunition import Ammunition, Bomblet, PotionCloud, Projectile
from vehicleframework.content.weapons import Weapon

_Value = TypeVar("_Value")

_SHELL_GRAVITY = -0.049
_ENTITY_GRAVITY = -0.08
_ENTITY_DRAG = (0.91, 0.98)
_BULLET_LEAD = 0.75
_LIFE_TICKS = 1200


class RoundKind(Enum):
    BULLET = auto()
    CANNONBALL = auto()
    CLUSTER = auto()
    BOMBLET = auto()
    BOMB = auto()
    TORPEDO = auto()
    FRAGMENT = auto()


_ARMING_TICKS = {RoundKind.CANNONBALL: 5, RoundKind.CLUSTER: 5, RoundKind.TORPEDO: 10}


class Ballistics(NamedTuple):
    """How a round flies through air, in blocks and ticks."""

    kind: int
    visible: bool
    """A bullet is drawn only if its file says how."""
    arming: float
    fuse: float
    life: float
    gravity: float = _SHELL_GRAVITY
    level_drag: float = 1.0
    upright_drag: float = 1.0
    lead: float = 0.0
    """How much further its first tick takes it."""
    range: float = math.inf


@dataclass(frozen=True)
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

    @cached_property
    def ballistics(self) -> Ballistics:
        kind, written = self.kind, self.written
        arming = written.fuse if kind is RoundKind.BOMB else _ARMING_TICKS.get(kind, 0)
        fuse = written.fuse if kind in (RoundKind.CLUSTER, RoundKind.TORPEDO) else math.inf
        visible = kind is not RoundKind.BULLET or written.model is not None
        timing = kind.value, visible, arming, fuse, _LIFE_TICKS + written.fuse
        if kind is RoundKind.BULLET:
            return Ballistics(*timing, written.gravity, lead=_BULLET_LEAD, range=written.range)
        if kind in (RoundKind.BOMBLET, RoundKind.TORPEDO, RoundKind.FRAGMENT):
            return Ballistics(*timing, _ENTITY_GRAVITY, *_ENTITY_DRAG)
        return Ballistics(*timing)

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
