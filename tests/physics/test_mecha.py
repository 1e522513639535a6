import math

from pytest import approx

from physics.shipyard import MECHA, defined, measure_kmh, run, settle

STRIDE = 0.215
SOUTH, WEST = (0, 0), (90, 0)


def test_speeds(world):
    slow_server = {
        "realistic_ground_vehicle_speed_scale": 0.5,
        "max_vehicle_speed_kmh": 5,
        "force_legacy_vehicle_physics": True,
    }
    cases = [
        (defined(MECHA), 4.3 * 3.6),
        (defined(MECHA, move_speed=2), 8.6 * 3.6),
        (defined(MECHA, engine_speed=1.5), 6.45 * 3.6),
        (defined(MECHA, move_speed=2, max_speed_kmh=20), 20),
        (defined(MECHA, max_speed_kmh=20, engine_speed=2), 40),
        (defined(MECHA, max_speed_kmh=20, settings=slow_server), 20),
    ]
    fleet = [world.spawn(mecha).press(pedal=1, steer=1, view=SOUTH) for mecha, _ in cases]
    assert measure_kmh(world, fleet) == approx([kmh for _, kmh in cases])
    assert [mecha.top_speed_kmh for mecha, _ in cases] == approx([kmh for _, kmh in cases])
    for walker in fleet:
        walker.press()
    assert (measure_kmh(world, fleet), len(world.last.settled)) == ([0] * len(fleet), len(fleet))


def test_keys_are_relative_to_the_view_and_the_legs_follow(world):
    cases = [
        ({"pedal": 1, "view": WEST}, (-1, 0), 90),
        ({"pedal": -1, "view": WEST}, (1, 0), -90),
        ({"steer": 1, "view": WEST}, (0, 1), 0),
        ({"roll": -1, "view": SOUTH}, (-1, 0), 90),
        ({"pedal": 1, "steer": 1, "view": SOUTH}, (0.5**0.5, 0.5**0.5), -45),
        ({"pedal": -1}, (0, -1), 0),
        ({"view": WEST}, (0, 0), 0),
    ]
    fleet = [world.spawn(defined(MECHA)).press(**keys) for keys, _, _ in cases]
    run(world, 4)
    assert fleet[0].yaw == approx(40)
    run(world, 16)
    for walker, (_, (x, z), yaw) in zip(fleet, cases, strict=True):
        assert (walker.x, walker.z, walker.yaw) == approx((20 * STRIDE * x, 20 * STRIDE * z, yaw), abs=1e-6)


def test_without_a_view_it_strafes_from_its_heading(world):
    walker = world.spawn(defined(MECHA, rotate_speed=15))
    walker.run(1, steer=1)
    assert (walker.x, walker.z, walker.yaw) == approx((STRIDE, 0, -15))


def test_jump_heights(world):
    def apex(speed):
        return sum(max(speed - 0.04 * tick, 0) for tick in range(30))

    world.fill((18, 68, -2), (22, 68, 2), "stone")
    fleet = [
        world.spawn(defined(MECHA, jump_height=2)),
        world.spawn(defined(MECHA)),
        world.spawn(defined(MECHA), at=(20, 64, 0)),
    ]
    for jumper in fleet:
        jumper.press(climb=1)
    world.tick()
    highest = [0] * len(fleet)
    for jumper in fleet:
        jumper.press()
    for _ in range(30):
        world.tick()
        highest = [max(height, jumper.y - 64) for height, jumper in zip(highest, fleet, strict=True)]
    assert highest == approx([apex(math.sqrt(9.81 * 2.2 / 200)), apex(1), 1])
    settle(world)
    assert [jumper.y for jumper in fleet] == [64] * 3


def test_it_takes_a_step_within_its_step_height_or_else_must_jump(world):
    world.fill((-9, 64, 3), (9, 64, 30), "stone")
    stepping = world.spawn(defined(MECHA, step_height=1)).press(pedal=1)
    stopped = world.spawn(defined(MECHA)).press(pedal=1)
    jumping = world.spawn(defined(MECHA, jump_height=2)).press(pedal=1, climb=1)
    for _ in range(40):
        world.tick()
        assert (stepping.pitch, jumping.fits) == (0, True)
    assert (stepping.y, stopped.y, stopped.z) == approx((65, 64, 3 - 0.75), abs=0.001)
    assert min(stepping.z, jumping.z) > 5


def test_without_hips_fuel_or_a_pilot_it_stands(world):
    for fault in ({"parts": {"hips": 0}}, {"powered": False}, {"driven": False}):
        world.spawn(defined(MECHA)).press(pedal=1, roll=1, climb=1, **fault)
    step = world.tick()
    assert (step.handles.size, step.settled) == (0, [0, 1, 2])
