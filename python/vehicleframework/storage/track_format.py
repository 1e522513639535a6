"""Tracks and junctions as the Java plugin's JSON. A reader raises `ValueError` for what it cannot use."""

import json
import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple, TypeVar

import numpy as np
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from vehicleframework.geometry.types import Floats
from vehicleframework.track.edits import seated
from vehicleframework.track.parts import Junction, Side, Track

LONGEST_SEGMENT = 16.0
SHORTEST_SEGMENT = 1e-6
BRANCH_GAP = 4.0
"""The furthest that a branch may begin from its junction."""
FULL_HEALTH = {"health": 1.0}

Coordinate = Annotated[float, Field(ge=-3.2e7, le=3.2e7)]


class _Fields(BaseModel):
    model_config = ConfigDict(extra="allow", strict=True, allow_inf_nan=False)


class _Sample(_Fields):
    x: Coordinate
    y: Coordinate
    z: Coordinate
    yaw: float | None = None
    pitch: float | None = None
    s: float | None = None


class _Segment(_Fields):
    from_index: int = Field(alias="fromIndex", ge=0, strict=False)
    broken: bool = False


class _Track(_Fields):
    id: str
    world: str | None = None
    loop: bool = False
    samples: list[_Sample] = Field(min_length=2)
    segments: list[_Segment] | None = None


class _Junction(_Fields):
    id: str
    stem: str
    s: float
    facing: Literal[1, -1] = 1
    side: Annotated[Side, BeforeValidator(lambda text: Side(str(text).upper()))]
    thrown: bool = False
    branch: str | None = None
    turnout_s: float = Field(0.0, alias="turnoutS", ge=0)


_Filed = TypeVar("_Filed", _Track, _Junction)


class FiledTrack(NamedTuple):
    track: Track
    s: Floats
    """The file's own arc length at each point, by which its junctions are placed."""


def read_track(data: bytes, name: str, world: str) -> FiledTrack:
    filed = _parsed(_Track, data, name)
    samples = [*filed.samples, filed.samples[0]] if filed.loop else filed.samples
    points = np.array([(sample.x, sample.y, sample.z) for sample in samples])
    lengths = np.linalg.norm(np.diff(points, axis=0), axis=1)
    if (longest := lengths.max()) > LONGEST_SEGMENT:
        raise ValueError(f"samples.{lengths.argmax()}: it is {longest:.0f} blocks from the next sample")
    real = np.flatnonzero(lengths > SHORTEST_SEGMENT)
    if len(real) < (3 if filed.loop else 1):
        raise ValueError("samples: too few of them lie apart")
    kept = [*real.tolist(), len(samples) - 1]
    track = Track.through(name, world, points[kept], loop=filed.loop)
    track.point_extras[:] = [samples[index].model_extra or None for index in kept]
    segments = {segment.from_index: segment for segment in filed.segments or ()}
    for number, index in enumerate(kept[:-1]):
        if segment := segments.get(index):
            track.broken[number] = segment.broken
            track.segment_extras[number] = None if segment.model_extra == FULL_HEALTH else segment.model_extra
    s = np.array([samples[index].s for index in kept], float)
    if filed.loop:
        s[-1] = s[-2] + lengths[real[-1]]
    return FiledTrack(
        replace(track, extras=filed.model_extra or {}), s if (np.diff(s) > 0).all() else track.s
    )


def read_junction(data: bytes, name: str, tracks: Mapping[str, FiledTrack]) -> Junction:
    filed = _parsed(_Junction, data, name)
    if filed.stem not in tracks:
        raise ValueError(f"stem: there is no readable track {filed.stem}")
    stem, filed_s = tracks[filed.stem]
    s, end = float(np.interp(filed.s, filed_s, stem.s)), -1
    if filed.branch and filed.branch in tracks:
        branch = tracks[filed.branch].track
        gap, end = min(
            (math.dist(branch.point_at(branch.end(way).s), stem.point_at(s)), way) for way in (-1, 1)
        )
        if gap > BRANCH_GAP or branch.loop:
            raise ValueError(f"branch: {branch.id} has no end at this junction")
    junction = Junction(name, stem.world, stem.id, s, filed.facing, filed.side, filed.branch, filed.turnout_s)
    return seated(
        replace(junction, thrown=filed.thrown, branch_end=end, extras=filed.model_extra or {}), stem
    )


def text_of(part: Track | Junction) -> str:
    fields = _track_fields(part) if isinstance(part, Track) else _junction_fields(part)
    return json.dumps({**fields, **part.extras})


def _track_fields(track: Track) -> dict[str, object]:
    east, up, south = track.tangents.T
    yaw, pitch = np.degrees((np.arctan2(-east, south), -np.arctan2(up, np.hypot(east, south)))).round(4) + 0.0
    rows = np.column_stack((track.points, yaw, pitch, track.s))[: -1 if track.loop else None].tolist()
    samples = [
        dict(zip(("x", "y", "z", "yaw", "pitch", "s"), row, strict=True)) | (extras or {})
        for row, extras in zip(rows, track.point_extras, strict=False)
    ]
    segments = [
        {"fromIndex": index, "broken": broken} | (FULL_HEALTH if extras is None else extras)
        for index, (broken, extras) in enumerate(
            zip(track.broken.tolist(), track.segment_extras, strict=True)
        )
    ]
    return {
        "id": track.id,
        "world": track.world,
        "loop": track.loop,
        "samples": samples,
        "segments": segments,
    }


def _junction_fields(junction: Junction) -> dict[str, object]:
    place = {"id": junction.id, "stem": junction.stem, "s": junction.s, "facing": junction.facing}
    lever = {"side": junction.side, "thrown": junction.thrown}
    return place | lever | {"branch": junction.branch, "turnoutS": junction.turnout_length}


def _parsed(kind: type[_Filed], data: bytes, name: str) -> _Filed:
    try:
        filed = kind.model_validate(json.loads(data))
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc'])) or 'the file'}: {first['msg']}") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if filed.id != name:
        raise ValueError("id: it is not the name of the file")
    return filed
