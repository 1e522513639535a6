"""A craft that hovers as a helicopter and flies on wings, and passes smoothly between the two."""

import numpy as np

from vehicleframework.physics.air.flight import blend
from vehicleframework.physics.bodies import approach, clamp
from vehicleframework.physics.models.fixed_wing import RealWings
from vehicleframework.physics.models.helicopter import Helicopter, Rotor
from vehicleframework.physics.models.legacy_plane import LegacyWings
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column, Flag
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_CHANGE_TICKS = 40
_WINGBORNE = 1.3
"""In multiples of the take-off speed."""
_CONVERSION_MS2 = 5.0


class Vtol(Helicopter):
    real_airfoil = Column(RealWings.width)
    legacy_airfoil = Column(LegacyWings.width)
    profiled = Flag()
    wingborne_ms = Column()

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        self.profiled = profiled = resolved.reference_speed_kmh is not None
        wings = RealWings(self.real_airfoil) if profiled else LegacyWings(self.legacy_airfoil)
        wings.load(resolved)
        self.wingborne_ms = np.maximum(_WINGBORNE * wings.takeoff_ms, 1)
        if state.flight is None:
            self.hover_share = self.airspeed_ms < self.wingborne_ms

    def drive(self, terrain: Terrain) -> None:
        self.spin_rotor()
        self._change_mode()
        hovering, share = self.hovering, self.hover_share.copy()
        if (share == 1).all() and hovering.all():
            Rotor(self.rotor).drive(self, terrain)
            return
        lifted = Vtol(self.data.copy(), ())
        self._drive_wings()
        if not share.any():
            return

        # Until the wings bear it, the hover only keeps it level and at its height.
        lifted.pedal, lifted.lever, lifted.roll = np.array((self.pedal, self.lever, self.roll)) * hovering
        Rotor(lifted.rotor).drive(lifted, terrain)
        onward_ms = self.velocity_ms[::2] + self.nose[::2] * (
            _CONVERSION_MS2 * TICK_S * self.throttle * share
        )
        blend(self, lifted, share)
        self.velocity_ms[::2] = np.where(hovering, self.velocity_ms[::2], onward_ms)
        blend(lifted, self, np.ones(len(self)))
        self.data[:, hovering] = lifted.data[:, hovering]

    def _change_mode(self) -> None:
        """Leaving the hover opens the throttle, and takes as long as the wings need to gather speed."""
        hovering, attended = self.hovering, self.driven & self.running
        wingless = clamp(3 * (1 - self.nose_speed_ms / self.wingborne_ms), 0, 1) * attended
        wanted = np.where(hovering, 1, np.minimum(self.hover_share, wingless))
        self.hover_share = np.where(
            self.airborne, approach(self.hover_share, wanted, 1 / _CHANGE_TICKS), hovering
        )
        converting = ~hovering & (self.hover_share > 0) & attended & (self.lever + self.pedal >= 0)
        self.throttle = approach(self.throttle, self.engine_health, converting / _CHANGE_TICKS)
        self.manual_collective &= hovering

    def _drive_wings(self) -> None:
        real, legacy = self.among(self.profiled), self.among(~self.profiled)
        for rows, wings, chosen in (
            (real, RealWings(real.real_airfoil), self.profiled),
            (legacy, LegacyWings(legacy.legacy_airfoil), ~self.profiled),
        ):
            if len(rows):
                wings.drive(rows)
                self.data[:, chosen] = rows.data
