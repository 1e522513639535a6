import pytest
from pytest import approx

from vehicleframework.content.diagnostics import Place
from vehicleframework.content.figures import DriveType, FlightMode, Kind
from vehicleframework.content.vehicle import MAX_SEATS, SeatKind

TRUCK = "packs/war/vehicles/Truck.txt"


def test_a_short_name_alone_makes_a_vehicle_with_a_driver_and_no_need_of_fuel(define):
    catalog = define()
    truck = catalog.vehicles["truck"]
    assert (truck.name, truck.source, catalog.diagnostics) == ("Truck", Place(TRUCK, 1, "ShortName"), ())
    assert [seat.kind for seat in truck.seats] == [SeatKind.CAPTAIN]
    assert (truck.components.present(), truck.states.ground.keybinds) == ({}, None)


@pytest.mark.parametrize(
    ("folder", "kind"),
    [("vehicles", Kind.VEHICLE), ("definitions/planes", Kind.PLANE), ("War Pack/Mechas", Kind.MECHA)],
)
def test_the_folder_sets_the_type(define, folder, kind):
    assert define("Type Other", folder=folder).vehicles["truck"].physics.kind is kind


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(plugin_folder, encoding, newline):
    text = newline.join(["ShortName Truck", "Name Kübel wagen", "RealMassKg 715"])
    truck = plugin_folder.write(TRUCK, text.encode(encoding)).load().vehicles["truck"]
    assert (truck.name, truck.physics.mass_kg) == ("Kübel wagen", 715)


@pytest.mark.parametrize(
    ("lines", "field", "value"),
    [
        (["\tdrag\t=\t2"], "drag", 2),
        (["Drag=2// heavy"], "drag", 2),
        (["//Drag 2"], "drag", 1),
        (["Drag 0.8f"], "drag", 0.8),
        (["Drag 0,8"], "drag", 0.8),
        (["Drag 2;junk 3"], "drag", 2),
        (["Drag 3", "Drag 2", "Drag"], "drag", 2),
        (["WheelStepHeight 2", "WheelRadius 3"], "wheel_step_height", 2),
        (["Tank TRUE"], "tank", True),
        (["Tank ture"], "tank", True),
        (["Tank true\0"], "tank", True),
        (["Tank 1"], "tank", True),
        (["HasGear 0"], "has_gear", False),
        (["Boat false"], "float_on_water", True),
        (["FloatOnWater false", "Boat"], "float_on_water", False),
        (["epicShip true"], "epic_ship", True),
        (["Mode SixDOF"], "flight_mode", FlightMode.SIX_DOF),
        (["RealMassKg 1113f kg"], "mass_kg", 1113),
        (["DriveType All Wheel Drive"], "drive_type", DriveType.AWD),
        (["DriveType 4WD permanent"], "drive_type", DriveType.AWD),
        (["Texture truck", "ReadWeaponsFromGunTypes true", "5MaxThrottle 9"], "max_throttle", 1),
    ],
)
def test_what_the_format_forgives(define, lines, field, value):
    catalog = define(*lines)
    assert (getattr(catalog.vehicles["truck"].physics, field), catalog.diagnostics) == (value, ())


@pytest.mark.parametrize(
    "line", ["Drag fast", "HasGear maybe", "Mode Blimp", "SetupPart core 5", "Wheel 0 a 0 0"]
)
def test_a_legacy_line_that_makes_no_sense_is_ignored_with_a_warning(define, line):
    plain = define().vehicles["truck"]
    catalog = define(line)
    assert [(fault.severity, fault.line) for fault in catalog.diagnostics] == [("warning", 2)]
    assert catalog.vehicles["truck"] == plain


@pytest.mark.parametrize("value", ["heavy", "1,113", "1 113", "-5", "NaN", "1113kg"])
def test_a_malformed_real_value_is_an_error_and_the_definition_still_loads(define, value):
    catalog = define("MassKg 9", f"RealMassKg {value}", "RealMaxSpeedKmh 105")
    (fault,) = catalog.errors
    assert str(fault).startswith(f"{TRUCK}:3: RealMassKg: ")
    assert value in fault.message
    assert catalog.vehicles["truck"].physics.authored == {"RealMaxSpeedKmh": 105}


@pytest.mark.parametrize(
    ("key", "advice"),
    [
        ("RealMass", "name its unit, as in RealMassKg"),
        ("MaxSpeedKph", 'did you mean "RealMaxSpeedKmh"?'),
        ("RealDraft", "name its unit, as in RealDraftM"),
    ],
)
def test_a_near_miss_of_a_real_key_warns(define, key, advice):
    (fault,) = define(f"{key} 5").diagnostics
    assert (fault.severity, fault.message) == ("warning", f"unknown key, ignored; {advice}")


def test_places_are_scaled_and_stand_on_the_wheels(define):
    catalog = define(
        "ModelScale 2",
        "WheelPosition 0 -16 -8 8",
        "SetupPart SetupPart core 5 0 0 0 1 1 1",
        "SetupPart Core 100 -16 0 8 32 4 -16 5 0",
        "Driver 8 4 -4",
        "Pilot 0 0 0",
    )
    truck = catalog.vehicles["truck"]
    core = truck.physics.parts["core"]
    assert (core.health, core.low, core.high) == (100, (-1, 1, -2), (1, 1.5, 2))
    assert truck.physics.wheels[0].position == (-1, 0, -2)
    assert catalog.model_of(truck).bones["driver"].position == approx((0.5, 1.5, 1))


@pytest.mark.parametrize(
    ("lines", "seats"),
    [
        (["Passengers 3", "Passenger 1 0 0 8 core"], 4),
        (["Passengers 0", "Passenger 2 0 0 8 core -360 360 -89 89 mg42 Gun"], 3),
        (["Passengers 5000"], MAX_SEATS),
    ],
)
def test_seats_are_the_count_or_the_highest_number(define, lines, seats):
    catalog = define(*lines)
    truck = catalog.vehicles["truck"]
    assert len({catalog.model_of(truck).bones[seat.bone].position for seat in truck.seats}) == seats


def test_an_id_can_be_typed_in_a_command(define):
    assert "panzer_iv_ausf.h" in define('ShortName "Panzer IV" (Ausf.H)').vehicles


def test_a_definition_needs_a_short_name(plugin_folder):
    fault = plugin_folder.write(TRUCK, "Name Truck").fault()
    assert (fault.severity, fault.file, fault.key) == ("error", TRUCK, "ShortName")


def test_a_duplicate_short_name_names_both_files_and_the_later_wins(plugin_folder, define):
    plugin_folder.write("packs/army/planes/Lorry.txt", "\nShortName TRUCK")
    catalog = define()
    (fault,) = catalog.warnings
    assert (fault.file, catalog.vehicles["truck"].source.file) == (TRUCK, TRUCK)
    assert "packs/army/planes/Lorry.txt:2" in fault.message


def test_a_yaml_vehicle_wins_over_a_definition(define):
    catalog = define("ShortName Cart")
    (fault,) = catalog.warnings
    assert (fault.file, catalog.vehicles["cart"].physics) == (TRUCK, None)
    assert "vehicles/cart.yml" in fault.message


def test_a_faulty_edit_keeps_the_last_good_version_and_a_deleted_file_goes(plugin_folder, define):
    define("RealMassKg 5")
    assert define("RealMassKg x").vehicles["truck"].physics.mass_kg == 5
    assert plugin_folder.write(TRUCK, "").load().vehicles["truck"].physics.mass_kg == 5
    (plugin_folder.path / TRUCK).unlink()
    assert "truck" not in plugin_folder.load().vehicles
