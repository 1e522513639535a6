import math
from itertools import pairwise

import pytest
from pytest import approx

from physics.garage import car, jeep
from physics.proving_ground import World
from vehicleframework.geometry.rotations import rotate


def over_a_step(speed=0.3, height=1, ticks=30, **ground):
    world = World()
    world.fill((-9, 64, 5), (9, 63 + height, 40), "stone")
    return world.spawn(car(speed, ground=ground), throttle=1).drive(ticks)


def off_a_cliff(ticks=8, **ground):
    return World().spawn(car(0.5, ground=ground), at=(0, 120, 0), speed_ms=10, throttle=1).run(ticks)


def first_rise(states):
    return next(state.position[2] for state in states if state.position[1] > 64)


@pytest.mark.parametrize(("step", "height", "ends_at"), [(0.9, 1, 64), (1, 1, 65), (1, 2, 64), (2, 2, 66)])
def test_step_height(step, height, ends_at):
    assert over_a_step(height=height, step_height=step)[-1].position[1] == approx(ends_at, abs=0.01)


def test_snap_speed_caps_the_climb():
    states = over_a_step(snap_speed=0.05, climb_lead_factor=0)
    assert max(b.position[1] - a.position[1] for a, b in pairwise(states)) == approx(0.05)
    assert states[-1].position[2] < over_a_step(snap_speed=0.5, climb_lead_factor=0)[-1].position[2]


def test_climb_lead_factor_adds_to_it():
    states = over_a_step(snap_speed=0.05, climb_lead_factor=0.5, climb_lead_ticks=0)
    assert max(b.position[1] - a.position[1] for a, b in pairwise(states)) == approx(0.05 + 0.3 * 0.5)


def test_climb_lead_ticks_start_the_climb_early():
    late, early = (first_rise(over_a_step(climb_lead_ticks=ticks)) for ticks in (0, 6))
    assert late - early == approx(6 * 0.3, abs=0.31)


@pytest.mark.parametrize("gravity", [0.08, 0.02])
def test_air_gravity(gravity):
    assert off_a_cliff(air_gravity=gravity)[-1].position[1] == approx(120 - gravity * sum(range(1, 9)))


@pytest.mark.parametrize("drag", [0.98, 0.8])
def test_air_drag(drag):
    assert off_a_cliff(air_drag=drag)[-1].speed_ms == approx(10 * drag**7)


def test_wheels_in_the_air_neither_steer_nor_brake(world):
    flying = world.spawn(car(ground={"air_drag": 1}), at=(0, 120, 0), speed_ms=10, climb_ms=-1)
    flying.run(10, steer=1, brake=True)
    assert (flying.yaw, flying.kmh) == approx((0, 36))


def test_ground_probes_say_where_the_wheels_are():
    def pitch_with_only_the_bumper_over_a_slab(**ground):
        world = World()
        world.fill((-9, 64, 2), (9, 64, 9), "stone_slab[type=bottom]")
        parked = world.spawn(car(ground=ground), at=(0, 64.5, 0.35))
        parked.park()
        return parked.pitch

    assert pitch_with_only_the_bumper_over_a_slab() == 0
    assert pitch_with_only_the_bumper_over_a_slab(ground_probes=[]) == approx(
        math.degrees(0.5 / 3.35), abs=0.5
    )


def test_rolls_with_one_side_on_a_kerb(world):
    world.fill((1, 64, -9), (9, 64, 9), "snow[layers=3]")
    parked = world.spawn(car(), at=(0.6, 65, 0))
    parked.park()
    assert (parked.roll, parked.pitch) == approx((math.degrees(math.atan(0.25 / 1.1)), 0), abs=0.7)


def test_tilt_stops_at_25_degrees(world):
    world.hill(run=1, height=12, start=2)
    driven = world.spawn(car(), throttle=1)
    driven.drive(25)
    assert 24.5 < driven.pitch <= 25


@pytest.mark.parametrize("run", [2, 3])
@pytest.mark.parametrize("speed", [0.15, 0.8])
def test_hillside_keeps_the_wheels_near_the_ground(world, run, speed):
    world.hill(run, height=4, start=3)
    ticks = round(18 / speed)
    states = world.spawn(car(speed), throttle=1).drive(ticks)
    assert states[-1].position == approx((0, 68, ticks * speed), abs=0.05)
    for state in states:
        for axle in (1.1, -1.1):
            _, y, z = rotate(state.attitude, (0, 0, axle))
            through_the_step_edges = min(max(65 + (state.position[2] + z - 3) / run, 64), 68)
            assert state.position[1] + y - through_the_step_edges < 0.75


@pytest.mark.parametrize("yaw", [20, 45, 70])
def test_hillside_at_an_angle_does_not_deflect_it(world, yaw):
    world.hill(run=2, height=8, start=4)
    driven = world.spawn(car(0.4), yaw=yaw, throttle=1)
    driven.drive(35)
    assert (-driven.x, driven.z) == approx(
        (14 * math.sin(math.radians(yaw)), 14 * math.cos(math.radians(yaw)))
    )


def test_reverses_up_a_hillside(world):
    world.hill(run=2, height=3, start=3)
    driven = world.spawn(car(), yaw=180, throttle=-1)
    driven.drive(45)
    assert driven.state.position == approx((0, 67, 13.5), abs=0.01)


def test_keeps_to_the_ground_downhill(world):
    world.hill(run=2, height=5, start=3)
    states = world.spawn(car(0.8), at=(0, 69, 16), yaw=180, throttle=1).drive(30)
    assert {state.climb_ms for state in states} == {0}
    assert states[-1].position[1] == approx(64)


def test_without_it_a_vehicle_sinks_steadily_and_still_drives():
    assert off_a_cliff(terrain_follow=False)[-1].position == approx((0, 120 - 8 * 0.49, 4))


def test_without_it_a_vehicle_takes_a_lip_level_but_not_a_slab(world):
    world.fill((-9, 64, 3), (9, 64, 8), "white_carpet")
    world.fill((-9, 64, 9), (9, 64, 9), "stone_slab[type=bottom]")
    driven = world.spawn(car(ground={"terrain_follow": False}), throttle=1)
    assert len({state.attitude for state in driven.drive(35)}) == 1
    assert driven.state.position == approx((0, 64.0625, 7.3), abs=0.001)


@pytest.mark.parametrize(
    ("ground", "ends_at"), [({"terrain_follow": False}, 66), ({}, 66), ({"step_height": 1}, 64)]
)
def test_flans_vehicle_steps_by_its_wheels_unless_the_state_says(world, ground, ends_at):
    world.fill((-9, 64, 4), (9, 65, 60), "stone")
    driven = world.spawn(jeep({"WheelStepHeight": 2}, ground=ground))
    driven.drive(50, pedal=1)
    assert driven.y == approx(ends_at, abs=0.01)


def pool(world, depth):
    world.fill((-9, 64 - depth, 3), (9, 63, 60), "water")


def test_deep_water_stalls_a_vehicle_that_breaks(world):
    pool(world, depth=3)
    driven = world.spawn(car(more_states={"floating": {"break": True}}), throttle=1).press(lever=1)
    news = [world.tick().states for _ in range(70)]
    assert [states[0] for states in news if states] == ["ground", "floating"]
    assert (driven.state.throttle, driven.kmh, driven.y) == (0, 0, 61)


@pytest.mark.parametrize(("depth", "states"), [(1, {"floating": {"break": True}}), (3, {})])
def test_shallows_and_vehicles_with_no_floating_state_drive_on(world, depth, states):
    pool(world, depth)
    driven = world.spawn(car(more_states=states), throttle=1)
    assert [step.states for step in (world.tick() for _ in range(60)) if step.states] == [{0: "ground"}]
    assert driven.kmh == approx(21.6)
