"""Random drivers on random ground."""

import math
import random

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from physics.craft.boatyard import airship, ship
from physics.garage import body, car, geared_car, jeep, vehicle
from physics.proving_ground import AT_THE_WHEEL, BLOCKS, World, buried_points
from physics.shipyard import LAUNCH, MECHA, defined, run

seeds = st.integers(0, 2**32)


def quick(examples):
    return settings(derandomize=True, deadline=None, max_examples=examples)


def fleet():
    return [
        car(1.2),
        car(model=body(width=1, length=5)),
        car(ground={"terrain_follow": False}),
        geared_car(),
        jeep({"MaxNegativeThrottle": 1, "RealMaxSpeedKmh": 40}),
        vehicle(physics={"Tank": True, "MaxNegativeThrottle": 1}),
    ]


def rough_world(seed):
    chance, world = random.Random(seed), World(border=(-14, -14, 14, 14))
    for count, size, blocks in ((40, 7, ["stone"]), (40, 1, list(BLOCKS))):
        for _ in range(count):
            x, y, z = chance.randint(-14, 14), chance.choice((64, 64, 64, 65)), chance.randint(-14, 14)
            world.fill(
                (x, 64, z),
                (x + chance.randint(0, size), y, z + chance.randint(0, size)),
                chance.choice(blocks),
            )
    return world


def trip(seed, resolved):
    """Where a vehicle starts, and the controls for each half second."""
    chance = random.Random(seed)
    start = {"at": (chance.uniform(-10, 10), 66.5, chance.uniform(-10, 10)), "yaw": chance.uniform(0, 360)}
    controls = [
        {
            "pedal": chance.choice((1, 1, 0, -1)),
            "steer": chance.randint(-1, 1),
            "brake": chance.random() < 0.1,
        }
        for _ in range(5)
    ]
    return {"resolved": resolved, "throttle": 0.4, **start}, controls


def drive(world, trips):
    """Yields the cars after each tick."""
    cars = [world.spawn(**start) for start, _ in trips]
    for leg in zip(*(controls for _, controls in trips), strict=True):
        for driven, controls in zip(cars, leg, strict=True):
            driven.press(**controls)
        for _ in range(10):
            world.tick()
            yield cars


@quick(5)
@given(seeds)
def test_bodies_stay_sound_and_out_of_boxes(seed):
    world = rough_world(seed)
    for cars in drive(world, [trip(seed + n, kind) for n, kind in enumerate(fleet())]):
        for driven in cars:
            state = driven.state
            assert not buried_points(world.terrain, driven.resolved, state)
            assert math.hypot(*state.attitude) == approx(1)
            assert math.hypot(state.speed_ms, state.slip_ms) * 3.6 <= driven.resolved.top_speed_kmh + 1e-9
            assert max(abs(state.position[0]), abs(state.position[2])) < 14


@quick(4)
@given(seeds)
def test_every_vehicle_left_alone_settles_and_stays_put_when_woken(seed):
    world = rough_world(seed)
    trips = [trip(seed + n, kind) for n, kind in enumerate([geared_car(), jeep()] * 15)]
    *_, cars = drive(world, trips)
    for driven in cars:
        driven.press(driven=False)
    assert any(len(world.tick().settled) == len(cars) for _ in range(200))
    for driven in cars:
        assert driven.fits
        world.motion.add(
            driven.handle, "world", driven.resolved, world.motion.remove(driven.handle), AT_THE_WHEEL
        )
    step = world.tick()
    assert (step.handles.size, len(step.settled)) == (0, len(cars))


@quick(2)
@given(seeds)
def test_a_batch_moves_as_its_vehicles_would_alone(seed):
    trips = [trip(seed + n, kind) for n, kind in enumerate(fleet()[:3] + fleet()[4:5] * 2)]
    *_, together = drive(rough_world(seed), trips)
    for driven, own_trip in zip(together, trips, strict=True):
        *_, (alone,) = drive(rough_world(seed), [own_trip])
        assert alone.state == driven.state


def test_all_models_move_together_at_the_worlds_edge_as_each_does_alone_at_its_middle():
    def places(kinds, x, z):
        world = World(border=(-3e7, -3e7, 3e7, 3e7))
        world.fill((x - 64, 0, z - 64), (x + 64, 63, z + 64), "stone")
        world.fill((x - 64, 64, z + 4), (x + 64, 64, z + 64), "stone_slab[type=bottom]")
        world.fill((x - 64, 58, z - 64), (x + 64, 63, z - 8), "water")
        cars = [world.spawn(kind, at=(x, 64, z + along), yaw=20, throttle=0.6) for kind, along in kinds]
        for driven in cars:
            driven.press(pedal=1, lever=1, climb=1, view=(20, 0))
        run(world, 25)
        return [(driven.x - x, driven.y, driven.z - z) for driven in cars]

    ashore, afloat = (car(), jeep(), defined(MECHA), airship()), (defined(LAUNCH), ship())
    kinds = [(kind, 0) for kind in ashore] + [(kind, -30) for kind in afloat]
    for kind, together in zip(kinds, places(kinds, -29_999_904, 29_999_904), strict=True):
        assert math.dist(together, (0, 64, kind[1])) > 1
        assert together == approx(places([kind], 0, 0)[0], abs=1e-4)
