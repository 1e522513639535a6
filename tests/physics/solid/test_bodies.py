import math

import numpy as np
import pytest
from pytest import approx

from physics.garage import body, car, jeep
from vehicleframework.geometry.types import UPRIGHT
from vehicleframework.physics.motion import Motion
from vehicleframework.physics.solid.broad import Discs, overlapping
from vehicleframework.physics.state import MotionState


def test_solids_are_the_parked_and_the_awake_where_they_are_now(yard):
    parked, driver = yard.place(jeep(), (9, 64, 0)), yard.launch(car(), throttle=1)
    assert yard.motion.solids() is yard.motion.solids()
    driver.run(10)
    solids = yard.motion.solids()
    places = dict(zip(solids.handle.tolist(), solids.position.T.tolist(), strict=True))
    assert places == {parked.handle: [9, 64, 0], driver.handle: approx([0, 64, 3])}
    assert approx(np.array([(0.8, 1.2, 1.7)] * 2)) == solids.high.T


def test_a_removed_body_stands_until_it_is_forgotten(yard):
    driver = yard.launch(car(), throttle=1)
    driver.run(10)
    yard.motion.remove(driver.handle)
    assert yard.motion.near("world", (0, 64, 3), 0) == [(driver.handle, 0)]
    yard.motion.forget(driver.handle), yard.motion.forget(driver.handle)
    assert len(yard.motion.solids()) == 0
    assert yard.launch(car(), (0, 64, -2), throttle=1).run(20)[-1].position[2] == approx(4)


def test_near_measures_to_the_turned_hull_in_its_own_world(yard):
    ship, small = yard.place(car(model=body(length=30)), yaw=90), yard.place(jeep(), (16, 64, 5))
    yard.motion.stand(7, "nether", jeep(), MotionState((18, 64, 0), UPRIGHT))
    assert yard.motion.near("world", (18, 65, 0), 4) == [
        (ship.handle, approx(3)),
        (small.handle, approx(math.hypot(1.2, 3.3))),
    ]
    assert yard.motion.near("world", (18, 65, 0), 2.9) == []


def test_bodies_in_other_worlds_are_not_met(yard):
    yard.motion.stand(7, "nether", jeep(), MotionState((0, 64, 4), UPRIGHT))
    assert yard.launch(car(), throttle=1).run(20)[-1].position[2] == approx(6)


def test_vehicles_that_are_not_to_collide_share_a_course(yard):
    yard.motion = Motion(yard.terrain, collide=False)
    yard.place(jeep(), (0, 64, 4))
    assert yard.launch(car(), throttle=1).run(5)[-1].position[2] == approx(1.5)


def test_a_long_hull_is_met_far_from_its_origin(yard):
    yard.place(car(model=body(length=80)), (38, 64, 4), yaw=90)
    assert yard.launch(car(), throttle=1).run(8)[-1].position[2] < 1.6


@pytest.mark.parametrize("count", [20, 300])
def test_the_broad_phase_finds_exactly_the_discs_that_overlap(count):
    chance = np.random.default_rng(count)
    some, others = (
        Discs(
            chance.integers(0, 2, count) * 1.0,
            chance.uniform(-60, 60, (2, count)),
            chance.uniform(1, 20, count),
        )
        for _ in range(2)
    )
    apart = np.hypot(*(some.centre[:, :, None] - others.centre[:, None]))
    expected = (apart <= some.radius[:, None] + others.radius) & (some.world[:, None] == others.world)
    assert np.array_equal(overlapping(some, others), expected.nonzero())
