import json
import sys
from functools import cache

import numpy as np
import pytest
import yaml
from jsonschema import Draft7Validator
from PIL import Image
from pytest import approx
from typer.testing import CliRunner

from vehicleframework.cli.app import app
from vehicleframework.content.loader import load_content
from vehicleframework.content.new_vehicle import VehicleClass
from vehicleframework.content.schema import FileKind, schema_of
from vehicleframework.content.starter import BUNDLED
from vehicleframework.game.blueprint import draw_up
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.hosts.trial import run_trial
from vehicleframework.hosts.trial.forces import forces_of
from vehicleframework.hosts.trial.rig import rigged

TOP_SPEEDS_KMH = {"car": 120, "tank": 45, "plane": 210, "helicopter": 200, "ship": 22 * 1.852}


def vf(*words, status=0):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout) if "--json" in words else result.output


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    folder = tmp_path_factory.mktemp("authoring") / "not there yet"
    for kind in VehicleClass:
        vf("new", folder, kind, kind)
    return folder, load_content(folder, VOCABULARY)


def test_new_vehicles_need_nothing_else_in_their_folder(fleet):
    assert vf("check", fleet[0], "--json") == {"vehicles": sorted(VehicleClass), "errors": [], "warnings": []}


@pytest.mark.parametrize("kind", VehicleClass)
def test_a_new_vehicle_moves_at_once(fleet, kind):
    _, catalog = fleet
    with rigged(catalog, catalog.vehicles[kind], on_pedals=True, at_sea=kind == "ship") as rig:
        moves = (rig.tick("SPACE" if kind == "helicopter" else "W") for _ in range(160))
        assert any(moved.speed_kmh > 5 or moved.climb_ms > 1 for moved in moves)


@pytest.mark.long
@pytest.mark.parametrize("kind", VehicleClass)
def test_a_new_vehicle_reaches_the_speed_in_its_file(fleet, kind):
    measured = vf("trial", fleet[0], kind, "--json")
    assert measured["top_speed_kmh"] == approx(TOP_SPEEDS_KMH[kind], rel=0.03)
    assert (measured["zero_to_50_kmh_s"] or 0) < 6
    assert kind != "tank" or measured["weapons"]["main_gun"]["damage"] == 150


@pytest.mark.parametrize("id", ["../up", "a/b", "a\\b", "a.b", "", "9lives", "NUL", "null", "x" * 33, "a\n"])
def test_an_id_cannot_name_a_path(tmp_path, id):
    assert "must be" in vf("new", tmp_path / "folder", "car", id, status=2)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("vehicles/mine.yml", "# Mine"),
        ("models/old/Mine.bbmodel", "{}"),
        ("ammunition/shells.yml", "mine_shell: {damage: 1}"),
        ("vehicles/all.yml", "mine: {model: a, skins: {a: {model: b}}, physics: {Mass: 1}}"),
        ("vehicles/all.yml", "other: {model: a, skins: {a: {model: mine}}, physics: {Mass: 1}}"),
    ],
)
def test_new_replaces_and_hides_nothing(tmp_path, name, text):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text(text, encoding="utf-8")
    before = files_in(tmp_path)
    assert "already" in vf("new", tmp_path, "tank", "Mine", status=2)
    assert files_in(tmp_path) == before


def test_new_leaves_nothing_when_it_cannot_write_everything(tmp_path):
    (tmp_path / "vehicles").write_text("in the way", encoding="utf-8")
    vf("new", tmp_path, "car", "mine", status=2)
    assert list(files_in(tmp_path)) == [tmp_path / "vehicles"]


@cache
def validator(kind):
    return Draft7Validator(schema_of(FileKind(kind)))


def faults(kind, text):
    """JSON's keys are text, as an editor has them."""
    document = json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    return [error.message for error in validator(kind).iter_errors(document)]


def invalid_among(folder, homes):
    found = {path: kind for kind, pattern in homes.items() for path in folder.glob(pattern)}
    assert set(found.values()) == set(homes)
    checked = ((path.name, faults(kind, path.read_bytes())) for path, kind in found.items())
    return {name: messages for name, messages in checked if messages}


SHARED_HOMES = {
    "ammunition": "ammunition/*.yml",
    "weapon": "templates/weapons/*.yml",
    "death": "templates/death/*.yml",
    "armor": "templates/[ar]*/*.yml",
}


def test_the_starters_and_new_vehicles_fit_the_schemas(fleet):
    homes = {"vehicle": "templates/vehicles/*.yml", "model": "templates/models/[jt]*.yml"}
    homes |= {"config": "data/config.yml", "fuel": "data/fuel.yml", "trains": "data/trains.yml"}
    assert invalid_among(BUNDLED, SHARED_HOMES | homes | {"engine": "data/engines.yml"}) == {}
    assert invalid_among(fleet[0], {"vehicle": "vehicles/*", "model": "models/*"}) == {}


def test_the_java_plugins_files_fit_the_schemas(corpus):
    homes = {"vehicle": "vehicles/*.yml", "config": "config.yml", "fuel": "fuel.yml", "trains": "trains.yml"}
    misindented = "Additional properties are not allowed ('flame', 'spark' were unexpected)"
    invalid = invalid_among(corpus / "vehicleframework", SHARED_HOMES | homes)
    assert invalid == {"clusterbomb.yml": [misindented]}  # The loader warns of it too.


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("towing:", "towng:"),
        ("fuel-capacity", "fuel-capacty"),
        ("RealMassKg", "RealMasKg"),
        ("HOTBAR_8", "HOTBAR8"),
        ("BRAKE", "BREAK"),
        ("health: 150", "health: 0"),
        ("1113", "heavy"),
    ],
)
def test_a_slip_does_not_fit_the_schema(right, wrong):
    text = (BUNDLED / "templates/vehicles/jeep.yml").read_text(encoding="utf-8")
    assert len(faults("vehicle", text.replace(right, wrong))) == 1


def test_schema_prints_a_valid_schema():
    Draft7Validator.check_schema(json.loads(vf("schema", "model")))
    assert "VehicleType" in json.loads(vf("schema"))["definitions"]


@pytest.mark.parametrize("kind", VehicleClass)
def test_thrust_meets_drag_at_the_top_speed(fleet, kind):
    forces = forces_of(draw_up(fleet[1], fleet[1].vehicles[kind]).physics)
    meeting_kmh = forces.speed_kmh[forces.thrust_kn >= forces.drag_kn].max()
    assert meeting_kmh == approx(TOP_SPEEDS_KMH[kind], rel=0.01)


@pytest.mark.long
@pytest.mark.parametrize(
    ("kind", "speed_kmh", "share"), [("car", 60, 1), ("ship", 25, 1), ("plane", 205, 0.85)]
)
def test_thrust_less_drag_is_the_acceleration_of_a_trial(fleet, kind, speed_kmh, share):
    """A plane's velocity closes on the one that its forces give by at most 85% a tick."""
    _, catalog = fleet
    physics = draw_up(catalog, catalog.vehicles[kind]).physics
    forces, speeds = (
        forces_of(physics),
        np.array(run_trial(catalog, catalog.vehicles[kind]).speeds_kmh),
    )
    tick = np.flatnonzero(speeds < speed_kmh)[-1]
    spare_kn = np.interp(speeds[tick], forces.speed_kmh, forces.thrust_kn - forces.drag_kn)
    assert (speeds[tick + 1] - speeds[tick]) / 3.6 * 20 == approx(
        share * 1000 * spare_kn / physics.mass_kg, rel=0.05
    )


def test_a_plot_without_matplotlib_says_what_to_install(fleet, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert '".[plot]"' in vf("trial", fleet[0], "car", "--plot", tmp_path / "car.png", status=2)


@pytest.mark.long
def test_a_plot_is_a_png_with_thrust_and_drag(fleet, tmp_path):
    pytest.importorskip("matplotlib", reason="the plot extra is not installed")
    vf("trial", fleet[0], "tank", "--plot", tmp_path / "tank.png")
    with Image.open(tmp_path / "tank.png", formats=["PNG"]) as image:
        colours = {colour for _, colour in image.convert("RGB").getcolors(2**24)}
    assert {(0x1F, 0x77, 0xB4), (0xFF, 0x7F, 0x0E)} <= colours
