"""Flan's legacy ground model: velocity closes on a target that `MaxThrottle` sets, against `Drag`."""

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.physics.bodies import clamp
from vehicleframework.physics.models.flans_ground import FlansGround, Rolling
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column
from vehicleframework.physics.units import KMH_PER_MS

_RESPONSE = 0.22
_RESPONSE_IN_WATER = 0.08


def retention(drag: float) -> float:
    """The share of its velocity that drag leaves a vehicle in each tick."""
    return min(max(0.98 - 0.01 * max(0, drag - 1), 0.75), 0.995)


def steady_share(drag: float, wet: bool) -> float:
    """The share of its target at which a vehicle settles."""
    response = _RESPONSE_IN_WATER if wet else _RESPONSE
    return response * retention(drag) / (1 - (1 - response) * retention(drag))


class LegacyGround(FlansGround):
    retention = Column()
    water_target_ms = Column()
    reverse_cap_ms = Column()

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        handling = resolved.handling
        assert handling is not None
        self.retention = retention(handling.drag)
        self.water_target_ms = handling.water_target_kmh / KMH_PER_MS
        self.reverse_cap_ms = (handling.reverse_cap_kmh or resolved.speed_limit_kmh) / KMH_PER_MS

    def roll(self, rolling: Rolling) -> tuple[Floats, Floats]:
        forward_ms = np.where(self.wet, self.water_target_ms, self.target_ms)
        full_ms = np.where(rolling.demand < 0, self.reverse_target_ms, forward_ms)
        target_ms = rolling.demand * full_ms * self.wheels_left
        response = np.where(self.wet, _RESPONSE_IN_WATER, _RESPONSE)
        speed_ms = (rolling.speed_ms + (target_ms - rolling.speed_ms) * response) * self.retention
        slip_ms = rolling.slip_ms * (1 - response) * self.retention
        return slip_ms, clamp(speed_ms, -self.reverse_cap_ms, np.inf)
