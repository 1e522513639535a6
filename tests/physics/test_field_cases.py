"""T1 to T4: the ways in which vehicles of other plugins have failed on terrain."""

import math

import pytest
from pytest import approx

from physics.garage import car, geared_car, jeep


def test_rests_on_each_kind_of_slab(world):
    for start, kind in ((3, "bottom"), (12, "top"), (21, "double")):
        world.fill((-4, 64, start), (4, 64, start + 8), f"stone_slab[type={kind}]")
    driven = world.spawn(car(0.2))
    for z, height in ((5, 64.5), (14, 65), (23, 65)):
        while driven.z < z:
            driven.drive(1, lever=1)
        driven.park(brake=True)
        rest = driven.state
        assert driven.y == approx(height, abs=0.01)
        assert set(driven.run(10)) == {rest}


def staircase(world, facing):
    """Five stairs from 4 blocks out, then a landing. Returns the yaw that faces up them."""
    x, z, yaw = {"south": (0, 1, 0), "west": (-1, 0, 90), "north": (0, -1, 180), "east": (1, 0, 270)}[facing]

    def strip(y, near, far, block):
        corners = [(x * out + z * side, y, z * out + x * side) for out, side in ((near, -5), (far, 5))]
        world.fill(tuple(map(min, *corners)), tuple(map(max, *corners)), block)

    for level in range(5):
        strip(64 + level, 4 + level, 4 + level, f"stairs[facing={facing}]")
        strip(64 + level, 5 + level, 30, "stone")
    return yaw


@pytest.mark.parametrize("facing", ["south", "west", "north", "east"])
@pytest.mark.parametrize("kmh", [10, 60])
def test_five_stairs_up_and_down(world, facing, kmh):
    yaw = staircase(world, facing)
    top = (-13 * math.sin(math.radians(yaw)), 69, 13 * math.cos(math.radians(yaw)))
    up = world.spawn(car(kmh / 72), yaw=yaw, throttle=1)
    down = world.spawn(car(kmh / 72), at=top, yaw=yaw + 180, throttle=1)
    for _ in range(round(15 / (kmh / 72))):
        up.drive(1)
        assert down.fits
    assert (up.y, down.y) == approx((69, 64), abs=0.05)
    assert math.hypot(up.x, up.z) == approx(15, abs=0.5)


@pytest.mark.parametrize("vehicle", [jeep, geared_car])
def test_lips_do_not_stall_and_a_fence_stops(world, vehicle):
    lips = ["dirt_path", "farmland", "soul_sand", "white_carpet", *(f"snow[layers={n}]" for n in range(1, 9))]
    for index, lip in enumerate(lips):
        y = 63 if index < 3 else 64
        world.fill((-4, y, -2 + 4 * index), (4, y, 1 + 4 * index), lip)
    world.fill((-4, 64, 56), (4, 64, 56), "oak_fence")
    driven = world.spawn(vehicle(), at=(0, 63.9375, 0))
    places = [state.position[2] for state in driven.drive(160, pedal=1)]
    assert places[-1] == approx(56.375 - 1.7, abs=0.001)
    moving = [z for z in places if z < places[-1]]
    assert moving == sorted(set(moving))


@pytest.mark.parametrize("vehicle", [jeep, car, geared_car])
@pytest.mark.parametrize("ramp", [False, True])
def test_braked_and_left_it_stays(world, vehicle, ramp):
    if ramp:
        world.hill(run=2, height=30, start=2)
    driven = world.spawn(vehicle())
    driven.run(45, pedal=1)
    driven.park(brake=True)
    rest = driven.state
    assert (rest.speed_ms, driven.pitch > 5) == (0, ramp)
    assert {(s.position, s.attitude, s.speed_ms) for s in driven.run(20, driven=False)} == {
        (rest.position, rest.attitude, 0)
    }
