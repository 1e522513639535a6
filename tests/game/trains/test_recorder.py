import math

import pytest
from pytest import approx

from game.trains.depot import SPACING, gaps, line, places
from vehicleframework.game.trains import autopilot
from vehicleframework.protocol.values import Item
from vehicleframework.storage.records import awaited_owner
from vehicleframework.storage.trains import SavedTrain, Tape
from vehicleframework.track import edits
from vehicleframework.track.change import Edit
from vehicleframework.track.parts import Junction, Side, Track

CLOCK = Item("clock")


def record(depot, loco, keys="W"):
    """A lap with one stop on the way. Returns the place of that stop."""
    alex, world = depot.admin, depot.world
    alex.wield(CLOCK).click(loco, 1).wield(None).board(loco).hold(keys, seconds=3)
    depot.stop(alex)
    station = loco.position
    world.wait(0.5)
    alex.press(keys)
    world.until(lambda: alex.chat[-1].startswith("Lap recorded"), seconds=60)
    depot.stop(alex)
    alex.get_out()
    return station


def install(depot, loco):
    depot.admin.avatar.hand = CLOCK
    depot.admin.click(loco, sneaking=True).wield(None)


def next_stop(depot, loco):
    depot.world.until(lambda: depot.speed_ms(loco) > 0.5, seconds=30)
    depot.world.until(lambda: depot.speed_ms(loco) == 0, seconds=60)
    return loco.position


@pytest.mark.parametrize(
    ("kind", "keys", "laps"),
    [
        ("loco", "W", 1),
        pytest.param("loco", "S", 1, marks=pytest.mark.long),
        *(pytest.param(kind, "W", 20, marks=pytest.mark.long) for kind in ("loco", "geared", "real")),
    ],
)
def test_a_recorded_train_stops_in_the_same_places_on_every_lap(depot, kind, keys, laps):
    depot.loop(radius=8 if laps == 1 else 20)
    loco, _ = depot.train(kind, "car")
    start, station = loco.position, record(depot, loco, keys)
    install(depot, loco)
    assert not +depot.admin.avatar.inventory
    stops = [next_stop(depot, loco) for _ in range(2 * laps + 1)]
    first = math.dist(stops[0], start) < 1
    assert max(math.dist(stop, start) for stop in stops[not first :: 2]) < 0.02
    assert max(math.dist(stop, station) for stop in stops[first::2]) < 0.02


@pytest.fixture
def taped(depot):
    depot.loop(radius=8)
    cars = depot.train("loco", "car")
    station = record(depot, cars[0])
    install(depot, cars[0])
    return cars, station


@pytest.mark.long
def test_it_follows_the_recorded_route_whatever_the_lever_says(depot, world):
    depot.loop(radius=10)
    main = depot.game.network.tracks["main"]
    chord = Track.through("branch", "world", line(main.point_at(10), main.point_at(30)))
    depot.edit(edits.lay(chord, Junction("points", "world", "main", 10, 1, Side.LEFT, "branch", 10, True)))
    rejoining = Junction("merge", "world", "main", 30, -1, Side.RIGHT, "branch", 10, branch_end=1)
    depot.edit(Edit("world", junctions=(rejoining,)))
    loco = depot.put("loco")
    station = record(depot, loco)
    assert math.dist(station[::2], (10, 0)) < 9
    depot.throw(thrown=False)
    install(depot, loco)
    assert any(math.dist(next_stop(depot, loco), station) < 0.02 for _ in range(2))


@pytest.mark.long
def test_it_freezes_whole_without_players_and_goes_on_when_one_comes(depot, taped, world):
    cars, station = taped
    world.wait(1)
    world.shim.put(depot.admin.avatar, (900, 64, 0))
    world.until(lambda: not cars[0].drawn)
    assert not list(depot.game.fleet)
    assert not world.shim.held
    world.shim.put(depot.admin.avatar, (4, 64, 0))
    world.tick(10)
    assert any(math.dist(next_stop(depot, cars[0]), station) < 0.02 for _ in range(2))
    assert gaps(cars) == approx([16 * math.sin(SPACING / 16)], abs=0.02)


@pytest.mark.parametrize("kind", ["loco", pytest.param("real", marks=pytest.mark.long)])
@pytest.mark.parametrize("barrier", ["chunk", "break"])
def test_it_sleeps_before_an_unloaded_chunk_or_a_break_and_then_goes_on(depot, world, kind, barrier):
    def mark(*, broken):
        depot.edit(edits.mark(depot.game.network, "world", {"main": [22]}, broken=broken))

    depot.define(**{kind: {"components": {"engine": {"fuel-burn-rate": 1}}}})
    depot.loop(radius=8)
    loco = depot.put(kind, z=0)
    vehicle, length = depot.game.fleet.get(loco.uuid), depot.game.network.tracks["main"].length
    vehicle.train = SavedTrain(tape=Tape((0, 64, 0), 0, length, (), ((0, 10),), ()))
    world.unload((1, 0)) if barrier == "chunk" else mark(broken=True)
    autopilot.engage(depot.game, vehicle)
    world.until(lambda: loco.position.x > 5)
    world.until(lambda: not len(depot.game.fleet.motion), seconds=5)
    fuel, place = vehicle.fuel, loco.position
    for _ in range(30):
        world.tick()
        assert not len(depot.game.fleet.motion)
    assert (vehicle.fuel, loco.position, place.z > 0, world.shim.held) == (fuel, place, True, set())
    world.load((1, 0)) if barrier == "chunk" else mark(broken=False)
    world.until(lambda: loco.position.z < 0)


@pytest.mark.long
def test_a_captain_takes_over_and_the_tape_comes_out_and_goes_in_again(depot, taped, alex, world):
    cars, _ = taped
    alex.board(cars[0])
    depot.stop(alex)
    before = places(cars)
    world.wait(2)
    assert places(cars) == approx(before)
    alex.get_out().click(cars[0], sneaking=True).world.wait(1)
    (tape,) = +alex.avatar.inventory
    assert (tape.material, tape.name) == ("clock", "§eTape (blocks: 50, stops: 2)")
    assert depot.speed_ms(cars[0]) == 0

    alex.avatar.hand = tape
    alex.click(cars[0], sneaking=True)
    world.until(lambda: depot.speed_ms(cars[0]) > 1)
    assert not +alex.avatar.inventory


def test_refusals(depot, alex, guest):
    depot.straight()
    loco = depot.put("loco")
    alex.type("/vf takeover")
    alex.click(loco).wield(CLOCK)
    assert alex.click(loco).chat[-1] == "A lap has to start on a loop of track."
    assert alex.click(loco, sneaking=True).chat[-1].startswith("Record a lap first")
    assert "Alex" in guest.wield(CLOCK).click(loco).chat[-1]
    assert alex.avatar.inventory[CLOCK] == 1


@pytest.mark.parametrize("owner", [None, awaited_owner("Absent")])
def test_a_tape_with_no_player_to_go_to_falls_to_the_ground(depot, world, owner):
    depot.straight()
    (loco,) = depot.train("loco")
    vehicle = depot.game.fleet.get(loco.uuid)
    vehicle.owner, vehicle.owner_name = owner, owner and "Absent"
    vehicle.train = SavedTrain(tape=Tape((0, 64, 0), 0, 50, (), (), ()))
    depot.admin.type("/vf kill 60")
    assert ['"tag":"tape:' in each for each in world.shim.cargo.spilt] == [True]
    assert owner not in depot.game.exchanges
