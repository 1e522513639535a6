import math
from itertools import pairwise

import pytest
from pytest import approx

from physics.garage import jeep, vehicle
from physics.proving_ground import World
from vehicleframework.geometry.rotations import rotate

TANK = {"Tank": True, "RealTurnRateDegPerSec": 12, "DriveType": "Tracked"}


def seconds_to(kmh, states):
    return next(tick for tick, state in enumerate(states, 1) if state.speed_ms * 3.6 >= kmh) / 20


def test_jeep_from_rest_to_top_speed(world):
    states = world.spawn(jeep()).run(700, pedal=1)
    assert seconds_to(50, states) == approx(2.7, abs=0.1)
    assert seconds_to(100, states) == approx(19.4, abs=0.2)
    assert 105 * 0.99 < (states[-1].position[2] - states[-2].position[2]) * 72 <= 105
    assert max(state.speed_ms for state in states) * 3.6 <= 105


@pytest.mark.parametrize(("gate", "kmh"), [(0, 0), (0.1, -12), (2, -12)])
def test_jeep_reverses_only_once_allowed(world, gate, kmh):
    driven = world.spawn(jeep({"MaxNegativeThrottle": gate}))
    driven.run(45, pedal=-1)
    assert driven.kmh == approx(kmh)


def test_reverse_pedal_brakes_waits_then_engages(world):
    driven = world.spawn(jeep({"MaxNegativeThrottle": 1}), speed_ms=10, throttle=-1)
    speeds = [state.speed_ms for state in driven.run(45, pedal=-1)]
    assert speeds[19] == approx(10 - (1.5 + 6))
    slow = next(tick for tick, speed in enumerate(speeds) if speed <= 0.5)
    assert speeds[slow + 8] == 0
    assert speeds[slow + 9] == approx(-12 / 20 * (1 / 20) ** 2)


def test_lever_sweeps_in_39_ticks(world):
    throttles = [state.throttle for state in world.spawn(jeep()).run(40, lever=1)]
    assert (throttles[0], throttles.index(1) + 1) == (0.005, 39)


def test_lever_setting_holds_its_share_of_top_speed(world):
    driven = world.spawn(jeep(), throttle=0.2)
    driven.run(40)
    assert driven.kmh == approx(21)


def test_lever_restarts_its_sweep_at_neutral(world):
    states = world.spawn(jeep({"MaxNegativeThrottle": 1}), throttle=0.5).run(35, lever=-1)
    assert next(state.throttle for state in states if state.throttle < 0) == -0.005


def test_pedal_fades_ten_ticks_after_release(world):
    driven = world.spawn(jeep())
    driven.run(10, pedal=1)
    assert [state.throttle for state in driven.run(12)[9:]] == approx([0.5, 0.486, 0.472])


def test_a_released_pedal_gains_no_speed(world):
    driven = world.spawn(jeep())
    speeds = [driven.run(20, pedal=1)[-1].speed_ms, *(state.speed_ms for state in driven.run(40))]
    assert speeds == sorted(speeds, reverse=True)


def test_a_jeep_that_is_braked_to_a_stop_stays_there_when_the_brake_is_let_go(world):
    driven = world.spawn(jeep({"MaxNegativeThrottle": 1}))
    driven.run(60, pedal=-1)
    braked = driven.run(10, brake=True)[-1]
    assert (braked.speed_ms, braked.throttle < 0) == (0, True)
    assert driven.run(20)[-1].position == braked.position


def test_braking_modifier_speeds_the_pedal_toward_neutral(world):
    assert world.spawn(jeep({"BrakingModifier": 3}), throttle=1).run(2, pedal=-1)[-1].throttle == approx(0.7)


@pytest.mark.parametrize(
    ("physics", "controls", "loss_ms2"),
    [
        ({}, {}, 1.5),
        (TANK, {}, 4),
        ({}, {"driven": False}, 6),
        ({}, {"powered": False, "pedal": 1}, 6),
        ({}, {"brake": True, "pedal": 1}, 7.5),
    ],
)
def test_slowing(world, physics, controls, loss_ms2):
    assert world.spawn(jeep(physics), speed_ms=15).run(10, **controls)[-1].speed_ms == approx(
        15 - loss_ms2 / 2
    )


def test_damage_caps_the_demand(world):
    assert world.spawn(jeep()).run(20, pedal=1, engine_health=0.25)[-1].throttle == 0.25


@pytest.mark.parametrize(
    ("ground", "drive", "share"),
    [("sand", "RWD", 0.85), ("sand", "AWD", 0.895), ("mud", "Tracked", 0.84), ("ice", "RWD", 1)],
)
def test_surface_sets_the_speed(ground, drive, share):
    driven = World(ground=ground).spawn(jeep({"DriveType": drive}), throttle=0.1)
    driven.run(15)
    assert driven.kmh == approx(10.5 * share)


@pytest.mark.parametrize(("enabled", "ms2"), [(True, 0.85 * 0.3 * 44000 / (105 / 72) / 1113), (False, 12)])
def test_ice_limits_the_launch(enabled, ms2):
    slipping = jeep({"DriveType": "RWD"}, settings={"enable_surface_traction": enabled})
    assert World(ground="ice").spawn(slipping, throttle=1).run(1)[0].speed_ms == approx(ms2 / 20)


def test_water_limits_the_launch(world):
    world.fill((-9, 64, -9), (9, 64, 9), "water")
    assert world.spawn(jeep(), throttle=1).run(1)[0].speed_ms == approx(0.35 * 44000 / (105 / 72) / 1113 / 20)


@pytest.mark.parametrize(("run", "yaw", "share"), [(4, 0, 1), (1, 0, 0.28), (1, 180, 0.45)])
def test_slope_sets_the_speed(world, run, yaw, share):
    world.hill(run, height=40, start=2)
    driven = world.spawn(jeep(), at=(0, 104, 43) if yaw else (0, 64, 0), yaw=yaw, throttle=0.3)
    driven.run(110)
    assert driven.kmh == approx(31.5 * share, rel=0.08)


def test_tank_pivots_at_its_turn_rate(world):
    driven = world.spawn(jeep(TANK), steering=1)
    driven.run(40, steer=1)
    assert (driven.yaw, driven.x, driven.z) == approx((-24, 0, 0))


@pytest.mark.parametrize("controls", [{"brake": True}, {"powered": False}])
def test_tank_cannot_pivot_braked_or_dead(world, controls):
    assert world.spawn(jeep(TANK)).park(steer=1, **controls) == 1


def test_steering_builds_up(world):
    assert world.spawn(jeep(TANK)).run(7, steer=1)[-1].steering == approx(0.52, abs=0.005)


@pytest.mark.parametrize("speed_ms", [0, 7, -3])
def test_wheels_turn_in_proportion_to_speed(world, speed_ms):
    driven = world.spawn(jeep({"RealTurnRateDegPerSec": 90}), speed_ms=speed_ms, steering=1)
    driven.run(1, steer=1)
    assert -driven.yaw * 20 == approx(90 * speed_ms / (105 / 3.6))


@pytest.mark.parametrize(("steer", "radius"), [(1, 3.556 / 2), (-1, 3.556)])
def test_legacy_steering_radius_follows_the_trim(world, steer, radius):
    driven = world.spawn(jeep({"TurnLeftSpeed": 2}), speed_ms=4, steering=steer)
    driven.run(1, steer=steer)
    assert 0.2 / math.radians(-driven.yaw * steer) == approx(radius, abs=0.001)


def test_legacy_tank_steering(world):
    driven = world.spawn(vehicle(physics={"Tank": True, "MaxNegativeThrottle": 0.5}), steering=1)
    driven.run(1, steer=1)
    assert math.radians(-driven.yaw) == approx(0.1 * 9 * 0.04 * 0.5)


def test_cornering_scrubs_speed(world):
    driven = world.spawn(jeep({"RealTurnRateDegPerSec": 20}), speed_ms=105 / 3.6, throttle=1, steering=1)
    lost = 105 / 3.6 - driven.run(1, steer=1)[0].speed_ms
    assert lost * 20 == approx(0.25 * 105 / 3.6 * math.radians(20), rel=0.05)


def test_sideways_speed_dies_away(world):
    assert world.spawn(jeep(), slip_ms=5).run(3)[-1].slip_ms == approx(5 * 0.78**3)


@pytest.mark.parametrize(("physics", "per_tick"), [({}, 0.014 * 10), ({"MaxFallSpeed": 0.1}, 0.1)])
def test_falls_by_its_own_gravity(world, physics, per_tick):
    assert world.spawn(jeep(physics), at=(0, 90, 0)).run(10)[-1].climb_ms == approx(-per_tick * 20)


@pytest.mark.parametrize(
    ("physics", "settings", "throttle", "kmh"),
    [
        ({"RealMassKg": 900}, {}, 1, 21.1),
        ({"Tank": True, "MaxThrottle": 2}, {}, 1, 34.2),
        ({"Drag": 11}, {}, 1, 14.2),
        ({"MaxNegativeThrottle": 0.5}, {}, -1, -10.5),
        ({"MaxNegativeThrottle": 0.5, "RealMaxReverseSpeedKmh": 6}, {}, -1, -6),
        ({"MaxThrottle": 2}, {"realistic_ground_vehicle_speed_scale": 0.5}, 1, 42.2),
        ({"MaxThrottle": 2}, {"max_vehicle_speed_kmh": 30}, 1, 30),
        ({"PushSpeedKmh": 4}, {"realistic_ground_vehicle_speed_scale": 0.5}, 1, 4),
    ],
)
def test_legacy_speeds_and_the_resolver_agree_with_the_reference(world, physics, settings, throttle, kmh):
    resolved = vehicle(physics=physics, settings=settings)
    driven = world.spawn(resolved, throttle=throttle)
    driven.run(30)
    assert driven.kmh == approx(kmh, abs=0.1)
    assert (resolved.top_speed_kmh if kmh > 0 else -resolved.reverse_speed_kmh) == approx(kmh, abs=0.1)


@pytest.mark.parametrize(
    ("settings", "kmh"),
    [
        ({"realistic_ground_vehicle_speed_scale": 0.25}, 26.25),
        ({"max_vehicle_speed_kmh": 25}, 25),
        ({"force_legacy_vehicle_physics": True, "max_vehicle_speed_kmh": 10}, 21.1),
    ],
)
def test_server_settings_bear_on_the_jeep(world, settings, kmh):
    driven = world.spawn(jeep(settings=settings), throttle=1)
    driven.run(50)
    assert (driven.kmh, driven.resolved.top_speed_kmh) == approx((kmh, kmh), rel=0.01)


def test_ceiling_bounds_a_fall_too(world):
    falling = world.spawn(
        jeep(settings={"max_vehicle_speed_kmh": 18}), at=(0, 120, 0), speed_ms=3, climb_ms=-9
    )
    state = falling.run(3)[-1]
    assert math.hypot(state.speed_ms, state.climb_ms) == approx(5)


@pytest.mark.parametrize(
    ("physics", "step"), [({}, 0.01), ({"UseRealisticAcceleration": True, "Mass": 4000}, 0.0025)]
)
def test_legacy_pedal_step(world, physics, step):
    assert world.spawn(vehicle(physics={"Drag": 1} | physics)).run(1, pedal=1)[0].throttle == step


def test_pushed_gun_needs_no_engine(world):
    driven = world.spawn(jeep({"PushSpeedKmh": 4}), throttle=1)
    driven.run(30, powered=False, engine_health=0)
    assert driven.kmh == approx(4, abs=0.01)


@pytest.mark.parametrize(("spring", "rate"), [(0, 0.125), (None, 0.25), (1, 0.375), (7, 0.375)])
def test_stiffer_springs_take_a_step_more_briskly(world, spring, rate):
    """At a crawl the nose rises by the springs' rate and the tick's travel, to within a grain of tilt."""
    world.fill((-9, 64, 3), (9, 64, 60), "stone")
    sprung = jeep({} if spring is None else {"WheelSpringStrength": spring}, ground={"climb_lead_ticks": 0})
    driven = world.spawn(sprung, throttle=0.02)
    noses = [rotate(state.attitude, (0, 0, 1)) for state in driven.drive(250)]
    over_the_tail = [3.4 * y / z for _, y, z in noses]
    assert max(b - a for a, b in pairwise(over_the_tail)) == approx(rate + 0.02 * 105 / 72, abs=3.4 / 256)
    assert (driven.y, driven.pitch) == approx((65, 0))
