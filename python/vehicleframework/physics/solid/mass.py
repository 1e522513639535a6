"""What a vehicle weighs in a collision."""

import math
from dataclasses import dataclass

from vehicleframework.content.vehicle import VehicleType
from vehicleframework.physics.resolved import Propulsion, Resolved

_KG_PER_CUBIC_BLOCK = 150.0
"""Of the box around a vehicle: about a tonne for a jeep."""


@dataclass(frozen=True, slots=True)
class Heft:
    mass_kg: float
    fixed: bool
    """An emplacement or a train's car, which nothing pushes."""
    floats: bool
    rolling_stock: bool = False


def heft_of(resolved: Resolved, vehicle_type: VehicleType | None) -> Heft:
    """Only the type tells `Mass` and `towable`."""
    figures, hull = vehicle_type.physics if vehicle_type else None, resolved.hull
    volume = math.prod(most - least for least, most in zip(hull.low, hull.high, strict=True))
    mass_kg = resolved.mass_kg or (figures.stated_mass if figures else None) or _KG_PER_CUBIC_BLOCK * volume
    mounted = resolved.handling is not None and resolved.top_speed_kmh == 0 and not resolved.floats
    towable = vehicle_type is not None and vehicle_type.towable
    if resolved.buffers:
        return Heft(mass_kg, fixed=True, floats=False, rolling_stock=True)
    return Heft(mass_kg, (resolved.propulsion is Propulsion.NONE or mounted) and not towable, resolved.floats)
