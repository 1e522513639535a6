"""A weapon's hinges and muzzles, worked out once from its model at rest. Angles are in radians."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from vehicleframework.content.model import Model
from vehicleframework.content.parsing.values import BonePair
from vehicleframework.content.weapons import Axis, Weapon
from vehicleframework.geometry.rotations import carried, multiply, rotate
from vehicleframework.geometry.types import UPRIGHT, Rotation, Vector
from vehicleframework.physics.gunnery.single import minus, scaled, way_of

_AXES: dict[Axis, Vector] = {Axis.X: (1.0, 0.0, 0.0), Axis.Y: (0.0, 1.0, 0.0), Axis.Z: (0.0, 0.0, 1.0)}
_ORIGIN: Vector = (0.0, 0.0, 0.0)


class Angles(NamedTuple):
    """From rest, right-handed: the body about its own y, and the head about its own `head-axis`."""

    body: float = 0.0
    head: float = 0.0


class Ray(NamedTuple):
    position: Vector
    direction: Vector


@dataclass(frozen=True, slots=True)
class Hinge:
    """One with no bone never turns. One that may turn all the way round has infinite limits."""

    bone: str | None = None
    own_axis: Vector = _ORIGIN
    axis: Vector = _ORIGIN
    """Like the pivot, in the vehicle frame."""
    pivot: Vector = _ORIGIN
    least: float = 0.0
    most: float = 0.0

    def turn(self, angle: float) -> Rotation:
        (x, y, z), sine = self.own_axis, math.sin(angle / 2)
        return math.cos(angle / 2), x * sine, y * sine, z * sine

    def moved(self, point: Vector, angle: float) -> Vector:
        turn = math.cos(angle / 2), *scaled(self.axis, math.sin(angle / 2))
        return carried(self.pivot, turn, minus(point, self.pivot))


@dataclass(frozen=True, slots=True)
class Point:
    """A bone's place at rest, and which hinges carry it."""

    bone: str | None
    position: Vector
    on_body: bool
    on_head: bool


@dataclass(frozen=True, slots=True)
class Barrel:
    base: Point
    align: Point
    backward: bool = False
    """The pair points from the muzzle to the breech."""


@dataclass(frozen=True, slots=True)
class Mount:
    body: Hinge
    head: Hinge
    muzzles: tuple[Barrel, ...]
    """One for each of the weapon's `bones`, and at least one."""
    sight: Barrel
    """What the cursor brings to bear."""
    turn_rate: float
    cursor_range: float | None
    """None for a weapon that keys aim, or nothing does."""
    yaw_bias: float
    """To the right, as Minecraft's yaw is."""
    pitch_bias: float
    """Downward, as Minecraft's pitch is."""
    footing: str | None
    """The bone that it stands on. All of its places move with that bone."""

    @classmethod
    def of(cls, weapon: Weapon, model: Model) -> Self:
        body, head = _hinges(weapon, model)
        offset, axis = weapon.aim_offset, weapon.head_axis
        pitch_deg = {Axis.X: offset.head_pitch, Axis.Y: 0, Axis.Z: offset.head_roll}[axis]
        sight, backward = weapon.sight, weapon.sights_backward
        outermost = body.bone or head.bone or (sight and sight.base)

        def barrel(pair: BonePair | None) -> Barrel:
            return _barrel(pair, model, body, head, backward=backward and pair == sight)

        return cls(
            body,
            head,
            tuple(map(barrel, weapon.bones or [sight])),
            barrel(sight),
            weapon.turn_rate,
            weapon.cursor_range if weapon.follows_cursor else None,
            math.radians(math.remainder(weapon.yaw_offset_deg - 180 * backward, 360)),
            math.radians(pitch_deg),
            model.bones[outermost].parent if outermost and outermost in model.bones else None,
        )

    @property
    def elevation(self) -> int:
        """1 if a positive turn of the head raises the barrel from rest, -1 if it lowers it, or else 0."""
        start, end = (self.muzzle(0, Angles(head=turn), _ORIGIN, UPRIGHT).direction[1] for turn in (0, 0.1))
        return (end > start + 0.01) - (end < start - 0.01)

    def turns(self, angles: Angles) -> dict[str, Rotation]:
        """How each hinge's bone is turned from rest, about its own axes."""
        body, head = self.body.turn(angles.body), self.head.turn(angles.head)
        if self.body.bone == self.head.bone:
            head = multiply(body, head)
        return {bone: turn for bone, turn in ((self.body.bone, body), (self.head.bone, head)) if bone}

    def turns_with(self, other: Self) -> bool:
        """They share a hinge."""
        return any(a.bone and a.bone == b.bone for a, b in ((self.body, other.body), (self.head, other.head)))

    def muzzle(self, shot: int, angles: Angles, position: Vector, attitude: Rotation) -> Ray:
        """With its footing so placed. The muzzles take turns as `shot` counts up."""
        barrel = self.muzzles[shot % len(self.muzzles)]
        base, align = self._placed(barrel.base, angles), self._placed(barrel.align, angles)
        along = way_of(minus(base, align) if barrel.backward else minus(align, base))
        return Ray(carried(position, attitude, base), rotate(attitude, along))

    def _placed(self, point: Point, angles: Angles) -> Vector:
        elevated = self.head.moved(point.position, angles.head * point.on_head)
        return self.body.moved(elevated, angles.body * point.on_body)


def _hinges(weapon: Weapon, model: Model) -> tuple[Hinge, Hinge]:
    if weapon.fixed:
        return Hinge(), Hinge()
    limits = weapon.rotation_limits
    ranges = {
        Axis.X: (limits.min_pitch, limits.max_pitch),
        Axis.Y: (limits.min_yaw, limits.max_yaw),
        Axis.Z: (limits.min_roll, limits.max_roll),
    }
    body = _hinge(model, weapon.body_bone, Axis.Y, *ranges[Axis.Y])
    if weapon.head_bone in list(model.lineage(weapon.body_bone))[1:]:
        return body, Hinge()
    return body, _hinge(model, weapon.head_bone, weapon.head_axis, *ranges[weapon.head_axis])


def _hinge(model: Model, name: str, axis: Axis, least_deg: float | None, most_deg: float | None) -> Hinge:
    if not (bone := model.bones.get(name)):
        return Hinge()
    least, most = sorted((-180 if least_deg is None else least_deg, 180 if most_deg is None else most_deg))
    limits = (-math.inf, math.inf) if most - least >= 360 else (math.radians(least), math.radians(most))
    return Hinge(name, _AXES[axis], rotate(bone.rotation, _AXES[axis]), bone.position, *limits)


def _barrel(pair: BonePair | None, model: Model, body: Hinge, head: Hinge, *, backward: bool) -> Barrel:
    """Without two bones apart, it points forward at rest: from its base, or else from the last hinge."""

    def point(name: str | None) -> Point:
        lineage = set(model.lineage(name))
        position = model.bones[name].position if name else _ORIGIN
        return Point(name, position, body.bone in lineage, head.bone in lineage)

    base = point(pair.base if pair and pair.base in model.bones else head.bone or body.bone)
    if pair and pair.align in model.bones and math.dist(point(pair.align).position, base.position) > 1e-6:
        return Barrel(base, point(pair.align), backward)
    x, y, z = base.position
    return Barrel(base, replace(base, position=(x, y, z + 1)))
