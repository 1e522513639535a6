"""How much animation a model may have, since each is baked to a frame a tick."""

from collections.abc import Iterable

from vehicleframework.content.model import Animation

MAX_TICKS = 6000
MAX_FRAMES = 200_000
TOO_MANY_FRAMES = (
    f"the animations pass the limit of {MAX_FRAMES:,} frames, counting each one's ticks times its bones"
)


def frames_of(animations: Iterable[Animation]) -> float:
    return sum((animation.ticks + 1) * len(animation.tracks) for animation in animations)
