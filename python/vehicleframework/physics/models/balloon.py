"""VehicleFramework's `balloon`: it climbs and descends by its keys, and otherwise hovers."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import approach
from vehicleframework.physics.craft.craft import LOOK_DOWN
from vehicleframework.physics.craft.flyer import TOUCHING, Flyer
from vehicleframework.physics.lift import balloon_lift
from vehicleframework.physics.state import Controls
from vehicleframework.physics.table import Column
from vehicleframework.physics.units import TICK_S

_EASING_TICKS = 10
_SETTLING = 0.05
"""Blocks per tick."""


class Balloon(Flyer):
    climb = Column()
    full_lift = Column()
    lift = Column()
    """In blocks per tick: what its health leaves of `full_lift`."""

    def set_keys(self, controls: Controls) -> None:
        super().set_keys(controls)
        self.climb = controls.climb

    def set_condition(self, controls: Controls) -> None:
        super().set_condition(controls)
        balloon = self.resolved[0].rigging.balloon
        assert balloon is not None
        self.full_lift = balloon.lift
        self.lift = balloon_lift(balloon.lift, controls.parts.get("balloon", 1))

    def fly(self, engine_ms: Floats) -> None:
        self.steer_in_air(engine_ms)
        self.slip_ms, self.speed_ms = self.course * engine_ms

        easing = np.maximum(self.full_lift, _SETTLING) / _EASING_TICKS
        rise = approach(self.climb_ms * TICK_S * ~self.immersed, 0, easing + 1e-9)
        rise = np.where(self._landed & (rise <= 0), np.minimum(rise, -_SETTLING), rise)
        rise = np.where(self.climb > 0, self.lift, np.where(self.climb < 0, -self.full_lift, rise))
        self.rise = np.where(self.lift < 0, np.minimum(rise, self.lift), rise)

    def wants_to_move(self) -> Bools:
        settling = self._landed & (self.clearance > TOUCHING) & ~self.immersed
        wants: Bools = super().wants_to_move() | settling
        return wants

    @property
    def _landed(self) -> Bools:
        """It is out of the flying state with ground close under it, and so sinks the rest of the way."""
        return self.sensed & ~self.aloft & (self.clearance < LOOK_DOWN)
