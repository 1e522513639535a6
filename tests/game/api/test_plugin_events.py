import pytest

from game.yard import DESTROY_TOOL, REPAIR_TOOL, among
from vehicleframework.protocol.api import (
    ApiOrder,
    Departure,
    Removal,
    TellDeparture,
    TellRemoval,
    TellSpawn,
    Topic,
)
from vehicleframework.protocol.events import PlayerLeft
from vehicleframework.protocol.seats import AskToMount

FAR = (5000, 64, 0)


def reasons(heard):
    return [order.reason for order in heard]


def test_with_no_listener_nothing_is_sent(world, yard, alex, listen):
    listen(*Topic)
    listen()
    orders = yard.record()
    jeep = world.spawn("jeep")
    alex.click(jeep).choose("Claim").board(jeep).get_out().wield(DESTROY_TOOL).click(jeep)
    assert not jeep.drawn
    assert not among(orders, ApiOrder | AskToMount)


def test_a_vehicle_is_told_of_once_for_each_stay_however_often_it_is_drawn(world, alex, listen):
    heard = listen(Topic.SPAWN, Topic.REMOVE)
    alex.type("/vf spawn jeep")
    alex.type("/vf reload")
    world.start_core()
    world.tick(10)
    home = alex.avatar.place.position
    world.shim.put(alex.avatar, FAR)
    world.until(lambda: not world.shim.bodies)
    world.shim.put(alex.avatar, home)
    world.until(lambda: world.shim.bodies)
    world.tick()

    assert [type(order) for order in heard] == [TellSpawn, TellRemoval, TellSpawn]
    assert heard[1].reason is Removal.UNLOAD
    assert {order.vehicle.owner for order in heard} == {alex.avatar.uuid}


def test_a_spawn_that_finds_no_room_is_not_told_of(world, alex, listen):
    world.fill((-8, 64, -8), (15, 75, 15), "stone")
    heard = listen(Topic.SPAWN, Topic.REMOVE)
    assert "no room" in alex.type("/vf spawn jeep")[0]
    assert heard == []


def test_each_removal_is_told_once_with_its_reason(world, yard, alex, listen):
    yard.define(components={"hull": {"fatal": True}})
    heard = listen(Topic.REMOVE)
    alex.strike(yard.spawn(), 1000)
    world.until(lambda: not world.shim.bodies)
    alex.click(yard.spawn()).choose("Pick up")
    yard.spawn()
    alex.type("/vf kill 20")
    alex.type(f"/vf remove {world.store('wagon', FAR).uuid}")
    alex.wield(DESTROY_TOOL).click(yard.spawn())
    assert reasons(heard) == ["explode", "pick_up", "admin_kill", "admin_kill", "player_destroy"]


def test_a_cancelled_click_does_nothing(alex, jeep, listen):
    heard = listen(cancel=[Topic.INTERACT])
    alex.wield(DESTROY_TOOL).click(jeep)
    assert jeep.drawn
    assert [(order.vehicle.id, order.player) for order in heard] == [(jeep.uuid, alex.avatar.uuid)]


@pytest.mark.parametrize("restart", [False, True])
def test_an_allowed_click_is_acted_on_once_by_whichever_core_hears_the_answer(
    world, alex, jeep, listen, restart
):
    heard = listen(Topic.INTERACT, Topic.REMOVE)
    alex.wield(DESTROY_TOOL).click(jeep, ticks=1)
    assert (jeep.drawn, len(heard)) == (True, 1)
    if restart:
        world.start_core()
    world.tick(5)
    assert (jeep.drawn, len(heard)) == (False, 2)


def test_an_allowed_click_does_nothing_for_a_player_whom_a_listener_has_kicked(world, alex, jeep, listen):
    listen(Topic.INTERACT)
    alex.wield(DESTROY_TOOL).click(jeep, ticks=1)
    world.shim.events.insert(0, PlayerLeft(world.shim.avatars.pop(alex.avatar.uuid).uuid))
    world.tick(3)
    assert jeep.drawn


def test_an_allowed_claim_of_a_vehicle_that_has_gone_brings_nothing_back(world, yard, alex, jeep, listen):
    listen(Topic.CLAIM)
    alex.click(jeep).choose("Claim", ticks=0)
    alex.type("/vf kill 20")
    assert yard.stored(jeep) is None


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_takeover_is_asked_about_as_a_click_and_then_as_a_claim(yard, alex, guest, jeep, listen, cancelled):
    guest.click(jeep).choose("Claim")
    heard = listen(Topic.INTERACT, Topic.CLAIM, cancel=[Topic.CLAIM] * cancelled)
    alex.type("/vf takeover")
    alex.click(jeep)
    assert [order.topic for order in heard] == [Topic.INTERACT, Topic.CLAIM]
    assert heard[1].vehicle.owner == guest.avatar.uuid
    assert yard.stored(jeep).owner == (guest if cancelled else alex).avatar.uuid


def test_of_two_allowed_claims_in_one_tick_the_first_holds(yard, alex, guest, jeep, listen):
    heard = listen(cancel=[Topic.CLAIM])
    alex.click(jeep).choose("Claim")
    assert yard.stored(jeep).owner is None

    listen(Topic.CLAIM)
    alex.click(jeep)
    guest.click(jeep).choose("Claim", ticks=0)
    alex.choose("Claim")
    assert (len(heard), yard.stored(jeep).owner) == (3, guest.avatar.uuid)


def test_a_cancelled_repair_mends_nothing_and_holds_up_no_other(world, yard, alex, listen):
    wagon = yard.build()
    alex.strike(wagon, 30).wield(REPAIR_TOOL).click(wagon)
    heard = listen(cancel=[Topic.REPAIR])
    alex.choose("Hull", ticks=25)
    assert yard.lost(wagon)["hull"] == 30

    alex.choose("Hull")
    listen(Topic.REPAIR)
    alex.choose("Hull").choose("Hull", ticks=25)
    assert 16 <= yard.lost(wagon)["hull"] <= 23
    assert [order.details for order in heard] == [("hull",)] * 3


def test_a_cancelled_entry_leaves_the_seat_free_and_a_cancelled_change_the_rider_seated(yard, alex, listen):
    wagon = yard.build()
    listen(cancel=[Topic.ENTER])
    assert alex.board(wagon).seat is None
    heard = listen(Topic.ENTER, Topic.LEAVE)
    assert alex.board(wagon).board(wagon, "mate").seat == "mate"
    listen(cancel=[Topic.ENTER])
    assert alex.board(wagon, "bench").seat == "mate"
    alex.type("/vf reload")
    assert [order.mount.seat for order in heard] == ["driver", "driver", "mate", "bench"]


def test_a_cancelled_leave_keeps_the_rider_aboard(alex, jeep, listen):
    alex.board(jeep)
    heard = listen(cancel=[Topic.LEAVE])
    assert alex.get_out().seat == "driver"
    listen(Topic.LEAVE)
    assert alex.get_out().seat is None
    assert [order.details for order in heard] == [("driver",)] * 2


def test_forced_leaves_are_told_and_a_return_is_forced(world, yard, alex, guest, listen):
    wagon = yard.build()
    heard = listen(cancel=[Topic.LEAVE])
    guest.board(wagon, "bench")
    alex.board(wagon, "bench").board(wagon)
    world.shim.dismount(alex.avatar.uuid, (3, 64, 0))
    alex.board(wagon).quit()
    listen(cancel=[Topic.LEAVE, Topic.ENTER])
    alex = world.player("Alex")
    world.until(lambda: alex.seat)
    alex.type("/vf kill 20")

    assert reasons(among(heard, TellDeparture)) == ["ejected", "displaced", "quit", "vehicle_gone"]
    assert [order.forced for order in among(heard, AskToMount)] == [True]


def test_a_new_core_tells_of_those_who_left_while_none_ran(world, yard, alex, guest, listen):
    wagon = yard.build()
    alex.board(wagon)
    guest.board(wagon, "bench")
    heard = listen(Topic.LEAVE)
    world.shim.dismount(guest.avatar.uuid, (3, 64, 0))
    world.start_core()
    world.tick(5)
    assert [(each.player, each.reason) for each in heard] == [(guest.avatar.uuid, Departure.DISPLACED)]
