"""The shim's part in `/vf stats`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Measure:
    player: str | None
    """Who has asked. None is the console."""


@dataclass(frozen=True, slots=True)
class Measured:
    """Times are of the last 200 ticks."""

    player: str | None
    entities: int
    shim_ms: float
    """The median that it takes of the server's main thread."""
    worst_shim_ms: float
    answer_ms: float
    """The median from handing over a tick's events to having its orders."""
