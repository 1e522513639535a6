import json
from dataclasses import replace

import pytest
from pytest import approx

from game.trains.depot import SPACING, gaps, line, places
from vehicleframework.content.scripts import Call
from vehicleframework.game.scripts.conditions import holds
from vehicleframework.storage.requests import Commit
from vehicleframework.track import edits


@pytest.fixture
def cars(depot):
    depot.straight()
    return depot.train("loco", "car", "tender")


def pulled(depot, cars):
    """Which of them move with the first."""
    before = places(cars)
    depot.admin.board(cars[0]).hold("W", seconds=1)
    return (places(cars) - before).any(axis=1).tolist()


def test_coupling_draws_a_car_up_to_its_place(depot, cars):
    assert places(cars).tolist() == [[0, 64.5, approx(-SPACING * index)] for index in range(3)]
    coupled = Call("is_passenger", (True,))
    assert [holds(depot.game, depot.game.fleet.get(car.uuid), coupled) for car in cars] == [False, True, True]


def test_a_sneak_click_uncouples_a_car_with_those_behind_it(depot, cars, alex):
    assert alex.click(cars[1], sneaking=True).chat[-1] == "Uncoupled Car."
    assert depot.couple(cars[1], cars[2]) == "They are in the same train."
    assert pulled(depot, cars) == [True, False, False]


def test_coupling_is_refused(depot, cars, alex, world):
    spare = world.spawn("car", (0, 64, -20))
    assert depot.couple(spare, cars[2]) == "Car has to be within 4 blocks of its place behind the train."
    assert depot.couple(spare, cars[1]) == "One of those connectors is in use."
    assert depot.couple(spare, world.spawn("car", (9, 64, -15))) == "Car has to stand on track first."
    alex.board(cars[0]).hold("S", seconds=1)
    assert depot.couple(spare, cars[2], world.player("Sam")) == "Stop the train first."


def test_only_those_whom_the_owners_trust_couple_or_uncouple(depot, cars, alex, guest, world):
    alex.type("/vf takeover")
    alex.click(cars[0])
    assert "Alex" in guest.click(cars[1], sneaking=True).chat[-1]
    assert "Alex" in depot.couple(world.spawn("car", (0, 64, -15)), cars[2], guest)
    assert pulled(depot, cars) == [True] * 3


def test_cars_go_by_the_lock_and_the_tickets_of_the_locomotive(depot, cars, yard, alex, guest):
    yard.configure(allow_whitelist=True)
    alex.type("/vf takeover")
    alex.click(cars[0])
    loco = depot.game.fleet.get(cars[0].uuid)
    loco.locked = loco.ticketed = True
    assert "locked" in guest.click(cars[1]).chat[-1]
    alex.wield("paper").click(cars[2])
    (ticket,) = (item for item in +alex.avatar.inventory if item.tag)
    guest.avatar.inventory[ticket] = 1
    assert guest.board(cars[1]).seat == "seat"


def test_a_stranger_gets_no_car_by_taking_the_ownerless_one_ahead_of_it(depot, cars, alex, guest):
    alex.type("/vf takeover")
    alex.click(cars[2]).click(cars[1], sneaking=True)
    head, owned = (depot.game.fleet.get(car.uuid) for car in cars[1:])
    assert "Alex" in depot.couple(cars[1], cars[0], guest)
    guest.click(cars[1]).choose("Claim")
    assert (head.owner, head.cars) == (None, [head, owned])


def test_a_car_behind_an_ownerless_one_keeps_its_own_lock(depot, cars, yard, alex, guest):
    yard.configure(allow_whitelist=True)
    alex.type("/vf takeover")
    alex.click(cars[2])
    depot.game.fleet.get(cars[2].uuid).locked = True
    assert "locked" in guest.click(cars[2]).chat[-1]


def test_a_coupled_cars_settings_lead_to_those_of_its_locomotive(depot, cars, alex):
    for car in cars[:2]:
        alex.type("/vf takeover")
        alex.click(car)
    alex.click(cars[1]).choose("Settings")
    assert not any("need no tickets" in button for button in alex.buttons)
    alex.choose("It goes by").choose("Passengers need no tickets")
    assert [depot.game.fleet.get(car.uuid).ticketed for car in cars[:2]] == [True, False]


def test_a_restart_changes_no_consist_that_stands_over_a_junction(depot, alex, world):
    depot.straight()
    depot.branch(s=46, to=(20, 64, 66), thrown=True)
    cars = depot.train("loco", "car", "car")
    alex.board(cars[0]).hold("W", seconds=2.5)
    depot.stop(alex)
    depot.throw(thrown=False)
    before = places(cars)
    assert before[0, 0] > 0 == before[2, 0]
    depot.rejoin()
    assert places(cars) == approx(before, abs=1e-9)
    depot.admin.board(cars[0]).hold("W", seconds=4)
    assert all(car.position.x == approx((car.position.z - 6) / 3) for car in cars)


def test_a_train_waits_whole_for_a_captain_who_is_cut_off_and_goes_on_at_its_speed(depot, cars, alex):
    alex.board(cars[0]).hold("W", seconds=2)
    speed_ms = depot.speed_ms(cars[2])
    depot.rejoin()
    assert depot.admin.seat == "seat"
    assert depot.speed_ms(cars[2]) == approx(speed_ms)
    assert gaps(cars) == approx([SPACING] * 2)


def test_a_train_loses_no_speed_while_the_terrain_ahead_is_on_its_way(depot, cars, alex, world):
    alex.board(cars[0]).hold("W", seconds=4)
    world.until(lambda: cars[0].position.z % 16 < 6)
    world.until(lambda: cars[0].position.z % 16 > 9)
    speed_ms, held_at = depot.speed_ms(cars[0]), cars[0].position
    world.restart_server()
    world.shim.terrain_delay = 20
    world.player("Alex", held_at)
    world.until(lambda: cars[0].drawn and cars[0].position.z > held_at.z + 0.01)
    assert [depot.speed_ms(cars[0]) for _ in range(30)] == approx([speed_ms] * 30, rel=0.01)


def test_a_new_core_finds_a_moving_train_where_it_is(cars, alex, world):
    alex.board(cars[0]).hold("W", seconds=3)
    before = places(cars)
    world.start_core()
    world.tick(10)
    assert places(cars) == approx(before, abs=1e-6)
    alex.hold("W", seconds=1)
    assert cars[0].position.z > before[0, 2]
    assert gaps(cars) == approx([SPACING] * 2)


@pytest.mark.parametrize("stored", [False, True])
def test_an_edit_that_renumbers_the_track_moves_no_parked_train(depot, cars, world, stored):
    before = places(cars)
    if stored:
        depot.rejoin(at=(900, 64, 0))
    network = depot.game.network
    depot.edit(edits.extend(network, network.tracks["main"].end(-1), line((0, 64, -40), (0, 64, -57))))
    depot.edit(edits.cut(network, "main", [20], "rest"))
    world.shim.put(depot.admin.avatar, (4, 64, 0))
    world.tick(15)
    assert places(cars) == approx(before, abs=1e-9)
    assert pulled(depot, cars) == [True] * 3


def test_the_rails_under_a_train_cannot_be_taken_up(depot, cars):
    network = depot.game.network
    assert [network.allows(edits.cut(network, "main", [index], "rest")) for index in (27, 28, 41, 42)] == [
        True, False, False, True,
    ]  # fmt: skip


def test_a_stored_train_whose_rails_are_gone_waits_for_new_ones(depot, cars, world):
    before = places(cars)
    depot.rejoin(at=(900, 64, 0))
    depot.edit(edits.delete(depot.game.network, "main"))
    world.shim.put(depot.admin.avatar, (4, 64, 0))
    world.tick(15)
    assert pulled(depot, cars) == [False] * 3
    depot.lay(line((0, 64, 50), (0, 64, -50)), "other")
    assert places(cars) == approx(before, abs=1e-9)
    depot.admin.hold("W", seconds=1)
    assert (places(cars)[:, 2] > before[:, 2]).all()


@pytest.mark.long
def test_a_train_longer_than_the_despawn_distance_loads_and_unloads_whole(depot, yard, world):
    depot.straight(-100, 20)
    cars = depot.train("loco", *["car"] * 8)
    yard.configure(despawn_distance=16)
    depot.rejoin(at=(0, 64, 900))
    counts = set()
    for z, ticks in ((5, 30), (900, 110)):
        world.shim.put(depot.admin.avatar, (4, 64, z))
        for _ in range(ticks):
            world.tick()
            counts.add(sum(car.drawn for car in cars))
        assert sum(car.drawn for car in cars) == (9 if z == 5 else 0)
    assert counts == {0, 9}


def test_a_car_in_an_unloaded_chunk_holds_the_train_and_a_rider_loads_it(depot, alex, world):
    depot.straight()
    cars = depot.train("loco", "car", "car", "car", z=12)
    world.unload((0, -1))
    world.tick(2)
    assert [car.drawn for car in cars] == [True, True, False, False]
    alex.board(cars[0]).hold("W", seconds=1)
    assert cars[0].position.z == approx(12)
    assert (0, -1) in world.shim.held
    world.load((0, -1))
    alex.hold("W", seconds=1.5)
    assert cars[0].position.z > 13
    assert gaps(cars) == approx([SPACING] * 3)


@pytest.mark.parametrize("end", ["destroyed", "blown up", "type deleted", "type deleted while stored"])
def test_a_car_that_goes_parts_the_train(depot, yard, world, alex, end):
    depot.straight()
    loco, first, middle, last = depot.train("loco", "car", "heavy", "car")
    if end == "destroyed":
        alex.wield("stone_axe").click(middle).wield(None)
    elif end == "blown up":
        yard.configure(block_damage=False)
        depot.game.fleet.get(middle.uuid).damage["hull"] = 99.9
        alex.strike(middle, 1e6).world.wait(12)
    else:
        if end.endswith("stored"):
            depot.rejoin(at=(900, 64, 0))
        depot.define(heavy=None)
        world.shim.put(depot.admin.avatar, (4, 64, 0))
        world.tick(15)
    assert not middle.drawn
    assert pulled(depot, [loco, first, last]) == [True, True, False]
    assert (yard.stored(first).state.train.behind, yard.stored(last).state.train.ahead) == (None, None)


def test_a_reload_that_moves_a_connector_respaces_the_train(depot, cars, edit, alex):
    edit("-2.8]", "-3.8]", "models/stock.yml")
    alex.type("/vf reload")
    assert cars[0].position.z == approx(0)
    assert gaps(cars) == approx([SPACING + 1] * 2)


def test_a_reload_that_makes_a_car_something_else_parts_the_train(depot, cars):
    depot.define(car={"behaviour": {"train": None}})
    assert pulled(depot, cars) == [True, False, False]


def imported(depot, world, stock, payloads):
    """Rewrites rows as the import of the Java plugin's database leaves them."""
    depot.rejoin(at=(900, 64, 0))
    rows = {row.uuid: row for row in world.backstage._store.records()}
    for car, payload in zip(stock, payloads, strict=True):
        state = replace(rows[car.uuid].state, train=None, java_payload=json.dumps(payload))
        world.backstage.run(Commit({car.uuid: replace(rows[car.uuid], state=state)}))
    world.shim.put(depot.admin.avatar, (4, 64, 0))
    world.tick(15)


def test_the_java_plugins_consist_is_coupled_on_its_track(depot, world):
    depot.straight()
    depot.branch(s=37, to=(20, 64, 57))
    cars = [world.spawn(kind, (1, 64, z)) for kind, z in (("loco", 0), ("car", -3), ("car", -6))]
    ids = [None, *(car.uuid for car in cars), None]
    where = {"splineId": "branch", "s": 10**0.5, "travelSign": 1, "junction": "points", "diverge": True}
    imported(depot, world, cars, [{"parent": ids[at], "child": ids[at + 2], **where} for at in range(3)])
    behind = -3 + 10**0.5 - SPACING
    assert places(cars)[:, ::2].tolist() == [
        approx(each) for each in ([1, 0], [0, behind], [0, behind - SPACING])
    ]
    assert pulled(depot, cars) == [True] * 3


def test_a_ring_of_the_java_plugins_cars_opens(depot, world):
    depot.straight()
    first, second = cars = [world.spawn("car", (0, 64, z)) for z in (0, -5)]
    links = [{"parent": other.uuid, "child": other.uuid} for other in (second, first)]
    imported(depot, world, cars, links)
    assert first.drawn
    assert len(depot.game.fleet.get(second.uuid).cars) == 2


@pytest.mark.long
def test_the_java_plugins_tape_drives_and_stops(depot, world):
    depot.loop()
    loco = world.spawn("loco", fuel=200)
    samples = [{"s": s, "sign": 1, "throttle": 50 * (s != 12), "hold": 40 * (s == 12)} for s in range(100)]
    tape = {"splineId": "main", "samples": samples}
    imported(depot, world, [loco], [{"splineId": "main", "s": 0, "throttleTape": tape}])
    world.wait(4.5)
    assert loco.position[::2] == approx(depot.game.network.tracks["main"].point_at(12)[::2], abs=0.01)
    world.wait(5)
    assert depot.speed_ms(loco) == approx(6, abs=0.05)


@pytest.fixture
def stoked(depot, alex):
    """A tank with room for two and a half items of 60, and the open bunker behind it."""
    depot.straight()
    loco, tender = depot.train("loco", "tender", fuel=50)
    alex.board(tender).click(tender)
    alex.swap(0, "5 diamond")
    alex.swap(2, "1 coal")
    alex.swap(3, "10 coal")
    return loco, tender


def contents(yard, stoked):
    return yard.stored(stoked[0]).state.fuel, yard.stored(stoked[1]).state.cargo["bunker"]


def test_the_locomotive_takes_whole_items_from_an_open_bunker(stoked, yard, alex, world):
    world.wait(4)
    assert contents(yard, stoked) == (170, {0: "5 diamond", 3: "9 coal"})
    assert alex.window == {0: "5 diamond", 3: "9 coal"}


@pytest.mark.parametrize("dying_tick", range(19, 25))
@pytest.mark.long
def test_no_coal_is_lost_or_made_wherever_the_core_dies(stoked, yard, world, dying_tick):
    world.start_core()
    world.tick(dying_tick)
    world.start_core()
    world.wait(3)
    assert contents(yard, stoked) == (170, {0: "5 diamond", 3: "9 coal"})


@pytest.mark.long
def test_a_bunker_without_fuel_is_searched_once(stoked, alex, world, traffic):
    alex.swap(2, None)
    alex.swap(3, None)
    alex.get_out()
    world.wait(8)
    assert not traffic(2)


def test_only_a_listed_car_directly_behind_gives_fuel(depot, alex, yard, world):
    depot.straight()
    loco, _, tender = depot.train("loco", "car", "tender", fuel=0)
    alex.board(tender).click(tender).swap(0, "10 coal")
    world.wait(2)
    assert contents(yard, (loco, tender)) == (0, {0: "10 coal"})


def test_picking_up_a_car_parts_the_train(depot, cars, alex):
    alex.type("/vf takeover")
    alex.click(cars[1]).click(cars[1]).choose("Pick up", ticks=10)
    (item,) = +alex.avatar.inventory
    assert alex.use(item).chat[-1].startswith("Spawned Car.")
    assert depot.yard.stored(cars[1]).state.train.ahead is None
    alex.avatar.hand = None
    assert pulled(depot, cars) == [True, False, False]
