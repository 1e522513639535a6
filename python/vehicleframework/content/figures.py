"""A vehicle's physics, in the terms of a Flan's definition."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from vehicleframework.geometry.types import Vector


class DriveType(StrEnum):
    RWD = "RWD"
    FWD = "FWD"
    AWD = "AWD"
    TRACKED = "TRACKED"
    MARINE = "MARINE"


class Kind(StrEnum):
    """The folder that a definition is filed under."""

    VEHICLE = auto()
    PLANE = auto()
    MECHA = auto()


class FlightMode(StrEnum):
    PLANE = auto()
    HELICOPTER = auto()
    VTOL = auto()
    SIX_DOF = auto()


@dataclass(frozen=True, slots=True)
class Part:
    """A `SetupPart` box. Like every place here, it is scaled, and in the frame of the vehicle's `Model`."""

    health: float
    low: Vector
    high: Vector


@dataclass(frozen=True, slots=True)
class Wheel:
    position: Vector
    part: str


@dataclass(frozen=True, slots=True)
class Plate:
    thickness_mm: float
    slope_deg: float = 0.0


@dataclass(frozen=True, slots=True)
class Figures:
    """A real-world figure is positive and in the unit that its name says, or None when it is not given.

    `authored` holds those figures as they were written, by their `Real*` keys. The fields after it are the
    legacy keys, with their defaults.
    """

    kind: Kind = Kind.VEHICLE
    flight_mode: FlightMode = FlightMode.PLANE
    parts: Mapping[str, Part] = field(default_factory=dict)
    """By lower-cased name, such as `leftwing`. A part that is not here counts as whole."""
    wheels: tuple[Wheel, ...] = ()
    """In the order of their indices."""
    propellers: tuple[str, ...] = ()
    """The part that carries each one."""
    heli_propellers: tuple[str, ...] = ()
    heli_tail_propellers: tuple[str, ...] = ()
    armour: Mapping[str, Plate] = field(default_factory=dict)
    """By key, such as `ArmorFrontMm` or `PartArmorMm turret`."""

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
    wheel_spring_strength: float = 0.5
    tank: bool = False
    four_wheel_drive: bool = False
    use_realistic_acceleration: bool = False
    mass: float = 1000.0
    throttle_decay: float = 0.0035
    braking_modifier: float = 1.0
    gravity: float = 0.175
    max_fall_speed: float = 0.85
    push_speed_kmh: float = 0.0

    stated_mass: float | None = None
    """`Mass`, only where it is written: its default says nothing of what a vehicle weighs in a collision."""
    collision_damage_enable: bool | None = None
    collision_damage_throttle: float = 0.0
    collision_damage_times: float = 0.0
    squash_mobs: bool = False
    fall_damage_factor: float = 1.0

    float_on_water: bool = False
    """Also set by `Boat`, as are the two that follow."""
    placeable_on_land: bool = True
    placeable_on_water: bool = False
    buoyancy: float = 0.0165
    float_offset: float = 0.0
    epic_ship: bool = False

    look_up_speed: float = 1.0
    look_down_speed: float = 1.0
    roll_left_speed: float = 1.0
    roll_right_speed: float = 1.0
    lift: float = 1.0
    wing_area: float = 1.0
    max_thrust: float = 50.0
    max_speed: float = 2.0
    takeoff_speed: float = 0.5
    empty_drag: float = 1.0
    resting_pitch: float = 0.0
    has_gear: bool = True
    has_air_brake: bool = True
    fold_wing_for_land: bool = False
    new_flight_control: bool = False
    supersonic: bool = False

    move_speed: float = 1.0
    rotate_speed: float = 10.0
    jump_height: float | None = None
    step_height: float = 0.0
    take_fall_damage: bool = True
    fall_damage_multiplier: float = 1.0
