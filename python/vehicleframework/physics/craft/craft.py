"""Which of its states a vehicle without `physics:` is in, and whether that lets it drive."""

from typing import Self

import numpy as np

from vehicleframework.geometry.types import Bools
from vehicleframework.physics.craft.poised import Poised
from vehicleframework.physics.nearby import clearance_under
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column, Flag
from vehicleframework.terrain.cache import Terrain

FLYING_CLEARANCE = 0.3
LOOK_DOWN = 2.0
_LONGEST_HOP = 1.5
"""Blocks. Rolling off a ledge that is no higher is not flight."""


class Craft(Poised):
    stalls_aground = Flag()
    stalls_aloft = Flag()
    flies = Flag()
    sensed = Flag()
    """`clearance` has been measured since the row was added."""
    clearance = Column()
    """Blocks under the body, up to `LOOK_DOWN`. It is sensed only for what flies or has a flying state."""

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        rigging = resolved.rigging
        self.stalls_aground, self.stalls_aloft = rigging.stalls_aground, rigging.stalls_aloft
        self.can_fly, self.flies = rigging.can_fly, resolved.flies
        self.aloft, self.clearance = state.airborne, LOOK_DOWN * state.airborne

    def after_move(self, before: Self, terrain: Terrain) -> None:
        if self.aim_share.any():
            self.give_up_blocked_yaw(before.heading)
        if (sensing := self.flies | self.can_fly).any():
            self._sense_air(terrain, sensing)

    @property
    def running(self) -> Bools:
        floating, flying = self.afloat & self.can_float, self.aloft & self.can_fly
        stalled = ~floating & np.where(flying, self.stalls_aloft, self.stalls_aground)
        return super().running & ~stalled

    def _sense_air(self, terrain: Terrain, sensing: Bools) -> None:
        clearance, known = clearance_under(self, terrain, LOOK_DOWN)
        known |= clearance < LOOK_DOWN
        self.clearance, self.sensed = np.where(known, clearance, self.clearance), self.sensed | known
        falling = self.climb_ms < 0
        least = np.where(self.aloft | (self.flies & ~falling), FLYING_CLEARANCE, _LONGEST_HOP)
        borne = self.wet | self.immersed | (self.placed & falling)
        self.aloft = sensing & (self.clearance > least) & ~borne
