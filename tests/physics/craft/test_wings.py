import math

import pytest
from pytest import approx

from physics.craft.boatyard import (
    NOSE_DIVE,
    TAIL_DOWN,
    biplane,
    engine,
    in_flight,
    is_smashed,
    per_tick,
    states_entered,
)
from physics.garage import read_vehicle
from physics.proving_ground import World
from physics.shipyard import flood
from vehicleframework.geometry.rotations import rotate
from vehicleframework.physics.lift import has_lift
from vehicleframework.physics.state import Aim, MotionState


def test_it_takes_off_by_its_throttle_and_flies_at_its_stated_speed(world):
    plane = world.spawn(biplane())
    assert states_entered(plane, 75, lever=1) == ["ground"]
    assert states_entered(plane, 35, lever=1) == ["flying"]
    assert per_tick(plane) == approx((0, 0.52 - 0.49, 0.8))
    assert plane.state.airborne
    assert plane.state.velocity_ms == approx((0, 0.6, 16))
    assert (plane.resolved.flies, plane.resolved.top_speed_kmh) == (True, approx(57.6))


@pytest.mark.parametrize(("factor", "health", "lift"), [(1, 0.5, 3.05), (0.5, 0, 3.05), (1, 0, 0)])
def test_damaged_wings_lift_less(world, factor, health, lift):
    plane = in_flight(world, biplane(**{"damage-factor": factor})).press(parts={"wings": health})
    assert per_tick(plane)[1] == approx(0.1 * lift * math.hypot(0.8, 0.49) - 0.49)


def test_it_glides_with_the_throttle_closed(world):
    plane = in_flight(world, biplane(), throttle=0)
    assert per_tick(plane) == approx((0, 0.52 - 0.49 - 0.98, 0.65))


@pytest.mark.parametrize(
    ("key", "rate", "watched", "toward"),
    [("pitch", 0.6 * 0.8, 2, (0, 1, 0)), ("roll", 0.6 * 0.8, 1, (1, 0, 0)), ("rudder", 0.3, 2, (1, 0, 0))],
)
def test_a_held_key_settles_at_its_rate_about_the_bodys_own_axis(world, key, rate, watched, toward):
    plane, axis = in_flight(world, biplane(), y=200), [(1, 0, 0), (0, 1, 0), (0, 0, 1)][watched]
    *_, last, now = plane.run(75, **{key: 1})
    angle = math.radians(5.73 * rate)
    expected = [a * math.cos(angle) + b * math.sin(angle) for a, b in zip(axis, toward, strict=True)]
    assert rotate(now.attitude, axis) == approx(rotate(last.attitude, expected), abs=1e-4)


def test_a_released_key_coasts(world):
    plane = in_flight(world, biplane())
    plane.run(3, pitch=1)
    pitches = [plane.pitch, *(plane.run(1) and plane.pitch for _ in range(2))]
    assert pitches[2] - pitches[1] == approx(0.95 * (pitches[1] - pitches[0]))
    assert pitches[2] > pitches[1]


def test_it_lands_on_part_throttle_and_parks_on_its_tail(world):
    plane = in_flight(world, biplane(), y=66, throttle=0.5)
    assert not is_smashed(plane, 25)
    assert (plane.y, plane.state.airborne) == (64, False)
    plane.park(driven=False, pitch_target=TAIL_DOWN)
    assert plane.pitch == approx(10)


def test_without_a_pilot_it_keeps_its_throttle_and_dives_to_its_end(world):
    plane = in_flight(world, biplane(), y=80)
    assert is_smashed(plane, 60, driven=False, pitch_target=NOSE_DIVE)
    assert (plane.y, plane.pitch, plane.state.throttle) == (approx(64, abs=0.3), approx(-40), 1)


def test_a_banked_landing_is_beyond_its_switch_parameters(world):
    assert is_smashed(in_flight(world, biplane(), y=66, throttle=0.5), 25, roll_target=Aim(20, 1))


def test_a_dive_into_the_ground_needs_no_switch_parameters(world):
    assert is_smashed(in_flight(world, biplane(landing={}), y=70), 25, pitch_target=NOSE_DIVE)


def test_a_pilot_can_pull_out_once_a_target_is_reached(world):
    plane = in_flight(world, biplane(), y=200)
    plane.run(20, pitch_target=NOSE_DIVE)
    plane.run(20, pitch_target=NOSE_DIVE, pitch=1)
    assert plane.pitch > -15


@pytest.mark.parametrize(("throttle", "smashed"), [(1, True), (0.35, False)])
def test_a_pane_stops_it_and_at_speed_smashes_it(world, throttle, smashed):
    world.fill((-9, 64, 5), (9, 110, 5), "glass_pane")
    plane = in_flight(world, biplane(), throttle=throttle)
    assert is_smashed(plane, 20) == smashed
    assert plane.z == approx(5.4375 - 1.7, abs=0.001)


def test_taxiing_into_a_step_or_off_one_is_harmless(world):
    world.fill((-9, 64, -9), (9, 64, 2), "stone")
    world.fill((-9, 64, 12), (9, 64, 12), "stone")
    plane = world.spawn(biplane(), at=(0, 65, 0), throttle=0.5)
    steps = [world.tick() for _ in range(40)]
    assert not any(step.smashed or step.states for step in steps[1:])
    assert plane.state.position == approx((0, 64, 10.3), abs=0.01)


def test_the_border_only_stops_it():
    plane = in_flight(World(border=(-10, -10, 10, 10)), biplane())
    assert not is_smashed(plane, 20)
    assert plane.z == approx(8.3, abs=0.01)


def test_it_waits_in_the_air_for_terrain_that_is_late(world):
    world.withheld = lambda section: section[2] > 0
    plane = in_flight(world, biplane(), throttle=0.6)
    assert not is_smashed(plane, 60)
    assert (per_tick(plane), plane.state.airborne) == ((0, 0, 0), True)
    assert plane.z < 16 - 1.7
    world.release()
    assert per_tick(plane)[2] == approx(0.48)


def test_terrain_that_is_late_below_is_not_a_landing(world):
    world.withheld = lambda section: section[1] < 5
    plane = in_flight(world, biplane(), y=90)
    assert not is_smashed(plane, 40, pitch_target=NOSE_DIVE)
    assert plane.state.airborne
    assert plane.y >= 80


def test_one_spawned_in_the_air_drops_without_flying(world):
    plane = world.spawn(biplane(), at=(0, 70, 0))
    assert states_entered(plane, 20, driven=False) == ["ground"]
    assert plane.y == 64


def test_deep_water_drowns_it(world):
    plane = in_flight(flood(world), biplane(), y=65, throttle=0.5)
    plane.run(70, lever=-1)
    plane.run(10, lever=1)
    assert (per_tick(plane), plane.state.airborne) == (approx((0, -0.15, 0)), False)


def test_it_is_set_down_level_and_unharmed(world):
    plane = in_flight(world, biplane(), y=80)
    plane.run(5, pitch_target=NOSE_DIVE)
    assert not is_smashed(plane, 100, setting_down=True, pitch_target=NOSE_DIVE)
    assert (plane.y, plane.pitch, plane.kmh, plane.state.airborne) == (64, 0, 0, False)


@pytest.mark.parametrize(
    ("throttle", "health", "lifts"), [(0.32, 1, True), (0.31, 1, False), (0.32, 0.9, False), (-1, 1, False)]
)
def test_the_lift_condition(throttle, health, lifts):
    components = engine(0.8, 0) | {"wings": {"lift": 6.1}}
    usual = "model: m, skins: {m: {model: m}}, behaviour: {}, states: {ground: {}}"
    kind = read_vehicle(f"test: {{{usual}, components: {components}}}")
    state = MotionState((0, 0, 0), (1, 0, 0, 0), speed_ms=16 * throttle, throttle=throttle)
    assert has_lift(kind, health, state) == lifts
