"""A mecha walks where its keys point, without inertia, and its legs turn to follow."""

import math
from typing import Self

import numpy as np

from vehicleframework.geometry.types import Bools
from vehicleframework.physics.bodies import Bodies, clamp, to_body
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.physics.table import Column, Flag
from vehicleframework.physics.units import KMH_PER_MS, TICK_S
from vehicleframework.terrain.cache import Terrain

_JUST_FALLING_MS = -1e-9


class Mecha(Bodies):
    pace_ms = Column()
    leg_turn = Column()
    """Radians per tick."""
    jump_ms = Column()
    jumping = Flag()
    has_hips = Flag()
    follows_view = Flag()
    view_heading = Column()

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        gait = resolved.gait
        assert gait is not None
        self.pace_ms, self.jump_ms = gait.speed_kmh / KMH_PER_MS, gait.jump_ms
        self.leg_turn = math.radians(gait.turn_deg_tick)

    def set_condition(self, controls: Controls) -> None:
        super().set_condition(controls)
        self.has_hips = controls.parts.get("hips", 1) > 0

    def set_keys(self, controls: Controls) -> None:
        super().set_keys(controls)
        self.steer = controls.steer or controls.roll
        self.jumping = controls.climb > 0
        self.follows_view = controls.view is not None
        self.view_heading = -math.radians(controls.view[0]) if controls.view else 0

    def drive(self, terrain: Terrain) -> None:
        keys = np.array((self.steer, self.pedal)) * self._able
        walking = keys.any(axis=0)
        ahead = np.where(self.follows_view, self.view_heading - self.heading, 0)
        across, along = to_body(-ahead, keys / np.maximum(np.hypot(*keys), 1))

        # With no view the keys turn with the legs, which could never come to face backward.
        backing = np.where(~self.follows_view & (along < 0), -1, 1)
        bearing = np.arctan2(across * backing, along * backing)
        self.turn = clamp(bearing, -self.leg_turn, self.leg_turn) * (walking & (np.abs(bearing) > 1e-9))
        self.throttle = walking * self.engine_health
        velocity_ms = np.array((across, along)) * self.pace_ms * self.throttle
        self.slip_ms, self.speed_ms = to_body(self.turn, velocity_ms)

    def before_move(self) -> None:
        leaps = self.jumping & self._able & (self.climb_ms == 0)
        climb_ms = np.where(leaps, self.jump_ms, self.climb_ms)
        self.self_borne, self.own_rise = climb_ms > 0, climb_ms * TICK_S
        self.climb_ms = np.minimum(climb_ms, 0)

    def after_move(self, before: Self, terrain: Terrain) -> None:
        slowed_ms = (self.own_rise - self.gravity) / TICK_S
        goes_on = (slowed_ms > 0) & (self.position[1] - before.position[1] > self.own_rise - 1e-6)
        leap_ms = np.where(goes_on, slowed_ms, _JUST_FALLING_MS)
        self.climb_ms = np.where(self.self_borne, leap_ms, self.climb_ms)

    def wants_to_move(self) -> Bools:
        wants: Bools = self._able & ((self.pedal != 0) | (self.steer != 0) | self.jumping)
        return wants

    @property
    def _able(self) -> Bools:
        return self.running & self.has_hips & ~self.brake
