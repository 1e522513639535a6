"""What the resolver works out for an aircraft."""

from dataclasses import dataclass, field

from vehicleframework.content.figures import Figures

GRAVITY_MS2 = 9.80665
AIR_DENSITY_KG_M3 = 1.225
TAXI_KMH = 10.0


@dataclass(frozen=True, slots=True)
class Airframe:
    """What does not apply is None."""

    thrust_to_weight: float | None = None
    wing_loading_kg_m2: float | None = None
    roll_inertia_factor: float | None = None
    climb_rate_ms: float | None = None
    lift_to_weight: float | None = None
    """A rotor's."""
    figures: Figures = field(default_factory=Figures)
    """Those in force: after the speed scale, the installed engine and the force-legacy switch."""
    throttle_response: float = 1.0
    self_levelling: bool = True
