"""Random pilots in random skies."""

import math
import random

import numpy as np
from hypothesis import Phase, given, settings
from pytest import approx

from physics.air.hangar import EVERY_KIND, JET, JUMP_JET, LEGACY, MH_6, SPITFIRE, aircraft, launch
from physics.proving_ground import BLOCKS, World
from physics.test_properties import seeds


def quick(examples):
    """A smaller seed is no simpler a flight, so none is sought."""
    return settings(derandomize=True, deadline=None, max_examples=examples, phases=[Phase.generate])


def city(chance):
    world = World(border=(-60, -60, 60, 60))
    for _ in range(40):
        low = chance.randint(-60, 60), chance.choice((64, 64, 70, 76)), chance.randint(-60, 60)
        high = low[0] + chance.randint(0, 15), low[1] + chance.randint(0, 8), low[2] + chance.randint(0, 15)
        world.fill(low, high, chance.choice(["stone"] * 20 + list(BLOCKS)))
    return world


def tumbling(world, chance, figures, height, throttle):
    resolved = aircraft(figures)
    return launch(
        world,
        resolved,
        chance.random() ** 2 * resolved.top_speed_kmh / 3.6,
        at=(chance.uniform(-50, 50), height, chance.uniform(-50, 50)),
        yaw=chance.uniform(-180, 180),
        pitch=chance.uniform(-90, 30),
        bank=chance.uniform(-180, 180),
        throttle=throttle,
    )


def mashed(chance, keys=("lever", "pedal", "steer", "pitch", "roll", "climb")):
    view = chance.choice((None, (chance.uniform(-720, 720), chance.uniform(-90, 90))))
    switches = {switch: chance.random() < 0.4 for switch in ("air_brake", "hovering")}
    return {key: chance.choice((-1, 0, 0, 1)) for key in keys} | switches | {"view": view}


def is_buried(world, pilot):
    """The upright column at the origin lies within the body on any heading and tilt."""
    x, y, z = pilot.state.position
    solids = world.terrain.solids("world", (x - 0.3, y + 0.4, z - 0.3), (x + 0.3, y + 1.6, z + 0.3))
    return solids is not None and len(solids) > 0


@quick(2)
@given(seeds)
def test_aircraft_stay_sound_and_out_of_boxes(seed):
    chance = random.Random(seed)
    world = city(chance)
    pilots = [tumbling(world, chance, figures, height=88, throttle=0.7) for figures in EVERY_KIND]
    for tick in range(75):
        if tick % 15 == 0:
            for pilot in pilots:
                pilot.press(**mashed(chance))
        world.tick()
        for pilot in pilots:
            assert math.hypot(*pilot.state.attitude) == approx(1)
            assert max(abs(pilot.x), abs(pilot.z)) < 60
            assert not is_buried(world, pilot)
            assert tick % 3 or pilot.fits


@quick(2)
@given(seeds)
def test_with_the_throttle_closed_energy_only_falls(seed):
    """Each model has its own gravity. A step may gain what one tick of free fall is worth."""
    chance, world = random.Random(seed), World()
    kinds = [
        (SPITFIRE, 9.80665),
        (JET, 9.80665),
        (LEGACY, 39.2),
        (MH_6, 20),
        (JUMP_JET | {"Mode": "Heli"}, 20),
    ] * 4
    pilots = [tumbling(world, chance, figures, height=5000, throttle=0) for figures, _ in kinds]
    gravity, least = np.array([gravity for _, gravity in kinds]), np.inf
    for tick in range(120):
        if tick % 30 == 0:
            for pilot in pilots:
                pilot.press(lever=-1, **mashed(chance, keys=("steer", "pitch", "roll")))
        world.tick()
        states = [pilot.state for pilot in pilots]
        energy = np.array([state.speed_ms**2 / 2 for state in states]) + gravity * [
            s.position[1] for s in states
        ]
        assert (energy <= least + (gravity / 20) ** 2).all()
        least = np.minimum(least, energy)


@quick(1)
@given(seeds)
def test_rows_fly_the_same_in_a_batch_and_through_reloads(seed):
    def flight(crowded):
        chance, world = random.Random(seed), World(border=(-64, -64, 63, 63))
        world.load((-5, 2, -5), (4, 19, 4))
        pilots = [tumbling(world, chance, figures, height=75, throttle=0.7) for figures in EVERY_KIND]
        controls = [mashed(chance) for _ in pilots]
        for pilot, held in zip(pilots, controls, strict=True):
            pilot.press(**held)
        for figures in EVERY_KIND * crowded:
            tumbling(world, chance, figures, height=68, throttle=0.2).press(**mashed(chance))
        for tick in range(40):
            world.tick()
            for pilot, held in zip(pilots, controls, strict=True):
                if crowded and tick % 7 == 0:
                    pilot.reload(**held)
        return [(*pilot.state.position, *pilot.state.attitude, pilot.state.throttle) for pilot in pilots]

    assert flight(crowded=True) == [approx(alone, abs=1e-6) for alone in flight(crowded=False)]
