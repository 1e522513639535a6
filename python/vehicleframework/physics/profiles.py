"""The keys that each all-or-nothing profile still lacks. An aircraft's are in `air`."""

from vehicleframework.content.figures import Figures


def missing_for_ground(figures: Figures) -> tuple[str, ...]:
    required = {
        "RealMassKg": figures.mass_kg,
        "RealEnginePowerKw": figures.power_kw,
        "RealMaxSpeedKmh": figures.max_speed_kmh,
    }
    return tuple(key for key, value in required.items() if value is None)


def missing_for_marine(figures: Figures) -> tuple[str, ...]:
    return missing_for_ground(figures) + (() if figures.draft_m else ("RealDraftM",))
