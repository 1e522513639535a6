"""Helicopters, VTOL and six-DOF craft."""

from itertools import pairwise

import pytest
from pytest import approx

from physics.air.hangar import HORIZON, JUMP_JET, MH_6, SAUCER, aircraft, fly, launch, park


def hover(world, figures=MH_6, **keys):
    return launch(world, aircraft(figures, **keys), 0, throttle=0.5)


@pytest.mark.parametrize("figures", [MH_6, {"Mode": "Heli"}, SAUCER])
def test_lifts_off_hovers_lands_and_settles(world, figures):
    pilot = park(world, aircraft(figures))
    pilot.until(lambda: pilot.y > 75, within=150, climb=1)
    height = pilot.run(70)[-1].position[1]
    assert pilot.run(20)[-1].position == approx((0, height, 0), abs=0.1)
    assert world.last.settled == []
    descent = pilot.until(lambda: pilot.y == 64, within=200, climb=-1)
    assert descent[-2].velocity_ms[1] > -1.5
    pilot.park(within=20)
    assert (pilot.state.throttle, pilot.state.flight.flying) == (0, False)


def test_lifts_off_a_hillside(world):
    world.hill(run=2, height=12, start=-10)
    pilot = park(world, aircraft(MH_6), at=(0, 72, 0))
    pilot.park()
    assert pilot.pitch > 20
    pilot.until(lambda: pilot.y > 80, within=100, climb=1)


def test_keys_lean_it_and_released_it_halts(world):
    forward, back, left = (hover(world).press(**keys) for keys in ({"pedal": 1}, {"pedal": -1}, {"roll": 1}))
    fly(world, 60)
    assert min(forward.z, -back.z, left.x) > 10
    for pilot in (forward, back, left):
        pilot.press()
    fly(world, 110)
    for pilot in (forward, back, left):
        assert (pilot.kmh, pilot.upright, pilot.y) == approx((0, 1, 2000), abs=0.1)


def test_the_nose_follows_the_view_or_the_steering_keys(world):
    looking, steering = hover(world).press(view=(60, 40), pedal=1), hover(world).press(steer=1)
    fly(world, 200)
    x, _, z = looking.state.velocity_ms
    assert (looking.yaw, -x / z) == (approx(60, abs=0.5), approx(3**0.5, rel=0.1))
    yaw = steering.yaw
    fly(world, 20)
    assert yaw - steering.yaw == approx(22.5, rel=0.01)


def test_the_lever_takes_the_collective_until_climb_is_used(world):
    pilot = hover(world)
    collective = pilot.run(20, lever=-1)[-1].throttle
    assert pilot.run(30)[-1].throttle == collective < 0.3
    assert pilot.climb_ms < -3
    pilot.run(1, climb=1)
    assert pilot.run(80)[-1].velocity_ms[1] == approx(0, abs=0.1)


def test_lost_blades_tail_rotor_and_engine(world):
    tail_rotor = {"HeliTailPropeller": "0 -60 0 0 tail screw"}
    bladeless = hover(world).press(parts={"blades": 0})
    spinning = hover(world, **tail_rotor).press(parts={"tail": 0})
    needs_none = hover(world).press(parts={"tail": 0})
    stopped = hover(world).press(powered=False)
    fly(world, 20)
    assert spinning.yaw == approx(20 * 10 * 0.5, rel=0.01)
    fly(world, 80)
    assert (bladeless.climb_ms, stopped.climb_ms) == approx((-8.4, -8.4), rel=0.02)
    assert (needs_none.yaw, needs_none.y) == (0, approx(2000))


@pytest.mark.parametrize("figures", [JUMP_JET, {"Mode": "VTOL"}])
def test_a_vtol_changes_mode_smoothly_and_keeps_its_height(world, figures):
    pilot = hover(world, figures)
    states = pilot.run(160, hovering=False, view=HORIZON)
    assert (pilot.state.flight.hover_share, pilot.state.throttle) == (0, 1)
    assert pilot.kmh > 75
    states += pilot.until(lambda: pilot.kmh < 0.5, within=250, view=HORIZON)
    assert max(abs(state.position[1] - 2000) for state in states) < 2
    assert max(abs(a.speed_ms - b.speed_ms) for a, b in pairwise(states)) < 1.5
