"""The default keys of a Flan's ground vehicle's lever. Its setting is a share of the top speed."""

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
DOWN, UP = "HOTBAR_6", "HOTBAR_7"


@pytest.fixture
def van(world, alex, folder):
    (folder / "packs/fleet/vehicles").mkdir(parents=True)
    (folder / "packs/fleet/vehicles/Van.txt").write_text(VAN, encoding="utf-8")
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


def test_a_weapon_that_binds_one_of_the_keys_keeps_it(world, alex, edit):
    edit("LEFT_CLICK: WEAPON_SHOOT", f"{UP}: WEAPON_SHOOT", "vehicles/tank.yml")
    alex.type("/vf reload")
    tank = world.spawn("tank")
    alex.board(tank).world.tick(2)
    assert 7 in alex.avatar.capture.hotbar
    alex.button(UP)
    assert settled_kmh(tank) == 0


def test_an_emplacement_leaves_its_gunner_those_slots(world, alex, van, edit):
    edit("RealMaxSpeedKmh 100", "MaxThrottle 0", "packs/fleet/vehicles/Van.txt")
    edit("MaxNegativeThrottle 1", "", "packs/fleet/vehicles/Van.txt")
    alex.type("/vf reload")
    world.tick(2)
    assert alex.seat
    assert alex.avatar.capture.hotbar == ()


def test_the_first_press_starts_the_engine_and_counts(world, alex):
    jeep = world.spawn("jeep")
    alex.board(jeep).world.tick(2)
    alex.button(UP)
    assert settled_kmh(jeep) == approx(10.5, abs=0.1)


def test_another_seats_weapon_leaves_the_captain_both_keys(world, alex, edit):
    edit("SPACE: NONE", f"{DOWN}: WEAPON_SHOOT", "vehicles/tank.yml")
    edit("overrule it\n      seat: commander", "overrule it\n      seat: hatch_left", "vehicles/tank.yml")
    alex.type("/vf reload")
    alex.board(world.spawn("tank")).world.tick(2)
    assert {6, 7} <= set(alex.avatar.capture.hotbar)
