"""What a collision leaves a body with, whether or not its own model knows of inertia.

A push that its wheels or wings would not give is a skid, on top of its own motion. And speed that it has lost
comes back no faster than traction allows.
"""

import math

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.physics.bodies import to_world
from vehicleframework.physics.lookahead import reach
from vehicleframework.physics.solid.movers import Movers
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

GROUND_DRAG_MS2 = 6.0
WATER_DRAG_MS2 = 1.5
_TRACTION_MS2 = 8.0
_FASTEST_SKID_MS = 30.0
_STILL = np.zeros(2)


class Momentum:
    """Velocities are in world x and z."""

    def __init__(self) -> None:
        self._skids_ms: dict[int, Floats] = {}
        self._limits_ms: dict[int, float] = {}
        self._own_ms: dict[int, Floats] = {}
        self.checked_ms: dict[int, Floats] = {}
        """The skids that terrain has cut short in this tick, as they were."""

    def drop(self, handle: int) -> None:
        self._skids_ms.pop(handle, None)
        self._limits_ms.pop(handle, None)

    def spend(self, movers: Movers, terrain: Terrain) -> None:
        """Adds each skid to its body's own move, and holds back what has not regained its speed."""
        self._own_ms, self.checked_ms = {}, {}
        if not (self._skids_ms or self._limits_ms):
            return
        move, altered = movers.move, []
        for handle in sorted((self._skids_ms.keys() | self._limits_ms.keys()) & movers.index.keys()):
            index = movers.index[handle]
            own_ms = move[::2, index] / TICK_S
            share = self._regained(handle, math.hypot(*own_ms))
            skid_ms = self._skid(handle, WATER_DRAG_MS2 if movers.after.immersed[index] else GROUND_DRAG_MS2)
            if share < 1 or skid_ms.any():
                movers.slow(index, share)
                self._own_ms[handle] = own_ms * share
                move[::2, index] = (own_ms * share + skid_ms) * TICK_S
                altered.append(index)
        if altered:
            self._carry(movers, terrain, altered, move[:, altered])

    def change(self, movers: Movers, handle: int, own_ms: Floats, velocity_ms: Floats) -> None:
        """An awake body, whose move was at `own_ms` unless `spend` altered it, now has `velocity_ms`."""
        own_ms = self._own_ms.get(handle, own_ms)
        speed_ms = math.hypot(*own_ms)
        share = min(max(float(velocity_ms @ own_ms) / speed_ms**2, 0), 1) if speed_ms > 1e-9 else 1
        movers.slow(movers.index[handle], share)
        if share < 1:
            self._limits_ms[handle] = speed_ms * share
        self.shove(handle, velocity_ms - own_ms * share)

    def shove(self, handle: int, skid_ms: Floats) -> None:
        self._skids_ms[handle] = skid_ms * (_FASTEST_SKID_MS / max(math.hypot(*skid_ms), _FASTEST_SKID_MS))

    def _regained(self, handle: int, speed_ms: float) -> float:
        limit_ms = self._limits_ms.pop(handle, math.inf) + _TRACTION_MS2 * TICK_S
        if speed_ms <= limit_ms:
            return 1
        self._limits_ms[handle] = limit_ms
        return limit_ms / speed_ms

    def _skid(self, handle: int, drag_ms2: float) -> Floats:
        skid_ms = self._skids_ms.pop(handle, _STILL)
        speed_ms = math.hypot(*skid_ms)
        if speed_ms <= drag_ms2 * TICK_S:
            return _STILL
        self._skids_ms[handle] = skid_ms * (1 - drag_ms2 * TICK_S / speed_ms)
        return self._skids_ms[handle]

    def _carry(self, movers: Movers, terrain: Terrain, indices: list[int], move: Floats) -> None:
        chosen = np.array(indices)
        rows = movers.redo(terrain, chosen, move)
        kept_ms = to_world(rows.heading, np.array((rows.slip_ms, rows.speed_ms)))
        for index, lost_ms in zip(indices, (move[::2] / TICK_S - kept_ms).T, strict=True):
            handle, loss_ms = movers.handles[index], math.hypot(*lost_ms)
            if loss_ms > 1e-6 and handle in self._skids_ms:
                skid_ms, wall = self._skids_ms[handle], lost_ms / loss_ms
                self.checked_ms[handle] = skid_ms
                self._skids_ms[handle] = skid_ms - wall * max(skid_ms @ wall, 0)

        # Its own model asks for no terrain in the way that it skids.
        low = ~movers.airborne[chosen]
        needed, own = reach(rows, terrain)[:, low], movers.after.reach[:, chosen[low]]
        movers.after.reach[:3, chosen[low]] = np.minimum(needed[:3], own[:3])
        movers.after.reach[3:, chosen[low]] = np.maximum(needed[3:], own[3:])
