"""Random helmsmen and mecha pilots among random shoals."""

import math
import random
from dataclasses import replace

from hypothesis import given
from pytest import approx

from physics.proving_ground import AT_THE_WHEEL, World
from physics.shipyard import AMPHIBIAN, BOAT, LAUNCH, MECHA, SURFACE, defined, flood, settle
from physics.test_properties import quick, seeds

REAL_AMPHIBIAN = replace(AMPHIBIAN, mass_kg=900, power_kw=200, max_speed_kmh=30, max_negative_throttle=1)
FLEET = (
    BOAT,
    LAUNCH,
    replace(LAUNCH, epic_ship=True),
    AMPHIBIAN,
    replace(REAL_AMPHIBIAN, draft_m=0.7),
    MECHA,
)


def archipelago(chance):
    world = flood(World(border=(-20, -20, 20, 20)), depth=5)
    for _ in range(25):
        x, z, size = chance.randint(-20, 20), chance.randint(-20, 20), chance.randint(0, 8)
        world.fill((x, 59, z), (x + size, chance.randint(60, 64), z + size), "sand")
    return world


def scatter(world, chance):
    def place():
        return chance.uniform(-15, 15), 65, chance.uniform(-15, 15)

    kinds = [defined(figures, jump_height=1) for figures in FLEET]
    return [world.spawn(kind, at=place(), yaw=chance.uniform(0, 360), throttle=0.5) for kind in kinds * 3]


@quick(2)
@given(seeds)
def test_hulls_stay_sound_then_settle_and_stay_put_when_woken(seed):
    chance = random.Random(seed)
    world = archipelago(chance)
    fleet = scatter(world, chance)
    for _ in range(4):
        for driven in fleet:
            pedal, steer, climb = chance.choice((1, 1, 1, -1)), chance.randint(-1, 1), chance.randint(0, 1)
            driven.press(pedal=pedal, steer=steer, climb=climb)
        for _ in range(15):
            world.tick()
            for driven in fleet:
                state = driven.state
                assert math.hypot(*state.attitude) == approx(1)
                assert math.hypot(state.speed_ms, state.slip_ms) * 3.6 <= driven.resolved.top_speed_kmh + 1e-9

    for driven in fleet:
        driven.press(driven=False)
    settle(world)
    for driven in fleet:
        assert driven.fits
        state = world.motion.remove(driven.handle)
        world.motion.add(driven.handle, "world", driven.resolved, state, AT_THE_WHEEL)
    step = world.tick()
    assert (step.handles.size, len(step.settled)) == (0, len(fleet))


@quick(2)
@given(seeds)
def test_water_gives_a_dropped_hull_no_energy(seed):
    chance, world = random.Random(seed), flood(World())
    drafts = [chance.uniform(0.1, 1.9) for _ in range(10)]
    kinds = [defined(LAUNCH, draft_m=draft, buoyancy=chance.uniform(0, 1)) for draft in drafts]
    fleet = [world.spawn(kind, at=(0, chance.uniform(64, 70), 0)) for kind in kinds]
    dipped = set()
    for _ in range(120):
        world.tick()
        for hull, draft in zip(fleet, drafts, strict=True):
            assert (hull.x, hull.z) == (0, 0)
            assert hull.handle not in dipped or hull.y < SURFACE - draft + 0.01
            if hull.y < SURFACE - draft:
                dipped.add(hull.handle)
    assert dipped
