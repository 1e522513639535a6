"""The resolver's result, which the simulation and `/vehiclephysics` both read."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from vehicleframework.content.components import Balloon, Wings
from vehicleframework.content.figures import DriveType
from vehicleframework.content.states import StateKind, SwitchParameters
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.air.airframe import Airframe
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK


class Mode(StrEnum):
    LEGACY = "legacy"
    OVERRIDES = "overrides"
    REAL = "real"


def movement_clamp(mode: Mode) -> float:
    """Blocks per tick that nothing exceeds, whatever the settings."""
    return 32.0 if mode is Mode.REAL else 8.0


class Category(StrEnum):
    GROUND = "ground"
    AIRCRAFT = "aircraft"
    OTHER = "other"


class Propulsion(StrEnum):
    NONE = "none"
    ENGINE = "engine"
    GEARED_ENGINE = "geared_engine"
    WINGS = "wings"
    BALLOON = "balloon"
    HARNESS = "harness"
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
    upright: bool = False
    """It follows the terrain without tilting."""


@dataclass(frozen=True, slots=True)
class Flotation:
    waterline: float
    """The height in the vehicle frame that settles on the surface."""
    rise_speed: float
    """The most blocks per tick at which it closes on that."""
    boat: bool
    """It cannot move over land."""
    epic: bool
    climbs: bool = False
    """It rises to meet higher water ahead."""


@dataclass(frozen=True, slots=True)
class Rigging:
    """What a vehicle without `physics:` has besides its engine."""

    can_fly: bool = False
    """It defines a flying state."""
    stalls_aground: bool = False
    stalls_aloft: bool = False
    pitch_targets: tuple[float, ...] = ()
    roll_targets: tuple[float, ...] = ()
    """The degrees in its main rotator's `rotation-targets`."""
    wings: Wings | None = None
    balloon: Balloon | None = None


@dataclass(frozen=True, slots=True)
class Buffers:
    """How far a train's car reaches from its origin, along the track."""

    front: float | None
    back: float | None
    """To its connectors, where it has them."""
    nose: float
    tail: float
    """To the ends of its hull."""


@dataclass(frozen=True, slots=True)
class Gait:
    speed_kmh: float
    turn_deg_tick: float
    jump_ms: float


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
    """A VehicleFramework engine or harness. All but a geared engine have a single gear."""

    gears: tuple[Gear, ...]
    start_gear: int
    turn_rate: float
    turn_scaling: bool
    course: tuple[float, float]
    """The unit x and z of forward travel, in the vehicle frame."""


@dataclass(frozen=True, slots=True)
class Handling:
    """The Flan's keys that a ground vehicle or a hull uses, with their defaults filled in."""

    track_throttle: float
    """`MaxThrottle` times the engine's speed, which sets how fast legacy tracks pivot."""
    reverse_track_throttle: float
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
    water_target_kmh: float
    reverse_target_kmh: float
    reverse_cap_kmh: float | None
    """The real reverse speed, where it is in force."""
    driven_wheels: tuple[str, ...]
    """The part that carries each."""
    surface_traction: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Resolved:
    """Speeds are effective: after the scale and the ceiling. What does not apply is None."""

    mode: Mode
    category: Category
    propulsion: Propulsion
    missing_keys: tuple[str, ...]
    """What the profile that suits it lacks."""
    marine_missing_keys: tuple[str, ...]
    forced_legacy: bool
    speed_scale: float
    speed_limit_kmh: float
    """The server's ceiling or the safety clamp, whichever is lower."""

    engine_speed: float
    """The installed engine's multiplier, which `power_kw` does not include."""
    mass_kg: float | None
    power_kw: float | None
    power_to_weight_kw_kg: float | None
    top_speed_kmh: float | None = None
    reverse_speed_kmh: float | None = None
    reference_speed_kmh: float | None = None
    drive_type: DriveType | None = None
    drive_type_inferred: bool = False
    full_power_slope_deg: float | None = None
    """The steepest firm slope that costs no speed."""

    health: Mapping[str, float]
    """By part, or else by component."""
    total_health: float
    health_normalized: bool

    length_m: float
    width_m: float
    height_m: float
    wheelbase_m: float | None
    track_m: float | None
    draft_m: float | None
    """The real draft, where it is in force."""

    hull: Hull
    suspension: Suspension
    flotation: Flotation | None
    can_float: bool
    """It floats, or defines a floating state."""
    stalls_afloat: bool
    switch_limits: Mapping[StateKind, SwitchParameters]
    rigging: Rigging
    powertrain: Powertrain | None = None
    handling: Handling | None = None
    gait: Gait | None = None
    airframe: Airframe | None = None
    buffers: Buffers | None = None
    """It is a locomotive or a car, and is driven only on track."""

    @property
    def floats(self) -> bool:
        return self.flotation is not None

    @property
    def flies(self) -> bool:
        return self.airframe is not None or self.propulsion in (Propulsion.WINGS, Propulsion.BALLOON)

    @property
    def movement_clamp(self) -> float:
        return movement_clamp(self.mode)

    @property
    def wheel_look_ahead(self) -> float:
        """Flan's figure, in blocks: 1.5, or a tick at a profile's top speed."""
        top_kmh = self.top_speed_kmh if self.mode is Mode.REAL else None
        return max(1.5, (top_kmh or 0) / KMH_PER_BLOCK_TICK)
