"""A vehicle's physics, in the terms of a Flan's definition."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class DriveType(StrEnum):
    RWD = "RWD"
    FWD = "FWD"
    AWD = "AWD"
    TRACKED = "TRACKED"
    MARINE = "MARINE"


@dataclass(frozen=True, slots=True)
class Figures:
    """A real-world figure is positive and in the unit that its name says, or None when it is not given.

    `authored` holds those figures as they were written, by their `Real*` keys. The fields after it are the
    legacy keys, with their defaults.
    """

    mass_kg: float | None = None
    max_speed_kmh: float | None = None
    max_reverse_speed_kmh: float | None = None
    power_kw: float | None = None
    thrust_kn: float | None = None
    turn_rate_deg_s: float | None = None
    wing_span_m: float | None = None
    wing_area_m2: float | None = None
    climb_rate_ms: float | None = None
    air_brake_area_m2: float | None = None
    rotor_diameter_m: float | None = None
    rotor_count: int | None = None
    draft_m: float | None = None
    drive_type: DriveType | None = None
    use_realistic_vehicle_health: bool = False
    authored: Mapping[str, float] = field(default_factory=dict, compare=False)

    max_throttle: float = 1.0
    max_negative_throttle: float = 0.0
    max_throttle_in_water: float = 0.5
    drag: float = 1.0
    turn_left_speed: float = 1.0
    turn_right_speed: float = 1.0
    wheel_step_height: float = 1.0
    tank: bool = False
    four_wheel_drive: bool = False
    use_realistic_acceleration: bool = False
    mass: float = 1000.0
    throttle_decay: float = 0.0035
    braking_modifier: float = 1.0
    gravity: float = 0.175
    max_fall_speed: float = 0.85
    push_speed_kmh: float = 0.0
