"""The motion of a towed body, whatever its own model: it only goes to its hitch."""

from dataclasses import replace
from typing import Self

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.air.controls import wrapped
from vehicleframework.physics.bodies import Bodies, clamp, to_body, to_world
from vehicleframework.physics.ground.contacts import TOUCH
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.solid.towing import Whereabouts
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_DRAWING_IN = 0.2
_SWINGING_IN = 0.2
"""Blocks and radians in a tick by which it makes up lost ground: too gently to hurt what is in the way."""
_LEAST_STEP = 1.0
_UNLIMITED_MS = 1e4


class Towed(Bodies):
    """It keeps to its own ground or water, unless it can fly and its tower does."""

    hitch = Column(4)
    """World x, y and z, and heading."""
    hitch_move = Column(4)
    """How those have changed in this tick."""

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        self.hitch = np.vstack((self.position, self.heading))
        self.throttle, self.speed_limit_ms = 0, _UNLIMITED_MS
        self.aloft, self.can_fly = state.airborne, resolved.rigging.can_fly or resolved.airframe is not None

    def state(self) -> MotionState:
        state = super().state()
        if not self.aloft.item():
            return state
        x, z = to_world(self.heading, self.travel / TICK_S)[:, 0].tolist()
        return replace(state, airborne=True, velocity_ms=(x, state.climb_ms, z))

    def gauged(self) -> tuple[Floats, Bools]:
        return self.speed_ms, self.aloft

    def aim(self, hitch: Floats, tower: Whereabouts) -> None:
        """For a table of one row. It is dragged at once up any step that its tower can take."""
        first_move = (tower.speed_ms * TICK_S, 0, 0, 0)
        self.hitch_move[:, 0] = hitch - self.hitch[:, 0] if self.reported.item() else first_move
        self.hitch[:, 0] = hitch
        self.step_height = max(self.step_height.item(), tower.step_height, _LEAST_STEP)
        self.snap_speed = np.maximum(self.snap_speed, self.step_height)
        self.aloft = tower.aloft and self.resolved[0].flies

    def drive(self, terrain: Terrain) -> None:
        swing = np.abs(wrapped(self.hitch_move[3])) + _SWINGING_IN
        turn = clamp(wrapped(self.hitch[3] - self.heading), -swing, swing)
        self.turn = turn * (np.abs(turn) > TOUCH)
        gap = self.hitch[::2] - self.position[::2]
        distance, most = np.hypot(*gap), np.hypot(*self.hitch_move[::2]) + _DRAWING_IN
        share = np.minimum(most / np.maximum(distance, TOUCH), 1) * (distance > TOUCH)
        self.slip_ms, self.speed_ms = to_body(self.heading + self.turn, gap * share / TICK_S)

    def before_move(self) -> None:
        aloft, most = self.aloft, np.abs(self.hitch_move[1]) + _DRAWING_IN
        self.self_borne, self.own_rise = aloft, clamp(self.hitch[1] - self.position[1], -most, most)
        self.gravity, self.max_fall_speed = np.where(aloft, most + TOUCH, (self.gravity, self.max_fall_speed))
        self.climb_ms *= ~aloft

    def after_move(self, before: Self, terrain: Terrain) -> None:
        self.gravity, self.max_fall_speed = before.gravity, before.max_fall_speed
        self.climb_ms = np.where(self.aloft, (self.position[1] - before.position[1]) / TICK_S, self.climb_ms)

    def wants_to_move(self) -> Bools:
        return np.zeros(len(self), np.bool_)
