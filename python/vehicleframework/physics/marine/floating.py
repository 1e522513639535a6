"""Buoyancy: a hull closes on the height at which its waterline meets the surface."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.ground.follow import follow_ground
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_RESPONSE = 0.35
_FASTEST_PLUNGE = 1.0
_CALM = 2e-3
"""A hull this near to its level, and this slow, is put on it. Like the others, in blocks and ticks."""


def float_on_water(rows: Bodies, terrain: Terrain) -> Bools:
    """As `follow_ground`, with the water bearing each hull that it holds higher than the ground does."""
    y, borne = rows.position[1].copy(), rows.immersed
    heave, calm = _heave(rows)
    # Coming down a bank, a hull meets the surface as it would the ground. One that falls goes through.
    meets_surface = rows.over_water & ~borne & (rows.climb_ms == 0)
    lift = np.where(borne, heave, np.where(meets_surface, rows.sunk - rows.draught, -np.inf))

    rows.climb_ms = np.where(borne, 0, rows.climb_ms)
    known = follow_ground(rows, terrain, lift)
    unhindered = np.abs(rows.position[1] - y - heave) < 1e-6
    rows.climb_ms = np.where(borne & unhindered & ~calm, heave / TICK_S, rows.climb_ms)
    rows.grade *= ~rows.buoyed
    return known


def _heave(rows: Bodies) -> tuple[Floats, Bools]:
    """The blocks that each hull rises in this tick, and whether that ends its bobbing."""
    last = np.maximum(rows.climb_ms * TICK_S, -_FASTEST_PLUNGE)
    heave = last + _RESPONSE * (rows.wanted_rise - last)
    calm = (np.abs(rows.sunk) < _CALM) & (np.abs(heave) < _CALM)
    return np.where(calm, rows.sunk * (np.abs(rows.sunk) > 1e-5), heave), calm
