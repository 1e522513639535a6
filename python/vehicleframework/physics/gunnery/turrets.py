"""Turns every manned turret, by keys or toward its gunner's cursor."""

import math
from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

import numpy as np

from vehicleframework.geometry.batched import length, multiply
from vehicleframework.geometry.types import UPRIGHT, Floats, Ints, Rotation, Vector
from vehicleframework.physics.gunnery.laying import Linkage, lay, miss, wrapped
from vehicleframework.physics.gunnery.mount import Angles, Mount
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.physics.gunnery.vectors import column, frozen, into, out_of, unit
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


class _Rows(Linkage):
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
    carried = Flag()
    eye = Column(3)
    look = Column(3)
    target = Column(3)
    last_solved = Column(3)
    """The target in the frame of its footing."""
    looking = Flag()
    targeted = Flag()
    slewing = Flag()


class Turrets(Generic[Key]):
    """The caller names each turret with a key of its own, and keeps the angles of those that are not here."""

    def __init__(self) -> None:
        self._rows = _Rows(np.empty((_Rows.width, 0)))
        self._keys: list[Key] = []
        self._places: dict[Key, int] = {}

    def __contains__(self, key: Key) -> bool:
        return key in self._places

    def __iter__(self) -> Iterator[Key]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def add(self, key: Key, vehicle: int, mount: Mount, angles: Angles = _AT_REST) -> None:
        """`vehicle` is its hull's handle in the scene. This replaces any turret with the same key."""
        if key in self:
            self.remove(key)
        row = _Rows(np.zeros((_Rows.width, 1)))
        row.describe(mount)
        row.angles = column(angles).clip(row.least, row.most)
        row.vehicle, row.rate, row.health = vehicle, mount.turn_rate * _RADIANS_PER_RATE, 1
        row.cursor_range = min(mount.cursor_range or 0, _LONGEST_LOOK)
        row.bias, row.last_solved = column((mount.yaw_bias, mount.pitch_bias)), math.nan
        row.footing_attitude = column(UPRIGHT)
        self._places[key] = len(self._keys)
        self._keys.append(key)
        self._rows = _Rows(np.hstack((self._rows.data, row.data)))

    def remove(self, key: Key) -> None:
        place, last = self._places.pop(key), self._keys.pop()
        if last != key:
            self._keys[place], self._places[last] = last, place
            self._rows.data[:, place] = self._rows.data[:, -1]
        self._rows = _Rows(self._rows.data[:, :-1])

    def angles(self, key: Key) -> Angles:
        return Angles(*self._row(key).angles.ravel().tolist())

    def set_angles(self, key: Key, angles: Angles) -> None:
        """For when another gunner has turned a hinge that it shares."""
        row = self._row(key)
        row.angles, row.last_solved = column(angles), math.nan

    def carry(self, key: Key, position: Vector, attitude: Rotation) -> None:
        """The bone that it stands on has been turned about the hull's origin, and then moved, by these."""
        row = self._row(key)
        row.footing_position, row.footing_attitude, row.carried = column(position), column(attitude), True

    def carried(self) -> list[Key]:
        return [self._keys[place] for place in self._rows.carried.nonzero()[0].tolist()]

    def target(self, key: Key) -> Vector | None:
        """The point in the world that it last turned toward."""
        row = self._row(key)
        return frozen(row.target) if row.targeted[0] else None

    def set_health(self, key: Key, share: float) -> None:
        self._rows.health[self._places[key]] = min(max(share, 0), 1)

    def hold(self, key: Key, left: int, up: int) -> None:
        """1 for `WEAPON_LEFT` or `WEAPON_UP`, -1 for its opposite, or 0. A cursor turret ignores both."""
        self._rows.keys[:, self._places[key]] = left, up

    def look(self, key: Key, eye: Vector, direction: Vector) -> None:
        """From now on, follow what `eye`, in the vehicle frame, sees along a direction in the world."""
        row = self._row(key)
        row.eye[:, 0], row.look[:, 0], row.looking = eye, direction, row.cursor_range.item() > 0

    def aim_at(self, key: Key, point: Vector) -> None:
        """From now on, follow a point in the world. As with `look`, a turret that keys aim ignores it."""
        row = self._row(key)
        row.target, row.targeted, row.looking = column(point), row.cursor_range > 0, False

    def step(self, scene: Scene) -> dict[Key, Angles]:
        """Returns the turrets that moved. A cursor turret whose hull is not in the scene holds still."""
        rows = self._rows
        before = rows.angles.copy()
        _follow_keys(rows)
        following = (rows.looking | rows.targeted).nonzero()[0]
        if len(following) and len(scene.vehicles):
            hull = _places_of(rows.vehicle[following].astype(np.int64), scene.vehicles.handle)
            present = following[hull >= 0]
            followers = _Rows(rows.data[:, present])
            _follow_cursors(followers, scene, hull[hull >= 0])
            rows.data[:, present] = followers.data
        moved = (rows.angles != before).any(axis=0).nonzero()[0]
        angles = rows.angles[:, moved]
        rows.angles[:, moved] = np.where(np.isinf(rows.most[:, moved]), wrapped(angles), angles)
        return {
            self._keys[place]: Angles(*pair)
            for place, pair in zip(moved.tolist(), rows.angles[:, moved].T.tolist(), strict=True)
        }

    def _row(self, key: Key) -> _Rows:
        place = self._places[key]
        return _Rows(self._rows.data[:, place : place + 1])


def _follow_keys(rows: _Rows) -> None:
    """A held key draws the pace toward the rate and applies it; every tick then does the same toward 0."""
    held = (rows.keys != 0) & (rows.cursor_range == 0)
    pushed = rows.pace + held * _SMOOTHING * (rows.keys * rows.rate * rows.health - rows.pace)
    pace = pushed * (1 - _SMOOTHING)
    wanted = rows.angles + held * pushed + pace
    rows.angles = wanted.clip(rows.least, rows.most)
    rows.pace = pace * ((rows.angles == wanted) & ((held & (rows.health > 0)) | (np.abs(pace) > _STILL)))


def _follow_cursors(rows: _Rows, scene: Scene, hull: Ints) -> None:
    origin, attitude = scene.vehicles.position[:, hull], scene.vehicles.attitude[:, hull]
    if (looking := rows.looking).any():
        eyes = origin + out_of(attitude, rows.eye)
        ends = eyes + unit(rows.look) * rows.cursor_range
        worlds, own = scene.vehicles.world[hull[looking]], scene.vehicles.handle[hull[looking]]
        rows.target[:, looking] = scene.cursor_targets(worlds, eyes[:, looking], ends[:, looking], own)
        rows.targeted = True
    origin = origin + out_of(attitude, rows.footing_position)
    attitude = multiply(attitude.T, rows.footing_attitude.T).T
    wanted = _biased(rows.target - origin - out_of(attitude, rows.head_pivot), rows.bias)
    targets = rows.head_pivot + into(attitude, wanted)
    if rows.slewing.any() or (targets != rows.last_solved).any():
        _slew(rows, targets)


def _slew(rows: _Rows, targets: Floats) -> None:
    goals, rows.last_solved = lay(rows, targets), targets
    slewing = rows.slewing | (miss(rows, goals, targets) > math.sin(_SETTLED))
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


def _places_of(wanted: Ints, handles: Ints) -> Ints:
    """-1 for a handle that is not there, and the first place of one that is there twice."""
    order = handles.argsort(kind="stable")
    place = order[handles.searchsorted(wanted, sorter=order).clip(max=len(handles) - 1)]
    return np.where(handles[place] == wanted, place, -1)
