"""The whole server dies, and players come back as they were last saved."""

from collections import Counter

import pytest
from pytest import approx

from game.yard import among
from vehicleframework.protocol.transfers import SavePlayer
from vehicleframework.protocol.values import Item

PETROL = Item("blaze_powder")


def save(world, player):
    world.shim.belongings[player.avatar.uuid].save()


def crash_and_rejoin(world, at=(4.5, 64, 0.5)):
    world.crash_server()
    alex = world.player("Alex", at)
    world.tick(15)
    return alex


def carried(player):
    return [item for item in player.avatar.inventory.elements() if item.material == "minecart"]


def speed_ms(world, vehicle):
    start = vehicle.position.z
    world.tick(2)
    return (vehicle.position.z - start) * 10


@pytest.mark.parametrize("autosaved", [False, True])
@pytest.mark.parametrize("ticks", [1, 2, 3, 25, 26, 27])
def test_fuel_is_in_the_hand_or_in_the_tank(world, jeep, alex, store, ticks, autosaved):
    save(world, alex.wield(PETROL, 2))
    alex.click(jeep, ticks)
    if autosaved:
        save(world, alex)
    crash_and_rejoin(world)
    alex = crash_and_rejoin(world)
    assert store.records()[0].state.fuel + 100 * alex.avatar.inventory[PETROL] == 800


@pytest.mark.parametrize("autosaved", [False, True])
@pytest.mark.parametrize("ticks", [1, 2])
def test_a_vehicle_is_picked_up_or_stands(world, jeep, alex, store, ticks, autosaved):
    alex.click(jeep).choose("Pick up", ticks)
    if autosaved:
        save(world, alex)
    alex = crash_and_rejoin(world)
    for item in carried(alex):
        alex.use(item)
    assert ([row.uuid for row in store.records()], carried(alex)) == ([jeep.uuid], [])


def test_an_exchange_saves_its_player_once_and_leaves_nothing_behind(world, yard, jeep, alex):
    orders = yard.record()
    alex.wield(PETROL, 3).click(jeep).click(jeep).click(jeep)
    world.wait(2)
    assert [len(order.transfers) for order in among(orders, SavePlayer)] == [3]
    assert (world.shim.belongings[alex.avatar.uuid].receipts, list(world.shim.kept)) == ({}, [jeep.uuid])
    assert crash_and_rejoin(world).avatar.inventory == Counter()


def test_a_driver_is_fetched_to_their_jeep_which_has_waited_with_its_speed(world, jeep, alex):
    alex.board(jeep).press("W")
    world.until(lambda: jeep.position.z > 300, seconds=30)
    speed = speed_ms(world, jeep)
    world.restart_server()
    alex = world.player("Alex")
    world.until(lambda: alex.seat == "driver", seconds=1)
    alex.press("W").world.tick(5)
    assert speed_ms(world, jeep) == approx(speed, rel=0.02)


@pytest.mark.parametrize("who_comes", ["nobody", "a stranger"])
def test_a_jeep_whose_driver_is_cut_off_runs_on_for_nobody_else(world, jeep, alex, guest, who_comes):
    alex.board(jeep).hold("W", seconds=2).quit()
    world.tick(2)
    left = jeep.position
    if who_comes == "nobody":
        world.wait(121)
        alex = world.player("Alex")
        world.until(lambda: alex.seat)
    else:
        assert guest.board(jeep).seat == "driver"
    world.wait(1)
    assert jeep.position == approx(left, abs=0.01)


@pytest.mark.parametrize(("seconds", "seat"), [(1, "front_passenger"), (6, None)])
def test_a_passenger_returns_only_to_a_jeep_that_is_still_near(world, jeep, alex, guest, seconds, seat):
    guest.board(jeep, "front").quit()
    alex.board(jeep).hold("W", seconds)
    guest = world.player("Guest")
    world.wait(0.5)
    assert guest.seat == seat


def test_a_passenger_follows_a_boat_that_has_sailed_on(world, alex, guest):
    world.fill((-8, 60, -8), (8, 63, 90), "water")
    boat = world.spawn("torpedo_boat")
    seat = guest.click(boat).choose(guest.buttons[1]).seat
    guest.quit()
    alex.board(boat).press("W")
    world.until(lambda: boat.position.z > 40, seconds=30)
    guest = world.player("Guest")
    world.wait(0.5)
    assert guest.seat == seat is not None


def test_nobody_returns_to_a_seat_that_is_taken_or_locked(world, yard, alex, guest):
    yard.configure(allow_whitelist=True)
    wagon = yard.build()
    guest.board(wagon).quit()
    alex.click(wagon).choose("Settings").choose("Open to all")
    guest = world.player("Guest")
    world.wait(0.5)
    assert guest.seat is None

    alex.board(wagon, "bench").quit()
    other = world.player("Other").board(wagon, "bench")
    alex = world.player("Alex")
    world.wait(0.5)
    assert (alex.seat, other.seat) == (None, "bench")


def test_one_who_got_out_while_the_core_was_away_stays_out(world, jeep, alex):
    alex.board(jeep).world.tick(2)
    world.shim.dismount(alex.avatar.uuid, (3, 64, 0))
    world.start_core()
    world.wait(1)
    assert (alex.seat, jeep.drawn) == (None, True)
