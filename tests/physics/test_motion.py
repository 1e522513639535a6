"""What the game relies on: reports, parking, unknown terrain, getting free, and faults."""

import math
from itertools import pairwise

import pytest
from pytest import approx

from physics.garage import body, car, geared_car, jeep
from physics.proving_ground import AT_THE_WHEEL
from vehicleframework.physics.models.engine import Engine
from vehicleframework.physics.motion import footprint


def test_only_changed_poses_are_reported(world):
    world.spawn(car())
    moving = world.spawn(jeep(), speed_ms=10)
    step = world.tick()
    assert (step.handles.tolist(), step.settled) == ([1], [0])
    assert (tuple(step.positions[0]), tuple(step.attitudes[0])) == (
        moving.state.position,
        moving.state.attitude,
    )


def test_removing_a_row_leaves_the_others_their_own_state(world):
    cars = [world.spawn(geared_car(), at=(x, 64, 0)) for x in range(4)]
    assert [world.motion.remove(handle).position[0] for handle in (1, 3)] == [1, 3]
    assert (len(world.motion), 1 in world.motion, cars[0].x, cars[2].x) == (2, False, 0, 2)


def test_a_handle_has_one_row(world):
    parked = world.spawn(car())
    with pytest.raises(ValueError, match="already"):
        world.motion.add(0, "world", parked.resolved, parked.state, AT_THE_WHEEL)


@pytest.mark.parametrize("vehicle", [car, jeep])
def test_a_released_pedal_still_fades_after_a_reload(world, vehicle):
    driven = world.spawn(vehicle())
    driven.run(5, pedal=1)
    world.motion.add(0, "world", driven.resolved, world.motion.remove(0), AT_THE_WHEEL)
    driven.park()
    assert driven.state.throttle == 0


def test_reach_holds_all_that_a_giant_needs_to_settle(world):
    giant = car(model=body(width=12, length=70, height=14), ground={"step_height": 16})
    assert world.spawn(giant).park() <= 3


def test_throttle_against_a_wall_is_not_rest(world):
    world.fill((-9, 64, 2), (9, 66, 2), "stone")
    world.spawn(car(), throttle=1).run(5)
    assert (world.last.handles.size, world.last.settled) == (0, [])


def test_undermined_it_falls(world):
    parked = world.spawn(car())
    parked.park()
    world.fill((-3, 60, -3), (3, 63, 3), "air")
    assert parked.park() > 5
    assert parked.y == 60


def test_footprint_holds_the_body_and_a_fence_under_it(world):
    parked = world.spawn(car(), at=(10, 65.5, 0), yaw=90)
    low, high = footprint(parked.resolved, parked.state)
    assert (low, high) == (approx((8.05, 64.5, -1.05)), approx((11.95, 66.95, 1.05)))


def test_fits_respects_heading_and_admits_ignorance(world):
    world.fill((1, 64, 0), (1, 64, 0), "stone")
    assert [world.spawn(car(ground={"ground_probes": []}), yaw=yaw).fits for yaw in (0, 90)] == [True, False]
    world.withheld = lambda section: True
    assert world.spawn(car(), at=(500, 64, 0)).fits is None


def test_reach_is_news_only_once_and_looks_ahead(world):
    world.spawn(car(), at=(8, 64, 8))
    world.spawn(car(1.5), at=(8, 64, 8), yaw=90, throttle=1, speed_ms=30)
    reach = world.tick().reach
    assert reach[0] == {(0, 3, 0), (0, 4, 0)}
    assert min(reach[1])[0] <= -4
    assert max(reach[1]) == (0, 4, 0)
    assert 0 not in world.tick().reach


@pytest.mark.parametrize("vehicle", [jeep(), car(1.4)])
def test_slows_smoothly_and_waits_at_unknown_terrain(world, vehicle):
    world.withheld = lambda section: section[2] >= 4
    driven = world.spawn(vehicle, speed_ms=28, throttle=1)
    speeds = [state.speed_ms for state in driven.run(80)]
    assert max(a - b for a, b in pairwise(speeds)) < 2
    assert (driven.kmh, driven.state.throttle, world.last.settled) == (0, 1, [])
    assert 60 < driven.z < 64 - 1.7
    world.release()
    driven.run(25)
    assert driven.z > 65


def test_backs_away_from_unknown_terrain(world):
    world.withheld = lambda section: section[2] >= 1
    driven = world.spawn(car(), at=(0, 64, 13.5), throttle=-1)
    driven.run(10)
    assert driven.z == approx(10.5)


def test_holds_still_while_its_own_terrain_is_unknown(world):
    driven = world.spawn(jeep(), at=(8, 64, 8), speed_ms=1, throttle=0.5)
    before = driven.run(2)[-1]
    world.terrain.drop_section("world", (0, 3, 0))
    assert set(driven.run(3)) == {before}
    assert world.last.settled == []


def test_a_fall_waits_above_unknown_terrain(world):
    world.withheld = lambda section: section[1] < 5
    dropped = world.spawn(car(), at=(0, 90, 0))
    dropped.run(25)
    assert (dropped.y, world.last.settled) == (80.5, [])
    world.release()
    dropped.park()
    assert dropped.y == 64


@pytest.mark.parametrize(
    ("low", "high", "ends_at"),
    [
        pytest.param((0, 64, 1), (0, 65, 1), (0, 64, -0.7), id="a post in its nose"),
        pytest.param((-9, 64, -9), (9, 67, 9), (0.5, 68, 0), id="a spawn in a hill"),
        pytest.param((1, 64, -9), (1, 80, 9), (0.2, 64, 0), id="grown into a wall"),
    ],
)
def test_eases_out_of_solids(world, low, high, ends_at):
    world.fill(low, high, "stone")
    stuck = world.spawn(car(), at=(0.5 if ends_at[0] else 0, 64, 0))
    states = [stuck.state, *stuck.run(45)]
    assert max(math.dist(a.position, b.position) for a, b in pairwise(states)) <= 0.25
    assert stuck.state.position == approx(ends_at, abs=0.001)
    assert stuck.fits


def test_wedged_in_a_tunnel_it_rests_and_can_crawl_out(world):
    world.fill((-9, 64, -9), (9, 90, 3), "stone")
    world.fill((-1, 64, -9), (0, 65, 3), "air")
    wedged = world.spawn(car(model=body(width=2.4)))
    assert wedged.park() == 1
    wedged.run(90, lever=1)
    assert (wedged.fits, wedged.y) == (True, 64)


def test_a_row_that_turns_non_finite_fails_alone(world):
    cars = [world.spawn(jeep(), at=(x, 64, 0), speed_ms=10) for x in range(10)]
    before = cars[6].press(engine_health=math.nan).state
    step = world.motion.step()
    assert (list(step.failed), sorted(step.handles)) == ([6], [0, 1, 2, 3, 4, 5, 7, 8, 9])
    assert world.motion.remove(6) == before


def test_a_row_that_raises_fails_alone(world, monkeypatch):
    def drive(rows, terrain, drive=Engine.drive):
        drive(rows, terrain)
        if 3 in rows.handle:
            raise RuntimeError("broken")

    monkeypatch.setattr(Engine, "drive", drive)
    cars = [world.spawn(car(), throttle=0.5).press(lever=1) for _ in range(10)]
    assert {handle: str(error) for handle, error in world.motion.step().failed.items()} == {3: "broken"}
    assert [driven.state.throttle for driven in cars] == [0.51] * 3 + [0.5] + [0.51] * 6
