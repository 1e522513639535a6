"""What sets a train's speed: the model of its first car, with the rails in the place of the ground."""

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies, approach
from vehicleframework.physics.fates import coast
from vehicleframework.physics.finite import require_finite
from vehicleframework.physics.models.engine import Engine
from vehicleframework.physics.models.flans_ground import Rolling
from vehicleframework.physics.models.geared_engine import GearedEngine
from vehicleframework.physics.models.legacy_ground import LegacyGround
from vehicleframework.physics.models.real_ground import RealGround
from vehicleframework.physics.resolved import Propulsion
from vehicleframework.physics.state import Controls
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

BRAKING_MS2 = 6.0
GRAVITY_MS2 = 9.81


class Car(Bodies):
    """With no engine ahead of it, its brakes come on."""

    def drive(self, terrain: Terrain) -> None:
        self.throttle, self.speed_ms = 0, approach(self.speed_ms, 0, BRAKING_MS2 * TICK_S)

    def wants_to_move(self) -> Bools:
        return np.zeros(len(self), np.bool_)


class Hauler(RealGround):
    """Its `grade` is the whole train's, by mass. On one that it cannot climb, its brakes hold it."""

    def take_on(self, train_kg: float) -> None:
        """For a table of one row, newly loaded."""
        self.power_w_kg *= (self.resolved[0].mass_kg or train_kg) / train_kg

    def roll(self, rolling: Rolling) -> tuple[Floats, Floats]:
        slip_ms, speed_ms = super().roll(rolling)
        shortfall_ms2 = np.maximum(-self.surplus_ms2(np.abs(rolling.speed_ms), rolling.grip), 0)
        return slip_ms, approach(speed_ms, 0, shortfall_ms2 * TICK_S)

    def surplus_ms2(self, pace_ms: Floats, grip: Floats) -> Floats:
        uphill = np.sin(np.arctan(self.grade)) * self.direction
        surplus: Floats = super().surplus_ms2(pace_ms, grip) - GRAVITY_MS2 * uphill
        return surplus


DRIVES: dict[Propulsion, type[Bodies]] = {
    Propulsion.NONE: Car,
    Propulsion.ENGINE: Engine,
    Propulsion.GEARED_ENGINE: GearedEngine,
    Propulsion.REAL: Hauler,
    Propulsion.LEGACY: LegacyGround,
}


def along_rails(controls: Controls) -> Controls:
    """Without those that would turn the body."""
    return controls._replace(
        steer=0, rudder=0, pitch=0, roll=0, yaw_target=None, pitch_target=None, roll_target=None
    )


def drive(before: Bodies, rows: Bodies, terrain: Terrain, failed: dict[int, Exception]) -> None:
    """Sets the speed that each row would like. One whose model fails stands still."""
    try:
        rows.drive(terrain)
        if rows.doomed.any():
            coast(before, rows)
        rows.limit_speed(rows.speed_limit_ms)
        require_finite(rows)
    except Exception as error:
        rows.data[:] = before.data
        if len(rows) > 1:
            for last, half in zip(before.halves(), rows.halves(), strict=True):
                drive(last, half, terrain, failed)
        else:
            np.nan_to_num(rows.data, copy=False)
            rows.speed_ms, failed[int(rows.handle.item())] = 0, error
