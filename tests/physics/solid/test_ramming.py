import math
import random

import pytest
from pytest import approx

from physics.garage import body, car, geared_car, jeep, read_vehicle, vehicle
from physics.solid.yard import Yard, overlap
from vehicleframework.physics.solid.impacts import Bump

SIXTY = 60 / 3.6
DRIVEN = {
    "engine": lambda: car(0.6),
    "geared": geared_car,
    "real": jeep,
    "legacy": lambda: vehicle(physics={"MaxThrottle": 1}),
    "mecha": lambda: vehicle(physics={"Type": "mecha", "MoveSpeed": 2}),
}


def truck(kg=4452):
    return jeep({"RealMassKg": kg, "RealEnginePowerKw": kg / 25})


def emplacement():
    return vehicle(behaviour={"vector": "a.a"})


def described(keys):
    return read_vehicle(f"test: {{model: plain, skins: {{plain: {{model: plain}}}}, {keys}}}")


def test_a_ram_shares_the_blow_by_mass(yard):
    rammer = yard.launch(jeep(), speed_ms=SIXTY, throttle=1)
    parked = yard.place(truck(), (0, 64, 4))
    yard.tick()
    assert rammer.z == approx(0.6)
    assert rammer.bump_ms() == approx(1.1 * SIXTY * 0.8, rel=0.02)
    assert parked.bump_ms() == approx(1.1 * SIXTY * 0.2, rel=0.02)
    assert yard.woken == [parked.handle]


def test_what_is_rammed_skids_to_a_stop_and_sleeps_again(yard):
    rammer = yard.launch(jeep(), speed_ms=SIXTY, throttle=1)
    parked = yard.place(jeep(), (0, 64, 4), yaw=90)
    yard.tick(), yard.tick()
    rammer.abandon()
    yard.come_to_rest()
    assert parked.z - 4 == approx((0.55 * SIXTY) ** 2 / (2 * 6), rel=0.08)
    assert len(yard.bumps) == 2
    assert overlap(rammer, parked) < 1e-6


def test_two_that_meet_head_on_both_stop(yard):
    one = yard.launch(jeep(), speed_ms=SIXTY, throttle=1)
    other = yard.launch(jeep(), (0, 64, 4), yaw=180, speed_ms=SIXTY, throttle=1)
    yard.tick()
    assert (one.z, other.z, one.kmh, other.kmh) == approx((0.3, 3.7, 0, 0))
    assert one.bump_ms() == approx(other.bump_ms()) == approx(1.1 * SIXTY, rel=0.02)


@pytest.mark.parametrize("model", DRIVEN)
def test_no_model_gets_through_an_emplacement_or_moves_it(yard, model):
    driver, gun = yard.launch(DRIVEN[model]()), yard.place(emplacement(), (0, 64, 4))
    states = driver.run(30, pedal=1)
    assert max(state.position[2] for state in states) == approx(4 - 3.4)
    assert driver.kmh == approx(0, abs=0.01)
    assert (gun.z, yard.woken) == (4, [])
    assert len(yard.bumps) <= 2


@pytest.mark.parametrize("model", DRIVEN)
def test_no_model_shoves_thirty_tonnes_along(yard, model):
    driver, tank = yard.launch(DRIVEN[model]()), yard.place(truck(30000), (0, 64, 3.8))
    driver.run(30, pedal=1)
    assert (driver.z, tank.z) == approx((0.4, 3.8), abs=0.05)
    assert not tank.awake


def test_a_truck_pushes_a_jeep_up_to_a_wall_and_no_further(yard):
    yard.fill((-9, 64, 7), (9, 67, 7), "stone")
    pusher, pushed = yard.launch(truck()), yard.place(jeep(), (0, 64, 3.5))
    for _ in range(40):
        pusher.run(1, pedal=1)
        assert overlap(pusher, pushed) < 1e-6
    assert (pushed.z, pusher.z) == approx((7 - 1.7, 7 - 5.1), abs=0.01)
    pusher.abandon()
    yard.come_to_rest()


def test_a_vehicle_thrown_against_a_wall_is_bumped_by_that_too(yard):
    yard.fill((-9, 64, 8), (9, 67, 8), "stone")
    yard.launch(truck(), speed_ms=SIXTY, throttle=1)
    thrown = yard.place(jeep(), (0, 64, 4))
    for _ in range(8):
        yard.tick()
    (wall,) = [bump for bump in yard.bumps if bump.other is None]
    assert wall == Bump(thrown.handle, None, approx(math.sqrt((0.88 * SIXTY) ** 2 - 12 * 2.3), rel=0.05))


@pytest.mark.long
def test_a_push_passes_down_a_row_of_parked_cars(yard):
    rammer = yard.launch(truck(), speed_ms=SIXTY, throttle=1)
    row = [yard.place(jeep(), (0, 64, 4 * place)) for place in (1, 2, 3)]
    yard.tick()
    rammer.abandon()
    yard.come_to_rest()
    assert row[2].z > 13
    assert max(map(overlap, [rammer, *row], row)) < 1e-4


def test_a_glancing_blow_costs_only_the_speed_into_the_side(yard):
    yard.place(vehicle(model=body(length=40), behaviour={"vector": "a.a"}), (-2.2, 64, 10))
    driver = yard.launch(car(0.6), yaw=10, throttle=1)
    driver.run(20)
    assert driver.z == approx(12 * math.cos(math.radians(10)), rel=0.03)
    assert max(overlap(driver, yard.cars[0]), len(yard.bumps)) < 1e-6


def test_a_car_alongside_another_can_steer_away(yard):
    driver, parked = yard.launch(car()), yard.place(emplacement(), (-1.61, 64, 0))
    for _ in range(60):
        driver.run(1, pedal=1, steer=1)
        assert overlap(driver, parked) < 0.16
    assert driver.x > 1


def test_pivoting_never_swings_a_hull_through_its_neighbour(yard):
    tank = yard.launch(jeep({"Tank": True, "RealTurnRateDegPerSec": 40}))
    parked = yard.place(emplacement(), (-1.7, 64, 0))
    tank.run(60, steer=1)
    assert overlap(tank, parked) < 0.16


def test_a_parked_vehicle_that_the_game_does_not_wake_stands_firm(yard):
    yard.wakes = False
    pusher, held = yard.launch(truck()), yard.place(jeep(), (0, 64, 6))
    pusher.run(60, pedal=1)
    assert (pusher.z, pusher.kmh, yard.woken) == (approx(2.6), approx(0), [held.handle])
    pusher.run(3, brake=True)
    held.run(3)
    assert held.z == 6


@pytest.mark.parametrize("apart", [(0, 0), (0.5, 1), (1.45, 0), (0, -3.2)])
def test_vehicles_placed_in_each_other_rest_and_drive_apart_unharmed(yard, apart):
    driver, other = yard.launch(jeep()), yard.launch(jeep(), (apart[0], 64, apart[1]))
    yard.come_to_rest(within=3)
    driver.run(50, pedal=1)
    assert driver.z > 6
    assert (other.state.position[::2], yard.bumps, yard.woken) == (apart, [], [])


def test_one_dropped_on_another_slides_off_and_rests_beside_it(yard):
    below, above = yard.place(jeep()), yard.launch(car(), (0.3, 70, 0.2))
    for _ in range(60):
        yard.tick()
        assert overlap(below, above) < 1e-6
    assert not above.awake
    assert (above.y, below.state.position) == (64, (0, 64, 0))
    assert [landing.handle for landing in yard.landings] == [above.handle]


@pytest.mark.long
def test_one_dropped_on_another_in_a_pit_still_comes_to_rest(yard):
    yard.fill((-1, 60, -2), (0, 63, 1), "air")
    yard.place(jeep(), (0, 60, 0)), yard.launch(car(), (0, 61.5, 0))
    yard.come_to_rest()


def test_one_passes_under_a_vehicle_on_a_bridge(yard):
    yard.fill((-9, 67, 4), (9, 67, 9), "stone")
    yard.place(jeep(), (0, 68, 7))
    driver = yard.launch(car(0.6), throttle=1)
    driver.run(20)
    assert (driver.z, yard.woken) == (approx(12), [])


def test_a_towable_cart_is_pushed_and_flans_mass_counts(yard):
    rammer = yard.launch(jeep(), speed_ms=SIXTY, throttle=1)
    cart = yard.place(
        emplacement(), (0, 64, 4), vehicle_type=described("towable: true, physics: {Mass: 371}")
    )
    yard.tick(), yard.tick()
    assert cart.bump_ms() == approx(3 * rammer.bump_ms())
    assert cart.z > 4.5


def test_without_a_stated_mass_the_larger_hull_is_the_heavier(yard):
    small = yard.launch(car(0.6), throttle=1)
    large = yard.place(car(model=body(3.2, 3.4, 2.4)), (0, 64, 3.6))
    yard.tick()
    assert small.bump_ms() == approx(4 * large.bump_ms())


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
def test_a_derby_in_a_walled_yard_leaves_nobody_inside_anything(seed):
    chance, yard = random.Random(seed), Yard()
    yard.fill((-12, 64, -12), (12, 68, 12), "stone")
    yard.fill((-9, 64, -9), (9, 68, 9), "air")
    yard.fill((2, 64, -9), (9, 64, 9), "stone_slab[type=bottom]")
    cars = [
        yard.launch(make(), (x, 64.5, z), chance.uniform(0, 360))
        for make, x, z in zip([*DRIVEN.values(), truck], (-5, 0, 5) * 2, (-3, 3) * 3, strict=True)
    ]
    for tick in range(120):
        for driver in cars if tick % 30 == 0 else ():
            driver.press(pedal=chance.choice((1, 1, -1)), steer=chance.choice((-1, 0, 1)))
        yard.tick()
        if tick % 6 == 0:
            assert all(driver.fits for driver in cars)
            near = [(a, b) for a in cars for b in cars[: a.handle] if math.hypot(a.x - b.x, a.z - b.z) < 4]
            assert all(overlap(*pair) < 0.3 for pair in near)
    for driver in cars:
        driver.abandon()
    yard.come_to_rest()
