"""Resolves how a mecha walks and jumps."""

import math

from vehicleframework.content.figures import Figures
from vehicleframework.physics.resolved import Gait
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK, TICK_S

_STRIDE = 0.215
"""Blocks per tick for each unit of `MoveSpeed`."""


def gait_of(figures: Figures, engine_speed: float) -> Gait:
    speed_kmh = figures.max_speed_kmh or _STRIDE * figures.move_speed * KMH_PER_BLOCK_TICK
    height = figures.jump_height
    jump = 1.0 if height is None else math.sqrt(9.81 * max(height + 0.2, 0) / 200)
    return Gait(speed_kmh * engine_speed, turn_deg_tick=abs(figures.rotate_speed), jump_ms=jump / TICK_S)
