"""What the water does to a Flan's vehicle beyond lifting it: grounding, and `EpicShip` damage."""

import numpy as np

from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.bodies import Bodies, approach, clamp
from vehicleframework.physics.marine.water import in_deep_water, surface_under
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.physics.table import Column, Flag
from vehicleframework.terrain.cache import Terrain

_CRAWL_MS = 1.0
_SHALLOW_THROTTLE = 0.3
_CRITICAL_BUOYANCY = 0.1
_SUBMERGED = 1.0
_WRECKED = 15.0
"""Blocks that the waterline has gone under."""
_FOUNDERING = -0.5
_SETTLING = -0.009
"""Blocks per tick: at the surface, and once submerged."""
_LIST_STEP = np.array([[0.00025], [0.0005]])
"""Radians of pitch and of roll in a tick."""
_MOST_LIST = np.array([[0.6], [1.5]])


class Vessel(Bodies):
    epic = Flag()
    buoyancy = Column()
    """The share of its health that the `buoyancy` compartment has left."""
    holed = Flag()
    list_steps = Column(2)
    """Its `stance`, in whole `_LIST_STEP`s."""
    list_way = Column(2)

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        self.buoyancy = 1
        if resolved.flotation:
            self.epic = resolved.flotation.epic
            _, pitch, roll = batched.to_angles(self.attitude.T)
            self.list_steps = np.round(np.array((pitch, roll)) / _LIST_STEP) * self.epic
            self.stance = self.list_steps * _LIST_STEP

    def set_condition(self, controls: Controls) -> None:
        super().set_condition(controls)
        if not self.epic.item():
            return
        left = {part: controls.parts.get(part, 1.0) for part in self.resolved[0].health}
        bow, stern, midsection = (left.get(part, 1) <= 0 for part in ("bow", "stern", "midsection"))
        port = left.get("left", left.get("port", 1)) <= 0
        starboard = left.get("right", left.get("starboard", 1)) <= 0
        self.buoyancy = left.get("buoyancy", 1)
        self.holed = bow or stern or midsection or port or starboard
        self.list_way[:, 0] = stern - bow, starboard - port

    def throttle_cap(self, terrain: Terrain) -> Floats | float:
        if not self.epic.any():
            return 1.0
        cap = np.minimum(self.buoyancy, np.where(in_deep_water(self, terrain), 1, _SHALLOW_THROTTLE))
        flooded = (self.buoyancy < _CRITICAL_BUOYANCY) & (self.sunk > _SUBMERGED)
        return np.where(self.epic, cap * ~flooded, 1)

    def hold_aground(self, terrain: Terrain) -> None:
        """A boat that does not float only crawls, and only toward an end that is over water."""
        aground = self.boat & ~self.afloat & (self.climb_ms == 0)
        if not aground.any():
            return
        astern, ahead = (surface_under(self, terrain, along)[1] for along in (0, 1))
        crawl_ms = clamp(self.speed_ms, np.where(astern, -_CRAWL_MS, 0), np.where(ahead, _CRAWL_MS, 0))
        self.speed_ms = np.where(aground, crawl_ms, self.speed_ms)
        self.slip_ms *= ~aground
        self.turn *= ~aground | (crawl_ms != 0)

    def before_move(self) -> None:
        if self.epic.any():
            self._take_water()
            self._list()

    def _take_water(self) -> None:
        doomed = self.holed | (self.buoyancy < _CRITICAL_BUOYANCY)
        weakened = np.minimum(self.wanted_rise, self.wanted_rise * self.buoyancy)
        recovery = 0.3 * (1.1 * self.buoyancy - 0.5)
        at_surface = np.where(doomed, _FOUNDERING, weakened)
        submerged = np.where(self.holed, np.minimum(recovery, _SETTLING), recovery)
        self.wanted_rise = np.where(self.epic & (self.sunk > _SUBMERGED), submerged, at_surface)
        self.wrecked = doomed & (self.sunk > _WRECKED)

    def _list(self) -> None:
        target = self.list_way * np.round(_MOST_LIST / _LIST_STEP) * self.immersed
        self.list_steps = approach(self.list_steps, target, 1)
        self.stance = self.list_steps * _LIST_STEP
