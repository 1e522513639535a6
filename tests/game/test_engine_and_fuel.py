from dataclasses import replace
from itertools import groupby

import pytest
from pytest import approx

from vehicleframework.content.text import plain
from vehicleframework.protocol.orders import PlaySound
from vehicleframework.protocol.transfers import SavePlayer
from vehicleframework.protocol.values import Item
from vehicleframework.storage.requests import Commit

PETROL = Item("blaze_powder")


def holding(player, item, count):
    player.avatar.hand, player.avatar.inventory[item] = item, count
    return player


def readout(player):
    return plain(player.avatar.action_bar)


def test_the_jeep_reaches_its_book_figures_in_motion(world, jeep, alex):
    alex.board(jeep).press("W")
    speeds = []
    for _ in range(45 * 20):
        before = jeep.position.z
        world.tick()
        speeds.append((jeep.position.z - before) * 72)
    assert 105 * 0.99 < max(speeds) <= 105
    assert next(tick for tick, speed in enumerate(speeds, 1) if speed >= 50) / 20 == approx(2.7, abs=0.1)
    assert readout(alex).startswith("105 km/h | Throttle 100%")


def test_driving_burns_fuel_by_the_second_and_idling_does_not(world, jeep, alex, store):
    alex.board(jeep).hold("W", seconds=5).hold("SPACE", seconds=5)
    (parked,) = store.records()
    assert parked.state.fuel == approx(600 - 5, abs=2)
    world.wait(10)
    world.restart_server()
    assert store.records()[0].state.fuel == parked.state.fuel


def test_a_jeep_that_runs_dry_stops_until_it_is_refuelled(world, alex):
    jeep = world.spawn("jeep", fuel=2)
    alex.board(jeep).hold("W", seconds=8)
    assert alex.chat == ["Out of fuel.", "The tank is empty. Right-click Jeep with Petrol."]
    assert readout(alex) == "0 km/h | Engine off | Fuel 0%"
    stranded = jeep.position.z
    holding(alex, PETROL, 1).click(jeep).hold("W", seconds=1)
    assert jeep.position.z > stranded + 1


def test_a_wrecked_engine_never_catches(world, alex, store):
    jeep = world.spawn("jeep")
    (row,) = store.records()
    world.restart_server()
    store.run(Commit({row.uuid: replace(row, state=replace(row.state, damage={"engine": 100}))}))
    alex = world.player("Alex")
    world.wait(1)
    alex.board(jeep).hold("W", seconds=2.5)
    assert alex.chat == ["The damaged engine does not catch."]
    assert jeep.position.z == 0


def test_a_click_pours_in_one_item_and_the_player_is_saved_once_after_the_last(jeep, alex, store, traffic):
    holding(alex, PETROL, 5).click(jeep, ticks=0).click(jeep, ticks=0)
    sent = traffic(3)
    assert alex.avatar.inventory[PETROL] == 3
    assert store.records()[0].state.fuel == 800
    assert alex.chat[-1] == "Petrol: 800 / 1200"
    assert [type(order) for order in sent if isinstance(order, PlaySound | Commit | SavePlayer)] == [
        *(PlaySound, PlaySound, Commit, SavePlayer, Commit)
    ]


def test_a_burst_of_clicks_takes_only_what_fits(world, jeep, alex, guest, store):
    for _ in range(4):
        holding(alex, PETROL, 10).click(jeep, ticks=0), holding(guest, PETROL, 10).click(jeep, ticks=0)
    world.wait(1)
    assert alex.avatar.inventory[PETROL] + guest.avatar.inventory[PETROL] == 20 - 6
    assert store.records()[0].state.fuel == 1200


def test_no_fuel_comes_of_an_item_that_was_put_away(world, jeep, alex, store):
    holding(alex, PETROL, 1).click(jeep, ticks=0)
    alex.avatar.hand = None
    world.wait(1)
    assert store.records()[0].state.fuel == 600


def test_an_item_taken_for_a_vehicle_that_is_removed_comes_back(world, jeep, alex):
    holding(alex, PETROL, 1).click(jeep, ticks=0).type("/vf kill 10")
    assert alex.avatar.inventory[PETROL] == 1


def test_a_jeep_under_throttle_is_not_refuelled(world, jeep, alex):
    alex.board(jeep).press("W")
    world.wait(1)
    assert holding(alex, PETROL, 1).click(jeep).chat == ["Close the throttle before refuelling."]
    assert alex.avatar.inventory[PETROL] == 1


def test_refuel_states_limit_where(jeep, alex, edit):
    edit("fuel: petrol", "refuel-states: [FLOATING]\n      fuel: petrol")
    alex.type("/vf reload")
    assert holding(alex, PETROL, 1).click(jeep).chat[-1] == "Jeep cannot be refuelled here."


@pytest.mark.parametrize(
    ("item", "answer"),
    [(Item("coal_block"), ["Small Car runs on Arcane Fuel."]), (Item("firework_star"), [])],
)
def test_another_fuel_or_an_untagged_look_alike_is_not_taken(small_car, alex, item, answer):
    alex.avatar.chat.clear()
    assert holding(alex, item, 1).click(small_car).chat == answer
    assert alex.avatar.inventory[item] == 1


def test_the_java_plugins_car_is_fuelled_and_driven_through_its_gears(world, small_car, alex):
    alex.type("/vf fuel arcane_fuel")
    (alex.avatar.hand,) = alex.avatar.inventory
    alex.click(small_car).avatar.hand = None
    alex.board(small_car).press("W")
    seen = []
    for _ in range(6 * 20):
        world.tick()
        seen.append(readout(alex).split(" | "))
    assert [gear for gear, _ in groupby(parts[1] for parts in seen)] == [
        "Gear First",
        "Gear Second",
        "Gear Third",
    ]
    assert seen[-1][0] == f"{0.65 * 72:.0f} km/h"
    alex.hold("S", seconds=10)
    assert readout(alex).startswith(f"{0.4 * 0.2 * 72:.0f} km/h | Gear Reverse | Throttle -20%")


def test_the_jeep_stalls_in_deep_water(world, alex):
    world.fill((-4, 64, -4), (4, 66, 20), "water")
    jeep = world.spawn("jeep")
    alex.board(jeep).hold("W", seconds=2)
    assert jeep.position.z == 0


def test_a_tank_of_twelve_degrees_a_second_turns_about_in_fifteen(world, alex, edit):
    edit("RealTurnRateDegPerSec: 24", "RealTurnRateDegPerSec: 12", "vehicles/tank.yml")
    alex.type("/vf reload")
    tank = world.spawn("tank")
    alex.board(tank).hold("A", seconds=3)
    start = tank.yaw
    alex.hold("A", seconds=15)
    assert (start - tank.yaw) % 360 == approx(180, abs=0.5)
