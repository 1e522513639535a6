import math
import uuid

import pytest
from pytest import approx

from vehicleframework.protocol.api import (
    DisownCalled,
    Failure,
    FindCalled,
    ListCalled,
    SpawnCalled,
    WearCalled,
)
from vehicleframework.protocol.values import Place
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.records import SavedState, VehicleRecord, awaited_owner
from vehicleframework.storage.requests import Commit

NEAR, FAR = Place("world", (10.0, 64.0, 10.0), 90.0), Place("world", (5000.0, 64.0, 10.0), 90.0)
ABSENT, NOTHING = str(uuid.UUID(int=77)), str(uuid.UUID(int=78))
anywhere = pytest.mark.parametrize("place", [NEAR, FAR], ids=["loaded", "stored"])


@pytest.fixture
def begin(world, alex, plugins):
    def begin(kind, *arguments):
        call = kind(str(len(plugins.answers) + len(plugins.unanswered)), *arguments)
        world.shim.events.append(plugins.call(call))
        return call.call

    return begin


@pytest.fixture
def call(world, plugins, begin):
    def call(kind, *arguments):
        number = begin(kind, *arguments)
        world.until(lambda: number in plugins.answers)
        return plugins.answers[number]

    return call


@pytest.fixture
def spawn(call):
    return lambda place, owner=ABSENT: call(SpawnCalled, "JEEP", place, owner, "Sam").vehicles[0]


@anywhere
def test_a_spawned_vehicle_is_saved_and_found_where_it_was_put(world, store, call, spawn, place):
    jeep = spawn(place)
    world.tick(10)

    (found,), (row,) = call(FindCalled, jeep.id).vehicles, store.records()
    assert (found.type, found.name, found.owner, found.owner_name) == ("jeep", "Jeep", ABSENT, "Sam")
    assert (*found.place.position, found.place.yaw) == approx((*place.position, 90), abs=0.01)
    assert (row.uuid, row.owner) == (jeep.id, ABSENT)
    assert found.loaded == (jeep.id in world.shim.bodies) == (jeep.id in world.shim.kept) == (place is NEAR)


def test_a_vehicle_that_is_spawned_far_away_is_there_when_somebody_comes(world, spawn):
    jeep = spawn(FAR, owner=None)
    assert (jeep.owner, jeep.owner_name, jeep.loaded) == (None, None, False)
    world.player("Rover", at=FAR.position)
    world.until(lambda: jeep.id in world.shim.bodies)


@pytest.mark.parametrize(
    ("kind", "place", "reason"),
    [
        ("tricycle", NEAR, Failure.UNKNOWN_TYPE),
        ("jeep", Place("moon", (0, 64, 0)), Failure.UNKNOWN_WORLD),
        ("jeep", Place("world", (0, 320, 0)), Failure.OUT_OF_RANGE),
        ("jeep", Place("world", (-4e7, 64, 0)), Failure.OUT_OF_RANGE),
        ("jeep", Place("world", (0, 64, math.nan)), Failure.OUT_OF_RANGE),
        ("jeep", Place("world", (0, 64, 0), math.inf), Failure.OUT_OF_RANGE),
    ],
)
def test_a_refused_spawn_leaves_nothing(world, store, call, kind, place, reason):
    assert call(SpawnCalled, kind, place, None, None).reason is reason
    world.tick(3)
    assert store.records() == ()


def test_a_driven_vehicle_is_found_where_it_is_now_with_its_riders(alex, jeep, call):
    alex.board(jeep).hold("W", seconds=1).press("W")
    (found,) = call(FindCalled, jeep.uuid).vehicles
    assert found.place.position[2] == approx(jeep.position.z, abs=1)
    assert found.place.position[2] > 1.5
    assert found.riders == {"driver": alex.avatar.uuid}


def test_an_owners_list_has_stored_loaded_and_unsaved_vehicles_and_no_others(
    world, alex, plugins, begin, spawn
):
    near, far, released = spawn(NEAR), spawn(FAR), spawn(FAR)
    spawn(FAR, owner=alex.avatar.uuid)
    world.tick(3)
    begin(DisownCalled, released.id)
    newest, listing = begin(SpawnCalled, "jeep", FAR, ABSENT, None), begin(ListCalled, ABSENT)
    world.tick(3)

    expected = sorted([near.id, far.id, plugins.answers[newest].vehicles[0].id])
    assert [each.id for each in plugins.answers[listing].vehicles] == expected


@anywhere
def test_clearing_the_owner_ends_their_lock(world, yard, store, call, spawn, place):
    yard.configure(allow_whitelist=True, whitelisted_by_default=True)
    jeep = spawn(place)
    world.tick(3)
    assert store.records()[0].state.locked

    assert call(DisownCalled, jeep.id).vehicles[0].owner is None
    world.tick(3)
    (row,) = store.records()
    assert (row.owner, row.state.owner_name, row.state.locked) == (None, None, False)


@anywhere
def test_wear_takes_a_share_of_full_health_down_to_the_floor(world, call, spawn, place):
    jeep = spawn(place)
    for fraction, floor, left in [(0.25, 0.1, 0.75), (0.25, 0.6, 0.6), (0.1, 0.9, 0.6), (1, 0.01, 0.01)]:
        (worn,) = call(WearCalled, jeep.id, fraction, floor).vehicles
        assert worn.health == approx(dict.fromkeys(jeep.health, left))
    world.tick(3)
    world.shim.kept.clear()
    world.start_core()
    assert call(FindCalled, jeep.id).vehicles[0].health["hull"] == approx(0.01)


@pytest.mark.parametrize(("fraction", "floor"), [(-0.1, 0.5), (1.1, 0.5), (0.5, 0), (math.nan, 0.5)])
def test_wear_outside_its_limits_is_refused(call, jeep, fraction, floor):
    assert call(WearCalled, jeep.uuid, fraction, floor).reason is Failure.OUT_OF_RANGE


def test_calls_in_one_tick_on_one_row_all_count(world, call, begin, spawn):
    jeep = spawn(FAR)
    world.tick(3)
    begin(WearCalled, jeep.id, 0.25, 0.01)
    begin(DisownCalled, jeep.id)
    (last,) = call(WearCalled, jeep.id, 0.25, 0.01).vehicles
    assert (last.owner, last.health["hull"]) == (None, approx(0.5))


@anywhere
@pytest.mark.parametrize("ticks", range(4))
def test_calls_take_effect_once_wherever_the_core_dies(world, store, call, begin, spawn, place, ticks):
    jeep = spawn(place)
    world.tick(3)
    begin(WearCalled, jeep.id, 0.25, 0.01)
    begin(SpawnCalled, "jeep", FAR, None, None)
    world.tick(ticks)
    world.start_core()
    world.tick(6)

    assert call(FindCalled, jeep.id).vehicles[0].health["hull"] == approx(0.75)
    assert len(store.records()) == 2


def test_a_call_that_comes_with_the_shutdown_changes_nothing(world, store, begin):
    begin(SpawnCalled, "jeep", NEAR, None, None)
    world.restart_server()
    assert store.records() == ()


def test_neither_a_missing_vehicle_nor_a_wreck_can_be_changed(yard, alex, call):
    wagon = yard.build(components={"hull": {"fatal": True}})
    alex.strike(wagon, 1000)
    assert wagon.drawn
    for vehicle in (NOTHING, wagon.uuid):
        assert call(FindCalled, vehicle).vehicles == ()
        assert call(DisownCalled, vehicle).reason is Failure.UNKNOWN_VEHICLE


def test_an_imported_row_of_a_lost_type_is_found_but_cannot_be_worn(store, call):
    state = SavedState((1, 0, 0, 0), owner_name="Sam")
    row = VehicleRecord(NOTHING, "lost", "Lost", awaited_owner("Sam"), "moon", (0, 0, 0), state)
    store.run(Commit({NOTHING: row}))
    (found,) = call(FindCalled, NOTHING).vehicles
    assert (found.owner, found.owner_name, found.health) == (None, "Sam", {})
    assert call(WearCalled, NOTHING, 0.5, 0.5).reason is Failure.UNKNOWN_TYPE


def test_a_database_that_cannot_be_read_fails_the_call(store, call, monkeypatch):
    def fail(request):
        raise StorageError("it is locked")

    monkeypatch.setattr(store, "read", fail)
    failure = call(ListCalled, ABSENT)
    assert (failure.reason, "it is locked" in failure.message) == (Failure.STORAGE, True)
