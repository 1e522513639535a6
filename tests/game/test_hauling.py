"""Harnesses, entity seats and towing."""

import pytest
from pytest import approx

from game.yard import DESTROY_TOOL
from vehicleframework.protocol.creatures import MobLost

CART = {
    "components": {"engine": None, "harness": {"mount-bones": ["left_horse", "right_horse"]}},
    "states": {"ground": {"keybinds": {"W": "FORWARD", "S": "BACKWARD"}}},
}
CRATE = {"seats": ["captain(driver)", "entity(crate)"], "entity_seat_whitelist": ["v.pig"]}


def blocks_a_tick(vehicle):
    before = vehicle.position.z
    vehicle.world.tick(10)
    return (vehicle.position.z - before) / 10


@pytest.fixture
def cart(yard):
    return yard.build(**CART)


@pytest.fixture
def rig(yard, alex):
    tower = yard.build(towing={"bone": "hitch"}, towable=True)
    trailer = yard.spawn(at=(0, 64, -6))
    alex.click(trailer, sneaking=True).click(tower, sneaking=True)
    return tower, trailer


def test_a_cart_goes_at_half_the_summed_speeds_of_its_team(world, alex, cart):
    alex.board(cart).press("W")
    assert blocks_a_tick(cart) == 0
    horse, mule = world.mob("horse", speed=0.3), world.mob("mule", speed=0.2)
    alex.lead(world.mob("cow")).lead(horse).click(cart)
    assert blocks_a_tick(cart) == approx(0.15)
    alex.lead(mule).click(cart)
    assert blocks_a_tick(cart) == approx(0.25)
    assert horse.position == approx((0.7, 64, cart.position.z + 4), abs=0.3)
    assert alex.lead(world.mob("donkey", at=cart.position)).click(cart).chat[-1] == "The harness is full."


def test_a_lead_lets_one_out_and_a_dead_one_leaves_its_place(world, yard, alex, cart):
    first, second = world.mob("horse"), world.mob("horse")
    alex.lead(first).click(cart).lead(second).click(cart).avatar.led.clear()
    alex.wield("lead").click(cart)
    assert (bool(first.hold), second.hold) == (True, None)
    world.shim.events.append(MobLost(cart.uuid, first.mob.creature, for_good=True))
    assert yard.stored(cart).state.mobs == {}


@pytest.mark.parametrize("restart", ["restart_server", "start_core"])
def test_the_team_is_back_in_harness_after_a_restart(world, alex, cart, restart):
    alex.lead(world.mob("horse", speed=0.3)).click(cart)
    getattr(world, restart)()
    alex = world.player("Alex")
    world.wait(0.5)
    alex.board(cart).press("W").world.tick(3)
    assert blocks_a_tick(cart) == approx(0.15)


def test_a_stranger_takes_no_horse_from_a_cart(world, alex, guest, cart):
    alex.lead(horse := world.mob("horse")).click(cart)
    assert guest.wield("lead").click(cart).chat == ["Wagon belongs to Alex."]
    assert horse.hold


def test_an_entity_seat_takes_only_the_listed_mobs(world, yard, alex):
    wagon, pig, cow = yard.build(**CRATE), world.mob("pig"), world.mob("cow")
    assert alex.click(wagon).choose("crate").answer(cow).chat[-1] == "Wagon does not carry that mob."
    alex.click(wagon).choose("crate").answer(pig)
    assert pig.position == approx((0.5, 65, -1.5))
    other = yard.spawn(at=(6, 64, 0))
    assert alex.click(other).choose("crate").answer(pig).chat[-1] == "That one is with a vehicle already."
    alex.click(wagon).choose("crate")
    assert (pig.hold, pig.position[1]) == (None, 64)


@pytest.mark.parametrize("how", ["reload", "destroy"])
def test_a_mob_is_set_down_when_its_seat_goes(world, yard, alex, how):
    wagon, pig = yard.build(**CRATE), world.mob("pig")
    alex.click(wagon).choose("crate").answer(pig)
    yard.define() if how == "reload" else alex.wield(DESTROY_TOOL).click(wagon)
    assert (pig.hold, pig.position[1]) == (None, 64)


def test_a_trailer_follows_the_hitch_until_it_is_unhitched(world, alex, rig):
    tower, trailer = rig
    alex.board(tower).hold("W", seconds=2)
    assert tower.position.z > 3
    assert trailer.position.z == approx(tower.position.z - 5, abs=0.25)
    alex.get_out().world.wait(3)
    assert alex.click(tower, sneaking=True).chat[-1] == "Unhitched Wagon."
    left = trailer.position
    alex.board(tower).hold("W", seconds=2)
    assert trailer.position == approx(left, abs=0.01)


def test_a_hitch_survives_a_restart(world, rig):
    tower, trailer = rig
    world.restart_server()
    alex = world.player("Alex")
    world.wait(0.5)
    alex.board(tower).hold("W", seconds=2)
    assert trailer.position.z == approx(tower.position.z - 5, abs=0.25)


def test_nothing_is_hitched_from_afar_or_in_a_ring(yard, alex, rig):
    tower, trailer = rig
    far = yard.spawn(at=(20, 64, 0))
    alex.click(far, sneaking=True).click(trailer, sneaking=True)
    assert alex.chat[-1] == "Wagon has to be within 4 blocks of the hitch."
    alex.world.engine.game.intents[alex.avatar.uuid] = (10**6, tower.uuid)
    assert alex.click(trailer, sneaking=True).chat[-1] == "One of them is hitched already."


def test_a_trailer_is_freed_when_its_tower_is_destroyed(yard, alex, rig):
    tower, trailer = rig
    alex.wield(DESTROY_TOOL).click(tower)
    assert yard.stored(trailer).state.towed_by is None
