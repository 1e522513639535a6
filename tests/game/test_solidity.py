"""Vehicles meet each other and creatures, and can be stood on."""

from pytest import approx


def test_a_ram_hurts_both_and_pushes_the_parked_one(world, yard, alex, jeep):
    parked = world.spawn("jeep", at=(0, 64, 60))
    alex.board(jeep).press("W").world.until(lambda: parked.position.z > 61)
    alex.hold("SPACE", seconds=4)
    assert jeep.position.z < parked.position.z - 2.5
    assert min(yard.lost(each)["hull"] for each in (jeep, parked)) > 0


def test_a_ram_in_a_guarded_place_hurts_nothing(world, yard, alex, jeep):
    parked = world.spawn("jeep", at=(0, 64, 60))
    world.shim.creatures.is_guarded = lambda _: True
    alex.board(jeep).press("W").world.until(lambda: parked.position.z > 61)
    assert yard.lost(parked) == {}


def test_a_creature_is_run_over_in_the_drivers_name_and_riders_are_not(world, alex, guest, jeep):
    cow = world.mob("cow", at=(0, 64, 40))
    guest.board(jeep, "back left")
    alex.board(jeep).press("W").world.until(lambda: jeep.position.z > 45)
    (harm,) = world.shim.creatures.harm_done
    assert (harm.creature, harm.attacker) == (cow.mob.creature, alex.avatar.uuid)
    assert harm.amount > 0 < harm.push[2]


def test_a_long_fall_hurts_and_a_ledge_does_not(world, yard):
    low, high = yard.build(at=(0, 66, 0)), yard.spawn(at=(8, 84, 0))
    world.wait(3)
    assert (yard.lost(low), high.position.y) == ({}, 64)
    assert yard.lost(high)["hull"] > 0


def test_a_parked_vehicle_has_a_deck_until_it_moves(world, yard, alex):
    wagon = yard.build()
    cubes = world.shim.decks[wagon.uuid]
    assert cubes
    assert [cube.position[1] + cube.side for cube in cubes] == approx([64.8] * len(cubes))
    alex.board(wagon).world.wait(1)
    assert world.shim.decks[wagon.uuid] == cubes
    alex.hold("W", seconds=1)
    assert world.shim.decks[wagon.uuid] == ()
    alex.get_out().world.wait(2)
    assert world.shim.decks[wagon.uuid][0].position[2] > cubes[0].position[2]


def test_a_deck_is_only_there_while_a_player_is_near(world, yard, alex):
    wagon = yard.build()
    world.shim.put(alex.avatar, (60, 64, 0))
    world.wait(5.1)
    assert (wagon.drawn, world.shim.decks[wagon.uuid]) == (True, ())
    world.shim.put(alex.avatar, (40, 64, 0))
    world.wait(5.1)
    assert world.shim.decks[wagon.uuid]
