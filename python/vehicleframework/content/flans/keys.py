"""The keys that take one value, and the field of `Figures` that each fills."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from vehicleframework.content.diagnostics import quoted, suggestion
from vehicleframework.content.figures import DriveType, FlightMode
from vehicleframework.content.parsing.template import fold_key
from vehicleframework.content.parsing.values import read_flag, read_number, read_positive, read_whole

KW_PER_HP = 0.745699872
KW_PER_PS = 0.73549875
KG_PER_LONG_TON = 1016.0469088
KMH_PER_KNOT = 1.852

_DRIVE_SPELLINGS = {
    DriveType.RWD: "rwd 2wd rear rearwheeldrive",
    DriveType.FWD: "fwd front frontwheeldrive",
    DriveType.AWD: "awd 4wd allwheeldrive fourwheeldrive",
    DriveType.TRACKED: "tracked track tracks tank continuoustrack",
    DriveType.MARINE: "marine ship boat naval screw propeller waterjet paddle",
}
_MODE_SPELLINGS = {
    FlightMode.PLANE: "plane",
    FlightMode.HELICOPTER: "heli helicopter",
    FlightMode.VTOL: "vtol",
    FlightMode.SIX_DOF: "sixdof 6dof",
}


def read_drive_type(text: str) -> DriveType:
    for drive_type, spellings in _DRIVE_SPELLINGS.items():
        if "".join(fold_key(text).split()) in spellings.split():
            return drive_type
    raise ValueError(f"{quoted(text)} is not a drive type; {suggestion(text, DriveType)}")


def _read_mode(text: str) -> FlightMode:
    for mode, spellings in _MODE_SPELLINGS.items():
        if fold_key(text) in spellings.split():
            return mode
    advice = suggestion(text, ("Plane", "Helicopter", "VTOL", "SixDOF"))
    raise ValueError(f"{quoted(text)} is not a flight mode; {advice}")


def _read_turn_rate(text: str) -> float | None:
    """Fixed mounts write 0 for no rate."""
    return read_positive(text) if read_number(text) else None


_read_amount = partial(read_number, low=0)


class Key(NamedTuple):
    name: str
    field: str
    read: Callable[[str], Any] = read_positive
    factor: float = 1

    @property
    def real(self) -> bool:
        return self.name.startswith("Real")


# Where several keys fill one field, the later one wins.
KEYS = (
    Key("RealMassKg", "mass_kg"),
    Key("RealDisplacementT", "mass_kg", factor=1000),
    Key("RealDisplacementLongTons", "mass_kg", factor=KG_PER_LONG_TON),
    Key("RealMaxSpeedKmh", "max_speed_kmh"),
    Key("RealMaxSpeedKn", "max_speed_kmh", factor=KMH_PER_KNOT),
    Key("RealMaxReverseSpeedKmh", "max_reverse_speed_kmh"),
    Key("RealMaxReverseSpeedKn", "max_reverse_speed_kmh", factor=KMH_PER_KNOT),
    Key("RealEnginePowerKw", "power_kw"),
    Key("RealEnginePowerHp", "power_kw", factor=KW_PER_HP),
    Key("RealEnginePowerPS", "power_kw", factor=KW_PER_PS),
    Key("RealEngineThrustKn", "thrust_kn"),
    Key("RealTurnRateDegPerSec", "turn_rate_deg_s", _read_turn_rate),
    Key("RealWingSpanM", "wing_span_m"),
    Key("RealWingAreaM2", "wing_area_m2"),
    Key("RealClimbRateMs", "climb_rate_ms"),
    Key("RealAirBrakeAreaM2", "air_brake_area_m2"),
    Key("RealRotorDiameterM", "rotor_diameter_m"),
    Key("RealRotorCount", "rotor_count", partial(read_whole, low=1)),
    Key("RealDraftM", "draft_m"),
    Key("DriveType", "drive_type", read_drive_type),
    Key("UseRealisticVehicleHealth", "use_realistic_vehicle_health", read_flag),
    Key("MaxThrottle", "max_throttle", _read_amount),
    Key("MaxNegativeThrottle", "max_negative_throttle", _read_amount),
    Key("MaxThrottleInWater", "max_throttle_in_water", _read_amount),
    Key("Drag", "drag", _read_amount),
    Key("TurnLeftSpeed", "turn_left_speed", read_number),
    Key("TurnRightSpeed", "turn_right_speed", read_number),
    Key("WheelRadius", "wheel_step_height", _read_amount),
    Key("WheelStepHeight", "wheel_step_height", _read_amount),
    Key("WheelSpringStrength", "wheel_spring_strength", _read_amount),
    Key("TankMode", "tank", read_flag),
    Key("Tank", "tank", read_flag),
    Key("FourWheelDrive", "four_wheel_drive", read_flag),
    Key("UseRealisticAcceleration", "use_realistic_acceleration", read_flag),
    Key("Mass", "mass"),
    Key("Mass", "stated_mass"),
    Key("ThrottleDecay", "throttle_decay", _read_amount),
    Key("BrakingModifier", "braking_modifier", _read_amount),
    Key("Gravity", "gravity", _read_amount),
    Key("MaxFallSpeed", "max_fall_speed", _read_amount),
    Key("PushSpeedKmh", "push_speed_kmh", _read_amount),
    Key("CollisionDamageEnable", "collision_damage_enable", read_flag),
    Key("CollisionDamageThrottle", "collision_damage_throttle", _read_amount),
    Key("CollisionDamageTimes", "collision_damage_times", _read_amount),
    Key("SquashMobs", "squash_mobs", read_flag),
    Key("FallDamageFactor", "fall_damage_factor", _read_amount),
    Key("FloatOnWater", "float_on_water", read_flag),
    Key("PlaceableOnLand", "placeable_on_land", read_flag),
    Key("PlaceableOnWater", "placeable_on_water", read_flag),
    Key("Buoyancy", "buoyancy", _read_amount),
    Key("FloatOffset", "float_offset", read_number),
    Key("EpicShip", "epic_ship", read_flag),
    Key("Mode", "flight_mode", _read_mode),
    Key("LookUpSpeed", "look_up_speed", read_number),
    Key("LookDownSpeed", "look_down_speed", read_number),
    Key("RollLeftSpeed", "roll_left_speed", read_number),
    Key("RollRightSpeed", "roll_right_speed", read_number),
    Key("Lift", "lift", _read_amount),
    Key("WingArea", "wing_area", _read_amount),
    Key("MaxThrust", "max_thrust", _read_amount),
    Key("MaxSpeed", "max_speed"),
    Key("MaximumSpeed", "max_speed"),
    Key("TakeoffSpeed", "takeoff_speed", _read_amount),
    Key("EmptyDrag", "empty_drag", _read_amount),
    Key("RestingPitch", "resting_pitch", partial(read_number, low=-90, high=90)),
    Key("HasGear", "has_gear", read_flag),
    Key("HasAirBrake", "has_air_brake", read_flag),
    Key("FoldWingForLand", "fold_wing_for_land", read_flag),
    Key("NewFlightControl", "new_flight_control", read_flag),
    Key("Supersonic", "supersonic", read_flag),
    Key("MoveSpeed", "move_speed", _read_amount),
    Key("RotateSpeed", "rotate_speed", _read_amount),
    Key("JumpHeight", "jump_height", _read_amount),
    Key("StepHeight", "step_height", _read_amount),
    Key("TakeFallDamage", "take_fall_damage", read_flag),
    Key("FallDamageMultiplier", "fall_damage_multiplier", _read_amount),
)
BY_SPELLING = {fold_key(name): key for key in KEYS for name in (key.name, key.name.removeprefix("Real"))}
