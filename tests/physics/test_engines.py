from itertools import groupby

import pytest
from pytest import approx

from physics.garage import body, car, geared_car


def gears_of(states):
    return [gear for gear, _ in groupby(state.gear for state in states)]


def test_lever_moves_one_percent_a_tick_and_stays(world):
    driven = world.spawn(car(0.5))
    driven.run(40, lever=1)
    before = driven.z
    driven.run(10)
    assert (driven.state.throttle, driven.z - before) == approx((0.4, 10 * 0.5 * 0.4))


@pytest.mark.parametrize(("lever", "limit"), [(1, 0.2), (-1, -0.1)])
def test_throttle_keeps_to_its_range(world, lever, limit):
    driven = world.spawn(car(components={"engine": {"min": -10, "max": 20, "speed": 1}}))
    assert driven.run(25, lever=lever)[-1].throttle == limit


def test_damage_caps_the_throttle(world):
    assert world.spawn(car(), throttle=1).run(3, lever=1, engine_health=0.3)[-1].throttle == 0.3


def test_throttle_decays_with_nobody_driving(world):
    states = world.spawn(car(), throttle=-0.2).run(22, driven=False, lever=-1)
    assert [state.throttle for state in states[9::10]] == [-0.1, 0]


@pytest.mark.parametrize("vehicle", [car, geared_car])
def test_dead_engine_gives_no_drive(world, vehicle):
    parked = world.spawn(vehicle(), throttle=0.3)
    parked.park(within=10, powered=False, lever=1, steer=1)
    assert (parked.state.position, parked.yaw) == ((0, 64, 0), 0)


def test_engine_that_dies_runs_down(world):
    states = world.spawn(car(), throttle=1, speed_ms=6).run(20, powered=False, lever=1)
    assert [state.speed_ms for state in states[9::10]] == approx([3, 0])


@pytest.mark.parametrize(
    ("scaling", "throttle", "degrees"),
    [(False, 0.5, 30), (False, -0.5, 30), (True, 0.5, 15), (True, -0.5, -15), (False, 0, 0)],
)
def test_ten_ticks_of_left_turn(world, scaling, throttle, degrees):
    driven = world.spawn(car(behaviour={"turn-scaling": scaling}), throttle=throttle)
    driven.run(10, steer=1)
    assert -driven.yaw == approx(degrees)


def test_travels_along_its_vector_pair(world):
    sideways = car(model=body(base=(0, 0, 0), tip=(2, 1, 0)), behaviour={"vector": "base.tip"})
    assert world.spawn(sideways, throttle=1).run(10)[-1].position == approx((3, 64, 0))


def test_pedal_fades_when_released(world):
    driven = world.spawn(car())
    driven.run(20, pedal=1)
    assert driven.park() == 20


def test_backward_pedal_brakes_then_reverses(world):
    states = world.spawn(car(), throttle=0.5).run(15, pedal=-1)
    assert (states[9].throttle, states[14].throttle) == (0, -0.05)


def test_brake_overrides_the_lever(world):
    assert world.spawn(car(), throttle=1).park(brake=True, lever=1) == 20


def test_drives_up_through_the_gears(world):
    driven = world.spawn(geared_car())
    states = driven.run(90, lever=1)
    assert gears_of(states) == [1, 2, 3]
    assert driven.kmh == approx(0.65 * 72)


def test_shift_takes_ten_ticks_in_which_the_throttle_sags(world):
    driven = world.spawn(geared_car(), throttle=0.4)
    states = driven.run(1, lever=1) + driven.run(9, lever=-1)
    assert [round(state.throttle * 100) for state in states] == [*range(39, 30, -1), 40]
    assert [state.gear for state in states] == [1] * 9 + [2]


def test_drives_down_into_reverse(world):
    driven = world.spawn(geared_car(), throttle=1, gear=3)
    assert gears_of(driven.run(110, lever=-1)) == [3, 2, 1, 0]
    assert driven.kmh == approx(-0.2 * 0.4 * 72)


def test_tap_at_rest_selects_reverse_before_it_settles(world):
    driven = world.spawn(geared_car())
    driven.run(1, lever=-1)
    driven.park()
    assert (driven.state.gear, driven.z) == (0, 0)


@pytest.mark.parametrize("controls", [{"driven": False}, {"brake": True}, {"powered": False}])
@pytest.mark.parametrize(("gear", "throttle"), [(3, 0.8), (0, -0.2)])
def test_geared_engine_comes_to_rest_in_its_start_gear(world, controls, gear, throttle):
    driven = world.spawn(geared_car(), throttle=throttle, gear=gear)
    driven.park(within=85, **controls)
    assert (driven.state.gear, driven.state.throttle) == (1, 0)


def test_damaged_geared_engine_changes_down_and_stays_there(world):
    states = world.spawn(geared_car(), throttle=1, gear=3).run(30, lever=1, engine_health=0.5)
    assert {(state.gear, state.throttle) for state in states} == {(2, 0.5)}


def test_gears_with_the_same_range_each_start_from_its_foot(world):
    gears = {"back": {"min": -50, "max": 0}, "low": {"acceleration": 20}, "high": {"speed": 0.9}}
    states = world.spawn(geared_car(gears), throttle=1).run(11, lever=1)
    assert (states[-1].gear, states[-1].throttle) == (2, 0.01)


def test_gear_that_a_reload_removed_becomes_the_start_gear(world):
    assert world.spawn(geared_car(), gear=9).state.gear == 1
