import json
from contextlib import closing

import pytest
from pytest import approx
from typer.testing import CliRunner

from vehicleframework.cli.app import app
from vehicleframework.storage.records import SavedState, VehicleRecord
from vehicleframework.storage.requests import Commit
from vehicleframework.storage.store import DATABASE, Store


def vf(*words, status=0):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout) if "--json" in words else result.output


@pytest.fixture
def folder(tmp_path):
    vf("init", tmp_path / "Vehicle Frameworkç")
    return tmp_path / "Vehicle Frameworkç"


def edit(folder, old, new):
    path = folder / "vehicles/jeep.yml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_check_warns_of_the_starters_that_outrun_the_terrain_until_its_advice_is_taken(folder):
    result = vf("check", folder, "--json")
    assert (len(result["vehicles"]), result["errors"]) == (15, [])
    assert [warning["file"] for warning in result["warnings"]] == ["vehicles/fighter.yml", "vehicles/jet.yml"]
    assert "realisticPlaneSpeedScale: 0.19 " in result["warnings"][1]["message"]
    (folder / "config.yml").write_text("physics: {realisticPlaneSpeedScale: 0.19}", encoding="utf-8")
    assert vf("check", folder, "--json")["warnings"] == []


def test_init_overwrites_nothing(folder):
    edit(folder, "105", "90")
    assert vf("init", folder, "--json") == {"written": []}
    assert vf("physics", folder, "JEEP", "--json")["top_speed_kmh"] == 90


def test_init_adds_nothing_to_a_folder_with_content_of_its_own(tmp_path):
    (tmp_path / "fuel.yml").write_text("coal: {item: v.coal}", encoding="utf-8")
    assert vf("init", tmp_path, "--json") == {"written": []}


def test_check_notices_a_folder_that_is_no_plugins(folder):
    assert "Is it a plugin folder?" in vf("check", folder / "vehicles")


def test_the_java_plugins_folder_loads_twelve_vehicles(corpus):
    result = vf("check", corpus / "vehicleframework", "--json")
    assert (len(result["vehicles"]), result["errors"]) == (12, [])


def test_an_error_is_reported_with_its_place_and_no_markup_is_read(folder):
    edit(folder, "fuel: petrol", 'fuel: "[/bold]"')
    (error,) = vf("check", folder, "--json", status=1)["errors"]
    assert (error["file"], error["key"]) == ("vehicles/jeep.yml", "components.engine.fuel")
    assert f'jeep.yml:{error["line"]}: components.engine.fuel: no fuel "[/bold]"' in vf(
        "check", folder, status=1
    )
    assert vf("physics", folder, "jeep", "--json", status=1)["errors"] == [error]


def test_a_wrong_call_exits_with_two(folder):
    assert "does not exist" in vf("check", "nowhere", status=2)
    assert 'did you mean "jeep"' in vf("trial", folder, "jep", status=2)
    for throttle in ("2", "nan"):
        assert "--throttle" in vf("trial", folder, "jeep", "--throttle", throttle, status=2)


def test_model_lists_the_bones(folder):
    bones = {bone["name"]: bone for bone in vf("model", folder / "models/jeep.yml", "--json")["bones"]}
    x, _, z = bones["wheel_front_left"]["position"]
    assert (x > 0, z > 0) == (True, True)
    assert "wheel_front_left" in vf("model", folder / "models/jeep.yml")


def test_physics_gives_the_resolved_figures(folder):
    report = vf("physics", folder, "jeep", "--json")
    expected = {"mode": "real", "missing_keys": [], "mass_kg": 1113, "power_kw": 44, "top_speed_kmh": 105}
    expected |= {"reference_speed_kmh": None, "drive_type": "AWD", "total_health": 250}
    assert report.items() >= expected.items()
    assert "Drive type: AWD" in vf("physics", folder, "jeep")


def test_trial_measures_the_specs_jeep_and_leaves_no_database(folder):
    trial = vf("trial", folder, "jeep", "--json")
    assert 105 * 0.99 < trial["top_speed_kmh"] <= 105
    assert trial["zero_to_50_kmh_s"] == approx(2.7, abs=0.1)
    assert trial["reverse_speed_kmh"] == approx(12, rel=0.01)
    assert trial["turn_rate_deg_s"] > 0
    assert trial["draft_m"] is None
    assert not (folder / "data").exists()


def test_trial_holds_part_throttle_and_finds_no_reverse_unless_it_is_allowed(folder):
    edit(folder, "MaxNegativeThrottle: 0.4", "MaxNegativeThrottle: 0")
    trial = vf("trial", folder, "jeep", "--throttle", "0.4", "--json")
    assert trial["top_speed_kmh"] == approx(0.4 * 105, rel=0.01)
    assert (trial["zero_to_50_kmh_s"], trial["reverse_speed_kmh"]) == (None, None)


def test_trial_takes_a_geared_engine_to_its_top_gear(corpus):
    trial = vf("trial", corpus / "vehicleframework", "small_car", "--json")
    measured = (trial["top_speed_kmh"], trial["reverse_speed_kmh"], trial["turn_rate_deg_s"])
    assert measured == approx((0.65 * 72, 0.4 * 0.2 * 72, 5 * 0.7 * 20), rel=1e-3)


def test_trial_drives_a_vehicle_whose_weapons_have_seats_of_their_own(corpus):
    trial = vf("trial", corpus / "vehicleframework", "biplane", "--json")
    assert trial["top_speed_kmh"] == approx(0.8 * 72)


def test_trial_says_when_there_is_nothing_to_drive(corpus):
    assert "cannot be driven" in vf("trial", corpus / "vehicleframework", "aa_turret")


def test_vehicles_lists_the_store(folder):
    assert vf("vehicles", folder, "--json") == {"vehicles": []}
    state = SavedState((1, 0, 0, 0), fuel=7, owner_name="Alex")
    with closing(Store(folder)) as store:
        store.run(Commit({"u": VehicleRecord("u", "jeep", "Işık 戦車", "o", "world", (1, 2, 3), state)}))
    assert vf("vehicles", folder, "--json")["vehicles"] == [
        {"uuid": "u", "type": "jeep", "name": "Işık 戦車", "owner": "Alex", "world": "world"}
        | {"x": 1, "y": 2, "z": 3, "fuel": 7}
    ]
    assert "Işık 戦車" in vf("vehicles", folder)


def test_vehicles_refuses_a_foreign_database(folder):
    (folder / DATABASE).parent.mkdir()
    (folder / DATABASE).write_text("not ours", encoding="utf-8")
    assert "left untouched" in vf("vehicles", folder, status=1)


def test_vehicles_names_a_damaged_database(folder):
    Store(folder).close()
    content = (folder / DATABASE).read_bytes()
    (folder / DATABASE).write_bytes(content[: 3 * 4096].ljust(len(content), b"\0"))
    assert "malformed" in vf("vehicles", folder, "--json", status=1)["error"]
