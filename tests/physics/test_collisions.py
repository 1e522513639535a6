"""The test car is 1.6 wide, 3.4 long and 1.2 high, so its nose is 1.7 ahead of its origin."""

import pytest
from pytest import approx

from physics.garage import body, car, jeep
from physics.proving_ground import World


def wall(world, z=5, height=2, block="stone"):
    world.fill((-40, 64, z), (40, 63 + height, z), block)


def test_nose_stops_at_a_wall(world):
    wall(world)
    driven = world.spawn(car(), throttle=1)
    states = driven.drive(20)
    assert (driven.z, driven.kmh) == (approx(3.3, abs=0.001), 0)
    assert {state.position[1] for state in states} == {64}


def test_tail_stops_at_a_wall(world):
    wall(world, z=-5)
    driven = world.spawn(car(), throttle=-1)
    driven.drive(15)
    assert driven.z == approx(-2.3, abs=0.001)


def test_reverses_away_from_a_wall(world):
    wall(world)
    driven = world.spawn(car(), at=(0, 64, 3.3), throttle=-1)
    driven.drive(5)
    assert driven.z == approx(1.8)


def test_wall_across_two_sections_is_not_two_steps(world):
    world.fill((-9, 64, -9), (9, 78, 9), "stone")
    world.fill((-9, 79, 5), (9, 80, 5), "stone")
    driven = world.spawn(car(), at=(0, 79, 0), throttle=1)
    assert {state.position[1] for state in driven.drive(20)} == {79}


@pytest.mark.parametrize("speed", [0.1, 1, 7.9])
def test_pane_stops_any_speed(world, speed):
    wall(world, block="glass_pane")
    driven = world.spawn(car(speed), at=(0, 64, 2), throttle=1)
    driven.drive(25)
    assert driven.z == approx(5.4375 - 1.7, abs=0.001)


@pytest.mark.parametrize("yaw", [0, 30, 60])
@pytest.mark.parametrize("speed", [0.2, 1.5])
def test_fence_is_not_a_step(world, speed, yaw):
    wall(world, z=3, height=1, block="oak_fence")
    driven = world.spawn(car(speed), yaw=yaw, throttle=1)
    assert {state.position[1] for state in driven.drive(20)} == {64}
    assert driven.z < 3


def test_fence_on_top_of_a_step_stops_a_raised_nose(world):
    world.fill((-9, 64, 4), (9, 64, 20), "stone")
    world.fill((-9, 65, 5), (9, 65, 5), "oak_fence")
    driven = world.spawn(car(0.6), throttle=1)
    driven.drive(30)
    assert driven.z == approx(5.375 - 1.7, abs=0.001)


def test_piston_rod_outside_its_cell_is_solid(world):
    wall(world, height=3, block="piston_head")
    driven = world.spawn(car(ground={"step_height": 0.5}), throttle=1)
    driven.drive(20)
    assert driven.z == approx(4.75 - 1.7, abs=0.001)


def test_slides_along_a_wall(world):
    wall(world, z=2)
    driven = world.spawn(car(), yaw=70, throttle=1)
    driven.drive(40)
    assert driven.x == approx(-40 * 0.3 * 0.9397, abs=0.01)


def test_climbs_a_step_while_scraping_a_wall(world):
    wall(world, z=2, height=5)
    world.fill((-40, 64, -9), (-6, 64, 1), "stone")
    driven = world.spawn(car(), yaw=70, throttle=1)
    driven.drive(45)
    assert driven.y == approx(65)


def test_stops_in_a_corner(world):
    wall(world)
    world.fill((-6, 64, -9), (-6, 65, 9), "stone")
    driven = world.spawn(car(), yaw=30, throttle=1)
    *_, before, after = driven.drive(40)
    assert before.position == after.position


def lane(world):
    world.fill((-2, 64, -9), (-2, 66, 30), "stone")
    world.fill((1, 64, -9), (1, 66, 30), "stone")


@pytest.mark.parametrize("width", [1.6, 2])
def test_long_car_fits_a_lane_two_wide(world, width):
    lane(world)
    driven = world.spawn(car(model=body(width, length=6)), throttle=1)
    driven.drive(20)
    assert driven.z == approx(6)


def test_cannot_turn_round_in_a_lane(world):
    lane(world)
    driven = world.spawn(car(), throttle=1)
    driven.drive(30, steer=1)
    assert abs(driven.yaw) < 8
    assert driven.z > 7


def test_steers_away_from_a_wall_that_it_touches(world):
    world.fill((1, 64, -9), (1, 66, 30), "stone")
    driven = world.spawn(car(), at=(0.2, 64, 0), throttle=1)
    driven.drive(15, steer=-1)
    assert driven.yaw == approx(45)


def test_passes_under_a_roof_that_it_clears(world):
    world.fill((-9, 66, 3), (9, 66, 9), "stone")
    driven = world.spawn(car(model=body(height=2)), throttle=1)
    driven.drive(20)
    assert driven.state.position == approx((0, 64, 6))


def test_roof_too_low_stops_it(world):
    world.fill((-9, 66, 3), (9, 66, 9), "stone")
    driven = world.spawn(car(model=body(height=2.1)), throttle=1)
    driven.drive(20)
    assert driven.z == approx(1.3, abs=0.001)


def test_does_not_climb_into_a_gap_too_low(world):
    world.fill((-9, 64, 4), (9, 64, 9), "stone")
    world.fill((-9, 66, 4), (9, 66, 9), "stone")
    driven = world.spawn(car(), throttle=1)
    assert len(set(driven.drive(30)[-5:])) == 1
    assert driven.z < 4 - 1.1


def test_climbs_a_step_in_a_tunnel(world):
    world.fill((-9, 64, 4), (9, 64, 30), "stone")
    world.fill((-9, 67, -9), (9, 67, 30), "stone")
    driven = world.spawn(car(model=body(height=1.9)), throttle=1)
    driven.drive(35)
    assert driven.y == approx(65)
    assert driven.z > 8


def test_bridges_a_narrow_trench(world):
    world.fill((-9, 60, 4), (9, 63, 4), "air")
    driven = world.spawn(car(), throttle=1)
    assert {state.position[1] for state in driven.drive(30)} == {64}
    assert driven.z == approx(9)


def test_drives_out_of_a_ditch(world):
    world.fill((-9, 63, 4), (9, 63, 7), "air")
    driven = world.spawn(car(0.15), throttle=1)
    driven.drive(80)
    assert driven.state.position == approx((0, 64, 12), abs=0.5)


def test_fall_ends_on_a_thin_floor(world):
    world.fill((-9, 100, -9), (9, 100, 9), "white_carpet")
    dropped = world.spawn(car(), at=(0, 200, 0))
    dropped.park()
    assert dropped.y == 100.0625


def test_crash_takes_the_momentum(world):
    wall(world, z=9)
    driven = world.spawn(jeep(), speed_ms=25, throttle=1)
    driven.drive(10)
    assert (driven.z, driven.kmh) == (approx(7.3, abs=0.001), 0)


@pytest.mark.parametrize("yaw", [0, 90, 180, 270, 40])
def test_border_is_a_wall(yaw):
    driven = World(border=(-5, -5, 5, 5)).spawn(car(1), yaw=yaw, throttle=1)
    driven.run(10)
    assert 2.9 < max(abs(driven.x), abs(driven.z)) <= 3.3
    assert driven.fits


def test_drives_back_in_from_beyond_the_border():
    driven = World(border=(-5, 8, 5, 50)).spawn(car(1), throttle=1, speed_ms=20)
    assert driven.fits is False
    driven.run(30)
    assert (driven.fits, driven.y) == (True, 64)


def test_stops_at_the_floor_of_the_world(world):
    world.fill((-9, -64, -9), (9, 63, 9), "air")
    dropped = world.spawn(car(), at=(0, -30, 0))
    dropped.park()
    assert dropped.y == -64
