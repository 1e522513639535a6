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
from vehicleframework.protocol.events import WorldUnloaded
from vehicleframework.protocol.values import Place
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.records import SavedState, VehicleRecord, awaited_owner
from vehicleframework.storage.requests import Commit

NEAR, FAR = Place("world", (10.0, 64.0, 10.0), 90.0), Place("world", (5000.0, 64.0, 10.0), 90.0)
ABSENT, NOTHING = str(uuid.UUID(int=77)), str(uuid.UUID(int=78))
anywhere = pytest.mark.parametrize("place", [NEAR, FAR], ids=["loaded", "stored"])


def refuse(request):
    raise StorageError("it is locked")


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
    jeep, (row,) = spawn(place), store.records()
    world.tick(10)

    (found,) = call(FindCalled, jeep.id).vehicles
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
        ("jeep", Place("world", (10, 50, 10)), Failure.NO_ROOM),
        ("jeep", Place("world", (5000, 50, 10)), Failure.NO_ROOM),
    ],
)
def test_a_refused_spawn_leaves_nothing(world, store, call, kind, place, reason):
    assert call(SpawnCalled, kind, place, None, None).reason is reason
    world.tick(3)
    assert store.records() == ()


def test_a_spawn_at_the_topmost_block_is_raised_onto_it(spawn):
    assert spawn(Place("world", (10, 63, 10))).place.position == approx((10, 64, 10))


def test_a_spawn_sees_blocks_that_a_plugin_has_just_set(world, jeep, call):
    world.fill((6, 64, 6), (15, 70, 15), "stone", silently=True)
    assert call(SpawnCalled, "jeep", NEAR, None, None).reason is Failure.NO_ROOM


def test_a_spawn_loads_no_chunk_and_takes_an_unloaded_one_on_trust(world, spawn):
    world.unload((312, 0))
    assert spawn(Place("world", (5000, 50, 8))).place.position == approx((5000, 50, 8))
    assert not world.shim.held
    world.until(lambda: not world.shim.watched, seconds=60)


def test_a_spawn_fails_if_its_world_goes_meanwhile(world, plugins, begin):
    number = begin(SpawnCalled, "jeep", NEAR, None, None)
    world.tick()
    world.shim.events.append(WorldUnloaded("world"))
    world.until(lambda: plugins.answers)
    assert plugins.answers[number].reason is Failure.UNKNOWN_WORLD


@anywhere
@pytest.mark.parametrize("restart", [False, True])
def test_no_change_is_answered_while_the_database_refuses_it(
    world, store, plugins, begin, spawn, monkeypatch, place, restart
):
    jeep = spawn(place)
    with monkeypatch.context() as patch:
        patch.setattr(store, "write", refuse)
        numbers = {begin(SpawnCalled, "jeep", FAR, None, None), begin(DisownCalled, jeep.id)}
        world.tick(10)
        if restart:
            world.start_core()
            world.tick(10)
        assert plugins.unanswered.keys() == numbers
    world.until(lambda: not plugins.unanswered)
    assert [row.owner for row in store.records()] == [None, None]


def test_a_driven_vehicle_is_found_where_it_is_now_with_its_riders(alex, jeep, call):
    alex.board(jeep).hold("W", seconds=1).press("W")
    (found,) = call(FindCalled, jeep.uuid).vehicles
    assert found.place.position[2] == approx(jeep.position.z, abs=1)
    assert found.place.position[2] > 1.5
    assert found.riders == {"driver": alex.avatar.uuid}


def test_an_owners_list_has_stored_and_loaded_vehicles_and_none_just_released(alex, call, begin, spawn):
    near, far, released = spawn(NEAR), spawn(FAR), spawn(FAR)
    spawn(FAR, owner=alex.avatar.uuid)
    begin(DisownCalled, released.id)
    assert [each.id for each in call(ListCalled, ABSENT).vehicles] == sorted([near.id, far.id])


@anywhere
def test_clearing_the_owner_ends_their_lock(yard, store, call, spawn, place):
    yard.configure(allow_whitelist=True, whitelisted_by_default=True)
    jeep = spawn(place)
    assert store.records()[0].state.locked

    assert call(DisownCalled, jeep.id).vehicles[0].owner is None
    (row,) = store.records()
    assert (row.owner, row.state.owner_name, row.state.locked) == (None, None, False)


@anywhere
def test_wear_takes_a_share_of_full_health_down_to_the_floor(world, call, spawn, place):
    jeep = spawn(place)
    for fraction, floor, left in [(0.25, 0.1, 0.75), (0.25, 0.6, 0.6), (0.1, 0.9, 0.6), (1, 0.01, 0.01)]:
        (worn,) = call(WearCalled, jeep.id, fraction, floor).vehicles
        assert worn.health == approx(dict.fromkeys(jeep.health, left))
    world.shim.kept.clear()
    world.start_core()
    assert call(FindCalled, jeep.id).vehicles[0].health["hull"] == approx(0.01)


def test_a_stored_vehicle_keeps_its_share_of_health_when_its_file_changes(world, yard, call):
    yard.define(components={"hull": {"health": 1000}})
    (wagon,) = call(SpawnCalled, "wagon", FAR, None, None).vehicles
    call(WearCalled, wagon.id, 0.25, 0.01)
    yard.define(components={"hull": {"health": 100}})
    assert call(FindCalled, wagon.id).vehicles[0].health["hull"] == approx(0.75)
    assert call(WearCalled, wagon.id, 0.25, 0.01).vehicles[0].health["hull"] == approx(0.5)

    world.player("Rover", at=FAR.position)
    world.until(lambda: world.shim.bodies)
    assert call(FindCalled, wagon.id).vehicles[0].health["hull"] == approx(0.5)


@pytest.mark.parametrize(("fraction", "floor"), [(-0.1, 0.5), (1.1, 0.5), (0.5, 0), (math.nan, 0.5)])
def test_wear_outside_its_limits_is_refused(call, jeep, fraction, floor):
    assert call(WearCalled, jeep.uuid, fraction, floor).reason is Failure.OUT_OF_RANGE


def test_calls_in_one_tick_on_one_row_all_count(call, begin, spawn):
    jeep = spawn(FAR)
    begin(WearCalled, jeep.id, 0.25, 0.01)
    begin(DisownCalled, jeep.id)
    (last,) = call(WearCalled, jeep.id, 0.25, 0.01).vehicles
    assert (last.owner, last.health["hull"]) == (None, approx(0.5))


@anywhere
@pytest.mark.parametrize("ticks", range(6))
def test_calls_take_effect_once_wherever_the_core_dies(
    world, store, plugins, call, begin, spawn, place, ticks
):
    jeep = spawn(place)
    begin(WearCalled, jeep.id, 0.25, 0.01)
    begin(SpawnCalled, "jeep", FAR, None, None)
    world.tick(ticks)
    world.start_core()
    world.until(lambda: not plugins.unanswered)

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
    monkeypatch.setattr(store, "read", refuse)
    failure = call(ListCalled, ABSENT)
    assert (failure.reason, "it is locked" in failure.message) == (Failure.STORAGE, True)
