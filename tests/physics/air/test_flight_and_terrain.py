"""Walls, water, the border, late terrain, and being set down."""

import math
from collections import deque
from itertools import pairwise

import pytest
from pytest import approx

from physics.air.hangar import (
    EVERY_KIND,
    HORIZON,
    JET,
    LEGACY,
    MH_6,
    SPITFIRE,
    aircraft,
    axis,
    fly,
    launch,
    park,
)
from physics.proving_ground import AT_THE_WHEEL, World
from vehicleframework.physics.state import MotionState


@pytest.mark.parametrize("block", ["stone", "glass_pane"])
def test_a_thin_wall_stops_it_at_any_speed(world, block):
    world.fill((-400, 64, 100), (400, 250, 100), block)
    cases = [
        (SPITFIRE, 176, 0, 0),
        (JET, 588, 0, 0),
        (JET, 588, 40, 20),
        (JET, 588, -5, -35),
        (MH_6, 78, 0, -30),
    ]
    pilots = [
        launch(world, aircraft(figures), speed, at=(0, 150, 60), yaw=yaw, pitch=pitch).press(pedal=1)
        for figures, speed, yaw, pitch in cases
    ]
    nearest = [0] * len(pilots)
    for _ in range(45):
        world.tick()
        nearest = [max(z, pilot.z) for z, pilot in zip(nearest, pilots, strict=True)]
    assert nearest == approx([96] * len(pilots), abs=0.8)


def test_a_vertical_dive_ends_on_a_thin_roof(world):
    world.fill((-30, 120, -30), (30, 120, 30), "stone")
    pilot = launch(world, aircraft(JET), 588, at=(0, 300, 0), pitch=-90, throttle=0)
    pilot.park()
    assert (pilot.y, pilot.upright) == (121, approx(1))


@pytest.mark.parametrize("height", [150, 2000])
def test_the_border_is_a_wall_and_nothing_is_asked_for_beyond_it(height):
    world = World(border=(-200, -200, 200, 200))
    pilot = launch(world, aircraft(JET), 588, at=(0, height, 0))
    asked = {section for _ in range(40) for section in world.tick().reach.get(0, ())}
    assert pilot.z == approx(196, abs=0.01)
    assert all(z <= 200 // 16 for _, _, z in asked)


def test_a_jet_on_a_diagonal_needs_a_steady_corridor(world):
    launch(world, aircraft(JET), 588, at=(0, 150, 0), yaw=-45)
    fly(world, 60)
    corridors = [world.tick().reach[0] for _ in range(10)]
    for old, new in pairwise(corridors):
        assert len(new) < 320
        assert max(abs(x - z) for x, _, z in new) <= 2
        assert max(new)[0] - min(new)[0] >= 640 / math.sqrt(2) / 16
        assert all(x <= min(old)[0] + 4 for x, _, _ in old - new), "it drops only what it has passed"


def test_above_the_world_it_asks_for_the_top_sections_and_waits_for_them(world):
    pilot = launch(world, aircraft(JET), 588, at=(0, 400, 0))
    asked = world.tick().reach[0]
    assert {y for _, y, _ in asked} == {19}
    world.supply = lambda sections: None
    assert pilot.run(100, view=HORIZON)[-1].position[2] < 16 * max(z for _, _, z in asked) + 16


@pytest.mark.parametrize("turn", [0, 90])
def test_late_terrain_slows_it_smoothly_without_a_stall(world, turn):
    pilot = launch(world, aircraft(SPITFIRE), 635 / 3.6, at=(0, 150, 0))
    pilot.run(60, view=HORIZON)
    on_the_way, supply = deque([()] * 40), world.supply
    world.supply = lambda sections: None
    pilot.press(view=(turn, 0))
    states = []
    for _ in range(300):
        on_the_way.append(world.tick().reach.get(0, ()))
        supply(on_the_way.popleft())
        states.append(pilot.state)
    strides = [math.dist(a.position, b.position) for a, b in pairwise(states)]
    assert (0 if turn else 4) <= min(strides) < 8
    assert sum(strides) > 1000
    assert max(abs(a - b) for a, b in pairwise(strides)) < 0.5
    assert min(state.speed_ms for state in states) * 3.6 > (560 if turn else 634)
    assert [state.position[1] for state in states] == approx([150] * 300, abs=3 if turn else 0.01)


def test_waits_at_the_edge_then_flies_as_if_it_had_not(world):
    world.withheld = lambda section: section[2] >= 20
    waiting = launch(world, aircraft(SPITFIRE), 120, at=(0, 100, 0), pitch=5)
    fly(world, 120)
    held = waiting.state
    assert waiting.run(10)[-1] == held
    assert (world.last.settled, 310 < waiting.z < 316) == ([], True)
    world.release()
    waiting.until(lambda: waiting.state.flight.pace == 1, within=80)

    prompt = World()
    twin = launch(prompt, aircraft(SPITFIRE), 120, at=(0, 100, 0), pitch=5)
    twin.until(lambda: twin.z > waiting.z, within=200)
    assert (waiting.y, waiting.kmh) == approx((twin.y, twin.kmh), abs=1)


def test_on_water_a_plane_sinks_and_a_float_plane_rests_and_leaves(world):
    world.fill((-99, 58, -99), (99, 63, 900), "water")
    plain, floating = (
        launch(world, aircraft(SPITFIRE, FloatOnWater=floats), 25, at=(0, 66, 0), pitch=-8, throttle=0)
        for floats in (False, True)
    )
    news = []
    while len(world.tick().settled) < 2:
        news.append(world.last.states.get(1))
        assert len(news) < 300
    assert (plain.y, floating.y) == (58, approx(63.89, abs=0.01))
    assert [state for state in news if state] == ["flying", "floating"]
    plain.press(lever=1)
    floating.until(lambda: floating.y > 70, within=200, lever=1, view=(0, -15))
    assert plain.state.throttle == 0


def test_bumps_are_not_flight(world):
    for z in range(10, 200, 20):
        world.fill((-9, 64, z), (9, 64, z + 9), "stone")
    pilot = park(world, aircraft(SPITFIRE), speed_ms=9, throttle=0.36)
    assert [step.states for step in (world.tick() for _ in range(120)) if step.states] == [{0: "ground"}]
    assert pilot.z > 40


def test_any_aircraft_is_set_down_level_and_gently(world):
    pilots = [
        launch(world, resolved, resolved.top_speed_kmh / 3.6, at=(0, 90, 0), pitch=pitch, bank=bank)
        for resolved in map(aircraft, EVERY_KIND)
        for pitch, bank in ((-80, 0), (0, 180))
    ]
    arrivals, last = {}, {}
    for pilot in pilots:
        pilot.press(setting_down=True, driven=False, powered=False)
    for _ in range(400):
        if len(world.tick().settled) == len(pilots):
            break
        for pilot in pilots:
            if pilot.handle not in arrivals:
                state = pilot.state
                if not state.airborne:
                    arrivals[pilot.handle] = last[pilot.handle]
                last[pilot.handle] = state
    assert len(world.last.settled) == len(arrivals) == len(pilots)
    assert all(state.speed_ms < 2 and axis(state, (0, 1, 0))[1] > 0.99 for state in arrivals.values())


def test_a_parked_aircraft_stays_put_when_woken_from_the_database(world):
    world.hill(run=4, height=6, start=-10)
    pilots = [
        park(world, aircraft(figures, RestingPitch=7), at=(0, 69, 0), yaw=30) for figures in (LEGACY, MH_6)
    ]
    for pilot in pilots:
        pilot.park(powered=False)
    for pilot in pilots:
        state = world.motion.remove(pilot.handle)
        stored = MotionState(state.position, state.attitude)
        world.motion.add(pilot.handle, "world", pilot.resolved, stored, AT_THE_WHEEL._replace(powered=False))
    step = world.tick()
    assert (step.handles.size, sorted(step.settled)) == (0, [0, 1])
