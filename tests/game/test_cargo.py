"""Containers. The headless world writes a stack as plain text."""

import pytest

from game.yard import DESTROY_TOOL
from vehicleframework.game.outbox import Reload
from vehicleframework.protocol.values import Item


def hold(size=27, **keys):
    return {"hold": {"name": "Hold", "seat": "bench", "size": size, **keys}}


@pytest.fixture
def wagon(yard, alex):
    wagon = yard.build(containers=hold())
    alex.click(wagon).choose("Hold").swap(20, "64 diamond")
    return wagon


def test_cargo_is_there_after_a_restart(world, wagon):
    world.restart_server()
    alex = world.player("Alex")
    world.until(lambda: wagon.drawn)
    assert alex.click(wagon).choose("Hold").window == {20: "64 diamond"}


def test_a_click_from_its_seat_opens_a_container_with_its_size_and_filter(world, yard, alex):
    wagon = yard.build(containers=hold(5, **{"allow-items": ["v.coal"]}))
    window = alex.board(wagon, "bench").click(wagon).world.shim.cargo.windows[alex.avatar.uuid]
    assert (window.title, window.size, window.allowed) == ("Hold", 5, (Item("coal"),))


def test_a_stranger_may_ride_an_open_vehicle_but_not_empty_it(guest, wagon):
    assert "Hold" not in guest.click(wagon).buttons
    guest.board(wagon, "bench").click(wagon)
    assert (guest.window, guest.chat[-1]) == (None, "Wagon belongs to Alex.")


def test_the_destroy_tool_spills_what_is_there_at_that_moment(world, yard, alex, wagon):
    """Field case D2, with the taker's last report still on its way."""
    taker = world.player("Taker")
    for _ in range(20):
        taker.click(wagon, ticks=1).choose("Hold", ticks=0)
    world.tick(2)
    alex.wield(DESTROY_TOOL).click(wagon, ticks=0)
    taker.swap(20, "32 diamond", ticks=10)
    assert (world.shim.cargo.spilt, taker.window, yard.stored(wagon)) == (["32 diamond"], None, None)


def test_spilt_cargo_is_on_the_ground_again_after_a_crash(world, alex, wagon):
    alex.wield(DESTROY_TOOL).click(wagon)
    world.crash_server()
    world.tick(3)
    assert world.shim.cargo.spilt == ["64 diamond"]


def test_a_last_click_counts_though_the_server_stops_before_it_can_spill(world, alex, wagon):
    alex.wield(DESTROY_TOOL).click(wagon, ticks=0)
    clicks, world.shim.events = world.shim.events, []
    world.output = world.engine.tick(clicks)
    alex.swap(20, "32 diamond", ticks=0)
    world.restart_server()
    world.tick(3)
    assert world.shim.cargo.spilt == ["32 diamond"]


@pytest.mark.parametrize("command", ["/vf kill 10", "/vf remove 00000000"])
def test_a_command_that_removes_a_vehicle_spills_its_cargo(world, alex, wagon, command):
    alex.type(command)
    assert world.shim.cargo.spilt == ["64 diamond"]


def test_a_wreck_spills_its_cargo_once(world, guest, wagon):
    guest.strike(wagon, 100).strike(wagon, 100).world.wait(3)
    assert world.shim.cargo.spilt == ["64 diamond"]


def test_a_laden_vehicle_cannot_be_picked_up(alex, wagon):
    assert alex.click(wagon).choose("Pick up").chat[-1] == "Take out its cargo first."


def test_a_smaller_container_keeps_what_fits_and_offers_the_rest(yard, alex, wagon):
    alex.swap(0, "1 stick"), alex.swap(26, "2 egg")
    yard.define(containers=hold(2))
    assert alex.window is None
    assert alex.click(wagon).choose("Hold").window == {0: "1 stick", 1: "64 diamond"}
    assert alex.click(wagon).choose("Left-over").swap(0, None) == "2 egg"
    assert "Left-over cargo" not in alex.click(wagon).buttons


def test_a_removed_containers_cargo_can_be_taken_out_but_not_added_to(world, yard, alex, wagon):
    yard.define()
    assert alex.click(wagon).choose("Left-over").window == {20: "64 diamond"}
    assert world.shim.cargo.windows[alex.avatar.uuid].allowed == ()


def test_a_deleted_type_keeps_the_last_moments_cargo_in_its_row(world, folder, yard, alex, wagon):
    (folder / "vehicles/wagon.yml").unlink()
    world.shim.cargo.seen_by(alex.avatar.uuid)[1] = "1 egg"
    last = world.shim.cargo.report(alex.avatar.uuid)
    world.engine.game.outbox.request(Reload(None))
    world.until(lambda: alex.window is None)
    world.shim.events.append(last)
    assert (yard.stored(wagon).state.cargo, wagon.drawn) == ({"hold": {1: "1 egg", 20: "64 diamond"}}, False)


def test_a_new_core_opens_nothing_until_it_has_heard_the_last_report(world, alex, wagon):
    alex.click(wagon).choose("Hold", ticks=0).swap(20, None, ticks=0)
    world.start_core()
    world.tick(5)
    assert alex.window in ({}, None)
    assert alex.click(wagon).choose("Hold").window == {}


def test_a_window_closes_when_its_vehicle_is_far_away(world, alex, wagon):
    world.shim.put(alex.avatar, (60, 64, 0))
    world.wait(1.5)
    assert (alex.window, world.shim.cargo.held) == (None, {})
