"""Resolving and driving what only a Flan's definition has: parts, wheels, a folder and an engine item."""

from dataclasses import replace

import pytest
from pytest import approx

from physics.garage import body, vehicle
from physics.shipyard import AMPHIBIAN, BOAT, LAUNCH, MECHA, box, defined, measure_kmh, run, wheels
from vehicleframework.content.figures import DriveType, Figures, Kind

TYRES = ("backleftwheel", "backrightwheel", "frontleftwheel", "frontrightwheel")
AXLES = wheels(1.4, 2.2)
CAR = Figures(
    parts={"core": box(1.2, 1, 3.4, at=(0, 0.3, 0), health=600)}
    | {name: box(0.2, 0.5, 0.5, at=wheel.position) for name, wheel in zip(TYRES, AXLES, strict=True)},
    wheels=AXLES,
)
REAL_CAR = replace(CAR, mass_kg=1113, power_kw=44, max_speed_kmh=36)
JEEP = replace(REAL_CAR, max_speed_kmh=105, drive_type=DriveType.AWD)
TANK = replace(REAL_CAR, tank=True, turn_rate_deg_s=12)
WINGS = {
    "core": box(1, 1, 6),
    "leftwing": box(5, 0.2, 2, at=(3, 2, 0)),
    "tail": box(4, 1.5, 1, at=(0, 0, -4)),
}


def test_jeep_reaches_its_top_speed_at_either_scale(world):
    scales = ({"realistic_ground_vehicle_speed_scale": scale} for scale in (1, 0.5))
    fleet = [world.spawn(defined(JEEP, settings=scale)).press(pedal=1) for scale in scales]
    run(world, 700)
    assert measure_kmh(world, fleet) == approx([105, 52.5], rel=0.01)


def test_tanks_turn_about_in_fifteen_seconds_unless_damaged(world):
    cases = [
        (defined(TANK), {}, 180),
        (defined(TANK, engine_speed=2), {}, 180),
        (defined(CAR, tank=True, turn_rate_deg_s=12, max_throttle=0), {}, 180),
        (defined(TANK), {"lefttrack": 0.01, "steering": 0.01}, 180),
        (defined(TANK), {"lefttrack": 0}, 90),
        (defined(TANK), {"lefttrack": 0, "righttrack": 0}, 0),
        (defined(TANK), {"steering": 0}, 0),
    ]
    fleet = [world.spawn(tank, steering=1).press(steer=1, parts=parts) for tank, parts, _ in cases]
    run(world, 300)
    assert [abs(tank.yaw) for tank in fleet] == approx([degrees for _, _, degrees in cases])
    assert world.last.settled == [5, 6]


def test_lost_wheels_and_tracks_cost_speed(world):
    named = wheels(1.4, 2.2, parts=("core", *TYRES[1:]))
    cases = [
        (defined(REAL_CAR), "backleftwheel", 18),
        (defined(REAL_CAR), "frontleftwheel", 36),
        (defined(REAL_CAR, four_wheel_drive=True), "frontleftwheel", 27),
        (defined(REAL_CAR, wheels=AXLES[1:]), "frontleftwheel", 24),
        (defined(REAL_CAR, wheels=named), "backleftwheel", 36),
        (defined(CAR), "backrightwheel", 21.1 / 2),
        (defined(TANK), "righttrack", 0),
    ]
    fleet = [world.spawn(car, throttle=1).press(parts={lost: 0}) for car, lost, _ in cases]
    run(world, 100)
    assert measure_kmh(world, fleet) == approx([kmh for _, _, kmh in cases], rel=0.01)


def test_a_car_without_steering_goes_straight_on(world):
    driven = world.spawn(defined(REAL_CAR), throttle=1)
    driven.run(10, steer=1, parts={"steering": 0})
    assert (driven.yaw, driven.x, driven.z > 1) == (0, 0, True)


def test_a_better_engine_multiplies_real_power(world):
    fleet = [world.spawn(defined(JEEP, engine_speed=e), speed_ms=10, throttle=1) for e in (1, 1.5)]
    world.tick()
    stock, tuned = (driven.state.speed_ms - 10 for driven in fleet)
    assert (tuned / stock, fleet[1].resolved.top_speed_kmh) == approx((1.5, 105))


def test_legacy_speeds_follow_the_engine_and_max_throttle(world):
    cases = [
        (defined(CAR, engine_speed=2), 42.2),
        (defined(CAR, engine_speed=2, push_speed_kmh=4, max_throttle=0), 4),
        (defined(CAR, max_throttle=0), 0),
    ]
    fleet = [world.spawn(car, throttle=1) for car, _ in cases]
    run(world, 30)
    assert measure_kmh(world, fleet) == approx([kmh for _, kmh in cases], abs=0.1)
    assert [car.top_speed_kmh for car, _ in cases] == approx([kmh for _, kmh in cases], abs=0.1)


@pytest.mark.parametrize(
    ("figures", "changes", "expected"),
    [
        (BOAT, {}, "ground legacy legacy RealMassKg RealEnginePowerKw RealMaxSpeedKmh RealDraftM"),
        (BOAT, {"mass_kg": 9, "draft_m": 1}, "ground overrides legacy RealEnginePowerKw RealMaxSpeedKmh"),
        (LAUNCH, {}, "ground real marine"),
        (LAUNCH, {"draft_m": None}, "ground real real RealDraftM"),
        (LAUNCH, {"float_on_water": False}, "ground real real"),
        (LAUNCH, {"kind": Kind.PLANE}, "aircraft real marine"),
        (LAUNCH, {"kind": Kind.PLANE, "draft_m": None}, "aircraft overrides legacy RealDraftM"),
        (AMPHIBIAN, {"mass_kg": 9, "power_kw": 9}, "ground legacy legacy RealMaxSpeedKmh"),
        (CAR, {"mass_kg": 9, "power_kw": 9, "draft_m": 1}, "ground legacy legacy RealMaxSpeedKmh"),
        (MECHA, {}, "other legacy mecha"),
        (MECHA, {"max_speed_kmh": 9, "mass_kg": 9, "power_kw": 9}, "other overrides mecha"),
    ],
)
def test_activation(figures, changes, expected):
    resolved = defined(figures, **changes)
    assert [resolved.category, resolved.mode, resolved.propulsion, *resolved.missing_keys] == expected.split()


@pytest.mark.parametrize("changes", [{"parts": WINGS}, {"wing_span_m": 9}, {"placeable_on_land": True}])
def test_a_seaplane_is_not_a_ship(changes):
    seaplane = defined(BOAT, kind=Kind.PLANE, **changes)
    assert (seaplane.floats, seaplane.flotation.boat, seaplane.handling) == (True, False, None)


def test_a_ship_needs_no_ground_state():
    assert vehicle(physics={"FloatOnWater": True}, states={"floating": {}}).propulsion == "legacy"


def test_what_the_report_shows():
    jeep, fast, ship = defined(CAR), defined(JEEP, max_speed_kmh=216), defined(LAUNCH)
    assert (jeep.width_m, jeep.height_m, jeep.length_m) == approx((1.2, 1, 3.4))
    assert (jeep.track_m, jeep.wheelbase_m) == approx((1.4, 2.2))
    assert (jeep.movement_clamp, jeep.wheel_look_ahead, jeep.floats, jeep.draft_m) == (8, 1.5, False, None)
    assert (fast.movement_clamp, fast.wheel_look_ahead, fast.marine_missing_keys) == (32, 3, ("RealDraftM",))
    assert (ship.floats, ship.can_float, ship.draft_m, ship.marine_missing_keys) == (True, True, 1.5, ())


def test_the_solid_body_holds_the_wheels_and_leaves_out_the_wings():
    car, plane = defined(CAR).hull, defined(CAR, kind=Kind.PLANE, parts=WINGS).hull
    assert (*car.low, *car.high, *car.wheels_high) == approx((-0.8, 0, -1.7, 0.8, 1.3, 1.7, 0.7, 1.1))
    assert (*plane.low, *plane.high) == approx((-0.95, 0, -4.5, 0.95, 1.5, 3))
    drawn = defined(CAR, kind=Kind.PLANE, parts={}, model=body(width=11)).hull
    assert (drawn.low[0], drawn.high[0]) == approx((-0.95, 0.95))


@pytest.mark.parametrize(
    ("parts", "shares"),
    [
        ({"core": (3, 1), "turret": (1, 9), "seat": (0, 9)}, {"core": 0.75, "turret": 0.25}),
        ({"core": (0, 1), "turret": (0, 9)}, {"core": 0.1, "turret": 0.9}),
        ({"core": (0, 0), "turret": (0, 0)}, {"core": 0.5, "turret": 0.5}),
        ({}, {"core": 1}),
    ],
)
def test_normalized_health_is_shared_by_health_then_volume_then_evenly(parts, shares):
    boxes = {name: box(1, 1, volume, health=health) for name, (health, volume) in parts.items()}
    resolved = defined(JEEP, parts=boxes, use_realistic_vehicle_health=True)
    assert resolved.health == approx({name: 537 * share for name, share in shares.items()}, abs=0.1)


def test_without_a_mass_authored_health_stays():
    resolved = defined(CAR, use_realistic_vehicle_health=True)
    assert (resolved.health["core"], resolved.total_health, resolved.health_normalized) == (600, 1000, False)
    assert defined(Figures()).health == {"core": 100}
