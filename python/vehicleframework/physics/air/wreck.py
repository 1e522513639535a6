"""An aircraft that is dying in the air."""

import numpy as np

from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.air.airframe import GRAVITY_MS2
from vehicleframework.physics.air.controls import rotate
from vehicleframework.physics.bodies import SINKING_SPEED
from vehicleframework.physics.fates import kept_share
from vehicleframework.physics.units import TICK_S

_TERMINAL_MS = 60.0
_SPIN_KEPT = 0.98


def fall(rows: Aircraft) -> None:
    """In place of the motion model: nothing lifts or steers it."""
    x, y, z = rows.velocity_ms
    kept = kept_share(rows, np.hypot(x, z), falling=~rows.wet)
    y = y - GRAVITY_MS2 * TICK_S * (1 + y / _TERMINAL_MS)
    rows.velocity_ms = x * kept, np.where(rows.sinking, -SINKING_SPEED / TICK_S, y), z * kept
    rows.stick, rows.rates = 0, rows.rates * _SPIN_KEPT
    rotate(rows, rows.rates)
