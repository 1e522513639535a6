import pytest
from pytest import approx

from physics.garage import JEEP, body, car, geared_car, jeep, vehicle
from vehicleframework.content.loader import load_content
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.physics.resolver import resolve


def test_jeep():
    resolved = jeep({"MaxNegativeThrottle": 0.3})
    assert (resolved.mode, resolved.propulsion, resolved.missing_keys) == ("real", "real", ())
    assert (resolved.top_speed_kmh, resolved.reverse_speed_kmh, resolved.reference_speed_kmh) == (
        105,
        12,
        None,
    )
    assert (resolved.mass_kg, resolved.power_kw, resolved.drive_type) == (1113, 44, "AWD")
    assert not resolved.drive_type_inferred
    assert resolved.full_power_slope_deg == approx(27.07, abs=0.01)


def test_geometry():
    resolved = jeep()
    assert (resolved.length_m, resolved.width_m, resolved.height_m) == approx((3.4, 1.6, 1.2))
    assert (resolved.wheelbase_m, resolved.track_m) == approx((2.2, 1.4))
    assert jeep(ground={"ground_probes": ["nowhere"]}).wheelbase_m is None


@pytest.mark.parametrize("key", ["RealMassKg", "RealEnginePowerKw", "RealMaxSpeedKmh"])
def test_profile_is_all_or_nothing(key):
    resolved = vehicle(physics={name: value for name, value in JEEP.items() if name != key})
    assert (resolved.mode, resolved.propulsion, resolved.missing_keys) == ("overrides", "legacy", (key,))


@pytest.mark.parametrize(
    ("physics", "mode"),
    [
        ({"RealMassKg": 900}, "legacy"),
        ({"RealTurnRateDegPerSec": 12}, "legacy"),
        ({"RealTurnRateDegPerSec": 12, "Tank": True}, "overrides"),
        ({"RealTurnRateDegPerSec": 12, "RealMaxSpeedKmh": 40}, "overrides"),
    ],
)
def test_only_a_figure_with_an_effect_is_an_override(physics, mode):
    assert vehicle(physics=physics).mode == mode


@pytest.mark.parametrize(
    ("key", "drive_type"),
    [
        ("Tank", "TRACKED"),
        ("FourWheelDrive", "AWD"),
        ("UseRealisticAcceleration", "RWD"),
    ],
)
def test_drive_type_is_inferred(key, drive_type):
    resolved = vehicle(physics={key: True})
    assert (resolved.drive_type, resolved.drive_type_inferred) == (drive_type, True)


def test_reverse_without_a_real_figure_follows_the_throttles():
    assert jeep({"RealMaxReverseSpeedKmh": None, "MaxNegativeThrottle": 0.2}).reverse_speed_kmh == approx(21)


def test_scale_touches_only_speeds():
    resolved = jeep({"MaxNegativeThrottle": 1}, settings={"realistic_ground_vehicle_speed_scale": 0.5})
    assert (resolved.top_speed_kmh, resolved.reverse_speed_kmh, resolved.speed_scale) == (52.5, 6, 0.5)
    assert (resolved.mass_kg, resolved.power_kw) == (1113, 44)


def test_health_is_normalized_on_request_even_under_forced_legacy():
    parts = {"hull": {"health": 300}, "engine": {"health": 100}}
    assert jeep(components=parts).health == {"hull": 300, "engine": 100}
    settings = {"force_legacy_vehicle_physics": True}
    resolved = jeep({"UseRealisticVehicleHealth": True}, components=parts, settings=settings)
    assert (resolved.mode, resolved.forced_legacy) == ("legacy", True)
    assert (resolved.total_health, resolved.health["engine"]) == approx((537, 537 / 4), abs=0.1)


def test_engines_report_their_speeds():
    assert (geared_car().top_speed_kmh, geared_car().reverse_speed_kmh) == approx((46.8, 5.76))
    limited = car(1, settings={"max_vehicle_speed_kmh": 50, "realistic_ground_vehicle_speed_scale": 0.1})
    assert (limited.top_speed_kmh, limited.speed_scale, limited.drive_type) == (50, 1, None)


@pytest.mark.parametrize(
    "sections",
    [
        {"states": {}},
        {"behaviour": {"vector": "fl.fl"}},
        {"behaviour": {"vector": "fl.twin"}, "model": body(twin=(0.7, 0, 1.1))},
    ],
)
def test_without_propulsion_it_still_falls_and_rests(world, sections):
    dropped = world.spawn(car(**sections), at=(0, 67, 0))
    assert (dropped.resolved.propulsion, dropped.resolved.top_speed_kmh) == ("none", None)
    dropped.park(lever=1)
    assert dropped.state.position == (0, 64, 0)


def test_every_vehicle_of_the_corpus_resolves_and_rests(corpus, world):
    catalog = load_content(corpus / "vehicleframework", VOCABULARY)
    fleet = {
        name: world.spawn(resolve(kind, catalog.model_of(kind), catalog.config.physics), at=(0, 66, 0))
        for name, kind in catalog.vehicles.items()
    }
    fleet["small_car"].run(20)
    assert len(world.last.settled) == 12
    assert fleet["small_car"].resolved.propulsion == "geared_engine"
    assert fleet["fixed_artillery"].resolved.propulsion == "none"
