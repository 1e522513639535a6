import weakref
from contextlib import closing

import pytest
from pytest import approx

from game.yard import among
from vehicleframework.engine import HANDLERS, Outcome
from vehicleframework.game.liveliness import LOOK_TICKS
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.physics import stepping
from vehicleframework.protocol.events import BodyLost, Event, Stopping
from vehicleframework.protocol.orders import PlaySound
from vehicleframework.protocol.stage import Show
from vehicleframework.storage.store import Store


def drivers_abreast(world, count):
    """Each in a jeep of their own, with W held."""
    drivers = [world.player(f"Driver{n}", at=(4 * n, 64, 0)) for n in range(count)]
    jeeps = [world.spawn("jeep", at=(4 * n, 64, 0)) for n in range(count)]
    for driver, jeep in zip(drivers, jeeps, strict=True):
        driver.board(jeep).press("W")
    return jeeps


def test_every_event_and_outcome_has_a_handler():
    assert {*HANDLERS, Stopping} == set((Event | Outcome).__args__)


def test_a_parked_vehicle_costs_no_traffic_no_write_and_no_ticket(world, jeep, alex, traffic):
    alex.board(jeep).hold("W", seconds=1)
    assert world.shim.held
    alex.hold("SPACE", seconds=2).get_out()
    world.wait(8)
    assert traffic(20) == []
    assert not world.shim.held


def test_of_five_hundred_parked_and_five_driven_five_are_stepped(world, alex):
    parked = [world.store("jeep", at=(4 * (n % 25) - 50, 64, -5 - 4 * (n // 25))) for n in range(500)]
    world.shim.put(alex.avatar, (0, 64, -40))
    world.tick()
    world.engine.game.vicinity.load_again(64)
    world.until(lambda: all(jeep.drawn for jeep in parked))
    drivers_abreast(world, 5)
    world.wait(1)
    bodies = {body.handle for body in world.shim.bodies.values()}
    assert len(world.engine.game.fleet.motion) == len(bodies.intersection(world.output.poses["handle"])) == 5

    world.fill((-52, 61, -7), (-49, 63, -4), "air")
    world.tick()
    assert len(world.engine.game.fleet.motion) < 12
    world.wait(2)
    assert parked[0].position.y == approx(61)
    assert len(world.engine.game.fleet.motion) == 5


def test_an_edit_that_raises_no_event_is_found_near_a_driven_vehicle(world, jeep, alex):
    alex.board(jeep)
    world.wait(1)
    world.fill((-8, 64, 4), (8, 67, 4), "stone", silently=True)
    alex.hold("W", seconds=3)
    assert 1 < jeep.position.z < 4 - 1.6


def test_a_vehicle_waits_at_terrain_that_has_not_come(world, jeep, alex):
    missing = [(x, 3) for x in range(-2, 2)]
    for chunk in missing:
        world.unload(chunk)
    alex.board(jeep).hold("W", seconds=10)
    assert 30 < jeep.position.z < 48
    for chunk in missing:
        world.load(chunk)
    alex.hold("W", seconds=3)
    assert jeep.position.z > 55


def test_an_error_in_waking_a_rammed_vehicle_parks_it_alone(world, alex, jeep, monkeypatch, caplog):
    rammed = world.spawn("jeep", (0, 64, 12))
    alex.board(jeep).press("W")
    world.until(lambda: len(world.engine.game.fleet.motion) == 1, seconds=1)
    monkeypatch.setattr(world.engine.game.fleet.motion, "add", lambda *_: 1 / 0)
    world.until(lambda: caplog.records, seconds=5)
    world.wait(1)
    assert [record.args[0] for record in caplog.records] == [rammed.uuid]
    assert rammed.position.z == 12
    caplog.clear()


def test_one_vehicles_error_stops_no_other(world, store, monkeypatch, caplog):
    jeeps = drivers_abreast(world, 10)
    world.wait(1)
    handle, sense = world.engine.game.fleet.get(jeeps[3].uuid).handle, stepping.sense_water
    monkeypatch.setattr(
        stepping,
        "sense_water",
        lambda rows, terrain: 1 / 0 if handle in rows.handle else sense(rows, terrain),
    )
    before = [jeep.position.z for jeep in jeeps]
    world.tick()
    assert [jeep.position.z > z for jeep, z in zip(jeeps, before, strict=True)] == [n != 3 for n in range(10)]
    world.player("Driver3").hold("S", seconds=2)
    assert len(caplog.records) == 1
    assert len(store.records()) == 10
    caplog.clear()

    monkeypatch.undo()
    world.player("Driver3").type("/vf reload")
    world.player("Driver3").hold("W", seconds=1)
    assert jeeps[3].position.z > before[3] + 1


def test_lost_entities_are_rebuilt(world, jeep):
    del world.shim.bodies[jeep.uuid]
    world.shim.events.append(BodyLost(jeep.uuid))
    world.wait(1)
    assert jeep.position == (0, 64, 0)


def test_entities_lost_under_way_are_rebuilt_once_their_ground_is_back(world, jeep, alex):
    alex.board(jeep).hold("W", seconds=1).press("W")
    world.unload((0, 0))
    world.shim.events.append(BodyLost(jeep.uuid))
    world.wait(1)
    world.shim.recording = orders = []
    world.load((0, 0))
    world.wait(0.5)
    assert len(among(orders, Show)) == 1


@pytest.mark.parametrize("phase", range(LOOK_TICKS))
def test_an_engine_is_still_heard_after_its_entities_were_lost(world, jeep, alex, traffic, phase):
    alex.board(jeep).press("W").world.tick(10 + phase)
    world.shim.events.append(BodyLost(jeep.uuid))
    world.wait(1)
    assert among(traffic(1), PlaySound)


def test_a_stored_vehicle_that_another_plugin_refuses_keeps_its_row_and_is_tried_again(world, alex, store):
    world.shim.cancelled.add(Show)
    jeep = world.store("jeep")
    world.wait(2)
    assert (jeep.drawn, len(store.records())) == (False, 1)
    world.shim.cancelled.clear()
    world.wait(10)
    assert jeep.drawn


def test_the_same_seed_and_events_give_the_same_orders(world, folder, tmp_path_factory):
    def play(world):
        player = world.player("Alex")
        player.type("/vf spawn jeep")
        player.board(world.spawn("jeep", at=(9, 64, 0))).press("W D")
        return [
            (world.tick(), world.output.orders, world.output.poses.tobytes()) for _ in range(100)
        ], world.shim.kept

    with closing(Store(tmp_path_factory.mktemp("twin"))) as store:
        assert play(HeadlessWorld(Backstage(folder, world.backstage.catalog, store))) == play(world)


def test_a_reload_lets_go_of_the_old_blueprints(world, jeep, alex, edit):
    alex.board(jeep).hold("W", seconds=0.5)
    old_joints = weakref.ref(world.engine.game.fleet.get(jeep.uuid).blueprint.skeleton.rest)
    edit("Jeep", "Runabout")
    alex.type("/vf reload")
    assert old_joints() is None
