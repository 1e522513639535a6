"""What `wings` and a `balloon` share: a vertical speed of their own, and the ways in which flight ends."""

import math
from dataclasses import replace
from typing import Self

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import SINKING_SPEED, approach, clamp, to_body, to_world
from vehicleframework.physics.lift import WEIGHT
from vehicleframework.physics.models.geared_engine import GearedEngine
from vehicleframework.physics.nearby import tallest_beside
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column, Flag
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

TOUCHING = 1e-3
_FATAL_SPEED = 0.3
_FASTEST_FALL = 1.5
_WRECK_GRAVITY = 0.04
_SET_DOWN = (0.05, 0.3)
"""At the ground, and from 1.5 blocks above it. Like those above, in blocks and ticks."""
_SET_DOWN_KEPT = 0.85
_RIGHTING = math.radians(3)
_MARGIN = 0.5
_HARMLESS_LEDGE = 1.0


class Flyer(GearedEngine):
    """Its engine is of either kind: a plain one has a single gear."""

    rise = Column()
    """The blocks that it would rise in this tick."""
    dive = Column()
    """The part of its descent that comes of where its nose points."""
    wished_ms = Column()
    allowed_ms = Column()
    """Over the ground, before and after terrain that is late has slowed it."""
    winged = Flag()
    wing_turn_rate = Column()

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        if wings := resolved.rigging.wings:
            self.winged, self.wing_turn_rate = True, wings.turn_rate
        if state.airborne:
            velocity_ms = np.array(state.velocity_ms)[:, None]
            self.slip_ms, self.speed_ms = to_body(self.heading, velocity_ms[::2])
            self.climb_ms = velocity_ms[1]

    def state(self) -> MotionState:
        state = super().state()
        state = replace(state, gear=state.gear if self.top_gear.item() else None)
        if not self.aloft.item():
            return state
        x, z = to_world(self.heading, np.array((self.slip_ms, self.speed_ms)))[:, 0].tolist()
        velocity_ms = x, state.climb_ms, z
        return replace(
            state, airborne=True, velocity_ms=velocity_ms, speed_ms=math.hypot(*velocity_ms), slip_ms=0.0
        )

    def gauged(self) -> tuple[Floats, Bools]:
        return np.where(self.aloft, np.hypot(self.ground_speed_ms, self.climb_ms), self.speed_ms), self.aloft

    def drive(self, terrain: Terrain) -> None:
        last_ms = np.array((self.slip_ms, self.speed_ms))
        self.fly(self.work_engine())
        if self.setting_down.any():
            self._set_down(last_ms)
        if self.doomed.any():
            falling = np.maximum(self.climb_ms * TICK_S * ~self.immersed - _WRECK_GRAVITY, -_FASTEST_FALL)
            self.rise = np.where(self.doomed, np.where(self.sinking, -SINKING_SPEED, falling), self.rise)
        self.wished_ms = self.ground_speed_ms

    def fly(self, engine_ms: Floats) -> None:
        """Sets this tick's velocity, `turn` and `rise`."""
        raise NotImplementedError

    def steer_in_air(self, speed_ms: Floats) -> None:
        rate = self.steering_rate(speed_ms)
        self.turn = self.yaw(rate)
        self.swing(rate, np.where(self.winged, self.wing_turn_rate * np.abs(speed_ms) * TICK_S, rate))

    def before_move(self) -> None:
        """The ground code sweeps it: on a floor of its own while it rises or hovers, and else as a fall."""
        self.allowed_ms = self.ground_speed_ms
        # A pilot who must wait for terrain loses no height by it.
        waiting = self.driven & self.winged & self.aloft & (self.wished_ms > 0)
        rise = self.own_rise = self.rise * np.where(waiting, self.allowed_ms / self.wished_ms, 1)
        on_water = self.floats & self.immersed & (rise <= 0)
        self.self_borne, sinks = ~on_water & (rise >= 0), ~on_water & (rise < 0)
        self.gravity = self.max_fall_speed = np.where(sinks, -rise, WEIGHT)
        off_the_ground = self.clearance > TOUCHING
        self.climb_ms = np.where(on_water, self.climb_ms, rise / TICK_S * (sinks & off_the_ground))

    def after_move(self, before: Self, terrain: Terrain) -> None:
        risen = clamp(self.position[1] - before.position[1], 0, np.maximum(self.own_rise, 0))
        self.climb_ms = np.where(self.self_borne, risen / TICK_S, self.climb_ms)
        super().after_move(before, terrain)
        fast = np.hypot(self.allowed_ms * TICK_S, self.dive) >= _FATAL_SPEED
        blocked = fast & (self.ground_speed_ms < self.allowed_ms - TOUCHING)
        if blocked.any():
            ledge = np.where(before.aloft & self.winged, TOUCHING, _HARMLESS_LEDGE + TOUCHING)
            blocked &= tallest_beside(self, terrain, _MARGIN) > ledge
        dived = (self.dive >= _FATAL_SPEED) & (self.clearance < TOUCHING)
        self.smashed = (blocked | dived) & ~(self.doomed | self.setting_down | self.placed)

    def _set_down(self, last_ms: Floats) -> None:
        lowered = self.setting_down
        slowed_ms = approach(last_ms * _SET_DOWN_KEPT, 0, 0.05)
        self.slip_ms, self.speed_ms = np.where(lowered, slowed_ms, (self.slip_ms, self.speed_ms))
        self.stance = np.where(lowered, approach(self.stance, 0, _RIGHTING), self.stance)
        level = ~self.stance.any(axis=0)
        self.rise = np.where(lowered, -clamp(self.clearance / 5, *_SET_DOWN) * level, self.rise)
        self.spin *= ~lowered
        self.throttle *= ~lowered

    def wants_to_move(self) -> Bools:
        wants: Bools = super().wants_to_move() | (self.rise > 0) | (self.setting_down & self.aloft)
        return wants
