"""A lap while it is being driven."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from vehicleframework.game.trains.laps import Lap
from vehicleframework.geometry.rotations import rotate
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.state import MotionState
from vehicleframework.storage.trains import Tape

MOST_SAMPLES = 2000
_SAME_SPEED_MS = 0.1

Speeds = Sequence[tuple[float, float]]


@dataclass(slots=True)
class Recording:
    """A lap may be driven either way round. Backing up winds the tape back."""

    player: str
    start: Vector
    """On the track."""
    facing: float
    position: Vector
    progress: float = 0.0
    """Negative in reverse."""
    route: dict[str, bool] = field(default_factory=dict)
    speeds_ms: list[tuple[float, float]] = field(default_factory=list)
    stops: list[tuple[float, int]] = field(default_factory=list)

    @property
    def heading(self) -> float:
        return self.facing + math.pi * (self.progress < 0)

    @property
    def branches(self) -> tuple[str, ...]:
        return tuple(junction for junction, by_branch in self.route.items() if by_branch)

    def note(self, state: MotionState) -> float:
        """Call in every tick. Returns the blocks moved."""
        move = [now - then for now, then in zip(state.position, self.position, strict=True)]
        ahead = sum(a * b for a, b in zip(move, rotate(state.attitude, (0.0, 0.0, 1.0)), strict=True))
        step = math.hypot(*move) if abs(ahead) > 1e-9 else 0.0
        self.position, self.progress = state.position, self.progress + math.copysign(step, ahead)
        self.route |= state.berth.route if state.berth else {}

        gone = abs(self.progress)
        for samples in (self.speeds_ms, self.stops):
            while samples and samples[-1][0] > gone:
                samples.pop()
        if not step:
            waited = self.stops.pop()[1] if self.stops and self.stops[-1][0] == gone else 0
            self.stops.append((gone, waited + 1))
        elif not self.speeds_ms or gone >= self.speeds_ms[-1][0] + 1:
            self.speeds_ms.append((gone, abs(state.speed_ms)))
        return step

    def tape(self, lap: Lap, overrun: float) -> Tape:
        """Its own count of the way cuts corners a little, so it is stretched to the lap's length."""
        scale = lap.length / (abs(self.progress) - overrun)
        speeds = thinned(
            [(gone * scale, speed) for gone, speed in self.speeds_ms if gone * scale < lap.length]
        )
        stops = [(round(gone * scale, 2), ticks) for gone, ticks in self.stops if gone * scale < lap.length]
        return Tape(self.start, self.heading, lap.length, self.branches, speeds, tuple(stops[:MOST_SAMPLES]))


def thinned(speeds_ms: Speeds) -> tuple[tuple[float, float], ...]:
    """Few enough for an item's tag: a steady speed needs only its two ends."""
    kept = list(speeds_ms[:1])
    for (gone, speed), (_, following) in zip(speeds_ms[1:], [*speeds_ms[2:], (0, math.inf)], strict=False):
        if max(abs(speed - kept[-1][1]), abs(following - kept[-1][1])) > _SAME_SPEED_MS:
            kept.append((gone, speed))
    every = max(1, math.ceil(len(kept) / MOST_SAMPLES))
    return tuple((round(gone, 1), round(speed, 2)) for gone, speed in kept[::every])
