"""Book figures, as `vf trial` measures them from motion."""

import math
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from pytest import approx

from vehicleframework.content.loader import load_content
from vehicleframework.content.starter import BUNDLED, write_starter
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.headless.blocks import Blocks
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.hosts.trial import run_trial
from vehicleframework.hosts.trial.rig import Rig
from vehicleframework.storage.store import Store

JET = "RealMassKg 12700;RealMaxSpeedKmh 2120;RealEngineThrustKn 79.6;RealWingSpanM 9.96;RealWingAreaM2 30"
BF_109 = "RealMassKg 3280;RealEnginePowerPS 1800;RealMaxSpeedKmh 685;RealWingSpanM 9.97;RealWingAreaM2 16.4"
QUICK = ("steam_ship", "airship", "horse_cart")
STARTERS = [
    pytest.param(path.stem, marks=[pytest.mark.long] * (path.stem not in QUICK))
    for path in sorted((BUNDLED / "templates/vehicles").iterdir())
    if path.stem not in ("aa_gun", "coal_car", "passenger_car")  # They cannot be driven.
]


@pytest.fixture
def trial(tmp_path):
    write_starter(tmp_path)

    def trial(vehicle, throttle=1.0, plane="", **settings):
        (tmp_path / "packs/book/planes").mkdir(parents=True, exist_ok=True)
        (tmp_path / "packs/book/planes/plane.txt").write_text(
            f"ShortName plane;{plane}".replace(";", "\n"), "utf-8"
        )
        (tmp_path / "config.yml").write_text(f"physics: {settings}", encoding="utf-8")
        catalog = load_content(tmp_path, VOCABULARY)
        assert not catalog.errors
        return run_trial(catalog, catalog.vehicles[vehicle], throttle)

    return trial


def documented_starters():
    """The rows of the manual's table: an id, then stated and measured figures by turns."""
    manual = (Path(__file__).parents[2] / "docs/physics.md").read_text(encoding="utf-8")
    rows = re.findall(
        r"^\| `(\w+)` \|(.*)\|$", manual.partition("## The starters")[2].partition("\n## ")[0], re.M
    )
    return {
        name: [float(cell) if cell.strip() else None for cell in cells.split("|")] for name, cells in rows
    }


@pytest.mark.parametrize("vehicle", STARTERS)
def test_each_starter_does_what_the_manual_says(trial, vehicle):
    figures, result = documented_starters()[vehicle], trial(vehicle)
    measured = (result.top_speed_kmh, result.reverse_speed_kmh, result.draft_m, result.climb_rate_ms)
    for stated, documented, value in zip(figures[::2], figures[1::2], measured, strict=True):
        if stated is not None:
            assert value == approx(documented, rel=1e-3)
            assert value == approx(stated, rel=0.01 if result.takeoff_speed_kmh is None else 0.02)


@pytest.mark.long
def test_the_spitfire_at_half_scale(trial):
    measured = trial("fighter", realisticPlaneSpeedScale=0.5)
    assert measured.top_speed_kmh == approx(635 / 2, rel=0.02)
    assert 34.5 < measured.takeoff_speed_kmh < 50


@pytest.mark.long
@pytest.mark.parametrize("scale", [1.0, 0.5])
def test_the_specs_jet(trial, scale):
    measured = trial("plane", plane=JET, realisticPlaneSpeedScale=scale)
    assert measured.top_speed_kmh == approx(2120 * scale, rel=0.02)


def test_the_jeep_at_half_scale(trial):
    measured = trial("jeep", realisticGroundVehicleSpeedScale=0.5)
    assert (measured.top_speed_kmh, measured.reverse_speed_kmh) == approx((52.5, 6), rel=0.01)


@pytest.mark.long
def test_the_bf_109_on_part_throttle(trial):
    measured = trial("plane", 0.5, plane=BF_109, realisticAircraftThrottleResponse=2)
    assert measured.top_speed_kmh == approx(432, rel=0.04)


@pytest.mark.long
@pytest.mark.parametrize(("vehicle", "kmh"), [("apacheah64", 265), ("chinook", 302), ("littlebird", 282)])
def test_a_packs_helicopter_with_figures_from_a_category(trial, tmp_path, corpus, vehicle, kmh):
    shutil.copytree(corpus / "flans/modern-weapons", tmp_path / "packs/modern")
    shutil.copytree(corpus / "flans/categories", tmp_path / "categories")
    assert trial(vehicle).top_speed_kmh == approx(kmh, rel=0.05)


@pytest.fixture(scope="module")
def java_folder(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("java") / "VehicleFramework"
    shutil.copytree(corpus / "vehicleframework", folder, copy_function=shutil.copyfile)
    for path in (folder, *folder.rglob("*/")):
        path.chmod(0o755)
    return folder, load_content(folder, VOCABULARY)


@pytest.fixture
def unchanged(java_folder, tmp_path):
    folder, catalog = java_folder
    with closing(Store(tmp_path)) as store:

        def unchanged(vehicle):
            blocks = Blocks(sea=not catalog.vehicles[vehicle].states.ground)
            return Rig(HeadlessWorld(Backstage(folder, catalog, store), blocks), vehicle)

        yield unchanged


def test_the_java_plugins_locomotive_runs_on_track_at_its_speed(java_folder):
    _, catalog = java_folder
    measured = run_trial(catalog, catalog.vehicles["simple_locomotive"])
    assert (measured.top_speed_kmh, measured.reverse_speed_kmh) == approx((0.6 * 72, 0.6 * 72), rel=1e-4)


def stated_speed(folder, vehicle):
    """In blocks per tick, straight from the file."""
    components = yaml.safe_load((folder / f"vehicles/{vehicle}.yml").read_text("utf-8"))[vehicle][
        "components"
    ]
    gears = (
        [components["engine"]] if "engine" in components else components["geared_engine"]["gears"].values()
    )
    return max(gear["speed"] * gear["max"] / 100 for gear in gears)


OWN_KEYS = {
    "biplane": "SHIFT W",
    "cloudskimmer": "SPACE W",
    "gunboat": "W",
    "ironclad": "W",
    "small_car": "W",
    "torpedoboat": "W",
}


def test_no_driven_vehicle_of_the_java_plugin_is_left_out(java_folder):
    _, catalog = java_folder
    driven = {
        kind.id
        for kind in catalog.vehicles.values()
        if (kind.components.powerplant or kind.components.harness) and not kind.behaviour.train
    }
    assert driven == {*OWN_KEYS, "horse_cart"}


@pytest.mark.parametrize(("vehicle", "keys"), OWN_KEYS.items())
def test_the_java_plugins_vehicles_reach_their_stated_speeds_on_their_own_keys(
    java_folder, unchanged, vehicle, keys
):
    folder, catalog = java_folder
    rig, states = unchanged(vehicle), catalog.vehicles[vehicle].states
    assert any(rig.tick(keys).speed_kmh for _ in range(200))
    speeds = [rig.tick(keys).speed_kmh for _ in range(110)]
    assert speeds[-1] == approx(72 * stated_speed(folder, vehicle), rel=1e-3)
    assert rig.vehicle.state == ("flying" if states.flying else "ground" if states.ground else "floating")


def test_the_java_plugins_cart_keeps_pace_with_two_horses(unchanged):
    rig = unchanged("horse_cart")
    speeds = [rig.tick("W").speed_kmh for _ in range(3)]
    assert speeds[-1] == approx(72 * 0.225, rel=1e-3)


@pytest.mark.long
def test_a_trial_waits_for_the_java_plugins_biplane_to_start(java_folder):
    _, catalog = java_folder
    measured = run_trial(catalog, catalog.vehicles["biplane"])
    assert (measured.top_speed_kmh, measured.reverse_speed_kmh) == approx((57.6, 5.76), rel=0.02)
    assert measured.climb_rate_ms == approx(20 * (0.52 - 0.49), rel=0.01)
    assert 0.8 * 57.6 < measured.takeoff_speed_kmh < 57.6


def test_the_java_plugins_biplane_dives_to_its_end_without_a_pilot(unchanged):
    rig = unchanged("biplane")
    world = rig.driver.world
    rig.driver.hold("SHIFT W", seconds=10).hold("S", seconds=0.25).world.wait(1.5)
    assert rig.seen.position.y > 67
    rig.driver.press("SHIFT").button("LEFT_CLICK").press().choose("Get out")
    world.wait(0.5)
    assert rig.seen.nose.y == approx(-math.sin(math.radians(40)), abs=0.05)
    world.until(lambda: rig.vehicle.controls.fate)
    assert rig.seen.position.y < 65
