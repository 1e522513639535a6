"""Flooding and the three deaths, for vehicles with and without `physics:`."""

from dataclasses import replace

import pytest
from pytest import approx

from physics.craft.boatyard import airship, biplane, in_flight, is_smashed, per_tick, ship
from physics.garage import car, jeep
from physics.shipyard import BOAT, LAUNCH, MECHA, SURFACE, defined, flood, launch
from vehicleframework.content.figures import Figures, FlightMode, Kind
from vehicleframework.content.scripts import DeathKind

PLANE = Figures(
    kind=Kind.PLANE, mass_kg=3000, power_kw=1000, max_speed_kmh=200, wing_span_m=11, wing_area_m2=22
)
HELICOPTER = Figures(kind=Kind.PLANE, flight_mode=FlightMode.HELICOPTER)
FULL_AHEAD = {"lever": 1, "pedal": 1, "steer": 1, "pitch": 1, "climb": 1}

hulls = pytest.mark.parametrize(
    ("build", "draft"),
    [
        (ship, 0.8),
        pytest.param(airship, 0.8, marks=pytest.mark.long),
        (lambda: defined(LAUNCH), 1.5),
        pytest.param(lambda: defined(replace(LAUNCH, epic_ship=True)), 1.5, marks=pytest.mark.long),
    ],
    ids=["ship", "airship", "launch", "epic"],
)
aircraft = pytest.mark.parametrize(
    "build",
    [
        biplane,
        pytest.param(airship, marks=pytest.mark.long),
        lambda: defined(PLANE),
        pytest.param(lambda: defined(HELICOPTER), marks=pytest.mark.long),
    ],
    ids=["biplane", "airship", "plane", "helicopter"],
)


def at_speed(world, resolved, y):
    return in_flight(world, resolved, y=y, throttle=0, velocity_ms=(0, 0, 7), speed_ms=7)


@hulls
def test_a_flooding_hull_settles_and_rises_when_drained(world, build, draft):
    hull = launch(flood(world), build(), draft)
    hull.run(25, flooding=0.5)
    assert per_tick(hull)[1] == approx(-0.005, rel=1e-3)
    hull.park(flooding=1)
    assert hull.y == approx(SURFACE - draft - 1.2)
    hull.park()
    assert hull.y == approx(SURFACE - draft)


@hulls
def test_a_sinking_hull_goes_down_to_the_bed_without_drive(world, build, draft):
    hull = launch(flood(world, depth=3), build(), draft).press(fate=DeathKind.SINK, **FULL_AHEAD)
    assert [per_tick(hull) for _ in range(3)] == [approx((0, -0.03, 0))] * 3
    hull.park(fate=DeathKind.SINK, **FULL_AHEAD)
    assert hull.state.position == approx((0, 61, 0))


@hulls
def test_an_exploded_hull_drifts_to_a_stop_afloat(world, build, draft):
    hull = launch(flood(world), build(), draft, speed_ms=7, throttle=1)
    hull.park(fate=DeathKind.EXPLODE, **FULL_AHEAD)
    assert hull.y == approx(SURFACE - draft)
    assert 2 < hull.z < 7


@pytest.mark.parametrize("build", [car, jeep, lambda: defined(MECHA)])
@pytest.mark.parametrize("fate", [DeathKind.EXPLODE, DeathKind.SINK])
def test_a_wreck_on_land_coasts_to_a_stop(world, build, fate):
    wreck = world.spawn(build(), speed_ms=6, throttle=1)
    wreck.park(fate=fate, **FULL_AHEAD)
    assert (wreck.x, wreck.y, wreck.state.throttle) == (0, 64, 0)
    assert 2 < wreck.z < 6


@aircraft
def test_a_crash_falls_on_until_a_block_is_within_reach(world, build):
    falling = at_speed(world, build(), y=72)
    assert is_smashed(falling, 60, fate=DeathKind.CRASH, **FULL_AHEAD)
    assert 64 <= falling.y + falling.resolved.hull.low[1] < 65
    assert (falling.x, falling.pitch) == (0, 0)
    assert falling.z > 5


@aircraft
def test_a_crash_ends_at_water(world, build):
    falling = at_speed(flood(world), build(), y=68)
    assert is_smashed(falling, 60, fate=DeathKind.CRASH)
    assert 62 < falling.y < 64


@pytest.mark.parametrize("build", [jeep, lambda: defined(BOAT)])
def test_a_crash_on_the_ground_ends_at_once(world, build):
    assert is_smashed(world.spawn(build()), 1, fate=DeathKind.CRASH)


def test_terrain_that_is_late_ends_no_crash(world):
    world.withheld = lambda section: section[1] < 5
    assert not is_smashed(at_speed(world, biplane(), y=90), 40, fate=DeathKind.CRASH)


@aircraft
def test_an_exploded_aircraft_falls_and_comes_to_rest(world, build):
    wreck = at_speed(world, build(), y=70)
    wreck.park(fate=DeathKind.EXPLODE, **FULL_AHEAD)
    assert (wreck.y, wreck.state.airborne) == (approx(64), False)


@aircraft
def test_a_sinking_aircraft_sinks_as_slowly(world, build):
    sinking = at_speed(world, build(), y=70).press(fate=DeathKind.SINK, **FULL_AHEAD)
    assert per_tick(sinking)[1] == approx(-0.03)
