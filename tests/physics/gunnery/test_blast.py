from random import Random

import numpy as np
import pytest
from pytest import approx

from physics.gunnery.firing_range import box, land, person, solids
from vehicleframework.content.config import Config
from vehicleframework.geometry.rotations import from_yaw
from vehicleframework.physics.gunnery.blast import Blast

CENTRE = (0.5, 64.001, 0.5)


def ground(block, *more):
    return land(((-40, 0, -40), (40, 63, 40), block), *more, high=(1, 5, 1))


def blast(yield_=2, radius=10):
    return Blast(0, CENTRE, yield_, radius, 20)


def test_damage_is_full_to_half_the_radius_and_then_fades():
    people = solids(*(person(-1, np.add(CENTRE, (x, 0, 0))) for x in (0, 5, 7.5, 10.1)))
    harms = blast().on_creatures(people)
    assert [(harm.index, harm.damage) for harm in harms] == [(0, 20), (1, 20), (2, 10)]
    assert [harm.push for harm in harms] == [(0, 1, 0), (2, 1, 0), (1.5, 1, 0)]


def test_a_vehicle_is_as_far_as_its_hull():
    ship = {"low": (-2, -1, -20), "high": (2, 3, 20)}
    bow_on, beam_on = box(1, (28, 64, 0.5), attitude=from_yaw(90), **ship), box(2, (20, 64, 0), **ship)
    (harm,) = blast().on_vehicles(solids(bow_on, beam_on, box(3, CENTRE, world=1)))
    assert (harm.index, harm.damage) == (0, approx(10))
    assert (harm.position, harm.direction) == (approx((0, 0.001, 20)), approx((0, 0, -1)))


def test_a_wreck_bursts_by_its_width():
    assert Blast.of_wreck(0, CENTRE, 2) == Blast(0, CENTRE, 2, 6, 10)
    assert Blast.of_wreck(0, CENTRE, 9) == Blast(0, CENTRE, 5, 16, 20)


def test_soil_goes_in_a_cone_and_most_of_it_flies():
    crater = blast(yield_=6).crater(ground("dirt"), Config(), Random(1))
    expected = {
        (x, 64 - down, z)
        for down in range(1, 8)
        for x in range(-9, 10)
        for z in range(-9, 10)
        if 49 * (x * x + z * z) <= (9 * (7 - down)) ** 2
    }
    assert {each.cell for each in crater} == expected
    assert np.mean([each.debris == "dirt" for each in crater]) == approx(0.7, abs=0.05)


@pytest.mark.parametrize(
    ("resistance", "chance"), [(0.3, 0.6), (12, 0.4), (18, 0.1), (1200, 0.05), (3.6e6, 0)]
)
def test_other_blocks_go_by_their_resistance(resistance, chance):
    whole = len(blast(yield_=10).crater(ground("dirt"), Config(), Random(1)))
    crater = blast(yield_=10).crater(ground("stone"), Config(), Random(1))
    assert sum(resistance <= each.resistance for each in crater) / whole == approx(chance, abs=0.025)


def test_the_owner_spares_and_converts_blocks():
    config = Config.model_validate({"ignore_explosion": ["DIRT"], "convert_explosion": ["STONE.COBBLESTONE"]})
    for spared in ("dirt", "bedrock"):
        assert blast(yield_=5).crater(ground(spared), config, Random(1)) == []
    crater = blast(yield_=5).crater(ground("stone"), config, Random(1))
    assert {(each.block, each.debris) for each in crater} == {("stone", "cobblestone"), ("stone", None)}


def test_no_yield_digs_nothing_and_no_radius_lights_nothing():
    assert Blast(0, (0, 63, 0), 0, 10, 20).crater(ground("dirt"), Config(), Random(1)) == []
    assert blast(radius=0).fires(ground("dirt"), Random(1)) == []


def test_fire_lands_on_the_ground_and_thins_outward():
    terrain = ground("dirt", ((3, 64, -40), (40, 65, 40), "stone"), ((-40, 64, -40), (-5, 64, 40), "water"))
    fires = blast(yield_=5, radius=20).fires(terrain, Random(1))
    assert all(y == (66 if x >= 3 else 64) and x > -5 for x, y, _ in fires)
    expected = sum(0.42 * max(0, 1 - np.hypot(x, z) / 20) for x in range(-4, 21) for z in range(-20, 21))
    assert len(fires) == approx(expected, rel=0.2)
    assert {(x >> 4, y >> 4, z >> 4) for x, y, z in fires} <= blast(yield_=5, radius=20).sections()
