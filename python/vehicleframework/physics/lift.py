"""How much `wings` and a `balloon` lift, by their health."""

from vehicleframework.content.vehicle import VehicleType
from vehicleframework.physics.state import Gauges, MotionState
from vehicleframework.physics.units import TICK_S

WEIGHT = 0.49
"""The blocks per tick at which a vehicle without `physics:` sinks when nothing bears it."""


def has_lift(vehicle_type: VehicleType, wings_health_share: float, state: Gauges | MotionState) -> bool:
    """The `lift` condition."""
    wings = vehicle_type.components.wings
    if wings is None:
        return False
    lift = wing_lift(wings.lift, wings.damage_factor, wings_health_share)
    return lift * abs(state.speed_ms) * TICK_S * max(state.throttle, 0) >= WEIGHT


def wing_lift(lift: float, damage_factor: float, health_share: float) -> float:
    return lift * max(0.0, 1 - damage_factor * (1 - health_share))


def balloon_lift(lift: float, health_share: float) -> float:
    """In blocks per tick. It is `lift` when whole, and negative below half health."""
    return lift * (-6 * health_share**2 + 11 * health_share - 4)
