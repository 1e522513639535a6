"""Boxes at any angle."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from vehicleframework.geometry.types import Floats

_SLACK = 1e-6


@dataclass(frozen=True, slots=True, eq=False)
class Cuboid:
    centre: Floats
    axes: Floats
    """`[3, 3]`, as the columns of a rotation."""
    size: Floats

    @classmethod
    def around(cls, points: Floats, axes: Floats) -> Self:
        along = points @ axes
        low, high = along.min(axis=0), along.max(axis=0)
        return cls(axes @ (low + high) / 2, axes, high - low)

    @property
    def area(self) -> float:
        x, y, z = self.size.tolist()
        return float(2 * (x * y + y * z + z * x))

    def holds(self, other: "Cuboid") -> bool:
        reach = (
            np.abs((other.centre - self.centre) @ self.axes)
            + np.abs(self.axes.T @ other.axes) @ other.size / 2
        )
        return bool((reach <= self.size / 2 + _SLACK).all())
