"""What the resolver works out for an aircraft."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Airframe:
    """What does not apply is None."""

    thrust_to_weight: float | None = None
    wing_loading_kg_m2: float | None = None
    roll_inertia_factor: float | None = None
    climb_rate_ms: float | None = None
    lift_to_weight: float | None = None
    """A rotor's."""
