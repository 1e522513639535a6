"""The `animations` of a block-box model."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo, field_validator

from vehicleframework.content.diagnostics import Report, quoted, suggestion
from vehicleframework.content.model import Animation, Bone, Ending, Keyframe, Track
from vehicleframework.content.models.limits import MAX_FRAMES, MAX_TICKS, TOO_MANY_FRAMES, frames_of
from vehicleframework.content.models.triples import Point, Spin
from vehicleframework.content.parsing.document import Section, place_at, place_of
from vehicleframework.content.parsing.template import EMPTY, Template
from vehicleframework.content.parsing.values import Flag, Id, read_id, read_whole, whole_between
from vehicleframework.geometry.types import Vector

HALF_TURN = 180


def _check_keyframes(written: object) -> object:
    if not isinstance(written, Section):
        raise ValueError("must give three numbers for each tick, like {0: [0, 0, 0], 10: [0, 90, 0]}")
    ticks = []
    for key in written:
        try:
            ticks.append(read_whole(key, 0, MAX_TICKS))
        except ValueError as error:
            advice = "; put a space after the colon" if ":" in key else ""
            raise ValueError(f"a keyframe's tick {error}{advice}") from error
    if twice := [tick for tick, following in pairwise(sorted(ticks)) if tick == following]:
        raise ValueError(f"has two keyframes at tick {twice[0]}; keep one")
    return written


Tick = Annotated[int, whole_between(0, MAX_TICKS)]


class _Channels(Template):
    rotation: Annotated[Mapping[Tick, Spin], BeforeValidator(_check_keyframes)] = EMPTY
    position: Annotated[Mapping[Tick, Point], BeforeValidator(_check_keyframes)] = EMPTY


class WrittenAnimation(Template):
    loop: Flag = False
    hold: Flag = False
    bones: Mapping[Id, _Channels]

    @field_validator("hold")
    @classmethod
    def _check_ends(cls, hold: bool, info: ValidationInfo) -> bool:
        if hold and info.data.get("loop"):
            raise ValueError('a loop has no last frame to hold; keep "loop" or "hold"')
        return hold

    def animation(self) -> Animation:
        ticks = (tick for bone in self.bones.values() for tick in (*bone.rotation, *bone.position))
        return Animation(
            max(ticks, default=0),
            Ending.LOOP if self.loop else Ending.HOLD if self.hold else Ending.ONCE,
            {
                name: Track(_sorted(bone.rotation), _sorted(bone.position))
                for name, bone in self.bones.items()
            },
        )


def _sorted(keyframes: Mapping[int, Vector]) -> tuple[Keyframe, ...]:
    return tuple(Keyframe(tick, value) for tick, value in sorted(keyframes.items()))


def read_animations(
    written: Mapping[str, WrittenAnimation], bones: Mapping[str, Bone], source: Section, report: Report
) -> dict[str, Animation]:
    animations = {name: animation.animation() for name, animation in written.items()}
    section = source.get("animations")
    for name, animation in section.items() if isinstance(section, Section) else ():
        tracks = animation.get("bones") if isinstance(animation, Section) else None
        for key in tracks if isinstance(tracks, Section) else ():
            bone, place = read_id(key), place_of(key, source.place)
            if bone not in bones:
                advice = suggestion(bone, bones, "add it there")
                report.error(place, f"no bone {quoted(bone)} under the model's bones; {advice}")
            elif bones[bone].parent is None:
                report.warn(
                    place, "the first bone is the body, which no animation moves; give the part a bone"
                )
            elif (track := animations[read_id(name)].tracks.get(bone)) and _is_too_fast(track):
                report.warn(place, f"turns over {HALF_TURN}° a tick, so it may seem to reverse; slow it")
    if frames_of(animations.values()) > MAX_FRAMES:
        report.error(place_at(source, "animations"), f"{TOO_MANY_FRAMES}; shorten some")
    return animations


def _is_too_fast(track: Track) -> bool:
    """Clients draw the shortest way from one tick's pose to the next."""
    return any(
        abs(to - start) > HALF_TURN * (second.tick - first.tick)
        for first, second in pairwise(track.rotation)
        for start, to in zip(first.value, second.value, strict=True)
    )
