"""How hard the vanilla game's weapons hit. The server works that out only for creatures."""

import math

import numpy as np

from vehicleframework.protocol.harm import BlocksBlown, Exploded, MissileFlew, VehicleStruck

MISSILES = {
    "trident": 8,
    "wither_skull": 8,
    "fireball": 6,
    "small_fireball": 5,
    "shulker_bullet": 4,
    "llama_spit": 1,
}
"""The damage of those that are not arrows."""
UNCHARGED_SHARE = 0.2
CRITICAL_CHARGE, CRITICAL_FACTOR = 0.9, 1.5

STRONGEST_RAY = 1.3
"""An explosion's ray starts with at most this times its power."""
LOSS_PER_BLOCK, STEP_BLOCKS = 0.75, 0.3
NEAR_BLOCKS = 3.0
MOST_RESISTANCE = 10.0
"""Plugins list obsidian to let it be broken, which would otherwise tell of a power of 277."""
MOST_JUDGED_POWER = 10.0
"""A plugin's list may as well be a long tunnel."""


def of_blow(blow: VehicleStruck) -> float:
    plain = blow.attack * (UNCHARGED_SHARE + (1 - UNCHARGED_SHARE) * blow.charge**2)
    critical = blow.falling and blow.charge > CRITICAL_CHARGE
    return plain * (CRITICAL_FACTOR if critical else 1) + blow.charge * _bonus(blow.sharpness)


def of_missile(missile: MissileFlew) -> float:
    """The game adds up to half and one more to a critical arrow, by chance. This adds the mean of that."""
    if (arrow := missile.arrow) is None:
        return MISSILES[missile.kind]
    plain = math.ceil(arrow.speed * (arrow.damage + _bonus(arrow.power)))
    return plain + arrow.critical * (plain // 2 + 1) / 2


def explosion_behind(marks: BlocksBlown) -> Exploded:
    """The weakest that sends a ray through the air to each block, and breaks it."""
    middles, centre = np.array(marks.cells) + 0.5, marks.source
    if marks.cause == "entity_explosion" and math.dist(centre, middles.mean(axis=0)) > NEAR_BLOCKS:
        centre = tuple(middles.mean(axis=0).tolist())  # The entity may be a player far away.
    through_air = LOSS_PER_BLOCK * np.linalg.norm(middles - centre, axis=1)
    into_block = STEP_BLOCKS * (np.minimum(marks.resistances, MOST_RESISTANCE) + STEP_BLOCKS)
    power = min(float(np.max(through_air + into_block)) / STRONGEST_RAY, MOST_JUDGED_POWER)
    return Exploded(marks.world, centre, power, marks.cause, marks.attacker)


def _bonus(level: int) -> float:
    """What Sharpness adds to a blow, or Power to an arrow's damage for each block a tick of its speed."""
    return (level + 1) / 2 if level > 0 else 0
