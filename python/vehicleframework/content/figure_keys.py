"""Reads `Figures` from the keys of a Flan's definition, or of a vehicle's `physics:` section."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator, ValidationInfo

from vehicleframework.content.diagnostics import Place, Report, quoted, suggestion
from vehicleframework.content.figures import DriveType, Figures
from vehicleframework.content.parsing.document import Section, place_of
from vehicleframework.content.parsing.template import fold_key, reading_of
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


def _read_drive_type(text: str) -> DriveType:
    for drive_type, spellings in _DRIVE_SPELLINGS.items():
        if fold_key(text).replace(" ", "") in spellings.split():
            return drive_type
    raise ValueError(f"{quoted(text)} is not a drive type; {suggestion(text, DriveType)}")


def _read_turn_rate(text: str) -> float | None:
    """Fixed mounts write 0 for no rate."""
    return read_positive(text) if read_number(text) else None


_read_amount = partial(read_number, low=0)


class _Key(NamedTuple):
    name: str
    field: str
    read: Callable[[str], Any] = read_positive
    factor: float = 1


# Where several keys fill one field, the later one wins.
_KEYS = (
    _Key("RealMassKg", "mass_kg"),
    _Key("RealDisplacementT", "mass_kg", factor=1000),
    _Key("RealDisplacementLongTons", "mass_kg", factor=KG_PER_LONG_TON),
    _Key("RealMaxSpeedKmh", "max_speed_kmh"),
    _Key("RealMaxSpeedKn", "max_speed_kmh", factor=KMH_PER_KNOT),
    _Key("RealMaxReverseSpeedKmh", "max_reverse_speed_kmh"),
    _Key("RealMaxReverseSpeedKn", "max_reverse_speed_kmh", factor=KMH_PER_KNOT),
    _Key("RealEnginePowerKw", "power_kw"),
    _Key("RealEnginePowerHp", "power_kw", factor=KW_PER_HP),
    _Key("RealEnginePowerPS", "power_kw", factor=KW_PER_PS),
    _Key("RealEngineThrustKn", "thrust_kn"),
    _Key("RealTurnRateDegPerSec", "turn_rate_deg_s", _read_turn_rate),
    _Key("RealWingSpanM", "wing_span_m"),
    _Key("RealWingAreaM2", "wing_area_m2"),
    _Key("RealClimbRateMs", "climb_rate_ms"),
    _Key("RealAirBrakeAreaM2", "air_brake_area_m2"),
    _Key("RealRotorDiameterM", "rotor_diameter_m"),
    _Key("RealRotorCount", "rotor_count", partial(read_whole, low=1)),
    _Key("RealDraftM", "draft_m"),
    _Key("DriveType", "drive_type", _read_drive_type),
    _Key("UseRealisticVehicleHealth", "use_realistic_vehicle_health", read_flag),
    _Key("MaxThrottle", "max_throttle", _read_amount),
    _Key("MaxNegativeThrottle", "max_negative_throttle", _read_amount),
    _Key("MaxThrottleInWater", "max_throttle_in_water", _read_amount),
    _Key("Drag", "drag", _read_amount),
    _Key("TurnLeftSpeed", "turn_left_speed", read_number),
    _Key("TurnRightSpeed", "turn_right_speed", read_number),
    _Key("WheelRadius", "wheel_step_height", _read_amount),
    _Key("WheelStepHeight", "wheel_step_height", _read_amount),
    _Key("TankMode", "tank", read_flag),
    _Key("Tank", "tank", read_flag),
    _Key("FourWheelDrive", "four_wheel_drive", read_flag),
    _Key("UseRealisticAcceleration", "use_realistic_acceleration", read_flag),
    _Key("Mass", "mass"),
    _Key("ThrottleDecay", "throttle_decay", _read_amount),
    _Key("BrakingModifier", "braking_modifier", _read_amount),
    _Key("Gravity", "gravity", _read_amount),
    _Key("MaxFallSpeed", "max_fall_speed", _read_amount),
    _Key("PushSpeedKmh", "push_speed_kmh", _read_amount),
)
_BY_SPELLING = {fold_key(name): key for key in _KEYS for name in (key.name, key.name.removeprefix("Real"))}


def read_figures(entries: Iterable[tuple[str, str, Place]], report: Report) -> Figures:
    """Entries are a key, its value and where it stands. A malformed value is reported and dropped."""
    given: dict[str, Any] = {}
    for name, text, place in entries:
        spelling = fold_key(name)
        if not (key := _BY_SPELLING.get(spelling)):
            advice = suggestion(name, (key.name for key in _KEYS), "remove it")
            report.unknown_key(place, spelling, _BY_SPELLING.keys() - given.keys(), advice)
        elif not text.strip():
            given.setdefault(spelling, None)
        else:
            try:
                given[spelling] = key.read(text)
            except ValueError as error:
                report.error(place, str(error))
                given[spelling] = None

    fields: dict[str, Any] = {}
    authored: dict[str, float] = {}
    for key in _KEYS:
        # The Real spelling wins over its alias even when it is blank or malformed.
        value = given.get(fold_key(key.name), given.get(fold_key(key.name.removeprefix("Real"))))
        if value is not None and key.name.startswith("Real"):
            authored[key.name] = value
            fields[key.field] = value * key.factor
        elif value is not None:
            fields[key.field] = value
    return Figures(**fields, authored=authored)


def _read_section(section: object, info: ValidationInfo) -> Figures:
    if not isinstance(section, Section):
        raise ValueError('must be a section, with lines like "RealMassKg: 1113" indented under it')
    report = reading_of(info).report
    entries: dict[str, tuple[str, str, Place]] = {}
    for key, value in section.items():
        place = place_of(key, section.place)
        if earlier := entries.get(fold_key(key)):
            report.error(place, f"duplicate key {quoted(key)}, also on line {earlier[2].line}; keep one")
        entries[fold_key(key)] = (key, "" if value is None else str(value), place)
    return read_figures(entries.values(), report)


PhysicsSection = Annotated[Figures, PlainValidator(_read_section)]
