import math
from itertools import pairwise

import pytest
from pytest import approx

from vehicleframework.content.text import plain
from vehicleframework.hosts.headless.actors import SeenVehicle
from vehicleframework.storage.records import SavedFlight, SavedState, VehicleRecord
from vehicleframework.storage.requests import Commit


@pytest.fixture
def aloft(world, store):
    """Puts an aircraft in level flight along +Z with its crew, as a restart would find it."""

    def aloft(type_id="fighter", y=150, kmh=200, throttle=0.32, seats=("pilot",)):
        names = ("Pilot", "Passenger")[: len(seats)]
        crew = {world.player(name).avatar.uuid: seat for name, seat in zip(names, seats, strict=True)}
        state = SavedState(
            (1, 0, 0, 0), fuel=1000, flight=SavedFlight((0, 0, kmh / 3.6), throttle), crew=crew
        )
        world.restart_server()
        store.run(Commit({"a": VehicleRecord("a", type_id, "", None, "world", (0, y, 0), state)}))
        players = [world.player(name, at=(0, y, 0)) for name in names]
        world.until(lambda: all(player.seat for player in players))
        world.tick(2)
        return SeenVehicle(world, "a"), *players

    return aloft


def velocity_ms(world, vehicle):
    before = vehicle.position
    world.tick()
    return [(after - start) * 20 for after, start in zip(vehicle.position, before, strict=True)]


def speed_kmh(world, vehicle):
    return math.hypot(*velocity_ms(world, vehicle)) * 3.6


def rejoin(world, player):
    return world.player(player.avatar.name, at=player.position)


@pytest.mark.long
def test_by_keys_alone_a_pilot_takes_off_loops_stalls_recovers_and_lands(world, alex):
    plane = world.spawn("fighter")
    alex.board(plane).button("HOTBAR_5")

    def hold_nose(degrees, done, keys="", seconds=120):
        for _ in range(seconds * 20):
            if done():
                return
            error = degrees - math.degrees(math.asin(plane.nose.y))
            tap = world.engine.game.clock.now % 4 < abs(error) / 3
            alex.press(f"{keys} {'' if not tap else 'SPACE' if error > 0 else 'SHIFT'}")
            world.tick()
        pytest.fail("the pilot never got there")

    alex.hold("W", seconds=5)
    hold_nose(25, lambda: plane.position.y > 250, "W")

    alex.press("W SPACE")
    for quarter in (lambda n: n.y > 0.95, lambda n: n.z < -0.95, lambda n: n.y < -0.95, lambda n: n.z > 0.95):
        world.until(lambda quarter=quarter: quarter(plane.nose), seconds=15)
    assert plane.position.y > 150

    hold_nose(50, lambda: speed_kmh(world, plane) < 28, "S")
    alex.press("S")
    stalled_at = plane.position.y
    world.until(lambda: plane.position.y < stalled_at - 3, seconds=10)
    assert plane.nose.y < 0.3

    hold_nose(-20, lambda: speed_kmh(world, plane) > 80, "W")
    hold_nose(5, lambda: velocity_ms(world, plane)[1] > 0, "W")
    assert plane.position.y > 100

    alex.button("HOTBAR_8")
    hold_nose(-15, lambda: plane.position.y < 76, "S")
    hold_nose(-2, lambda: plane.position.y < 64.3, "S")
    assert velocity_ms(world, plane)[1] > -4
    alex.hold("S", seconds=1)
    world.until(lambda: not len(world.engine.game.fleet.motion), seconds=30)
    assert (plane.position.y, alex.seat) == (approx(64), "pilot")


def test_it_takes_off_and_turns_to_where_the_pilot_looks(world, alex):
    plane = world.spawn("fighter")
    alex.board(plane).look(0, -20).hold("W", seconds=10)
    assert plane.position.y > 90
    alex.look(-90, 0)
    world.wait(12)
    assert (plane.yaw, velocity_ms(world, plane)[1]) == approx((-90, 0), abs=2)
    assert f"Height {plane.position.y:.0f}"[:-1] in plain(alex.avatar.action_bar)


def test_the_biplane_lands_with_its_throttle_closed(world, aloft):
    plane, pilot = aloft("biplane", y=110, kmh=65, throttle=1)
    pilot.press("S")
    world.until(lambda: not pilot.seat or plane.position.y < 64.1, seconds=20)
    world.tick(5)
    vehicle = world.engine.game.fleet.get(plane.uuid)
    assert (pilot.seat, vehicle.damage, world.engine.game.fleet.state_of(vehicle).throttle <= 0) == (
        "pilot",
        {},
        True,
    )


def test_a_helicopter_lifts_hovers_flies_on_and_lands(world, alex):
    helicopter = world.spawn("helicopter")
    alex.board(helicopter).hold("SPACE", seconds=6)
    world.wait(4)
    hovering_at = helicopter.position
    world.wait(10)
    assert hovering_at.y > 75
    assert math.dist(helicopter.position, hovering_at) < 0.5
    alex.hold("W", seconds=4)
    assert helicopter.position.z > 10
    alex.press("SHIFT")
    world.until(lambda: not len(world.engine.game.fleet.motion), seconds=40)
    assert (helicopter.position.y, alex.avatar.menu) == (approx(64), None)


def test_the_air_brake_is_a_hotbar_switch(world, aloft):
    plane, pilot = aloft()
    pilot.button("HOTBAR_8")
    world.wait(3)
    assert speed_kmh(world, plane) < 175
    assert "Air brake" in pilot.avatar.action_bar
    assert pilot.avatar.capture.hotbar == (5, 7, 8)


def test_the_gear_stays_down_on_the_ground(world, alex):
    alex.board(world.spawn("fighter")).button("HOTBAR_7")
    assert alex.chat[-1] == "The gear stays down until you are flying."


def test_sneaking_in_flight_keeps_the_pilot_seated_and_jumping_on_purpose_works(world, aloft):
    plane, pilot = aloft()
    pilot.hold("SHIFT", seconds=0.2)
    assert (pilot.seat, pilot.avatar.menu, pilot.avatar.capture.aloft) == ("pilot", None, True)
    pilot.button("SWAP").choose("Get out")
    assert (pilot.seat, pilot.avatar.cushioned) == (None, False)
    assert speed_kmh(world, plane) > 150


def test_with_terrain_forty_ticks_late_it_slows_without_stalling_and_a_thin_wall_stops_it(
    world, alex, edit, aloft
):
    edit("    - captain(pilot)", "    - captain(pilot)\n    - passenger(propeller)", "vehicles/fighter.yml")
    alex.type("/vf reload")
    plane, pilot, passenger = aloft(kmh=635, throttle=1, seats=("pilot", "propeller"))
    world.fill((-8, 140, 1500), (8, 160, 1500), "stone")
    world.wait(1)
    world.shim.terrain_delay = 40
    speeds = []
    while plane.position.z < 1400:
        speeds.append(speed_kmh(world, plane))
        assert plane.position.y == approx(150, abs=2)
    assert min(speeds) > 100
    assert max(abs(b - a) for a, b in pairwise(speeds)) < 40
    assert (pilot.seat, passenger.seat) == ("pilot", "propeller")
    world.until(lambda: pilot.seat is None, seconds=3)
    assert 1480 < plane.position.z < 1500
    assert passenger.chat[-1].endswith("is going down.")


def test_an_aircraft_holds_for_a_pilot_who_quits_and_flies_on_when_they_return(world, aloft, store):
    plane, pilot = aloft()
    world.player("Onlooker")
    pilot.quit()
    world.tick()
    held_at = plane.position
    world.wait(20)
    assert plane.position == held_at
    pilot = rejoin(world, pilot)
    world.wait(3)
    assert (pilot.seat, len(store.records())) == ("pilot", 1)
    assert (speed_kmh(world, plane), plane.position.y) == approx((200, 150), abs=5)


def test_an_aircraft_whose_pilot_stays_away_is_set_down(world, aloft, store):
    plane, pilot = aloft(y=90, kmh=60, throttle=0.1)
    world.player("Onlooker", at=(0, 64, 30))
    pilot.quit()
    world.wait(121)
    world.until(lambda: not len(world.engine.game.fleet.motion), seconds=60)
    world.tick(2)
    (row,) = store.records()
    assert (plane.position.y, row.state.flight, row.state.damage) == (approx(64), None, {})
    pilot = rejoin(world, pilot)
    world.wait(1)
    assert pilot.seat == "pilot"


def test_an_aircraft_is_not_set_down_into_water(world, aloft):
    world.fill((-8, 50, -8), (8, 63, 8), "water")
    helicopter, pilot = aloft("helicopter", y=80, kmh=0, throttle=0.5)
    world.player("Onlooker")
    pilot.quit()
    world.wait(140)
    stopped_at = helicopter.position
    world.wait(60)
    assert 65 < stopped_at.y < 68
    assert helicopter.position == stopped_at
    pilot = rejoin(world, pilot)
    world.wait(1)
    pilot.hold("SPACE", seconds=3)
    assert helicopter.position.y > 70


def test_an_abandoned_aircraft_comes_down_near_where_it_was_last_seen(world, aloft, store):
    plane, pilot = aloft(y=120)
    pilot.button("SWAP").choose("Get out")
    world.until(lambda: not plane.drawn, seconds=30)
    world.tick(2)
    (row,) = store.records()
    world.shim.put(pilot.avatar, (row.position[0], 64, row.position[2]))
    world.wait(20)
    assert plane.position.y == approx(64)
    assert abs(plane.position.z - row.position[2]) < 30


@pytest.mark.parametrize("degrees", [20, 45])
def test_a_jet_climbs_however_steeply_its_pilot_looks(world, alex, degrees):
    jet = world.spawn("jet")
    alex.board(jet).look(0, -degrees).hold("W", seconds=25)
    assert (jet.position.y > 90, velocity_ms(world, jet)[1] > 2) == (True, True)


def test_a_starter_plane_backs_away_from_a_wall(world, alex):
    world.fill((-8, 64, 8), (8, 68, 8), "stone")
    plane = world.spawn("fighter")
    alex.board(plane).hold("W", seconds=4)
    against = plane.position.z
    alex.hold("S", seconds=6)
    assert plane.position.z < against - 3


def test_a_restart_in_flight_reseats_the_pilot_at_speed(world, aloft):
    plane, pilot = aloft()
    world.wait(2)
    world.restart_server()
    pilot = rejoin(world, pilot)
    world.wait(1)
    assert pilot.seat == "pilot"
    assert (speed_kmh(world, plane), plane.position.y) == approx((200, 150), abs=5)


def test_a_new_core_flies_on_along_the_nose_after_a_turn(world, aloft):
    plane, pilot = aloft()
    pilot.look(90, 0)
    world.wait(3.5)
    world.start_core()
    world.wait(0.5)
    velocity = velocity_ms(world, plane)
    assert sum(a * b for a, b in zip(velocity, plane.nose, strict=True)) == approx(200 / 3.6, rel=0.1)


def test_a_pilot_whose_aircraft_is_removed_from_the_files_falls_unhurt(world, aloft, folder, store):
    _, pilot = aloft()
    (folder / "vehicles/fighter.yml").unlink()
    pilot.type("/vf reload")
    assert (pilot.seat, pilot.avatar.cushioned, len(store.records())) == (None, True, 1)


def test_a_reload_in_flight_keeps_the_speed(world, aloft, edit):
    plane, pilot = aloft()
    edit('Spitfire"', 'Seafire"', "vehicles/fighter.yml")
    pilot.type("/vf reload")
    assert (speed_kmh(world, plane), plane.position.y) == approx((200, 150), abs=5)
