"""Resolves how much health each part or component has."""

import math

from vehicleframework.content.config import PhysicsSettings
from vehicleframework.content.figures import Figures
from vehicleframework.content.vehicle import VehicleType

_DEFAULT_HEALTH = 100.0


def is_normalized(figures: Figures) -> bool:
    return figures.use_realistic_vehicle_health and figures.mass_kg is not None


def health_of(vehicle: VehicleType, figures: Figures, settings: PhysicsSettings) -> dict[str, float]:
    """Every value is positive: a part with no health cannot be damaged, and is left out."""
    holders = figures.parts or vehicle.components.present()
    authored = _positive({name: holder.health for name, holder in holders.items()})
    if not (figures.mass_kg and is_normalized(figures)):
        return authored or {"core": _DEFAULT_HEALTH}
    volumes = {
        name: math.prod(most - least for least, most in zip(part.low, part.high, strict=True))
        for name, part in figures.parts.items()
    }
    weights = authored or _positive(volumes) or dict.fromkeys(holders or ["core"], 1.0)
    total = settings.realistic_vehicle_health_scale * math.pow(figures.mass_kg, 2 / 3)
    return {name: total * weight / sum(weights.values()) for name, weight in weights.items()}


def _positive(values: dict[str, float]) -> dict[str, float]:
    return {name: value for name, value in values.items() if value > 0}
