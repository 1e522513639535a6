"""Random captains of ships, airships, biplanes and carts, among random islands and towers."""

import math
import random

import pytest
from hypothesis import given
from pytest import approx

from physics.craft.boatyard import airship, biplane, cart, rejoin, ship
from physics.proving_ground import World
from physics.shipyard import flood, settle
from physics.test_properties import quick, seeds
from vehicleframework.content.scripts import DeathKind
from vehicleframework.physics.state import Aim


def fleet_among_islands(chance):
    world = flood(World(border=(-24, -24, 24, 24)), depth=4)
    for _ in range(25):
        x, z, size = chance.randint(-24, 24), chance.randint(-24, 24), chance.randint(0, 8)
        bottom = chance.choice((60, 60, 60, 70))
        world.fill((x, bottom, z), (x + size, bottom + chance.randint(1, 7), z + size), "stone")
    world.load((-3, 2, -3), (2, 6, 2))
    fleet = []
    for resolved in (ship(), airship(), biplane(), cart()) * 3:
        at = chance.uniform(-18, 18), chance.choice((68, 78)), chance.uniform(-18, 18)
        fleet.append(world.spawn(resolved, at, chance.uniform(0, 360), throttle=1, airborne=resolved.flies))
    return world, fleet


def whims(chance):
    keys = {key: chance.randint(-1, 1) for key in ("pedal", "steer", "rudder", "pitch", "roll", "climb")}
    target = chance.choice((None, None, Aim(chance.uniform(-60, 60), chance.random())))
    return keys | {"team_speed": 0.5, "flooding": chance.choice((0, 0.5)), "pitch_target": target}


@quick(1)
@given(seeds)
def test_nothing_enters_terrain(seed):
    chance = random.Random(seed)
    world, fleet = fleet_among_islands(chance)
    free = [driven for driven in fleet if driven.fits]
    for _ in range(3):
        for driven in fleet:
            driven.press(**whims(chance))
        for _ in range(12):
            world.tick()
            for driven in chance.sample(free, 3):
                assert driven.fits
                assert math.hypot(*driven.state.attitude) == approx(1)


@pytest.mark.long
@quick(3)
@given(seeds)
def test_every_wreck_comes_to_rest_clear_of_terrain(seed):
    world, fleet = fleet_among_islands(random.Random(seed))
    free = [driven for driven in fleet if driven.fits]
    for _ in range(20):
        world.tick()
    for driven in fleet:
        driven.press(fate=DeathKind.EXPLODE)
    settle(world)
    assert all(driven.fits for driven in free)


@quick(1)
@given(seeds)
def test_leaving_and_rejoining_the_arrays_changes_nothing(seed):
    def voyage(interrupted):
        chance = random.Random(seed)
        world, fleet = fleet_among_islands(chance)
        for _ in range(3):
            for driven in fleet:
                driven.press(**whims(chance))
            for _ in range(6):
                world.tick()
            for driven in fleet * interrupted:
                rejoin(driven)
        return [(*driven.state.position, driven.pitch, driven.roll) for driven in fleet]

    assert voyage(interrupted=True) == [approx(place, abs=1e-6) for place in voyage(interrupted=False)]
