"""How drive types and surfaces bear on a Flan's ground vehicle."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.content.figures import DriveType
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.bodies import clamp


@dataclass(frozen=True, slots=True)
class Traction:
    launch: float
    climb: float
    recovery: float
    """The share of a poor surface's losses that it wins back."""


TRACTION = {
    DriveType.RWD: Traction(launch=0.85, climb=0.80, recovery=0.0),
    DriveType.FWD: Traction(launch=0.80, climb=0.85, recovery=0.0),
    DriveType.AWD: Traction(launch=1.0, climb=1.05, recovery=0.3),
    DriveType.TRACKED: Traction(launch=1.1, climb=1.25, recovery=0.6),
    DriveType.MARINE: Traction(launch=1.0, climb=1.0, recovery=0.0),
}

# By `Surface`: firm, loose, soft and slippery.
SURFACE_GRIP = np.array((1.0, 0.85, 0.7, 0.3))
SURFACE_SPEED = np.array((1.0, 0.85, 0.6, 1.0))
SURFACE_RECOVERY = np.array((1.0, 1.0, 1.0, 0.35))


def climbing_ability(power_kw: float, mass_kg: float, drive_type: DriveType) -> float:
    """1 for 30 kW per tonne."""
    return power_kw / (mass_kg / 1000) / 30 * TRACTION[drive_type].climb


def full_power_slope_deg(ability: Floats) -> Floats:
    return 16 + 8 * clamp(ability, 0.5, 2)
