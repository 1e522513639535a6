"""Who tows whom, by what point, and when that fails."""

import math
from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Floats, Vector
from vehicleframework.physics.units import TICK_S

_SLACK = 3.0
"""Blocks that a coupling stretches before it can part."""


@dataclass(frozen=True, slots=True)
class Whereabouts:
    position: Floats
    attitude: Floats
    aloft: bool
    speed_ms: float = 0.0
    step_height: float = 0.0


@dataclass(slots=True)
class Coupling:
    tower: int
    offset: Vector
    reversed: bool
    last_strain: float = math.inf

    def hitch(self, tower: Whereabouts) -> Floats:
        """The x, y, z and heading for the towed body."""
        axes = batched.axes(tower.attitude[None])[:, :, 0]
        heading = math.atan2(axes[2, 0], axes[2, 2]) + math.pi * self.reversed
        return np.append(tower.position + np.array(self.offset) @ axes, heading)

    def parts(self, tower: Whereabouts, towed: Whereabouts) -> bool:
        """Whether the towed body is beyond the slack, and getting no nearer."""
        behind = math.dist(self.hitch(tower)[::2], towed.position[::2]) - 2 * tower.speed_ms * TICK_S
        below = abs(towed.position[1] - tower.position[1]) - math.hypot(*self.offset)
        last, self.last_strain = self.last_strain, max(behind, below)
        return self.last_strain > max(_SLACK, last - 1e-3)


class Couplings:
    def __init__(self) -> None:
        self.of: dict[int, Coupling] = {}
        """By the towed handle."""
        self.trailers: dict[int, list[int]] = {}

    def __bool__(self) -> bool:
        return bool(self.of)

    def couple(self, towed: int, coupling: Coupling) -> None:
        if coupling.tower == towed or coupling.tower in self.behind(towed):
            raise ValueError(f"handle {towed} cannot be towed by itself, or by what it tows")
        self.uncouple(towed)
        self.of[towed] = coupling
        self.trailers.setdefault(coupling.tower, []).append(towed)

    def uncouple(self, towed: int) -> None:
        if coupling := self.of.pop(towed, None):
            self.trailers[coupling.tower].remove(towed)
            if not self.trailers[coupling.tower]:
                del self.trailers[coupling.tower]

    def ahead(self, handle: int) -> list[int]:
        """Its tower, that one's tower, and so on."""
        towers = []
        while coupling := self.of.get(handle):
            towers.append(handle := coupling.tower)
        return towers

    def behind(self, handle: int) -> list[int]:
        """Each comes after its own tower."""
        towed = list(self.trailers.get(handle, ()))
        for trailer in towed:
            towed += self.trailers.get(trailer, ())
        return towed

    def leader(self, handle: int) -> int:
        return self.ahead(handle)[-1] if handle in self.of else handle

    def train(self, handle: int) -> list[int]:
        leader = self.leader(handle)
        return [leader, *self.behind(leader)]
