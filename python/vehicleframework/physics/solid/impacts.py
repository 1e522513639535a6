"""What ran into what in one tick."""

from dataclasses import dataclass, field

from vehicleframework.geometry.types import Vector

GENTLE_MS = 5.0
"""Bodies that close no faster than this only touch."""
SOFT_LANDING_MS = 13.0


@dataclass(frozen=True, slots=True)
class Bump:
    handle: int
    other: int | None
    """None is terrain."""
    speed_change_ms: float


@dataclass(frozen=True, slots=True)
class Landing:
    handle: int
    speed_ms: float
    """Downward."""


@dataclass(frozen=True, slots=True)
class RunOver:
    handle: int
    creature: int
    """An index into the creatures that the step was given."""
    closing_ms: float
    push: Vector
    """The creature's new velocity, in blocks per tick."""
    throttle: float = 0.0
    """The vehicle's, from -1 to 1."""


@dataclass(frozen=True, slots=True)
class Impacts:
    woken: list[int] = field(default_factory=list)
    """Parked, and pushed or towed. One that is not added before the next step stands firm."""
    bumps: list[Bump] = field(default_factory=list)
    """Once for each collision, and for each vehicle in it."""
    landings: list[Landing] = field(default_factory=list)
    run_over: list[RunOver] = field(default_factory=list)
    unhitched: list[int] = field(default_factory=list)
    """Torn from their towers, and already uncoupled."""
    crashes: list[tuple[int, int]] = field(default_factory=list)
    """Cars of two trains that have met harder than `GENTLE_MS`."""
