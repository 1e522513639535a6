import math
from dataclasses import replace

import pytest
from pytest import approx

from physics.garage import body, vehicle
from physics.proving_ground import AT_THE_WHEEL
from physics.shipyard import (
    AMPHIBIAN,
    BOAT,
    CRUISER,
    LAUNCH,
    SURFACE,
    box,
    defined,
    flood,
    launch,
    measure_kmh,
    run,
    settle,
    wheels,
)
from vehicleframework.content.figures import Kind

PLANE_FILED = replace(LAUNCH, kind=Kind.PLANE, drive_type=None)
LEGACY_KMH = 0.32 * 72 * 0.08 * 0.98 / (1 - 0.92 * 0.98)
"""Afloat, for each unit of `MaxThrottleInWater`."""


def test_hulls_settle_at_their_waterlines_and_stay_put_when_woken(world):
    forced = {"force_legacy_vehicle_physics": True}
    section = {"FloatOnWater": True, "RealDraftM": 0.7, "Buoyancy": 0.1}
    cases = [
        (defined(LAUNCH), 1.5),
        (defined(CRUISER), 7.2),
        (defined(PLANE_FILED), 1.5),
        (defined(PLANE_FILED, settings=forced), 1.5),
        (defined(LAUNCH, parts={"core": box(2, 2, 6, at=(0, 0.5, 0))}, wheels=wheels(1, 4)), 2),
        (vehicle(physics=section, model=body(), states={"floating": {}}), 0.7),
        (defined(LAUNCH, settings=forced), 0),
        (defined(LAUNCH, parts={"bow": box(2, 2, 6)}), 0),
        (defined(AMPHIBIAN), 0),
        (defined(AMPHIBIAN, float_offset=-1.2), 1.2),
        (defined(AMPHIBIAN, float_offset=0.5), -0.5),
    ]
    flood(world)
    fleet = [(world.spawn(hull, at=(0, y, 0)), under) for hull, under in cases for y in (52, 64, 70)]
    settle(world)
    assert [SURFACE - hull.y for hull, _ in fleet] == approx([under for _, under in fleet], abs=1e-4)

    for hull, _ in fleet:
        world.motion.add(hull.handle, "world", hull.resolved, world.motion.remove(hull.handle), AT_THE_WHEEL)
    step = world.tick()
    assert (step.handles.size, len(step.settled)) == (0, len(fleet))
    assert list(step.states.values()) == ["floating"] * len(fleet)


def test_buoyancy_sets_how_fast_a_sunken_hull_rises(world):
    flood(world)
    kinds = [
        defined(BOAT, buoyancy=0.05),
        defined(BOAT, buoyancy=9),
        defined(BOAT, buoyancy=0.02, kind=Kind.PLANE, wheels=wheels(1, 4)),
        defined(BOAT, buoyancy=0.03, settings={"force_legacy_vehicle_physics": True}),
    ]
    fleet = [world.spawn(kind, at=(0, 40, 0)) for kind in kinds]
    run(world, 30)
    before = [hull.y for hull in fleet]
    world.tick()
    rises = [hull.y - y for hull, y in zip(fleet, before, strict=True)]
    assert rises == approx([0.05, 0.25, 4 * 0.02, 0.12], abs=1e-4)


def test_a_dinghy_asks_for_all_the_water_that_it_senses(world):
    launch(flood(world), defined(BOAT, parts={"core": box(0.5, 0.3, 1)}), draft=-0.2 - 1 / 9)
    assert {(-1, 3, -1), (0, 5, 0)} <= world.tick().reach[0]


def test_a_hull_under_ice_rests_against_it(world):
    flood(world).fill((-20, 63, -20), (20, 63, 20), "ice")
    trapped = world.spawn(defined(LAUNCH), at=(0, 58, 0))
    trapped.park()
    assert (trapped.y, trapped.fits) == (approx(61), True)


def test_cruiser_makes_its_32_knots_at_its_draft(world):
    flood(world)
    fleet = [launch(world, defined(CRUISER, kind=kind), draft=7.2) for kind in (Kind.VEHICLE, Kind.PLANE)]
    for ship in fleet:
        ship.press(lever=1)
    run(world, 1560)
    for ship, kmh in zip(fleet, measure_kmh(world, fleet), strict=True):
        assert 32 * 0.99 < kmh / 1.852 <= 32
        assert SURFACE - ship.y == approx(7.2, abs=0.05)


def test_speeds_afloat(world):
    halved_plane = {"realistic_plane_speed_scale": 0.5}
    halved_ground = {"realistic_ground_vehicle_speed_scale": 0.5}
    cases = [
        (defined(LAUNCH), 1, 36),
        (defined(LAUNCH), -1, 18),
        (defined(LAUNCH, max_reverse_speed_kmh=5), -1, 5),
        (defined(LAUNCH, settings=halved_ground), 1, 18),
        (defined(LAUNCH, settings=halved_plane), 1, 36),
        (defined(PLANE_FILED), -1, 0.4 * 36),
        (defined(PLANE_FILED, settings=halved_plane), 1, 18),
        (defined(PLANE_FILED, settings=halved_ground), 1, 36),
        (defined(PLANE_FILED, settings={"max_plane_speed_kmh": 20, "max_vehicle_speed_kmh": 10}), 1, 20),
        (defined(PLANE_FILED, settings={"force_legacy_plane_physics": True}), 1, 0.5 * LEGACY_KMH),
        (defined(PLANE_FILED, draft_m=None), 1, 0.5 * LEGACY_KMH),
        (defined(BOAT, max_throttle_in_water=2), 1, 2 * LEGACY_KMH),
    ]
    flood(world)
    fleet = [launch(world, hull).press(pedal=way) for hull, way, _ in cases]
    run(world, 200)
    expected = [kmh for _, _, kmh in cases]
    assert measure_kmh(world, fleet) == approx(expected, rel=0.01)
    stated = [hull.top_speed_kmh if way > 0 else hull.reverse_speed_kmh for hull, way, _ in cases]
    assert stated == approx(expected)


def test_a_screw_loses_no_traction(world):
    ship = launch(flood(world), defined(CRUISER, drive_type=None), draft=7.2, throttle=1)
    assert ship.run(1)[0].speed_ms == approx(132_000 * 735.49875 / 19_050_000 / 20)


@pytest.mark.parametrize("kind", [Kind.VEHICLE, Kind.PLANE])
def test_a_hull_turns_at_its_rate_under_way(world, kind):
    hull = defined(LAUNCH, kind=kind, turn_rate_deg_s=6)
    ship = launch(flood(world), hull, speed_ms=10, throttle=1, steering=1)
    ship.run(40, steer=1)
    assert -ship.yaw == approx(12, rel=0.02)


def test_amphibians_drive_into_a_lake_and_out_of_it(world):
    for depth in range(1, 5):
        world.fill((-40, 64 - depth, 2 + 2 * depth), (40, 63, 36 - 2 * depth), "water")
    real = {"mass_kg": 1000, "power_kw": 40, "max_speed_kmh": 18}
    cases = [({"max_throttle_in_water": 1}, 0), ({"draft_m": 0.6, **real}, 0.6), (real, 0)]
    fleet = [world.spawn(defined(AMPHIBIAN, **keys), throttle=1) for keys, _ in cases]
    news, midway = [], {}
    for _ in range(200):
        news += world.tick().states.items()
        midway |= {duck.handle: SURFACE - duck.y for duck in fleet if 20 < duck.z < 22}
    for duck, (_, draft) in zip(fleet, cases, strict=True):
        assert [state for handle, state in news if handle == duck.handle] == ["ground", "floating", "ground"]
        assert midway[duck.handle] == approx(draft, abs=0.05)
        assert (duck.y, duck.z > 38) == (approx(64), True)


def test_a_boat_stops_at_the_shore_and_backs_off(world):
    flood(world).fill((-40, 40, 10), (40, 63, 60), "sand")
    fleet = [launch(world, defined(hull, wheel_step_height=2), throttle=1) for hull in (BOAT, LAUNCH)]
    run(world, 120)
    assert [boat.z for boat in fleet] == approx([7, 7], abs=0.01)
    for boat in fleet:
        boat.press(brake=True)
    run(world, 40)
    for boat in fleet:
        boat.press(pedal=-1)
    run(world, 90)
    assert max(boat.z for boat in fleet) < 3


def test_a_beached_boat_crawls_only_toward_the_water(world):
    flood(world, start=2)
    hull = defined(LAUNCH)
    inland = world.spawn(hull, at=(0, 64, -10), throttle=1).press(steer=1)
    uphill = world.spawn(hull, yaw=180, throttle=1)
    backing = world.spawn(hull, yaw=180, throttle=-1)
    run(world, 40)
    assert measure_kmh(world, [inland, uphill, backing]) == approx([0, 0, 3.6])
    assert (inland.z, inland.yaw, uphill.z) == (-10, 0, 0)
    run(world, 140)
    assert (backing.y, backing.z > 10) == (approx(SURFACE - 1.5, abs=0.05), True)


def test_a_drifting_hull_only_loses_speed(world):
    boat = launch(flood(world), defined(LAUNCH), speed_ms=8, steering=1)
    speeds = [math.hypot(state.speed_ms, state.slip_ms) for state in boat.run(110, steer=1, powered=False)]
    assert (speeds == sorted(speeds, reverse=True), speeds[-1]) == (True, 0)
