"""A pilot with keys, and one with a view."""

from itertools import pairwise

import numpy as np
import pytest
from pytest import approx

from physics.air.hangar import HORIZON, JET, LEGACY, SPITFIRE, aircraft, axis, fly, launch, park


def test_takes_off_loops_stalls_recovers_and_lands_by_keys(world):
    pilot = park(world, aircraft(SPITFIRE))
    pilot.until(lambda: pilot.kmh > 100, within=150, lever=1)
    assert pilot.y == 64
    pilot.until(lambda: pilot.pitch > 25, within=60, lever=1, pitch=1)
    pilot.until(lambda: pilot.y > 180, within=200)

    loop = pilot.until(lambda: pilot.upright < -0.99, within=150, pitch=1)
    loop += pilot.until(lambda: pilot.upright > 0 and pilot.pitch > 30, within=200, pitch=1)
    assert max(abs(state.position[0]) for state in loop) < 0.01

    pilot.until(lambda: pilot.kmh < 25, within=300, lever=-1)
    stalled_pitch = pilot.pitch
    pilot.until(lambda: pilot.climb_ms < -1, within=60)
    assert pilot.state.throttle == 0
    assert pilot.pitch < stalled_pitch - 5

    pilot.until(lambda: pilot.pitch < -20, within=150, pitch=-1)
    pilot.until(lambda: pilot.kmh > 60, within=200)
    pilot.until(lambda: pilot.y < 85, within=600, air_brake=True)
    pilot.until(lambda: pilot.pitch > -16, within=60, pitch=1, air_brake=True)
    approach = pilot.until(lambda: not pilot.state.airborne, within=300, air_brake=True)
    assert approach[-2].velocity_ms[1] > -4
    pilot.park()
    assert (pilot.y, pilot.kmh, pilot.pitch) == (64, 0, 0)


def test_flies_to_the_view_without_overshoot_and_keeps_its_height(world):
    twitchy = {"LookUpSpeed": 3, "LookDownSpeed": 3, "RollLeftSpeed": 3, "RollRightSpeed": 3}
    cases = [
        (aircraft(SPITFIRE), 40, 0.5),
        (aircraft(SPITFIRE), 170, 1),
        (aircraft(JET), 500, 1),
        (aircraft(JET, **twitchy), 100, 1),
        (aircraft(LEGACY), 22, 1),
    ]
    pilots = [
        launch(world, plane, speed, throttle=lever).press(view=(120, 1)) for plane, speed, lever in cases
    ]
    log = []
    for _ in range(400):
        world.tick()
        log.append([(pilot.yaw, pilot.roll, pilot.y - 2000) for pilot in pilots])
    yaw, left_wing, height = np.transpose(log, (2, 0, 1))
    assert yaw.max() < 122
    assert (left_wing.max(axis=0) > 40).all()
    assert left_wing.min() > -3
    assert np.abs(height).max() < 10
    assert (yaw[-1], left_wing[-1], height[-1]) == (
        approx(120, abs=0.1),
        approx(0, abs=0.1),
        approx(0, abs=0.5),
    )


def test_rights_itself_toward_the_view_from_any_attitude(world):
    starts = [(180, 0, 180), (0, 89, 0), (90, -89, 30), (-170, 40, -100)]
    pilots = [
        launch(world, aircraft(SPITFIRE), 90, yaw=yaw, pitch=pitch, bank=bank).press(view=(0, -20))
        for yaw, pitch, bank in starts
    ]
    fly(world, 300)
    assert [(pilot.yaw, pilot.pitch, pilot.roll) for pilot in pilots] == [approx((0, 20, 0), abs=0.5)] * 4


@pytest.mark.parametrize(("figures", "speed_ms"), [(SPITFIRE, 60), (LEGACY, 22)])
def test_a_held_climb_key_loops_in_spite_of_the_view(world, figures, speed_ms):
    pilot = launch(world, aircraft(figures), speed_ms)
    pilot.until(lambda: pilot.upright < -0.99, within=200, climb=1, view=HORIZON)
    pilot.until(lambda: pilot.upright > 0.99, within=300, climb=1, view=HORIZON)
    assert (pilot.yaw, pilot.x) == approx((0, 0), abs=0.01)


def test_stays_down_until_the_pilot_looks_up(world):
    fleet = [aircraft(SPITFIRE, RestingPitch=10), aircraft(JET), aircraft(LEGACY)]
    pilots = [park(world, plane).press(pedal=1, view=(20, 0)) for plane in fleet]
    fly(world, 150)
    assert [(pilot.y, pilot.yaw) for pilot in pilots] == [(64, approx(20, abs=0.1))] * 3
    for pilot in pilots:
        pilot.press(view=(20, -15))
    news = [state for _ in range(70) for state in world.tick().states.values()]
    assert news == ["flying"] * 3
    assert min(pilot.y for pilot in pilots) > 68


def test_drags_take_what_the_reference_says(world):
    def coasting(speed_ms, figures=SPITFIRE, throttle=0, **controls):
        return launch(world, aircraft(figures), speed_ms, throttle=throttle).press(**controls)

    idle, open_lever, braked, brakeless = (
        coasting(50),
        coasting(50, throttle=0.1),
        coasting(50, air_brake=True),
        coasting(50, SPITFIRE | {"HasAirBrake": False}, air_brake=True),
    )
    straight, skidding = coasting(170, throttle=1), coasting(170, throttle=1, steer=1)
    empty = coasting(50, SPITFIRE | {"EmptyDrag": 2}, driven=False)
    fly(world, 20)
    # The velocity takes up 85% of each change.
    assert 50 - idle.kmh / 3.6 == approx(0.85 * 1.2, rel=0.01)
    assert 50 - braked.kmh / 3.6 == approx(0.85 * (1.2 + 4), rel=0.01)
    assert brakeless.kmh == idle.kmh < open_lever.kmh
    assert skidding.kmh < straight.kmh - 1
    assert empty.kmh / 3.6 == approx(50 * 0.95**20, abs=1)


def test_levels_its_wings_unless_the_server_or_damage_forbids(world):
    off = {"enable_aircraft_roll_self_leveling": False}
    pilots = [
        launch(world, aircraft(SPITFIRE, settings), 40, bank=30, throttle=0.5) for settings in ({}, off, {})
    ]
    pilots[2].press(parts={"leftwing": 0})
    fly(world, 50)
    assert [-pilot.roll for pilot in pilots] == approx([30 - 0.12 * 50, 30, 30], abs=0.05)


def test_lost_parts(world):
    twin = aircraft(SPITFIRE, Propeller=["0 0 0 20 nose screw", "1 0 0 -20 bay screw"])
    losses = [{}, {"nose": 0.1}, {"nose": 0}, {"nose": 0, "bay": 0}, {"leftwing": 0, "rightwing": 0}]
    whole, scratched, halved, gliding, wingless = (
        launch(world, twin, 60).press(parts=lost) for lost in losses
    )
    tailless = launch(world, twin, 60).press(parts={"tail": 0}, pitch=1, steer=1)
    fly(world, 40)
    assert whole.kmh == scratched.kmh > halved.kmh > 216 > gliding.kmh
    assert gliding.y == approx(2000)
    assert wingless.y < 1985
    assert (tailless.pitch, tailless.yaw) == (0, 0)


def test_taxis_at_its_real_turn_rate_and_never_pivots(world):
    plane = aircraft(SPITFIRE, RealTurnRateDegPerSec=30)
    rolling, parked, broken = (park(world, plane, speed_ms=speed) for speed in (25, 0, 25))
    rolling.press(roll=1)
    parked.press(steer=1)
    broken.press(steer=1, parts={"steering": 0})
    fly(world, 50)
    yaw = rolling.yaw
    fly(world, 20)
    assert (yaw - rolling.yaw, parked.yaw, broken.yaw) == (approx(30, rel=0.01), 0, 0)


def test_brakes_and_reverses_where_allowed(world):
    coasting = park(world, aircraft(SPITFIRE), speed_ms=8)
    braking = park(world, aircraft(SPITFIRE), speed_ms=8).press(pedal=-1)
    on_its_belly = park(world, aircraft(SPITFIRE), speed_ms=8).press(gear_up=True)
    folded = park(world, aircraft(SPITFIRE, FoldWingForLand=True), speed_ms=8)
    backing = park(world, aircraft(SPITFIRE, MaxNegativeThrottle=0.2, RealMaxReverseSpeedKmh=6)).press(
        lever=-1
    )
    fly(world, 40)
    # Rolling resistance and the wheel brakes take 5.2 m/s², and the idle propeller up to 1.2.
    assert 8**2 / (2 * 6.4) < coasting.z < 8**2 / (2 * 5.2)
    assert braking.z == on_its_belly.z < folded.z < coasting.z
    assert (braking.kmh, backing.kmh) == (0, approx(-6))


def test_a_landing_roll_eases_to_the_resting_pitch_and_stays_down(world):
    pilot = launch(world, aircraft(SPITFIRE, RestingPitch=8), 30, at=(0, 65, 0), pitch=-4, bank=9, throttle=0)
    pilot.until(lambda: not pilot.state.airborne, within=50)
    roll = pilot.until(lambda: world.last.settled, within=200)
    assert {state.position[1] for state in roll} == {64}
    noses = [axis(state, (0, 0, 1))[1] for state in roll]
    assert max(b - a for a, b in pairwise(noses[2:])) < np.radians(0.26)
    assert (pilot.pitch, pilot.roll, pilot.fits) == (approx(8), approx(0), True)
