import math

import pytest
from pytest import approx

from physics.garage import body, car, jeep, read_vehicle, vehicle
from vehicleframework.physics.solid.harm import bump_damage, fall_damage, run_over_damage
from vehicleframework.physics.solid.impacts import Bump, Landing, RunOver


def keyed(keys=""):
    return read_vehicle(f"test: {{model: plain, skins: {{plain: {{model: plain}}}}, physics: {{{keys}}}}}")


def hit(closing_ms, throttle=1.0):
    return RunOver(0, 0, closing_ms, (0, 0, 0), throttle)


@pytest.mark.parametrize("gap", [0.05, 0.3, 0.58, 2])
def test_a_wall_bumps_once_with_the_whole_speed_wherever_in_the_tick_it_comes(yard, gap):
    yard.fill((-9, 64, 4), (9, 67, 4), "stone")
    driver = yard.launch(car(0.6), (0, 64, 2.3 - gap), speed_ms=12, throttle=1)
    driver.run(20)
    assert yard.bumps == [Bump(driver.handle, None, approx(12, rel=0.05))]


def test_a_scrape_counts_only_the_speed_into_the_wall(yard):
    yard.fill((-9, 64, 6), (60, 67, 6), "stone")
    yard.launch(car(1), yaw=-60, speed_ms=20, throttle=1).run(20)
    assert yard.bumps == [Bump(0, None, approx(10, rel=0.1))]


def test_braking_hard_or_climbing_steps_is_no_bump(yard):
    yard.hill(run=4, height=3)
    driver = yard.launch(vehicle(physics={"MaxThrottle": 2}), throttle=1)
    assert driver.run(30)[-1].speed_ms > 10
    driver.run(15, brake=True)
    assert (driver.y, yard.bumps, yard.landings) == (67, [], [])


def test_parking_against_a_wall_or_a_car_is_no_bump(yard):
    yard.fill((-9, 64, 3), (2, 67, 3), "stone")
    yard.place(jeep(), (6, 64, 4))
    for x in (0, 6):
        yard.launch(jeep(), (x, 64, 0), speed_ms=2, throttle=0.1)
    for _ in range(30):
        yard.tick()
    assert (yard.cars[1].z, yard.bumps) == (approx(1.3, abs=0.01), [])


@pytest.mark.parametrize("make", [jeep, car])
def test_a_two_block_ledge_is_no_hard_landing(yard, make):
    yard.fill((-9, 64, -9), (9, 65, 2), "stone")
    driver = yard.launch(make(), (0, 66, 0), speed_ms=6, throttle=1)
    driver.run(40)
    assert (driver.y, yard.landings, yard.bumps) == (64, [], [])


def test_a_long_fall_lands_once_at_the_speed_that_gravity_gives(yard):
    yard.launch(car(ground={"air_gravity": 0.08}), (0, 84, 0))
    yard.come_to_rest()
    assert yard.landings == [Landing(0, approx(20 * math.sqrt(2 * 0.08 * 20), rel=0.07))]


@pytest.mark.parametrize("depth", [1, 6])
def test_water_breaks_a_fall(yard, depth):
    yard.fill((-9, 64 - depth, -9), (9, 63, 9), "water")
    yard.launch(car(), (0, 84, 0))
    yard.come_to_rest()
    assert yard.landings == []


def test_a_ram_at_sixty_hurts_both_and_the_lighter_more(yard):
    healthy = {"UseRealisticVehicleHealth": True}
    light = yard.launch(jeep(healthy), speed_ms=60 / 3.6, throttle=1)
    heavy = yard.place(jeep(healthy | {"RealMassKg": 5000}), (0, 64, 4))
    yard.tick()
    harm = {bump.handle: bump_damage(keyed(), yard.cars[bump.handle].resolved, bump) for bump in yard.bumps}
    assert 0 < harm[heavy.handle] < harm[light.handle] < light.resolved.total_health / 2


def test_a_wall_is_forgiven_up_to_a_run():
    assert bump_damage(keyed(), jeep(), Bump(0, None, 8)) == 0
    assert bump_damage(keyed(), jeep(), Bump(0, None, 24)) == approx(25)


@pytest.mark.parametrize(
    ("keys", "blocks_per_tick", "damage"),
    [
        ("", 0.65, 0),
        ("", 1.525, 40),
        ("", 9, 160),
        ("FallDamageFactor: 0.5", 1.525, 20),
        ("FallDamageFactor: 0", 9, 0),
        ("FallDamageMultiplier: 2", 1.525, 40),
        ("Type: mecha, FallDamageMultiplier: 2", 1.525, 80),
        ("Type: mecha, TakeFallDamage: false", 9, 0),
    ],
)
def test_a_fall_follows_flans_curve_and_keys(keys, blocks_per_tick, damage):
    assert fall_damage(keyed(keys), jeep(), Landing(0, blocks_per_tick * 20)) == approx(damage)


ENABLED = "CollisionDamageEnable: true, CollisionDamageThrottle: 0.3, CollisionDamageTimes: 20"


@pytest.mark.parametrize(
    ("keys", "run_over", "damage"),
    [
        ("", hit(4.3), 0),
        ("", hit(15), 15),
        ("", hit(600), 40),
        (ENABLED, hit(1, throttle=-0.5), 10),
        (ENABLED, hit(15, throttle=0.3), 0),
        ("CollisionDamageEnable: false, CollisionDamageTimes: 20", hit(15), 0),
        ("SquashMobs: true", hit(2), 0),
        ("SquashMobs: true", hit(10), 8),
    ],
)
def test_running_over_follows_flans_keys_or_else_the_speed(keys, run_over, damage):
    assert run_over_damage(keyed(keys), jeep(), run_over) == approx(damage)


def test_a_creature_in_the_path_is_thrown_ahead_and_aside(yard):
    yard.people((5, 64, 3), (-0.4, 64, 3.5), (0, 64, -2.5))
    yard.launch(car(3), speed_ms=60, throttle=1)
    yard.load((-1, 3, -1), (0, 4, 8))
    yard.tick()
    (struck,) = yard.run_over
    assert (struck.creature, struck.closing_ms, struck.throttle) == (1, approx(60), 1)
    assert struck.push[0] < 0 < struck.push[1] < struck.push[2]


@pytest.mark.parametrize("feet", [(0, 69, 0), (0, 69, 5.2), (1, 65.5, 4.9), (2.25, 64, 0)])
def test_those_on_the_roof_on_deck_or_alongside_are_left_alone(yard, feet):
    yard.people(feet)
    yard.launch(car(model=body(4, 10, 5)), throttle=1).run(3)
    assert yard.run_over == []


def test_a_vehicle_at_rest_runs_nobody_over(yard):
    yard.people((0, 64, 1.8))
    yard.launch(car()), yard.launch(car(), (9, 64, 0), throttle=1).run(2)
    assert yard.run_over == []


def test_a_falling_vehicle_hits_what_is_under_it(yard):
    yard.people((0.2, 64, 0))
    yard.launch(car(), (0, 66, 0), climb_ms=-15).run(1)
    assert yard.run_over[0].closing_ms > 15
