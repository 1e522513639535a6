"""Animations, baked to one frame a tick."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from vehicleframework.content.model import Animation, Easing, Ending, Keyframe
from vehicleframework.geometry.types import Floats, Ints


@dataclass(frozen=True, slots=True, eq=False)
class Clip:
    ending: Ending
    joints: Ints
    """The numbers, in its skeleton, of the joints that it moves."""
    frames: Floats
    """`[ticks, joints, 6]`: the offset of each, as three angles in degrees and three lengths in blocks."""

    @classmethod
    def bake(cls, animation: Animation, joints: Mapping[str, int]) -> Self:
        """Its length is rounded to whole ticks. A loop in which nothing moves is held, which costs less."""
        bones = [bone for bone in animation.tracks if bone in joints]
        loops = animation.ending is Ending.LOOP
        steps = max(1, round(animation.ticks))
        ticks = np.linspace(0, animation.ticks, steps if loops else steps + 1, endpoint=not loops)
        frames = np.zeros((len(ticks), len(bones), 6))
        for column, bone in enumerate(bones):
            frames[:, column, :3] = _sample(animation.tracks[bone].rotation, ticks, loops)
            frames[:, column, 3:] = _sample(animation.tracks[bone].position, ticks, loops)
        numbers = np.array([joints[bone] for bone in bones], np.int64)
        if loops and (frames == frames[0]).all():
            return cls(Ending.HOLD, numbers, frames[:1])
        return cls(animation.ending, numbers, frames)


def _sample(keyframes: Sequence[Keyframe], ticks: Floats, loops: bool) -> Floats:
    """Before its first keyframe and after its last, a channel stays at that one's value."""
    if not keyframes:
        return np.zeros((len(ticks), 3))
    times = np.array([keyframe.tick for keyframe in keyframes])
    values = np.array([keyframe.value for keyframe in keyframes], np.float64)
    steps = np.array([keyframe.easing is Easing.STEP for keyframe in keyframes])
    smooth = np.array([keyframe.easing is Easing.SMOOTH for keyframe in keyframes])
    last = len(keyframes) - 1

    passed = np.searchsorted(times, ticks + 1e-6)
    before, after = np.maximum(passed - 1, 0), np.minimum(passed, last)
    span = times[after] - times[before]
    moving = (span > 0) & ~steps[before]
    share = np.divide(ticks - times[before], span, out=np.zeros(len(ticks)), where=moving)[:, None]

    wraps = loops and last >= 2
    earlier = values[np.where(before > 0, before - 1, last - 1 if wraps else 0)]
    later = values[np.where(after < last, after + 1, 1 if wraps else last)]
    start, end = values[before], values[after]
    curved = (smooth[before] | smooth[after])[:, None]
    return np.where(curved, _catmull_rom(earlier, start, end, later, share), start + (end - start) * share)


def _catmull_rom(earlier: Floats, start: Floats, end: Floats, later: Floats, share: Floats) -> Floats:
    leaving, arriving, rise = (end - earlier) / 2, (later - start) / 2, end - start
    square, cube = 3 * rise - 2 * leaving - arriving, leaving + arriving - 2 * rise
    return start + share * (leaving + share * (square + share * cube))
