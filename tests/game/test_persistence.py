import math

import pytest
from pytest import approx

from vehicleframework.hosts.headless.shim import WORLD, WORLD_LOADED
from vehicleframework.protocol.events import CommandTyped, WorldUnloaded
from vehicleframework.protocol.values import Item
from vehicleframework.storage.requests import Commit, Failed


def test_after_a_restart_the_jeep_is_where_it_was_left(world, jeep, alex):
    alex.board(jeep).hold("W A", seconds=2).hold("SPACE", seconds=3)
    left = (*jeep.position, jeep.yaw)
    world.restart_server()
    assert not jeep.drawn
    world.player("Alex")
    world.wait(1)
    assert (*jeep.position, jeep.yaw) == approx(left, abs=1e-5)


def test_stopping_the_server_saves_a_jeep_in_motion(world, jeep, alex, store):
    alex.board(jeep).hold("W", seconds=3)
    reached = jeep.position
    world.restart_server()
    assert store.records()[0].position == reached


def test_the_row_of_a_moving_jeep_is_never_five_seconds_old(world, jeep, alex, store):
    alex.board(jeep).press("W")
    places = []
    for _ in range(12):
        world.wait(1)
        places.append(jeep.position.z)
        assert len(places) <= 5 or store.records()[0].position[2] >= places[-6]


def test_a_name_and_an_id_in_any_script_survive_a_restart(world, alex, edit, store):
    edit("\njeep:", "\nIRONCLAD:"), edit("§2Jeep", "§2Işık 戦車")
    alex.type("/vf reload")
    assert alex.type("/vf spawn IRONCLAD") == ["Spawned Işık 戦車. Right-click it to get in."]
    world.restart_server()
    assert [(row.type_id, row.name) for row in store.records()] == [("ironclad", "Işık 戦車")]


def test_a_vehicle_is_only_a_row_while_nobody_is_near(world, alex):
    far = world.store("jeep", at=(1000, 64, 0))
    world.wait(1)
    assert not list(world.engine.game.fleet)
    world.shim.put(alex.avatar, (940, 64, 0))
    world.wait(1)
    assert far.drawn
    world.shim.put(alex.avatar, (0, 64, 0))
    world.wait(11)
    assert not list(world.engine.game.fleet)
    assert (world.shim.bodies, world.shim.watched, world.shim.kept) == ({}, set(), {})


def test_unloading_chunks_fifty_times_changes_nothing(world, alex, store):
    jeeps = [world.spawn("jeep", at=(x, 64, 8), fuel=123) for x in (15.99, -0.01)]
    world.wait(1)
    rows, places = store.records(), [jeep.position for jeep in jeeps]
    for _ in range(50):
        for chunk in ((0, 0), (-1, 0)):
            world.unload(chunk)
        world.tick(2)
        assert not world.shim.bodies
        for chunk in ((0, 0), (-1, 0)):
            world.load(chunk)
        world.tick(3)
    assert [jeep.position for jeep in jeeps] == places
    assert (store.records(), len(world.shim.bodies)) == (rows, 2)


def test_the_rows_of_an_unloaded_world_wait_for_it(world, jeep, store):
    world.shim.events.append(WorldUnloaded(WORLD))
    world.wait(1)
    assert (jeep.drawn, len(store.records())) == (False, 1)
    for section in list(world.shim.watched):
        world.shim.forget(section)
    world.shim.events.append(WORLD_LOADED)
    world.wait(1)
    assert jeep.drawn


def test_a_change_outlasts_a_database_that_fails(world, alex, store, monkeypatch, caplog):
    run = store.run
    monkeypatch.setattr(
        store, "run", lambda job: Failed(job, "disk full") if isinstance(job, Commit) else run(job)
    )
    alex.type("/vf spawn jeep")
    world.wait(12)
    assert not alex.chat
    assert [record.levelname for record in caplog.records] == ["ERROR"]
    monkeypatch.undo()
    world.wait(6)
    assert (len(store.records()), alex.chat) == (1, ["Spawned Jeep. Right-click it to get in."])


def test_loads_that_fail_are_logged_once_and_tried_again(world, alex, store, monkeypatch, caplog):
    jeep = world.store("jeep", at=(1000, 64, 0))
    tries = []
    monkeypatch.setattr(store, "run", lambda job: (tries.append(job), Failed(job, "malformed"))[1])
    for x in range(0, 1000, 50):
        world.shim.put(alex.avatar, (x, 64, 0))
        world.wait(1)
    tries.clear()
    world.wait(10)
    assert (len(caplog.records), len(tries)) == (1, 2)
    monkeypatch.undo()
    world.wait(6)
    assert jeep.drawn


def test_a_removed_vehicle_does_not_return_while_its_row_cannot_be_deleted(
    world, jeep, alex, store, monkeypatch
):
    run = store.run
    monkeypatch.setattr(
        store, "run", lambda job: Failed(job, "locked") if isinstance(job, Commit) else run(job)
    )
    alex.type("/vf kill 10"), alex.type("/vf reload")
    assert (jeep.drawn, len(store.records())) == (False, 1)


def test_a_new_core_resumes_the_ride_where_the_shim_has_it(world, jeep, alex):
    alex.board(jeep).press("W")
    world.wait(3)
    reached = jeep.position
    world.start_core()
    for _ in range(3):
        world.tick()
        assert math.dist(jeep.position, reached) < 0.1
    world.wait(2)
    assert alex.seat == "driver"
    assert jeep.position.z > reached.z + 5


@pytest.mark.parametrize("ticks", range(6))
def test_wherever_the_core_dies_each_action_happens_once(world, jeep, alex, store, ticks):
    petrol = alex.avatar.hand = Item("blaze_powder")
    alex.avatar.inventory[petrol] = 2
    doomed = world.spawn("jeep", at=(4.5, 64, -3))
    alex.click(jeep, ticks=0)
    for words in (("kill", "4"), ("spawn", "jeep")):
        avatar = alex.avatar
        world.shim.events.append(CommandTyped(avatar.uuid, "vf", words, avatar.permissions, avatar.place))
    world.tick(ticks)
    world.start_core()
    world.wait(1)
    assert sorted(row.state.fuel for row in store.records()) == [700, 1200]
    assert alex.avatar.inventory[petrol] == 1
    assert (len(world.shim.bodies), doomed.drawn) == (2, False)
