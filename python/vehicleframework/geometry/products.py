"""Products of vectors and quaternions that are laid out as `[size, n]`.

Each component is a sum over pairs of its factors' components. So one constant matrix gives them all, in a
tenth of the calls that it takes to spell them out.
"""

import numpy as np

from vehicleframework.geometry.batched import multiply
from vehicleframework.geometry.types import Floats

_ONE = np.eye(4)
CONJUGATE = np.array([[1.0], [-1.0], [-1.0], [-1.0]])
_CROSS = np.array([np.cross(first, second) for first in np.eye(3) for second in np.eye(3)]).T.copy()
_HAMILTON = multiply(_ONE.repeat(4, axis=0), np.tile(_ONE, (4, 1))).T.copy()


def cross(first: Floats, second: Floats) -> Floats:
    product: Floats = _CROSS.dot((first[:, None] * second).reshape(9, -1))
    return product


def compose(outer: Floats, inner: Floats) -> Floats:
    """The rotations that apply `inner` and then `outer`."""
    product: Floats = _HAMILTON.dot((outer[:, None] * inner).reshape(16, -1))
    return product


def rotated(rotations: Floats, vectors: Floats) -> Floats:
    twice_cross = 2 * cross(rotations[1:], vectors)
    turned: Floats = vectors + rotations[0] * twice_cross + cross(rotations[1:], twice_cross)
    return turned


def pitched_then_turned(halves: Floats) -> Floats:
    """The rotations about x and then y, from `[2, n]` halves of those angles."""
    (cos_x, cos_y), (sin_x, sin_y) = np.cos(halves), np.sin(halves)
    return np.array((cos_y * cos_x, cos_y * sin_x, sin_y * cos_x, -sin_y * sin_x))


_AXES = np.concatenate(
    [
        compose(compose(_ONE.repeat(4, axis=1), axis[:, None]), np.tile(_ONE, 4) * CONJUGATE)[1:]
        for axis in _ONE[1:]
    ]
)
"""From q v q*, for each axis v."""


def frames(rotations: Floats) -> Floats:
    """`[3, 3, n]`: where each rotation takes +X, +Y and +Z."""
    axes: Floats = _AXES.dot((rotations[:, None] * rotations).reshape(16, -1)).reshape(3, 3, -1)
    return axes


def into(frames: Floats, vectors: Floats) -> Floats:
    """The world's vectors, in these frames."""
    own: Floats = np.einsum("ijn,jn->in", frames, vectors)
    return own


def out_of(frames: Floats, vectors: Floats) -> Floats:
    in_world: Floats = np.einsum("ijn,in->jn", frames, vectors)
    return in_world
