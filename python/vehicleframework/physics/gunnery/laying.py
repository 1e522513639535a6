"""The angles that lay a barrel's line through a point, in radians.

Each hinge has a frame whose z is its axis, and the two frames share their x. In such a frame a vector is a
complex number x + iy and a height, so that the hinge turns it by a product with `exp(i angle)`.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vehicleframework.geometry.products import into
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.gunnery.mount import Mount
from vehicleframework.physics.gunnery.single import minus, way_of
from vehicleframework.physics.gunnery.vectors import column
from vehicleframework.physics.table import Column, Table

_ON_TARGET = math.radians(0.1)
_PARALLEL = 1e-3
_SIDES = np.array([[1.0], [-1.0]])
_SKEW_ROUNDS = 4
"""For a barrel that is not square to the head's axis. One that is square is solved by the first."""


class Linkage(Table):
    """Mounts at rest. Pairs are for the body, and then the head."""

    angles = Column(2)
    least = Column(2)
    most = Column(2)
    middle = Column(2)
    """Between its limits; 0 for a hinge that has none."""
    moves_sight = Column(2)
    body_pivot = Column(3)
    head_pivot = Column(3)
    body_frame = Column(9)
    """These three are in the vehicle frame."""
    twist = Column(2)
    """The cosine and sine of the turn about x that takes the body's frame to the head's."""
    offset = Column(3)
    """From the body's pivot to the head's, in the body's frame."""
    muzzle = Column(3)
    bore = Column(3)
    """From the head's pivot, and along the barrel, both in the head's frame."""

    def describe(self, mount: Mount) -> None:
        body, head, sight = mount.body, mount.head, mount.sight
        along = np.array(way_of(minus(sight.align.position, sight.base.position)))
        only_rolls = abs(along @ head.axis) > 0.999
        by_body = sight.align.on_body and bool(body.bone)
        by_head = sight.align.on_head and bool(head.bone) and not only_rolls
        self.moves_sight[:, 0] = by_body, by_head
        self.least, self.most = column((body.least, head.least)), column((body.most, head.most))
        self.middle[:, 0] = [
            (each.least + each.most) / 2 if each.most < math.inf else 0 for each in (body, head)
        ]

        up = np.array(body.axis if by_body else head.axis if by_head else (0.0, 1.0, 0.0))
        body_frame, head_frame = _frames(up, np.array(head.axis) if by_head else up)
        head_pivot = head.pivot if head.bone else body.pivot
        self.body_pivot[:, 0], self.head_pivot[:, 0] = body.pivot, head_pivot
        self.body_frame[:, 0], self.twist[:, 0] = body_frame.ravel(), body_frame[1:] @ head_frame[1]
        self.offset[:, 0] = body_frame @ minus(head_pivot, body.pivot)
        self.muzzle[:, 0] = head_frame @ minus(sight.base.position, head_pivot)
        self.bore[:, 0] = head_frame @ (-along if sight.backward else along)


class _Vectors(NamedTuple):
    flat: NDArray[np.complex128]
    height: Floats

    @classmethod
    def of(cls, components: Floats) -> "_Vectors":
        return cls(components[0] + 1j * components[1], components[2])

    def dot(self, other: "_Vectors") -> Floats:
        product: Floats = (self.flat * other.flat.conj()).real + self.height * other.height
        return product

    def plus(self, other: "_Vectors") -> "_Vectors":
        return _Vectors(self.flat + other.flat, self.height + other.height)

    def minus(self, other: "_Vectors") -> "_Vectors":
        return _Vectors(self.flat - other.flat, self.height - other.height)

    def turned(self, turn: NDArray[np.complex128]) -> "_Vectors":
        return _Vectors(self.flat * turn, self.height)

    def twisted(self, cos: Floats, sin: Floats) -> "_Vectors":
        """About x."""
        flat, y = self.flat.copy(), self.flat.imag
        flat.imag = y * cos - self.height * sin
        return _Vectors(flat, y * sin + self.height * cos)


class Laying:
    """Of `[3, n]` targets in the vehicle frame."""

    def __init__(self, rows: Linkage, targets: Floats) -> None:
        self._rows = rows
        self._target = _Vectors.of(into(rows.body_frame.reshape(3, 3, -1), targets - rows.body_pivot))
        self._offset, self._muzzle, self._bore = map(_Vectors.of, (rows.offset, rows.muzzle, rows.bore))
        self._range_squared = self._target.dot(self._target)
        self._middle = rows.middle + rows.angles * np.isinf(rows.most)

    def goals(self) -> Floats:
        """`[2, n]`, within the limits. Of the two ways to a target, the head's lesser turn is preferred."""
        free_head = self._head_angles()
        head = self._limited(1, free_head)
        body, aimed = self._body_angles(head)
        gap = aimed.turned(self._turn(0, body)).minus(self._target)
        cost = np.abs(free_head) - 2 * np.pi * (gap.dot(gap) < _ON_TARGET**2 * self._range_squared)
        angles = np.array((body, head))
        return np.where(cost[0] <= cost[1], angles[:, 0], angles[:, 1])

    def miss(self, goals: Floats) -> Floats:
        """A bound on the sine of the angle that the way still to go makes at the muzzle."""
        rows = self._rows
        from_head = self._target.turned(self._turn(0, -rows.angles[0])).minus(self._offset)
        from_muzzle = from_head.minus(self._muzzle.turned(self._turn(1, rows.angles[1])).twisted(*rows.twist))
        body, head = np.abs(goals - rows.angles)
        swept = body * np.sqrt(self._range_squared) + head * np.sqrt(from_head.dot(from_head))
        sine: Floats = swept / np.maximum(np.sqrt(from_muzzle.dot(from_muzzle)), 0.1)
        return sine

    def _head_angles(self) -> Floats:
        """Whatever the head does, a point of the bore keeps its height in the head's frame. So the body must
        bring the target to that height, which fixes its y, and its x but for a sign. The head does the rest.
        """
        target, offset, (cos, sin) = self._target, self._offset, self._rows.twist
        rise, radius = target.height - offset.height, np.abs(target.flat)
        skew, parallel = np.abs(self._bore.height).max() > 1e-6, sin < _PARALLEL
        aimed = _as_far_as(self._range_squared, self._muzzle, self._bore) if skew else self._muzzle
        for _ in range(_SKEW_ROUNDS if skew else 1):
            y = offset.flat.imag + (cos * rise - aimed.height) / np.maximum(sin, _PARALLEL)
            y = y.clip(-radius, radius)
            brought = _SIDES * np.sqrt(radius * radius - y * y) + 1j * y
            if parallel.any():
                bearing, _ = self._body_angles(np.zeros(len(rise)))
                brought = np.where(parallel, target.flat * self._turn(0, -bearing), brought)
            from_head = _Vectors(brought - offset.flat, rise).twisted(cos, -sin)
            aimed = _as_far_as(from_head.dot(from_head), self._muzzle, self._bore)
        return self._angle(1, aimed, from_head)

    def _body_angles(self, head: Floats) -> tuple[Floats, _Vectors]:
        """With the head so turned; and the point of the bore that is then as far away as the target."""
        turn, (cos, sin) = self._turn(1, head), self._rows.twist
        muzzle, bore = (each.turned(turn).twisted(cos, sin) for each in (self._muzzle, self._bore))
        aimed = _as_far_as(self._range_squared, muzzle.plus(self._offset), bore)
        return self._limited(0, self._angle(0, aimed, self._target)), aimed

    def _turn(self, hinge: int, angle: Floats) -> NDArray[np.complex128]:
        turn: NDArray[np.complex128] = np.exp(1j * self._rows.moves_sight[hinge] * angle)
        return turn

    def _angle(self, hinge: int, start: _Vectors, end: _Vectors) -> Floats:
        """The turn that takes `start` nearest to `end`; 0 for a hinge that cannot move the sight."""
        turn = end.flat * start.flat.conj()
        angle: Floats = np.arctan2(turn.imag, turn.real + 1e-18) * self._rows.moves_sight[hinge]
        return angle

    def _limited(self, hinge: int, angle: Floats) -> Floats:
        """The nearest angle that is allowed, written so that the straight way to it is allowed too."""
        rows, middle = self._rows, self._middle[hinge]
        allowed: Floats = (middle + wrapped(angle - middle)).clip(rows.least[hinge], rows.most[hinge])
        return allowed


def wrapped(angles: Floats) -> Floats:
    return (angles + np.pi) % (2 * np.pi) - np.pi


def _as_far_as(range_squared: Floats, start: _Vectors, direction: _Vectors) -> _Vectors:
    """The point ahead on a line that is at this range from the origin."""
    along = start.dot(direction)
    ahead = np.sqrt(np.maximum(range_squared - start.dot(start) + along * along, 0)) - along
    return _Vectors(start.flat + ahead * direction.flat, start.height + ahead * direction.height)


def _frames(body_axis: Floats, head_axis: Floats) -> tuple[Floats, Floats]:
    """Each as three rows. Where the axes are parallel, any x that is square to them will do."""
    x = np.cross(body_axis, head_axis)
    if np.linalg.norm(x) < _PARALLEL:
        x = np.cross(body_axis, np.eye(3)[np.abs(body_axis).argmin()])
        head_axis = body_axis * np.sign(body_axis @ head_axis)
    x /= np.linalg.norm(x)
    return np.array((x, np.cross(body_axis, x), body_axis)), np.array((x, np.cross(head_axis, x), head_axis))
