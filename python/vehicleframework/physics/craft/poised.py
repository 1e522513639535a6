"""A body that keys and `rotation-targets` turn about its own axes."""

import math
from dataclasses import replace
from itertools import product

import numpy as np

from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.air.controls import wrapped
from vehicleframework.physics.bodies import MAX_TILT, TILT_GRAIN, Bodies, clamp
from vehicleframework.physics.resolved import Resolved, Rigging
from vehicleframework.physics.state import Controls, MotionState, Poise
from vehicleframework.physics.table import Column

_SMOOTHING = 0.05
_STEP = 0.1
"""Radians per tick, for each unit of a turn rate."""
_SLOWEST_SPIN = 1e-4
_NEAR_ENOUGH = math.radians(0.1)
_ROUNDING = 1e-6
_FILE_SIGNS = np.array((-1, -1, 1))
"""A file's yaw is to the right, its pitch lowers the nose, and its roll raises the left side."""


class Poised(Bodies):
    """Triples are radians of yaw to the left, pitch up, and the rise of the left side."""

    spin = Column(3)
    """The smoothed step of a turn about its own axes."""
    keys = Column(3)
    aim = Column(3)
    aim_share = Column(3)
    """0 without a target."""
    aim_reached = Column(3)

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        angles, poise = np.array(batched.to_angles(self.attitude.T)[1:]), state.poise or Poise()
        self.spin[:, 0], self.aim[:, 0], self.aim_reached[:, 0] = poise.spin, poise.aim, poise.aim_reached
        if not self.follows_terrain.item() or self.upright.item():
            self.stance, self.tilt = angles, 0
            return
        self.stance[:, 0] = poise.stance if state.poise else _parked_stance(angles, resolved.rigging)
        self.tilt = clamp(np.round(_grains(angles - self.stance)) * TILT_GRAIN, -MAX_TILT, MAX_TILT)

    def state(self) -> MotionState:
        columns = self.stance, self.spin, self.aim, self.aim_reached
        poise = Poise(*(tuple(column[:, 0].tolist()) for column in columns))
        return replace(super().state(), poise=None if poise == Poise() else poise)

    def set_keys(self, controls: Controls) -> None:
        super().set_keys(controls)
        self.keys[:, 0] = controls.rudder, controls.pitch, -controls.roll

    def set_condition(self, controls: Controls) -> None:
        super().set_condition(controls)
        targets = controls.yaw_target, controls.pitch_target, controls.roll_target
        aim = np.radians([target.degrees if target else 0 for target in targets]) * _FILE_SIGNS
        self.aim_share[:, 0] = [min(target.share, 1) if target else 0 for target in targets]
        self.aim_share *= ~self.setting_down
        self.aim_reached[:, 0] *= (aim == self.aim[:, 0]) & (self.aim_share[:, 0] > 0)
        self.aim[:, 0] = aim

    def swing(self, yaw_rate: Floats, tilt_rate: Floats) -> None:
        """Adds the smoothed keys, at these turn rates, and then the targets to `turn` and `stance`."""
        if self.keys.any() or self.spin.any():
            self._spin(self.keys * np.array((yaw_rate, tilt_rate, tilt_rate)) * _STEP)
        if self._aiming.any():
            self._approach_targets()

    def give_up_blocked_yaw(self, heading_before: Floats) -> None:
        """Or else a vehicle parked by a wall would strain against it for ever."""
        self.aim_reached[0] += self._aiming[0] & (self.turn != 0) & (self.heading == heading_before)

    def wants_to_move(self) -> Bools:
        wants: Bools = super().wants_to_move() | self.swinging
        return wants

    @property
    def swinging(self) -> Bools:
        swinging: Bools = np.logical_or.reduce(self._aiming | (self.spin != 0))
        return swinging

    @property
    def _aiming(self) -> Bools:
        aiming: Bools = (self.aim_share > 0) & (self.aim_reached == 0)
        return aiming

    def _spin(self, wanted: Floats) -> None:
        """A held key makes one step toward its rate, and every tick makes one toward rest."""
        held = wanted != 0
        pushed = self.spin + _SMOOTHING * (wanted - self.spin) * held
        spin = pushed * (1 - _SMOOTHING)
        self.spin = spin * (held | (np.abs(spin) > _SLOWEST_SPIN))
        yaw, pitch, roll = step = pushed * held + self.spin
        unturned = batched.from_angles(np.zeros(len(self)), *self.stance)
        angles = np.array(batched.to_angles(batched.turned(unturned, np.array((-pitch, yaw, roll)).T)))
        spinning = step.any(axis=0)
        self.turn += angles[0] * spinning
        self.stance = np.where(spinning, angles[1:], self.stance)

    def _approach_targets(self) -> None:
        aiming, error = self._aiming, wrapped(self.aim - np.vstack((self.heading + self.turn, self.stance)))
        arrives = np.abs(error * (1 - self.aim_share)) < _NEAR_ENOUGH
        step = error * np.where(arrives, np.abs(error) > _ROUNDING, self.aim_share) * aiming
        self.turn += step[0]
        self.stance += step[1:]
        self.aim_reached += aiming & arrives


def _grains(angles: Floats) -> Floats:
    """The tilt that gives this pitch and roll."""
    pitch, roll = angles
    grains: Floats = np.array((np.tan(roll) / np.cos(pitch), np.tan(pitch))) / TILT_GRAIN
    return grains


def _parked_stance(angles: Floats, rigging: Rigging) -> Floats:
    """A saved attitude is a tilt in whole grains, with one of the file's targets on top of it, or none."""
    in_file = list(product((0, *rigging.pitch_targets), (0, *rigging.roll_targets)))
    stances = (np.radians(in_file) * _FILE_SIGNS[1:]).T
    grains = _grains(angles - stances)
    whole = (np.abs(grains - np.round(grains)) < 1e-3).all(axis=0)
    stance: Floats = stances[:, whole.argmax()]
    return stance
