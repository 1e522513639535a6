"""Who tows whom, and the motion of what is towed."""

import math
from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Bools, Floats, Vector
from vehicleframework.physics.air.controls import wrapped
from vehicleframework.physics.bodies import Bodies, clamp, to_body
from vehicleframework.physics.ground.contacts import TOUCH
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_DRAWING_IN = 1.0
_SWINGING_IN = 0.5
"""Blocks and radians in a tick by which a towed body makes up lost ground."""
_SLACK = 3.0
"""Blocks that a coupling stretches before it can part."""
_LEAST_STEP = 1.0
_UNLIMITED_MS = 1e4


@dataclass(slots=True)
class Coupling:
    tower: int
    offset: Vector
    reversed: bool
    last_strain: float = math.inf

    def hitch(self, pose: Floats) -> Floats:
        """The x, z and heading for the towed body, from the tower's position and attitude in one array."""
        axes = batched.axes(pose[None, 3:])[:, :, 0]
        x, _, z = pose[:3] + np.array(self.offset) @ axes
        return np.array((x, z, math.atan2(axes[2, 0], axes[2, 2]) + math.pi * self.reversed))

    def parts(self, tower_pose: Floats, position: Floats, speed_ms: float) -> bool:
        """Whether the towed body is beyond the slack, and getting no nearer."""
        behind = math.dist(self.hitch(tower_pose)[:2], position[::2]) - 2 * speed_ms * TICK_S
        below = abs(position[1] - tower_pose[1]) - math.hypot(*self.offset)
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


class Towed(Bodies):
    """Whatever its own model, a towed body only goes to its hitch, over its own ground or water."""

    hitch = Column(3)
    """World x and z, and heading."""
    hitch_move = Column()
    """How far the hitch has moved in this tick."""

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        self.hitch = np.vstack((self.position[::2], self.heading))
        self.throttle, self.speed_limit_ms = 0, _UNLIMITED_MS

    def aim(self, row: int, hitch: Floats, tower_step_height: float) -> None:
        """It is dragged at once up any step that its tower can take."""
        self.hitch_move[row] = math.dist(hitch[:2], self.hitch[:2, row]) * self.reported[row]
        self.hitch[:, row] = hitch
        self.step_height[row] = max(self.step_height[row], tower_step_height, _LEAST_STEP)
        self.snap_speed[row] = max(self.snap_speed[row], self.step_height[row])

    def drive(self, terrain: Terrain) -> None:
        turn = clamp(wrapped(self.hitch[2] - self.heading), -_SWINGING_IN, _SWINGING_IN)
        self.turn = turn * (np.abs(turn) > TOUCH)
        gap = self.hitch[:2] - self.position[::2]
        distance = np.hypot(*gap)
        share = np.minimum((self.hitch_move + _DRAWING_IN) / np.maximum(distance, TOUCH), 1) * (
            distance > TOUCH
        )
        self.slip_ms, self.speed_ms = to_body(self.heading + self.turn, gap * share / TICK_S)

    def wants_to_move(self) -> Bools:
        return np.zeros(len(self), np.bool_)
