"""Rotations for a whole fleet: quaternions are `[n, 4]` arrays, and vectors `[n, 3]`.

These are spelt out, so that a row's result is the same to the last bit whatever else is in its batch.
Motion relies on that. `products` is quicker, and makes no such promise.
"""

import numpy as np

from vehicleframework.geometry.types import Floats


def from_angles(heading: Floats, pitch: Floats, roll: Floats) -> Floats:
    """Turn left by `heading`, then raise the nose by `pitch`, then the left side by `roll`, in radians."""
    halves = np.array((heading, -pitch, roll)) / 2
    (cos_y, cos_x, cos_z), (sin_y, sin_x, sin_z) = np.cos(halves), np.sin(halves)
    w, x, y, z = cos_y * cos_x, cos_y * sin_x, sin_y * cos_x, -sin_y * sin_x
    return np.array(
        (w * cos_z - z * sin_z, x * cos_z + y * sin_z, y * cos_z - x * sin_z, z * cos_z + w * sin_z)
    ).T


def to_angles(rotations: Floats) -> tuple[Floats, Floats, Floats]:
    """The heading, pitch and roll that `from_angles` takes."""
    w, x, y, z = rotations.T
    heading = np.arctan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y))
    pitch = np.arcsin(np.clip(2 * (y * z - w * x), -1, 1))
    roll = np.arctan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z))
    return heading, pitch, roll


def multiply(outer: Floats, inner: Floats) -> Floats:
    """The rotations that apply `inner` and then `outer`."""
    w, x, y, z = outer.T
    a, b, c, d = inner.T
    return np.array(
        (
            w * a - x * b - y * c - z * d,
            w * b + x * a + y * d - z * c,
            w * c - x * d + y * a + z * b,
            w * d + x * c - y * b + z * a,
        )
    ).T


def axes(rotations: Floats) -> Floats:
    """`[3, 3, n]`: where each rotation takes +X, +Y and +Z."""
    parts = rotations.T
    (_, wx, wy, wz), (_, xx, xy, xz), (_, _, yy, yz), (_, _, _, zz) = 2 * parts[:, None] * parts
    return np.array(
        (
            (1 - yy - zz, xy + wz, xz - wy),
            (xy - wz, 1 - xx - zz, yz + wx),
            (xz + wy, yz - wx, 1 - xx - yy),
        )
    )


def turned(rotations: Floats, turns: Floats) -> Floats:
    """Each rotation after a turn about its own axes, given as an axis whose length is the angle."""
    angle = np.maximum(length(turns.T), 1e-12)
    step = np.vstack((np.cos(angle / 2), turns.T * (np.sin(angle / 2) / angle)))
    product = multiply(rotations, step.T).T
    unit: Floats = (product / length(product)).T
    return unit


def length(components: Floats) -> Floats:
    """Of vectors or quaternions that are laid out as `[size, n]`."""
    lengths: Floats = np.sqrt(np.add.reduce(components * components))
    return lengths
