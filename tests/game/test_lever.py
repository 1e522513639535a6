"""A Flan's ground vehicle's lever on hotbar keys. Its setting is a share of the top speed."""

import pytest
from pytest import approx

VAN = """ShortName Van
RealMassKg 1000
RealEnginePowerKw 200
RealMaxSpeedKmh 100
MaxNegativeThrottle 1
RealMaxReverseSpeedKmh 20
Driver 0 8 0
Passenger 1 -16 8 0 core
"""
KEYS = """van:
  definition: Van
  states:
    ground:
      keybinds: {W: FORWARD, SPACE: BRAKE, HOTBAR_6: THROTTLE_DOWN, HOTBAR_7: THROTTLE_UP}
"""
DOWN, UP = "HOTBAR_6", "HOTBAR_7"


@pytest.fixture
def van(world, alex, folder):
    (folder / "packs/fleet/vehicles").mkdir(parents=True)
    (folder / "packs/fleet/vehicles/Van.txt").write_text(VAN, encoding="utf-8")
    (folder / "vehicles/van.yml").write_text(KEYS, encoding="utf-8")
    alex.type("/vf reload")
    van = world.spawn("van")
    alex.board(van, "driver").world.tick(2)
    return van


def settled_kmh(van):
    van.world.wait(3)
    before = van.position.z
    van.world.wait(1)
    return (van.position.z - before) * 3.6


@pytest.mark.parametrize(
    ("presses", "kmh"), [([UP], 10), ([UP] * 4 + [DOWN], 30), ([UP, UP, DOWN, DOWN], 0), ([DOWN] * 12, -20)]
)
def test_each_press_is_a_tenth_that_stays(alex, van, presses, kmh):
    for key in presses:
        alex.button(key)
    assert settled_kmh(van) == approx(kmh, abs=0.01)


def test_a_press_after_the_pedal_keeps_it_going(alex, van):
    """The pedal moves the throttle by 0.05 a tick, so five ticks leave it at a quarter."""
    alex.hold("W", seconds=0.25).button(UP)
    assert settled_kmh(van) == approx(30, abs=0.01)


def test_the_brake_overrides_the_lever_and_closes_it(alex, van):
    alex.button(UP).button(UP).press("SPACE")
    for _ in range(20):
        alex.button(UP)
    alex.press()
    assert settled_kmh(van) == 0


def test_a_passenger_keeps_those_slots(alex, guest, van):
    guest.board(van, "passenger")
    assert guest.seat
    assert alex.avatar.capture.hotbar == (6, 7)
    assert not guest.avatar.capture


def test_the_first_press_starts_the_engine_and_counts(world, alex, edit):
    edit("# HOTBAR_7", "HOTBAR_7")
    alex.type("/vf reload")
    jeep = world.spawn("jeep")
    alex.board(jeep).world.tick(2)
    alex.button(UP)
    assert settled_kmh(jeep) == approx(10.5, abs=0.1)
