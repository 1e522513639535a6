"""Resolves a VehicleFramework engine or harness."""

import math

from vehicleframework.content.components import Engine
from vehicleframework.content.model import Model
from vehicleframework.content.vehicle import VehicleType
from vehicleframework.physics.resolved import Gear, Powertrain
from vehicleframework.physics.units import KMH_PER_MS, TICK_S

_AVERAGE_HORSE = 0.225
"""Its movement speed attribute."""
_BACKING_PERCENT = 30


def course_of(vehicle: VehicleType, model: Model) -> tuple[float, float] | None:
    """The unit x and z of the `vector` pair, straight ahead without one, or None where it points nowhere."""
    pair = vehicle.behaviour.vector
    if pair and pair.base == pair.align:
        return None
    if not (pair and pair.base in model.bones and pair.align in model.bones):
        return 0.0, 1.0
    base, align = model.bones[pair.base].position, model.bones[pair.align].position
    x, z = align[0] - base[0], align[2] - base[2]
    length = math.hypot(x, z)
    return (x / length, z / length) if length > 1e-6 else None


def powertrain_of(vehicle: VehicleType, course: tuple[float, float]) -> Powertrain:
    """A harness is rated with an average horse in each place. A balloon may have nothing to drive it."""
    engine, scaling = vehicle.components.powerplant, vehicle.behaviour.turn_scaling
    if harness := vehicle.components.harness:
        speed_ms = team_speed_ms(_AVERAGE_HORSE * len(harness.mount_bones))
        walk = Gear(harness.alias, -_BACKING_PERCENT, 100, 100, speed_ms)
        return Powertrain((walk,), 0, harness.turn_rate, scaling, course)
    if engine is None:
        return Powertrain((Gear("", 0, 0, 1, 0.0),), 0, 0.0, scaling, course)
    if isinstance(engine, Engine):
        gears, start = [Gear(engine.alias, engine.min, engine.max, 1, engine.speed / TICK_S)], 0
    else:
        gears = [Gear(g.name, g.min, g.max, g.acceleration, g.speed / TICK_S) for g in engine.gears.values()]
        start = engine.start_gear
    return Powertrain(tuple(gears), start, engine.turn_rate, scaling, course)


def team_speed_ms(summed_movement_speeds: float) -> float:
    return summed_movement_speeds / 2 / TICK_S


def speeds_kmh(powertrain: Powertrain) -> tuple[float, float]:
    """The fastest that any gear goes forward, and in reverse. Full health caps a throttle at 100."""
    speeds = [
        gear.speed_ms * KMH_PER_MS * min(max(percent, -100), 100) / 100
        for gear in powertrain.gears
        for percent in (gear.least, 0, gear.most)
    ]
    return max(speeds), abs(min(speeds))
