"""What real and legacy wings share: the controls, the take-off and the drag of an empty cockpit."""

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.physics.air.aircraft import Aircraft
from vehicleframework.physics.air.controls import HELD_KEY_RATE, self_levelling, work_lever, work_stick
from vehicleframework.physics.air.wheels import LANDING_THROTTLE, hold_stance, roll_along
from vehicleframework.physics.air.wing_pilot import looks_up, stick_keys
from vehicleframework.physics.bodies import clamp
from vehicleframework.physics.table import Column, Table

CLOSED = 0.02
"""A lever at or below this is idle."""
_FOLDED_KEPT = 0.98
_EMPTY_SINK_KEPT = 0.98


class Wings(Table):
    """The figures of one kind of wing. A model keeps them in a column of its own table."""

    takeoff_ms = Column()
    axis_factors = Column(3)

    def authority(self, rows: Aircraft) -> Floats:
        raise NotImplementedError

    def stall_bias(self, rows: Aircraft) -> Floats:
        """The rates by which the nose drops."""
        return np.zeros((3, len(rows)))

    def velocities_ms(self, rows: Aircraft) -> tuple[Floats, Floats]:
        """The next velocity in the air, and the next speed on the wheels."""
        raise NotImplementedError

    def drive(self, rows: Aircraft) -> None:
        way, pitch = clamp(rows.lever + rows.pedal, -1, 1), clamp(rows.pitch + rows.climb, -1, 1)
        work_lever(rows, way)

        authority = self.authority(rows)
        full_rates = HELD_KEY_RATE * self.axis_factors * authority
        full_rates[:2] *= rows.tail
        keys = stick_keys(rows, pitch, full_rates, rows.speed_ms >= 0.8 * self.takeoff_ms, self.takeoff_ms)
        bias = self.stall_bias(rows)
        bias[2] = self_levelling(rows, authority * (rows.wings == 1))
        work_stick(rows, keys, full_rates, bias)

        grounded = not rows.airborne.all()
        if grounded:
            self._take_off(rows, pitch)
        velocity_ms, rolling_ms = self.velocities_ms(rows)
        if not rows.driven.all():
            kept = np.array((rows.empty_kept, np.full(len(rows), _EMPTY_SINK_KEPT), rows.empty_kept))
            velocity_ms *= np.where(rows.driven, 1, kept)
            rolling_ms *= np.where(rows.driven, 1, rows.empty_kept)
        rows.velocity_ms = velocity_ms
        if grounded:
            folded = rows.folds_wings & (rows.throttle <= LANDING_THROTTLE)
            roll_along(rows, rolling_ms * np.where(folded, _FOLDED_KEPT, 1), backing=way < 0)

    def _take_off(self, rows: Aircraft, pitch: Floats) -> None:
        """A nose that is high only because the tail is on the ground does not lift a landing roll."""
        landing = rows.throttle <= LANDING_THROTTLE
        fast = rows.speed_ms >= self.takeoff_ms
        raising = (pitch > 0) | (pitch == 0) & looks_up(rows) & fast
        hold_stance(rows, pitching=raising | (pitch < 0), resting=landing)
        willing = raising | (pitch == 0) & rows.driven & ~rows.viewing & ~landing
        rows.airborne |= willing & fast & (rows.nose[1] > 0.02) & (rows.wings > 0)
