"""Book figures, as `vf trial` measures them from motion."""

import shutil

import pytest
from pytest import approx

from vehicleframework.content.loader import load_content
from vehicleframework.content.starter import write_starter
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.hosts.trial import run_trial

JET = "RealMassKg 12700;RealMaxSpeedKmh 2120;RealEngineThrustKn 79.6;RealWingSpanM 9.96;RealWingAreaM2 30"
BF_109 = "RealMassKg 3280;RealEnginePowerPS 1800;RealMaxSpeedKmh 685;RealWingSpanM 9.97;RealWingAreaM2 16.4"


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
        return run_trial(tmp_path, catalog, catalog.vehicles[vehicle], throttle)

    return trial


@pytest.mark.parametrize("scale", [1.0, 0.5])
def test_the_spitfire(trial, scale):
    measured = trial("fighter", realisticPlaneSpeedScale=scale)
    assert measured.top_speed_kmh == approx(635 * scale, rel=0.02)
    assert 34.5 < measured.takeoff_speed_kmh < 50


def test_the_jet_at_half_scale(trial):
    assert trial("plane", plane=JET, realisticPlaneSpeedScale=0.5).top_speed_kmh == approx(1060, rel=0.02)


def test_the_jeep_at_half_scale(trial):
    measured = trial("jeep", realisticGroundVehicleSpeedScale=0.5)
    assert (measured.top_speed_kmh, measured.reverse_speed_kmh) == approx((52.5, 6), rel=0.01)


def test_the_bf_109_on_part_throttle(trial):
    measured = trial("plane", 0.5, plane=BF_109, realisticAircraftThrottleResponse=2)
    assert measured.top_speed_kmh == approx(432, rel=0.04)


def test_the_tank(trial):
    measured = trial("tank")
    assert (measured.top_speed_kmh, measured.turn_rate_deg_s) == approx((40, 24), rel=0.01)


def test_the_helicopter(trial):
    measured = trial("helicopter")
    assert (measured.top_speed_kmh, measured.climb_rate_ms) == approx((204, 8.1), rel=0.05)


def test_the_torpedo_boat(trial):
    measured = trial("torpedo_boat")
    assert measured.top_speed_kmh == approx(41 * 1.852, rel=0.01)
    assert measured.draft_m == approx(1.07, abs=0.05)


def test_the_pushed_gun(trial):
    assert trial("field_gun").top_speed_kmh == approx(4)


@pytest.mark.parametrize(("vehicle", "kmh"), [("apacheah64", 265), ("chinook", 302), ("littlebird", 282)])
def test_a_packs_helicopter_with_figures_from_a_category(trial, tmp_path, corpus, vehicle, kmh):
    shutil.copytree(corpus / "flans/modern-weapons", tmp_path / "packs/modern")
    shutil.copytree(corpus / "flans/categories", tmp_path / "categories")
    assert trial(vehicle).top_speed_kmh == approx(kmh, rel=0.05)
