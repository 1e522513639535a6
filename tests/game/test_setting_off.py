"""A vehicle that has waited for its captain goes on, whenever the terrain ahead of it comes."""

import pytest
from pytest import approx

from game.yard import among
from vehicleframework.protocol.orders import PlaySound


def speeds_ms(world, vehicle, ticks):
    speeds = []
    for _ in range(ticks):
        before = vehicle.position.z
        world.tick()
        speeds.append(20 * (vehicle.position.z - before))
    return speeds


def rejoin(world, vehicle, terrain_delay):
    """Returns on the tick that Alex is seated again."""
    left_at = vehicle.position
    world.restart_server()
    world.shim.terrain_delay = terrain_delay
    alex = world.player("Alex", left_at)
    world.until(lambda: alex.seat)
    return alex


def least_speed_ms(world, vehicle):
    """In the first two seconds of going on."""
    held_at = vehicle.position
    world.until(lambda: vehicle.position.z != held_at.z, seconds=1.5)
    return min(speeds_ms(world, vehicle, 40))


@pytest.fixture
def speed_ms(world, jeep, alex):
    """The jeep is under way, this fast."""
    alex.board(jeep).press("W").world.wait(4)
    return speeds_ms(world, jeep, 1)[0]


@pytest.mark.parametrize("terrain_delay", [0, 20])
@pytest.mark.parametrize("place_in_chunk", [1, 5, 9, 13])
def test_a_jeep_keeps_its_speed_wherever_in_a_chunk_it_waited(
    world, jeep, alex, place_in_chunk, terrain_delay
):
    alex.board(jeep).press("W")
    world.until(lambda: jeep.position.z > 48 + place_in_chunk)
    (speed_ms,) = speeds_ms(world, jeep, 1)
    rejoin(world, jeep, terrain_delay).press("W")
    assert least_speed_ms(world, jeep) == approx(speed_ms, rel=0.02)


def test_a_boat_keeps_its_speed(world, alex):
    world.fill((-8, 60, -8), (8, 63, 160), "water")
    boat = world.spawn("torpedo_boat")
    alex.board(boat).press("W")
    world.until(lambda: boat.position.z > 64, seconds=30)
    (speed_ms,) = speeds_ms(world, boat, 1)
    rejoin(world, boat, terrain_delay=20).press("W")
    assert least_speed_ms(world, boat) == approx(speed_ms, rel=0.02)


def test_where_the_way_ahead_never_comes_it_goes_on_and_stops_short_of_it(world, jeep, speed_ms):
    held_at, edge = jeep.position.z, (jeep.position.z // 16 + 2) * 16
    rejoin(world, jeep, terrain_delay=20)
    world.unload((0, int(edge // 16)))
    world.wait(2.5)
    assert jeep.position.z == approx(held_at)
    world.wait(6)
    assert held_at + 10 < jeep.position.z < edge


def test_it_stays_if_its_driver_gets_out_before_the_way_is_known(world, jeep, speed_ms):
    held_at = jeep.position
    rejoin(world, jeep, terrain_delay=20).get_out()
    world.wait(4)
    assert jeep.position == approx(held_at, abs=0.01)


def test_it_waits_anew_for_a_driver_who_is_cut_off_again(world, jeep, speed_ms):
    held_at = jeep.position
    alex = rejoin(world, jeep, terrain_delay=20)
    world.tick(2)
    alex.quit()
    world.player("Guest", held_at).world.wait(10)
    assert jeep.position == approx(held_at, abs=0.01)
    alex = world.player("Alex", held_at)
    world.until(lambda: alex.seat)
    alex.press("W")
    assert least_speed_ms(world, jeep) == approx(speed_ms, rel=0.02)


def test_one_that_waited_in_mid_air_falls_if_its_driver_gets_out(world, alex):
    world.fill((-5, 64, -5), (5, 73, 30), "stone")
    jeep = world.spawn("jeep", at=(0, 74, 0))
    alex.board(jeep).press("W")
    world.until(lambda: jeep.position.y < 73)
    rejoin(world, jeep, terrain_delay=20).get_out()
    world.wait(5)
    assert jeep.position.y == approx(64, abs=0.01)


@pytest.mark.parametrize("keys", ["", "W"])
def test_its_engine_neither_starts_nor_stops_in_a_long_wait(world, yard, alex, keys):
    effects = {"engine_start": ["sound(body;test:start;1;1)"], "engine_stop": ["sound(body;test:stop;1;1)"]}
    wagon = yard.build(components={"engine": {"requires-start": True}}, custom_effects=effects)
    orders = yard.record()
    alex.board(wagon).hold("W", seconds=6)
    assert [sound.sound for sound in among(orders, PlaySound)] == ["test:start"]
    alex = rejoin(world, wagon, terrain_delay=55)
    orders = yard.record()
    alex.hold(keys, seconds=4)
    assert (among(orders, PlaySound), speeds_ms(world, wagon, 1)) == ([], approx([10]))


def test_it_goes_on_for_a_captain_who_changes_seats_in_the_wait(world, yard, alex):
    wagon = yard.build(seats=["captain(driver)", "captain(mate)"])
    alex.board(wagon).hold("W", seconds=6)
    alex = rejoin(world, wagon, terrain_delay=20).hold("SHIFT", seconds=0.1).choose("mate")
    assert (alex.seat, least_speed_ms(world, wagon)) == ("mate", approx(10))
