"""A project's animations, in ticks and in the vehicle frame."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from vehicleframework.content.diagnostics import Place, Report, quoted
from vehicleframework.content.model import Animation, Easing, Ending, Keyframe, Track
from vehicleframework.content.models.blockbench.outline import HALF_TURN, PIXELS_PER_BLOCK
from vehicleframework.content.models.blockbench.project import LARGEST, Animator, Project, Timeline
from vehicleframework.content.models.limits import MAX_FRAMES, MAX_TICKS, TOO_MANY_FRAMES, frames_of
from vehicleframework.content.models.shapes import as_vector

TICKS_PER_SECOND = 20

_ENDINGS: Mapping[str | bool, Ending] = {"loop": Ending.LOOP, True: Ending.LOOP, "hold": Ending.HOLD}
_EASINGS = {"step": Easing.STEP, "catmullrom": Easing.SMOOTH}
_SCALES = {"rotation": HALF_TURN, "position": HALF_TURN / PIXELS_PER_BLOCK}
_SIGNS_BEFORE_5 = {"rotation": (-1, -1, 1), "position": (-1, 1, 1)}


def read_animations(
    project: Project, bones: Mapping[str, str], file: str, report: Report
) -> dict[str, Animation]:
    """`bones` gives names by uuid. One beyond a limit is left out, as the model is of use without it."""
    reader = _Reader(bones, old_signs=project.meta.format_version.startswith("4"))
    animations: dict[str, Animation] = {}
    place, frames = Place(file, key="animations"), 0.0
    for timeline in project.animations:
        animation, left_out = reader.animation(timeline), f"{quoted(timeline.name)} is left out"
        if animation.ticks > MAX_TICKS:
            report.warn(place, f"{left_out}: it passes the limit of {MAX_TICKS // TICKS_PER_SECOND} seconds")
        elif frames + frames_of([animation]) > MAX_FRAMES:
            report.warn(place, f"{left_out}: {TOO_MANY_FRAMES}")
        else:
            frames += frames_of([animation])
            animations.setdefault(timeline.name.strip().lower(), animation)
    if reader.molang:
        report.warn(place, f"Molang such as {quoted(reader.molang[0])} counts as 0; write plain numbers")
    return animations


class _Reader:
    def __init__(self, bones: Mapping[str, str], old_signs: bool) -> None:
        self._bones = bones
        self._old_signs = old_signs
        self.molang: list[str] = []

    def animation(self, timeline: Timeline) -> Animation:
        """A bone whose keyframes are all zero has no track, and so need not be a joint."""
        tracks, last_tick = {}, 0.0
        for uuid, animator in timeline.animators.items():
            if uuid in self._bones:
                rotation, position = (tuple(self._keyframes(animator, channel)) for channel in _SCALES)
                last_tick = max([last_tick, *(keyframe.tick for keyframe in rotation + position)])
                if any(any(keyframe.value) for keyframe in rotation + position):
                    tracks[self._bones[uuid]] = Track(rotation, position)
        ticks = timeline.length * TICKS_PER_SECOND if timeline.length > 0 else last_tick
        return Animation(ticks, _ENDINGS.get(timeline.loop, Ending.ONCE), tracks)

    def _keyframes(self, animator: Animator, channel: str) -> Iterator[Keyframe]:
        """One with two data points jumps from the first to the second, and so becomes two."""
        scale = np.multiply(_SCALES[channel], _SIGNS_BEFORE_5[channel] if self._old_signs else 1)
        for key in sorted(animator.keyframes, key=lambda key: key.time):
            for point in key.data_points[:2] if key.channel == channel else ():
                value = as_vector(scale * [self._number(point.get(axis)) for axis in "xyz"])
                yield Keyframe(
                    key.time * TICKS_PER_SECOND, value, _EASINGS.get(key.interpolation, Easing.LINEAR)
                )

    def _number(self, written: object) -> float:
        text = "" if written is None else str(written).strip()
        try:
            number = float(text or 0)
        except ValueError:
            number = math.nan
        if abs(number) <= LARGEST:
            return number
        self.molang.append(text)
        return 0.0
