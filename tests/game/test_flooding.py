"""A hull of 100, under a pump of power 50."""

import pytest
from pytest import approx

from game.yard import KEYS


@pytest.fixture
def ship(world, yard, alex):
    world.fill((-8, 52, -8), (8, 63, 8), "water")
    parts = {"hull": {"sinkable": True}, "pump": {"power": 50}}
    ship = yard.build(behaviour={"float": True}, states={"floating": {"keybinds": KEYS}}, components=parts)
    world.wait(3)
    alex.board(ship)
    return ship


def level(alex):
    return next((int(line[9:-1]) for line in alex.sidebar if line.startswith("Flooding")), 0)


def gain_a_second(world, alex):
    world.wait(1)
    before = level(alex)
    world.wait(2)
    return (level(alex) - before) / 2


@pytest.mark.parametrize(
    ("hull", "pump", "gain"), [(50, 100, 0), (49, 100, 1), (60, 0, 4), (10, 0, 14), (80, 0, 0)]
)
def test_a_hull_floods_by_how_far_it_is_under_what_its_pump_can_hold(world, alex, ship, hull, pump, gain):
    alex.type(f"/vf health pump {pump}"), alex.type(f"/vf health hull {hull}")
    assert gain_a_second(world, alex) == gain


def test_a_mended_pump_drains_it_and_it_rises_again(world, alex, ship):
    afloat = ship.position.y
    alex.type("/vf health hull 60"), alex.type("/vf health pump 0")
    world.wait(12)
    assert ship.position.y < afloat - 0.2
    alex.type("/vf health pump 100")
    assert gain_a_second(world, alex) == -5
    world.wait(15)
    assert (level(alex), ship.position.y) == (0, approx(afloat, abs=0.05))


def test_at_100_it_sinks_once(world, yard, alex, ship):
    alex.type("/vf health hull 5")
    world.until(lambda: alex.seat is None, seconds=15)
    world.wait(0.5)
    before = ship.position.y
    world.wait(1)
    assert before - ship.position.y == approx(20 * 0.03, abs=0.05)
    world.wait(2)
    assert (alex.chat.count("Wagon has sunk."), ship.drawn, yard.stored(ship)) == (1, False, None)


def test_the_water_is_still_there_after_a_restart(world, yard, alex, ship):
    alex.type("/vf health hull 20")
    world.wait(5)
    world.restart_server()
    saved = yard.stored(ship).state.flooding
    world.player("Alex").world.wait(3)
    assert 24 <= saved < yard.stored(ship).state.flooding


def test_a_ship_under_way_breaks_lily_pads_in_its_captains_name(world, yard, alex, ship):
    world.fill((0, 64, 5), (0, 64, 5), "lily_pad")
    orders = yard.record()
    alex.hold("W", seconds=1).world.wait(2)
    broken = {(order.player, order.cell) for order in orders if type(order).__name__ == "BreakBlock"}
    assert broken == {(alex.avatar.uuid, (0, 64, 5))}
