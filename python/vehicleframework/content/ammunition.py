"""What weapons fire."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from vehicleframework.content.diagnostics import quoted
from vehicleframework.content.items import Item, ItemPath
from vehicleframework.content.parsing.template import EMPTY, Definition, Template
from vehicleframework.content.parsing.values import (
    Amount,
    Count,
    Flag,
    Id,
    Many,
    Name,
    Number,
    Positive,
    one_of,
    read_id,
    read_whole,
    read_with,
    whole_between,
)
from vehicleframework.content.senses import Particles, Sounds

_POTION = re.compile(r"(?:potion\(([^()]*)\))?\s*(?:color\(([^(),]*),([^(),]*),([^(),]*)\))?\s*(\d+)?")


BombletCount = Annotated[int, whole_between(0, 256)]


class AmmunitionKind(StrEnum):
    CANNONBALL = auto()
    CLUSTER = auto()
    BOMB = auto()
    TORPEDO = auto()
    BULLET = auto()


class LookKind(StrEnum):
    ITEM = auto()
    MEG = auto()


class Look(Template):
    """A projectile is drawn as an item, or as a ModelEngine model."""

    type: Annotated[LookKind, one_of(LookKind)] = LookKind.ITEM
    material: Id | None = None
    model_data: Count = 0
    small: Flag = False
    model: Id | None = None
    animation: Name | None = None


@dataclass(frozen=True, slots=True)
class PotionCloud:
    effect: str
    amplifier: int
    effect_s: int
    colour: tuple[int, int, int]
    cloud_s: int


def _read_potion(value: object) -> PotionCloud:
    found = _POTION.fullmatch(" ".join(read_id(value).split()))
    given = found[1].split(",") if found and found[1] else []
    if not found or len(given) > 3:
        raise ValueError(f"must be written like potion(poison,0,5) color(0,255,0) 30, not {quoted(value)}")
    effect, amplifier, seconds = given + ["poison", "0", "5"][len(given) :]
    red, green, blue = (
        read_whole(part, 0, 255) for part in (found.group(2, 3, 4) if found[2] is not None else (0, 255, 0))
    )
    return PotionCloud(
        read_id(effect),
        read_whole(amplifier, 0, 255),
        read_whole(seconds, 0),
        (red, green, blue),
        read_whole(found[5] or 30),
    )


class Projectile(Template):
    """Speeds are in blocks per tick, and `fuse` in ticks. `explosive` and `fuse` default by `type`.

    Only a round with `penetration_mm` is tested against plates: those for shaped charges, if it is `heat`.
    """

    type: Annotated[AmmunitionKind, one_of(AmmunitionKind)] = AmmunitionKind.CANNONBALL
    damage: Amount = 8.0
    damage_type: Id = "projectile"
    penetration_mm: Amount | None = None
    heat: Flag = False
    yield_: Amount = 1.0
    radius: Amount = 5.0
    explosive: Flag = Field(default=None, validate_default=True)
    fire: Flag = False
    fuse: Count = Field(default=None, validate_default=True)
    range: Positive = 80.0
    speed: Positive = 7.0
    gravity: Number = -0.05
    model: Look | None = None
    sounds: Sounds = EMPTY
    particles: Particles = EMPTY
    hit_sfx: Sounds = EMPTY
    hit_vfx: Particles = EMPTY
    potion_effects: Many[Annotated[PotionCloud, read_with(_read_potion)]] = ()

    @field_validator("heat")
    @classmethod
    def _check_penetrates(cls, heat: bool, info: ValidationInfo) -> bool:
        if heat and info.data.get("penetration_mm", 0) is None:
            raise ValueError("has no effect without penetration-mm; add that, or remove this")
        return heat

    @field_validator("explosive", mode="before")
    @classmethod
    def _explode_unless_a_bullet(cls, written: object, info: ValidationInfo) -> object:
        return info.data.get("type") is not AmmunitionKind.BULLET if written is None else written

    @field_validator("fuse", mode="before")
    @classmethod
    def _fuse_by_kind(cls, written: object, info: ValidationInfo) -> object:
        usual = 40 if info.data.get("type") is AmmunitionKind.CLUSTER else 60
        return usual if written is None else written


class Bomblet(Projectile):
    inert_keys = ("name", "input", "rounds")


class Ammunition(Definition, Projectile):
    """A cluster bursts into `amount` of `cluster`."""

    input: Item | None = None
    rounds: Annotated[int, whole_between(1)] = 1
    amount: BombletCount = 4
    spread: Amount = 2.0
    cluster: Bomblet | None = None

    @property
    def item(self) -> ItemPath:
        """What loads it."""
        return self.input or ItemPath.own(self.id)
