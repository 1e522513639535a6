"""Buoyancy: a hull closes on the height at which its waterline meets the surface."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.ground.follow import follow_ground
from vehicleframework.physics.marine.water import STIFFNESS
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_RESPONSE = 0.35
_FASTEST_PLUNGE = 1.0
_CALM = 2e-3
"""A hull this near to its level, and this slow, is put on it. Like the others, in blocks and ticks."""
_FLOODED_DEPTH = 1.2
_FLOODED_SPEED = 0.01
"""How much deeper a flooding hull comes to lie, and how fast it settles when full."""


def move_over_land_and_water(rows: Bodies, terrain: Terrain) -> Bools:
    """As `follow_ground`, with each hull borne by itself, or by water that holds it above the ground."""
    own_lift = np.where(rows.self_borne, rows.own_rise, -np.inf)
    if not rows.floats.any():
        return follow_ground(rows, terrain, own_lift)
    buoyant = ~rows.sinking & ~rows.self_borne
    y, borne = rows.position[1].copy(), rows.immersed & buoyant
    heave, calm = _heave(rows)
    # Coming down a bank, a hull meets the surface as it would the ground. One that falls goes through.
    meets_surface = rows.over_water & buoyant & ~borne & (rows.climb_ms == 0)
    lift = np.where(borne, heave, np.where(meets_surface, rows.sunk - rows.draught, own_lift))

    rows.climb_ms = np.where(borne, 0, rows.climb_ms)
    known = follow_ground(rows, terrain, lift)
    unhindered = np.abs(rows.position[1] - y - heave) < 1e-6
    rows.climb_ms = np.where(borne & unhindered & ~calm, heave / TICK_S, rows.climb_ms)
    rows.grade *= ~rows.buoyed
    return known


def _heave(rows: Bodies) -> tuple[Floats, Bools]:
    """The blocks that each hull rises in this tick, and whether that ends its bobbing."""
    last = np.maximum(rows.climb_ms * TICK_S, -_FASTEST_PLUNGE)
    wanted, sunk = rows.wanted_rise, rows.sunk
    if (flooding := rows.flooding > 0).any():
        sunk = sunk - _FLOODED_DEPTH * flooding
        settling = np.maximum(STIFFNESS * sunk, -_FLOODED_SPEED * rows.flooding)
        wanted = np.where(flooding, np.minimum(wanted, settling), wanted)
    heave = last + _RESPONSE * (wanted - last)
    calm = (np.abs(sunk) < _CALM) & (np.abs(heave) < _CALM)
    return np.where(calm, sunk * (np.abs(sunk) > 1e-5), heave), calm
