"""The host's part in `/vf stats`, since the engine has no clock but its own ticks."""

from dataclasses import dataclass

from vehicleframework.protocol.stats import Measured


@dataclass(frozen=True, slots=True)
class TimeCore:
    shim: Measured


@dataclass(frozen=True, slots=True)
class CoreTimed:
    shim: Measured
    tick_ms: float
    worst_tick_ms: float
    ticks_a_second: float
    stored: int | None
    """None where the database failed."""
