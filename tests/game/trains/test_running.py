import math

import numpy as np
import pytest
from pytest import approx

from game.trains.depot import SPACING, TOP_MS, gaps, line, places
from game.yard import among
from vehicleframework.physics.rail.drives import DRIVES, Hauler
from vehicleframework.physics.resolved import Propulsion
from vehicleframework.protocol.harm import HarmCreature
from vehicleframework.protocol.orders import PlaySound
from vehicleframework.protocol.track import Scatter
from vehicleframework.track import edits
from vehicleframework.track.parts import Side


@pytest.mark.parametrize(
    ("kind", "keys", "speed_ms"), [("loco", "W", 12), ("loco", "S", 12), ("geared", "W", 15)]
)
def test_a_locomotive_runs_at_the_speed_in_its_file(depot, alex, kind, keys, speed_ms):
    depot.straight(-100, 100)
    loco = depot.put(kind)
    alex.board(loco).hold(keys, seconds=5.2)
    assert depot.speed_ms(loco) == approx(speed_ms)
    assert (loco.position.z > 0) == (keys == "W")
    assert loco.position[:2] == (0, 64.5)


@pytest.mark.parametrize("broken", [(DRIVES[Propulsion.NONE], "load"), (Hauler, "take_on")])
def test_an_error_in_waking_one_car_leaves_the_whole_train_standing(
    depot, alex, world, monkeypatch, caplog, broken
):
    depot.straight()
    cars = depot.train("real", "car")
    world.until(lambda: not len(depot.game.fleet.motion), seconds=5)
    before = places(cars)
    with monkeypatch.context() as patch:
        patch.setattr(*broken, lambda *_: 1 / 0)
        alex.board(cars[0]).hold("W", seconds=1)
        alex.hold("S", seconds=1)
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]
    assert (places(cars) == before).all()
    assert not len(depot.game.fleet.motion)
    caplog.clear()


def test_off_track_it_stands_still_and_says_why(depot, alex, world):
    depot.straight()
    loco = world.spawn("loco", (3.5, 64, 0))
    alex.board(loco).hold("W", seconds=1)
    assert loco.position == (3.5, 64, 0)
    assert alex.chat[-1] == "Loco has no free track within 3 blocks that is long enough for it."


def test_opening_the_throttle_near_track_puts_it_on_facing_as_it_did(depot, alex, world):
    depot.straight()
    loco = world.spawn("loco", (2.5, 64, 0), yaw=150)
    alex.board(loco).hold("W", seconds=1)
    assert loco.position[:2] == (0, 64.5)
    assert loco.position.z < -0.5
    assert loco.nose.z == approx(-1)


def test_one_that_is_spawned_beside_track_is_on_it(depot, world):
    depot.straight()
    world.player("Sam", at=(2, 64, 0)).type("/vf spawn car")
    ((x, y, _),) = (body.pose.position for body in world.shim.bodies.values())
    assert (x, y) == (0, 64.5)


def test_no_car_takes_to_the_track_inside_another(depot, world):
    depot.straight()
    depot.put("loco")
    car = world.spawn("car", (2.8, 64, 0.5))
    assert "no free track" in depot.command("bind", at=(4, 64, 0))[0]
    assert car.position.x == approx(2.8)


def test_bind_and_unbind(depot, world):
    depot.straight()
    loco = world.spawn("loco", (6, 64, 0))
    assert depot.command("bind", at=(6, 64, 3)) == ["Loco is on the track."]
    assert loco.position == (0, 64.5, 0)
    assert depot.command("unbind", at=(3, 64, 0)) == ["Loco is off the track."]
    assert loco.position == (0, 64, 0)
    assert depot.command("bind", at=(30, 64, 0)) == ["There is no locomotive or car within 8 blocks."]


@pytest.mark.parametrize("keys", ["W", "S"])
@pytest.mark.long
def test_cars_keep_their_spacing_round_a_loop_and_over_its_seam(depot, alex, world, keys):
    depot.loop(radius=8)
    cars = depot.train("loco", "car", "car")
    alex.board(cars[0]).press(keys)
    for _ in range(45):
        world.tick(3)
        assert gaps(cars) == approx([2 * 8 * math.sin(SPACING / 16)] * 2, abs=0.02)
        assert np.hypot(*(places(cars)[:, ::2] - (8, 0)).T) == approx(8, abs=0.02)
    assert depot.speed_ms(cars[2]) == approx(TOP_MS, abs=0.05)


@pytest.mark.long
def test_cars_pitch_on_a_grade_and_keep_their_spacing_along_it(depot, alex):
    depot.lay(np.vstack((line((0, 64, -20), (0, 64, 3)), line((0, 64, 3), (0, 70, 63))[1:])))
    cars = depot.train("loco", "car")
    alex.board(cars[0]).hold("W", seconds=4)
    assert gaps(cars) == approx([SPACING])
    for car in cars:
        assert car.position.y == approx(64.5 + (car.position.z - 3) / 10)
        assert car.nose.y == approx(math.sin(math.atan(0.1)), abs=1e-5)


@pytest.mark.parametrize(("keys", "end"), [("W", 12 - 2), ("S", -15 + 2 + SPACING)])
@pytest.mark.long
def test_it_stops_at_the_end_of_the_track_and_sleeps(depot, alex, world, traffic, keys, end):
    depot.straight(-15, 12)
    loco, _ = depot.train("loco", "car")
    alex.board(loco).hold(keys, seconds=3.5).get_out()
    assert loco.position.z == approx(end)
    world.wait(8)
    assert not traffic(1)


def test_broken_track_holds_it_until_it_is_mended(depot, alex):
    depot.straight(-10, 60)
    loco = depot.put("loco")
    depot.edit(edits.mark(depot.game.network, "world", {"main": [18]}, broken=True))
    alex.board(loco).hold("W", seconds=4)
    assert loco.position.z == approx(8 - 2)
    depot.edit(
        edits.extend(
            depot.game.network, depot.game.network.tracks["main"].end(-1), line((0, 64, -10), (0, 64, -20))
        )
    )
    alex.hold("W", seconds=1)
    assert loco.position.z == approx(8 - 2)
    depot.edit(edits.mark(depot.game.network, "world", {"main": [28]}, broken=False))
    alex.hold("W", seconds=2)
    assert loco.position.z > 10


@pytest.mark.parametrize(("key", "thrown", "on_branch"), [("A", False, True), ("D", True, False)])
def test_the_captain_throws_the_next_switch(depot, alex, key, thrown, on_branch):
    depot.straight(-20, 80)
    depot.branch(s=42, to=(20, 64, 80), side=Side.LEFT, thrown=thrown)
    cars = depot.train("loco", "car")
    alex.board(cars[0]).hold(key, seconds=0.2)
    assert depot.game.network.junctions["points"].thrown == thrown, "it is beyond the arm distance"
    alex.hold(f"W {key}", seconds=5.5)
    assert [car.position.x > 0.5 for car in cars] == [on_branch] * 2


@pytest.mark.long
def test_a_lever_thrown_under_a_train_splits_it_neither_way(depot, alex, world):
    depot.straight(-30, 80)
    depot.branch(s=36, to=(20, 64, 66), thrown=True)
    cars = depot.train("loco", "car", "car")
    alex.board(cars[0]).press("W")
    world.until(lambda: cars[0].position.z > 6)
    depot.throw(thrown=False)
    world.until(lambda: cars[2].position.z > 9)
    assert all(car.position.x == approx((car.position.z - 6) / 3) for car in cars)

    depot.stop(alex)
    alex.press("S")
    world.until(lambda: cars[0].position.z < 0)
    assert gaps(cars) == approx([SPACING] * 2)
    assert not places(cars)[:, 0].any()


@pytest.mark.long
def test_backing_into_a_branch(depot, alex):
    depot.straight(-60, 20)
    depot.branch(s=48, to=(-15, 64, -57), facing=-1, side=Side.LEFT)
    cars = depot.train("loco", "car")
    alex.board(cars[0]).hold("S D", seconds=4.5)
    assert all(car.position.x == approx((car.position.z + 12) / 3) for car in cars)


def seconds_to(depot, driver, loco, speed_ms):
    driver.board(loco).press("W")
    return next(tick / 20 for tick in range(600) if depot.speed_ms(loco) >= speed_ms)


def test_real_figures_pull_the_mass_of_the_whole_train(depot, alex):
    """While resistance is slight, v² grows by 2 P / m in each second."""
    depot.straight()
    loco, _ = depot.train("real", "heavy")
    seconds_to(depot, alex, loco, 3)
    before = depot.speed_ms(loco)
    depot.world.tick(19)
    assert depot.speed_ms(loco) ** 2 - before**2 == approx(2 * 400 / 80, rel=0.04)


@pytest.mark.long
def test_a_grade_slows_it_to_where_power_balances_weight_and_resistance(depot, alex):
    depot.lay(line((0, 62, -20), (0, 82, 180)))
    loco, _ = depot.train("real", "heavy")
    alex.board(loco).hold("W", seconds=22)
    weight_ms2 = 9.81 * math.sin(math.atan(0.1))
    balance = max(np.roots((5 / 15**3, 0, weight_ms2, -5)).real, key=lambda root: root > 0)
    assert depot.speed_ms(loco) == approx(balance, rel=0.02)


def test_buffering_up_at_walking_pace_does_no_harm(depot, alex, yard):
    depot.straight()
    loco, car = depot.put("loco"), depot.put("car", z=-9)
    alex.board(loco).hold("S", seconds=1.5).world.wait(2)
    assert (loco.position.z, car.position.z) == approx((-5, -9), abs=0.01)
    assert not yard.lost(loco)
    assert not yard.lost(car)
    assert not len(depot.game.fleet.motion)


def test_a_real_collision_explodes_both_trains(depot, alex, yard, world):
    depot.straight()
    cars = [*depot.train("loco", "car"), *depot.train("loco", "car", z=30)]
    alex.board(cars[0]).hold("W", seconds=5)
    assert [yard.stored(car) for car in cars] == [None] * 4
    world.wait(1.5)
    assert not any(car.drawn for car in cars)


def test_a_collision_spares_the_cars_in_a_guarded_place_and_blames_the_driver(depot, alex, yard, world):
    depot.straight()
    loco, far, near = depot.put("loco"), *depot.train("loco", "car", z=30)
    world.shim.creatures.is_guarded = lambda position: position[2] > 28
    struck = depot.game.fleet.get(near.uuid)
    alex.board(loco).press("W")
    world.until(lambda: struck.fate)
    assert struck.attacker == alex.avatar.uuid
    assert [yard.stored(car) is None for car in (loco, near, far)] == [True, True, False]


def test_a_rolling_train_stirs_up_the_ballast_and_clacks_by_distance(depot, alex, yard, world):
    depot.straight()
    loco, _ = depot.train("loco", "car")
    orders = yard.record()
    alex.board(loco).world.wait(0.5)
    assert not among(orders, Scatter)
    alex.hold("W", seconds=3)
    clacks = [each for each in among(orders, PlaySound) if each.sound == "minecraft:block.chain.step"]
    assert len(clacks) == approx(loco.position.z / 2.5, abs=1.2)
    assert {(each.volume, each.pitch) for each in clacks} == {(0.4, 0.6)}
    first, second = among(orders, Scatter)[-2:]
    assert (first.block, first.count, first.position[1]) == ("gravel", 2, approx(64.4))
    assert abs(first.position[2] - second.position[2]) == approx(SPACING, abs=1)


def test_a_parked_train_stops_a_car(depot, alex, yard):
    depot.straight()
    car = depot.put("car")
    wagon = yard.build(at=(-7, 64, 0), yaw=-90)
    alex.board(wagon).hold("W", seconds=3)
    assert wagon.position.x == approx(-3, abs=0.05)
    assert car.position == (0, 64.5, 0)


@pytest.mark.long
def test_a_train_pushes_a_car_ahead_of_it_and_harms_it(depot, alex, yard, world):
    depot.straight()
    loco, _ = depot.train("loco", "heavy")
    wagon = yard.build(at=(0, 64, 25))
    alex.board(loco).press("W")
    for _ in range(110):
        world.tick()
        assert wagon.position.z - loco.position.z > 3.9
    assert loco.position.z > 25
    assert yard.lost(wagon)


def test_it_runs_creatures_over(depot, alex, yard, world):
    depot.straight()
    loco, cow, orders = depot.put("loco"), world.mob("cow", (0, 64, 20)), yard.record()
    alex.board(loco).hold("W", seconds=4.5)
    assert any(
        order.creature == cow.mob.creature and order.amount > 0 for order in among(orders, HarmCreature)
    )
