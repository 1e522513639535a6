"""Engines that fail in flight, and what is true of a vehicle as it dies."""

from collections import Counter

import pytest

from game.yard import KEYS, among
from vehicleframework.hosts.headless.actors import SeenVehicle
from vehicleframework.protocol.harm import HarmCreature
from vehicleframework.protocol.orders import PlaySound
from vehicleframework.storage.records import SavedFlight, SavedState, VehicleRecord
from vehicleframework.storage.requests import Commit


def glide(world, store, **state):
    """A biplane high up with its throttle closed, as a restart would find it."""
    crew = {world.player("Pilot").avatar.uuid: "pilot"}
    saved = SavedState((1, 0, 0, 0), flight=SavedFlight((0, 0, 13), 0), crew=crew, **state)
    world.restart_server()
    store.run(Commit({"a": VehicleRecord("a", "biplane", "", None, "world", (0, 300, 0), saved)}))
    pilot = world.player("Pilot", at=(0, 300, 0))
    world.until(lambda: pilot.seat)
    return SeenVehicle(world, "a"), pilot


@pytest.mark.parametrize("state", [{"fuel": 0}, {"fuel": 100, "damage": {"engine": 100}}])
def test_a_gliding_pilot_hears_once_why_the_engine_does_not_start(world, store, state):
    _, pilot = glide(world, store, **state)
    world.wait(4)
    assert [count for line, count in Counter(pilot.chat).items() if "tank" in line or "catch" in line] == [1]


def test_an_engine_that_the_airflow_turns_does_not_stop_and_start_again(world, store, alex, yard, edit):
    script = "custom-effects:\n    engine_stop: [sound(engine;minecraft:cough;1;1)]"
    edit("custom-effects:", script, "vehicles/biplane.yml")
    alex.type("/vf reload")
    glide(world, store, fuel=100)
    orders = yard.record()
    world.wait(3)
    assert not [order for order in among(orders, PlaySound) if order.sound == "minecraft:cough"]


def test_an_aircraft_that_is_shot_down_while_it_waits_for_its_pilot_falls(world, store):
    plane, pilot = glide(world, store, fuel=100)
    gunner = world.player("Gunner")
    pilot.quit()
    world.tick(2)
    height = plane.position.y
    gunner.strike(plane, 10_000).world.wait(2)
    assert plane.position.y < height - 5


def test_a_wrecks_lights_go_out(world, yard, alex, guest):
    lamp = {"lights": {"a": {"vector": "lamp.lamp_aim"}}}
    wagon = yard.build(states={"ground": {"keybinds": KEYS | {"SWAP": "LIGHTS"}}}, utilities=lamp)
    alex.board(wagon).button("SWAP")
    assert world.shim.lights[wagon.uuid]
    guest.strike(wagon, 100)
    assert (wagon.drawn, world.shim.lights[wagon.uuid]) == (True, ())


@pytest.mark.parametrize(("seconds", "blamed"), [(1, "Guest"), (61, "Alex")])
def test_a_wrecks_blast_names_who_harmed_it_lately_or_else_its_driver(
    world, yard, alex, guest, seconds, blamed
):
    guest.strike(wagon := yard.build(), 1).world.wait(seconds)
    orders = yard.record()
    alex.board(wagon).type("/vf health hull 0")
    assert {order.attacker for order in among(orders, HarmCreature)} == {world.player(blamed).avatar.uuid}
