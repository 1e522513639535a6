"""Blows, missiles and other plugins' explosions. The expected damage is what Minecraft does to a creature."""

import pytest
from pytest import approx

from vehicleframework.game.harm.strengths import explosion_behind
from vehicleframework.protocol.harm import Arrow, BlocksBlown, MissileFlew, VehicleStruck

STONES = ((3, 64, 5), (7, 64, 5)), (6, 6)
BETWEEN = 5.5, 64.5, 5.5


def judged(source, cells, resistances, cause="block_explosion"):
    return explosion_behind(BlocksBlown("world", source, cells, resistances, cause, None))


@pytest.mark.parametrize(
    ("charge", "sharpness", "falling", "damage"),
    [(1, 0, False, 7), (0.5, 0, False, 2.8), (1, 5, False, 10), (1, 5, True, 13.5), (0.5, 5, True, 4.3)],
)
def test_a_diamond_sword(world, yard, guest, charge, sharpness, falling, damage):
    wagon = yard.build()
    world.shim.events.append(VehicleStruck(wagon.uuid, guest.avatar.uuid, 7, charge, sharpness, falling))
    assert yard.lost(wagon)["hull"] == approx(damage)


@pytest.mark.parametrize(
    ("kind", "arrow", "damage"),
    [
        ("arrow", Arrow(3, 2, 0, critical=False), 6),
        ("arrow", Arrow(2.1, 2, 0, critical=False), 5),
        ("spectral_arrow", Arrow(3, 2, 5, critical=False), 15),
        ("arrow", Arrow(3, 2, 5, critical=True), 19),
        ("trident", None, 8),
    ],
)
def test_a_missile(world, yard, kind, arrow, damage):
    wagon = yard.build()
    world.shim.events.append(MissileFlew("missile", "world", (3, 65, 0), (0, 65, 0), kind, arrow, None))
    assert yard.lost(wagon)["hull"] == damage


def test_a_ray_crosses_two_blocks_of_air_and_enters_stone():
    assert judged(BETWEEN, *STONES).power == approx((1.5 + 1.89) / 1.3)


def test_only_an_entity_that_is_far_from_the_blocks_is_not_the_centre():
    assert judged((50, 64, 5), *STONES, "entity_explosion").position == BETWEEN
    assert judged((5, 65, 5), *STONES, "entity_explosion").position == (5, 65, 5)
    assert judged((5, 70, 5), *STONES).position == (5, 70, 5)


def test_neither_listed_obsidian_nor_a_tunnel_makes_an_explosion_huge():
    assert judged(BETWEEN, ((5, 64, 5),), (1200,)).power == approx(2.4, abs=0.1)
    assert judged(BETWEEN, ((5, 64, 5), (205, 64, 5)), (6, 6)).power == 10


def test_another_plugins_explosion_harms_a_vehicle(world, yard):
    """A power of 3 reaches 6 blocks, and at half of that deals (0.25 + 0.5) / 2 × 7 × 6 + 1."""
    wagon = yard.build()
    resistance = (3 * 1.3 - 0.75 * 1.5) / 0.3 - 0.3
    blown = BlocksBlown("world", (4, 64.5, 0.5), ((5, 64, 0),), (resistance,), "block_explosion", None)
    world.shim.events.append(blown)
    assert yard.lost(wagon)["hull"] == approx(16.75)
