"""Stated figures, measured from motion."""

import math

import pytest
from pytest import approx

from physics.air.hangar import (
    AH_64D,
    BF_109,
    CH_47,
    HORIZON,
    JET,
    LEGACY,
    MH_6,
    SAUCER,
    SPITFIRE,
    aircraft,
    fly,
    launch,
    measured_kmh,
    park,
)

BF_109_TABLE = {
    1: {0.1: 318, 0.25: 432, 0.5: 544, 0.75: 622, 1: 685},
    2: {0.25: 272, 0.5: 432, 0.75: 568, 1: 685},
    3: {0.5: 343, 0.75: 514, 1: 685},
}


def test_top_speeds_and_the_throttle_table(world):
    """Each is flown from both ends of its tolerance. Both move inward, so its speed settles between."""
    cases = [
        (aircraft(figures, {"realistic_plane_speed_scale": scale}), 1, kmh * scale, 0.02)
        for figures, kmh in ((SPITFIRE, 635), (JET, 2120))
        for scale in (1, 0.5)
    ] + [
        (aircraft(BF_109, {"realistic_aircraft_throttle_response": response}), throttle, kmh, 0.04)
        for response, row in BF_109_TABLE.items()
        for throttle, kmh in row.items()
    ]
    pilots = [
        launch(world, resolved, share * kmh / 3.6, throttle=throttle).press(view=HORIZON)
        for resolved, throttle, kmh, within in cases
        for share in (1 - within, 1 + within)
    ]
    fly(world, 400)
    expected = [approx(kmh, rel=0.99 * within) for *_, kmh, within in cases for _ in range(2)]
    assert measured_kmh(world, pilots) == expected
    assert [pilot.y for pilot in pilots] == approx([2000] * len(pilots), abs=0.1)


@pytest.mark.parametrize(("scale", "kmh"), [(1, 138), (0.25, 35)])
def test_the_spitfire_leaves_the_ground_at_its_reference_speed(world, scale, kmh):
    spitfire = aircraft(SPITFIRE, {"realistic_aircraft_reference_speed_scale": scale})
    pilot = park(world, spitfire)
    roll = pilot.until(lambda: pilot.y > 64, within=300, lever=1, pitch=1)
    assert spitfire.reference_speed_kmh == approx(kmh, abs=0.6)
    assert roll[-2].speed_ms * 3.6 == approx(kmh, abs=2.5)


def test_helicopters_reach_top_speed_and_hold_their_height(world):
    half = {"realistic_plane_speed_scale": 0.5}
    fleet = [aircraft(AH_64D), aircraft(MH_6), aircraft(CH_47), aircraft(MH_6, half)]
    pilots = [launch(world, resolved, 0, throttle=0.5).press(pedal=1) for resolved in fleet]
    fly(world, 500)
    assert measured_kmh(world, pilots) == approx([265, 282, 302, 141], rel=0.05)
    assert [pilot.y for pilot in pilots] == approx([2000] * 4, abs=0.5)


def test_helicopters_climb_at_their_rates(world):
    pilots = [launch(world, aircraft(figures), 0).press(climb=1) for figures in (AH_64D, MH_6, CH_47)]
    fly(world, 60)
    assert [pilot.climb_ms for pilot in pilots] == approx([12.7, 8.4, 10.1], rel=0.01)


def test_legacy_and_limited_speeds(world):
    expected_kmh = [
        (aircraft(LEGACY), 82),
        (aircraft(LEGACY, MaxThrottle=4.5), 147),
        (aircraft(LEGACY, {"realistic_plane_speed_scale": 0.5}), 82),
        # v = 0.95 (v + 1.5 × 50 / 1000) blocks per tick.
        (aircraft(LEGACY, NewFlightControl=True), 102.6),
        # v = 0.995 (0.9 v + 0.1 × 0.35 × 2 × 2).
        (aircraft(SAUCER), 96),
        (aircraft(SPITFIRE, {"max_plane_speed_kmh": 90}), 90),
        (aircraft(SPITFIRE, {"force_legacy_plane_physics": True, "max_plane_speed_kmh": 50}), 82),
    ]
    pilots = [launch(world, resolved, 15).press(view=HORIZON) for resolved, _ in expected_kmh]
    fly(world, 150)
    expected = approx([kmh for _, kmh in expected_kmh], abs=0.5)
    assert measured_kmh(world, pilots) == expected
    assert [resolved.top_speed_kmh for resolved, _ in expected_kmh] == expected


def test_only_a_supersonic_aircraft_dives_past_its_top_speed(world):
    divers = [
        launch(world, aircraft(JET, Supersonic=flag), 2120 / 3.6, at=(0, 9000, 0), pitch=-60)
        for flag in (False, True)
    ]
    fly(world, 100)
    assert divers[0].kmh == approx(2120, abs=3)
    assert divers[1].kmh > 2200


def test_held_keys_turn_at_the_reference_rates(world):
    keys = {"roll": 45, "pitch": 31.5, "steer": 21.6}
    pilots = [launch(world, aircraft(SPITFIRE), 30, throttle=0.6).press(**{key: 1}) for key in keys]
    pilots.append(launch(world, aircraft(SPITFIRE, RollRightSpeed=2), 30, throttle=0.6).press(roll=-1))
    fly(world, 50)
    before = [pilot.state.attitude for pilot in pilots]
    fly(world, 1)
    cosines = [
        sum(a * b for a, b in zip(old, pilot.state.attitude, strict=True))
        for old, pilot in zip(before, pilots, strict=True)
    ]
    assert [math.degrees(2 * math.acos(cosine)) * 20 for cosine in cosines] == approx(
        [*keys.values(), 90], rel=0.02
    )


def test_the_lever_opens_in_78_ticks_and_closes_in_40(world):
    pilot = launch(world, aircraft(SPITFIRE), 100, throttle=0)
    assert len(pilot.until(lambda: pilot.state.throttle == 1, within=99, lever=1)) == 78
    assert len(pilot.until(lambda: pilot.state.throttle == 0, within=99, pedal=-1)) == 40
