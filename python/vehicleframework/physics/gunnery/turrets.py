"""Turns every manned turret, by keys or toward its gunner's cursor."""

import math
from collections.abc import Hashable
from typing import Generic, TypeVar

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.products import compose, frames, into, out_of
from vehicleframework.geometry.types import UPRIGHT, Bools, Floats, Ints, Vector
from vehicleframework.physics.gunnery.laying import Laying, Linkage, wrapped
from vehicleframework.physics.gunnery.mount import Angles, Mount
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.physics.gunnery.vectors import column, frozen
from vehicleframework.physics.table import Column, Flag

Key = TypeVar("Key", bound=Hashable)

_RADIANS_PER_RATE = 0.1
_SMOOTHING = 0.05
_STILL = 1e-4
"""Radians per tick below which a coasting turret stops."""
_EASING = math.radians(14)
_SETTLED = math.radians(1)
_LONGEST_LOOK = 512.0
_AT_REST = Angles()


class Turret(Linkage):
    target = Column(3)
    last_solved = Column(3)
    """The target in the frame of its footing."""
    targeted = Flag()
    slewing = Flag()
    vehicle = Column()
    rate = Column()
    health = Column()
    keys = Column(2)
    pace = Column(2)
    cursor_range = Column()
    """0 where keys aim."""
    bias = Column(2)
    footing_position = Column(3)
    footing_attitude = Column(4)
    """Together, what takes the mount from its place at rest to where it now stands on the hull."""
    seat = Column(3)
    """In the vehicle frame."""
    eye_height = Column()
    """Over the seat. A rider stays upright, however the hull lies."""
    look = Column(3)
    """Of no length until its gunner looks."""

    @property
    def looking(self) -> Bools:
        looking: Bools = self.look.any(axis=0) & (self.cursor_range > 0)
        return looking

    def eyes(self, origins: Floats, axes: Floats) -> Floats:
        """In the world, for hulls that are so placed."""
        eyes = origins + out_of(axes, self.seat)
        eyes[1] += self.eye_height
        return eyes


Rows = TypeVar("Rows", bound=Turret)


class Turrets(Generic[Key, Rows]):
    """The caller names each turret with a key of its own, and keeps the angles of those that are not here.

    It may keep more columns with them, in a subclass of `Turret`.
    """

    def __init__(self, table: type[Rows]) -> None:
        self.rows = table(np.empty((table.width, 0)))
        self.keys: list[Key] = []
        """In the order of the rows."""
        self._table = table
        self._places: dict[Key, int] = {}

    def __contains__(self, key: Key) -> bool:
        return key in self._places

    def __len__(self) -> int:
        return len(self.keys)

    def add(self, key: Key, vehicle: int, mount: Mount, angles: Angles = _AT_REST) -> None:
        """`vehicle` is its hull's handle in the scene. This replaces any turret with the same key."""
        if key in self:
            self.remove(key)
        row = self._table(np.zeros((self._table.width, 1)))
        row.describe(mount)
        row.angles = column(angles).clip(row.least, row.most)
        row.vehicle, row.rate, row.health = vehicle, mount.turn_rate * _RADIANS_PER_RATE, 1
        row.cursor_range = min(mount.cursor_range or 0, _LONGEST_LOOK)
        row.bias, row.last_solved = column((mount.yaw_bias, mount.pitch_bias)), math.nan
        row.footing_attitude = column(UPRIGHT)
        self._places[key] = len(self.keys)
        self.keys.append(key)
        self.rows = self._table(np.hstack((self.rows.data, row.data)))

    def remove(self, key: Key) -> None:
        place, last = self._places.pop(key), self.keys.pop()
        if last != key:
            self.keys[place], self._places[last] = last, place
            self.rows.data[:, place] = self.rows.data[:, -1]
        self.rows = self._table(self.rows.data[:, :-1].copy())

    def row(self, key: Key) -> Rows:
        place = self._places[key]
        return self._table(self.rows.data[:, place : place + 1])

    def pick(self, places: Ints) -> Rows:
        """A copy."""
        return self._table(self.rows.data.take(places, axis=1))

    def angles(self, key: Key) -> Angles:
        return Angles(*self.rows.angles[:, self._places[key]].tolist())

    def set_angles(self, key: Key, angles: Angles) -> None:
        """For when another gunner has turned a hinge that it shares."""
        row = self.row(key)
        row.angles, row.last_solved = column(angles), math.nan

    def target(self, key: Key) -> Vector | None:
        """The point in the world that it last turned toward."""
        row = self.row(key)
        return frozen(row.target) if row.targeted[0] else None

    def set_health(self, key: Key, share: float) -> None:
        self.rows.health[self._places[key]] = min(max(share, 0), 1)

    def hold(self, key: Key, left: int, up: int) -> None:
        """1 for `WEAPON_LEFT` or `WEAPON_UP`, -1 for its opposite, or 0. A cursor turret ignores both."""
        keys, place = self.rows.keys, self._places[key]
        keys[0, place], keys[1, place] = left, up

    def look(self, key: Key, direction: Vector) -> None:
        """From now on, follow what the eye over its `seat` sees along a unit direction in the world."""
        self.rows.look[:, self._places[key]] = direction

    def aim_at(self, key: Key, point: Vector) -> None:
        """From now on, follow a point in the world. As with `look`, a turret that keys aim ignores it."""
        row = self.row(key)
        row.target, row.targeted, row.look = column(point), row.cursor_range > 0, 0

    def step(self, scene: Scene) -> Ints:
        """Returns the places of the turrets that moved. A cursor turret whose hull is gone holds still."""
        rows = self.rows
        before = rows.angles.copy()
        if rows.keys.any() or rows.pace.any():
            _follow_keys(rows)
        following = (rows.looking | rows.targeted).nonzero()[0]
        hull = scene.hulls_of(rows.vehicle[following].astype(np.int64))
        if len(present := following[hull >= 0]):
            followers = Turret(rows.data[: Turret.width].take(present, axis=1))
            _follow_cursors(followers, scene, hull[hull >= 0])
            rows.data[: Turret.width, present] = followers.data
        changed = rows.angles != before
        past = changed & (np.abs(rows.angles) > np.pi) & np.isinf(rows.most)
        rows.angles[past] = wrapped(rows.angles[past])
        moved: Ints = (changed[0] | changed[1]).nonzero()[0]
        return moved


def _follow_keys(rows: Turret) -> None:
    """A held key draws the pace toward the rate and applies it; every tick then does the same toward 0."""
    held = (rows.keys != 0) & (rows.cursor_range == 0)
    pushed = rows.pace + held * _SMOOTHING * (rows.keys * rows.rate * rows.health - rows.pace)
    pace = pushed * (1 - _SMOOTHING)
    wanted = rows.angles + held * pushed + pace
    rows.angles = wanted.clip(rows.least, rows.most)
    rows.pace = pace * ((rows.angles == wanted) & ((held & (rows.health > 0)) | (np.abs(pace) > _STILL)))


def _follow_cursors(rows: Turret, scene: Scene, hull: Ints) -> None:
    hulls = scene.vehicles
    origin, attitude = hulls.position.take(hull, axis=1), hulls.attitude.take(hull, axis=1)
    axes = frames(attitude)
    if len(looking := rows.looking.nonzero()[0]):
        eyes, hull = rows.eyes(origin, axes).take(looking, axis=1), hull[looking]
        ends = eyes + (rows.look * rows.cursor_range).take(looking, axis=1)
        rows.target[:, looking] = scene.cursor_targets(hulls.world[hull], eyes, ends, hulls.handle[hull])
        rows.targeted = True
    if rows.footing_position.any() or rows.footing_attitude[1:].any():
        origin += out_of(axes, rows.footing_position)
        axes = frames(compose(attitude, rows.footing_attitude))
    wanted = rows.target - origin
    if rows.bias.any():
        pivot = out_of(axes, rows.head_pivot)
        wanted = pivot + _biased(wanted - pivot, rows.bias)
    targets = into(axes, wanted)
    if rows.slewing.any() or (targets != rows.last_solved).any():
        _slew(rows, targets)


def _slew(rows: Turret, targets: Floats) -> None:
    laying = Laying(rows, targets)
    goals, rows.last_solved = laying.goals(), targets
    if not (slewing := rows.slewing).all():
        slewing |= laying.miss(goals) > math.sin(_SETTLED)
    error = goals - rows.angles
    pace = slewing * rows.rate * rows.health * -np.expm1(-np.maximum(np.abs(error), _SETTLED) / _EASING)
    arrives = np.abs(error) < pace
    rows.angles = np.where(arrives, goals, rows.angles + np.sign(error) * pace)
    rows.slewing = slewing & ~arrives.all(axis=0)


def _biased(vectors: Floats, bias: Floats) -> Floats:
    x, y, z = vectors
    yaw, pitch = np.arctan2(-x, z) + bias[0], np.arctan2(-y, np.hypot(x, z)) + bias[1]
    turned: Floats = np.array((-np.sin(yaw) * np.cos(pitch), -np.sin(pitch), np.cos(yaw) * np.cos(pitch)))
    return turned * length(vectors)
