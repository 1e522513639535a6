import pytest

from vehicleframework.content.diagnostics import Place, Report
from vehicleframework.content.figures import DriveType
from vehicleframework.content.flans.figure_reader import read_figures
from vehicleframework.content.flans.lines import Line


def figures_from(*lines):
    report = Report()
    pairs = [line.partition(" ") for line in lines]
    entries = [
        Line(key, text, Place("a.txt", line, key)) for line, (key, _, text) in enumerate(pairs, start=1)
    ]
    return read_figures(entries, report), report.diagnostics()


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("real_mass-KG 10", "mass_kg", 10),
        ("MassKg 10.0", "mass_kg", 10),
        ("DisplacementT 2", "mass_kg", 2000),
        ("RealDisplacementLongTons 2", "mass_kg", 2032.0938176),
        ("MaxSpeedKn 10", "max_speed_kmh", 18.52),
        ("RealMaxReverseSpeedKn 5", "max_reverse_speed_kmh", 9.26),
        ("EnginePowerHp 100", "power_kw", 74.5699872),
        ("RealEnginePowerPS 100", "power_kw", 73.549875),
        ("EngineThrustKn 79.6", "thrust_kn", 79.6),
        ("TurnRateDegPerSec 12", "turn_rate_deg_s", 12),
        ("RealTurnRateDegPerSec 0", "turn_rate_deg_s", None),
        ("WingSpanM 11.23", "wing_span_m", 11.23),
        ("WingAreaM2 22.48", "wing_area_m2", 22.48),
        ("ClimbRateMs 17", "climb_rate_ms", 17),
        ("AirBrakeAreaM2 1", "air_brake_area_m2", 1),
        ("RotorDiameterM 14", "rotor_diameter_m", 14),
        ("RotorCount 2", "rotor_count", 2),
        ("DraftM 1.5", "draft_m", 1.5),
        ("WheelRadius 2", "wheel_step_height", 2),
        ("TankMode True", "tank", True),
        ("Mass 5", "mass_kg", None),
        ("Mass 5", "mass", 5),
        ("Mass 5", "stated_mass", 5),
        ("Drag 5", "stated_mass", None),
        ("CollisionDamageEnable false", "collision_damage_enable", False),
        ("CollisionDamageThrottle 2.0", "collision_damage_throttle", 2),
        ("CollisionDamageTimes 145", "collision_damage_times", 145),
        ("FallDamageFactor 0", "fall_damage_factor", 0),
        ("RealMassKg", "mass_kg", None),
    ],
)
def test_a_key_fills_its_figure(line, field, value):
    figures, faults = figures_from(line)
    assert (getattr(figures, field), faults) == (pytest.approx(value), ())


def test_priority_between_units_does_not_follow_the_order_of_lines():
    figures, _ = figures_from("EnginePowerPS 100", "RealEnginePowerHp 200", "RealEnginePowerKw 300")
    assert figures.power_kw == pytest.approx(73.549875)
    assert figures.authored["RealEnginePowerPS"] == 100


@pytest.mark.parametrize(
    ("real", "mass"), [("RealMassKg 7", 7), ("RealMassKg", None), ("RealMassKg -7", None)]
)
def test_the_real_spelling_wins_even_when_blank_or_invalid(real, mass):
    assert figures_from(real, "MassKg 9")[0].mass_kg == mass


def test_the_last_line_with_a_value_wins():
    assert figures_from("MassKg 1", "MassKg 2", "MassKg")[0].mass_kg == 2


@pytest.mark.parametrize("line", ["MassKg 0", "MassKg inf", "MassKg 1e999", "MassKg 1,113", "RotorCount 1.5"])
def test_a_malformed_figure_is_an_error_and_is_dropped(line):
    figures, (fault,) = figures_from("DraftM 1", line)
    assert (fault.severity, fault.line, fault.key) == ("error", 2, line.split()[0])
    assert figures.authored == {"RealDraftM": 1}


@pytest.mark.parametrize(
    ("written", "drive_type"),
    [
        ("2WD", DriveType.RWD),
        ("front", DriveType.FWD),
        ("All-Wheel drive", DriveType.AWD),
        ("continuous_track", DriveType.TRACKED),
        ("Waterjet", DriveType.MARINE),
    ],
)
def test_drive_types_have_many_spellings(written, drive_type):
    assert figures_from(f"DriveType {written}")[0].drive_type is drive_type


def test_a_misspelt_key_names_the_nearest():
    _, (fault,) = figures_from("RealMasKg 5")
    assert (fault.severity, fault.message) == ("warning", 'unknown key, ignored; did you mean "RealMassKg"?')


@pytest.mark.parametrize(
    ("key", "names"),
    [
        ("RealMaxSpeed", "RealMaxSpeedKmh or RealMaxSpeedKn"),
        ("EnginePower", "RealEnginePowerKw or RealEnginePowerHp or RealEnginePowerPS"),
    ],
)
def test_no_unit_is_guessed_for_a_key_without_one(key, names):
    _, (fault,) = figures_from(f"{key} 44")
    assert fault.message == f"unknown key, ignored; name its unit, as in {names}"
