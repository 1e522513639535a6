"""The resolver's result, which the simulation and `/vehiclephysics` both read."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from vehicleframework.content.figures import DriveType
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.air.airframe import Airframe


class Mode(StrEnum):
    LEGACY = "legacy"
    OVERRIDES = "overrides"
    REAL = "real"


class Propulsion(StrEnum):
    NONE = "none"
    ENGINE = "engine"
    GEARED_ENGINE = "geared_engine"
    REAL = "real"
    LEGACY = "legacy"
    PUSHED = "pushed"
    MARINE = "marine"
    MECHA = "mecha"
    FIXED_WING = "fixed_wing"
    LEGACY_PLANE = "legacy_plane"
    HELICOPTER = "helicopter"
    VTOL = "vtol"
    SIX_DOF = "six_dof"


@dataclass(frozen=True, slots=True)
class Hull:
    """The solid body, in the vehicle frame: a box whose underside slopes up at 45° outside its wheels."""

    low: Vector
    high: Vector
    wheels_low: tuple[float, float]
    """The least x and z of the flat part of the underside."""
    wheels_high: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Suspension:
    """How the body meets the ground, in blocks and ticks."""

    follows_terrain: bool
    """It tilts, keeps to the ground downhill, and has no drive in the air."""
    step_height: float
    snap_speed: float
    climb_lead_ticks: float
    climb_lead_factor: float
    gravity: float
    max_fall_speed: float
    air_drag: float


@dataclass(frozen=True, slots=True)
class Gear:
    """Throttles are in percent."""

    name: str
    least: int
    most: int
    acceleration: float
    speed_ms: float
    """At a throttle of 100."""


@dataclass(frozen=True, slots=True)
class Powertrain:
    """A VehicleFramework engine. A plain one has a single gear."""

    gears: tuple[Gear, ...]
    start_gear: int
    turn_rate: float
    turn_scaling: bool
    course: tuple[float, float]
    """The unit x and z of forward travel, in the vehicle frame."""


@dataclass(frozen=True, slots=True)
class Handling:
    """The Flan's keys that a ground vehicle uses, with their defaults filled in."""

    max_throttle: float
    max_negative_throttle: float
    max_throttle_in_water: float
    drag: float
    pedal_step: float
    throttle_decay: float
    braking_modifier: float
    turn_left: float
    turn_right: float
    tank: bool
    """Steers by its tracks, whatever its drive type."""
    turn_rate_deg_s: float | None
    """The real turn rate, where it is in force."""
    turn_reference_kmh: float | None
    """The speed at which wheels reach that rate."""
    target_kmh: float
    """What full throttle asks for, before drag and the server's ceiling."""
    reverse_target_kmh: float
    reverse_cap_kmh: float | None
    """The real reverse speed, where it is in force."""
    surface_traction: bool


@dataclass(frozen=True, slots=True)
class Resolved:
    """Speeds are effective: after the scale and the ceiling. What does not apply is None."""

    mode: Mode
    propulsion: Propulsion
    missing_keys: tuple[str, ...]
    """What the ground profile lacks."""
    forced_legacy: bool
    speed_scale: float
    speed_limit_kmh: float
    """The server's ceiling or the safety clamp, whichever is lower."""

    engine_speed: float
    """The installed engine's multiplier."""
    mass_kg: float | None
    power_kw: float | None
    power_to_weight_kw_kg: float | None
    top_speed_kmh: float | None
    reverse_speed_kmh: float | None
    reference_speed_kmh: float | None
    drive_type: DriveType | None
    drive_type_inferred: bool
    full_power_slope_deg: float | None
    """The steepest firm slope that costs no speed."""

    health: Mapping[str, float]
    total_health: float
    health_normalized: bool

    length_m: float
    width_m: float
    height_m: float
    wheelbase_m: float | None
    track_m: float | None

    hull: Hull
    suspension: Suspension
    powertrain: Powertrain | None
    handling: Handling | None
    can_float: bool
    """It defines a floating state."""
    stalls_afloat: bool
    airframe: Airframe | None = None
