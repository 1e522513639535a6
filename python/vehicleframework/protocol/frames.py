"""One tick's events or orders as the base64 text that crosses the bridge.

A frame is a header, then records as UTF-8 JSON (`[["Tell", {"player": ...}], ...]`), then packed poses.
"""

import base64
import struct
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from types import GenericAlias
from typing import Any, Generic, TypeVar, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import ConfigDict, TypeAdapter
from pydantic_core import from_json

from vehicleframework.protocol.events import Event
from vehicleframework.protocol.orders import Order

VERSION = 1
HEADER = struct.Struct("<IIII")
"""Epoch, this frame's number, the number of the last frame taken from the other side, bytes of JSON."""
POSE = np.dtype([("handle", "<i4"), ("position", "<f8", 3), ("attitude", "<f4", 4)])
Poses = NDArray[np.void]

Record = TypeVar("Record", bound=Event | Order)
_KINDS = {kind.__name__: kind for kind in get_args(Event | Order)}
_WRITING = ConfigDict(ser_json_inf_nan="constants")


@cache
def _reader(kind: str) -> Callable[[object], Any]:
    return TypeAdapter(_KINDS[kind]).validator.validate_python


@cache
def _writer(kind: str) -> Callable[[object], bytes]:
    """Knowing the fields' types, it takes little over half the time of a plain `to_json`."""
    pair: Any = GenericAlias(tuple, (str, _KINDS[kind]))
    write = TypeAdapter(pair, config=_WRITING).serializer.to_json
    return lambda record: write((kind, record), warnings=False)


def no_poses() -> Poses:
    return np.empty(0, POSE)


@dataclass(frozen=True, slots=True)
class Frame(Generic[Record]):
    epoch: int
    number: int
    acknowledged: int
    records: Sequence[Record]
    poses: Poses = field(default_factory=no_poses)


def encode(frame: Frame[Record]) -> str:
    records = b"[%b]" % b",".join([_writer(type(record).__name__)(record) for record in frame.records])
    header = HEADER.pack(frame.epoch, frame.number, frame.acknowledged, len(records))
    return base64.b64encode(header + records + frame.poses.tobytes()).decode("ascii")


def decode(text: str) -> Frame[Any]:
    data = base64.b64decode(text)
    epoch, number, acknowledged, length = HEADER.unpack_from(data)
    end = HEADER.size + length
    records = [_reader(kind)(fields) for kind, fields in from_json(data[HEADER.size : end])]
    return Frame(epoch, number, acknowledged, records, np.frombuffer(data, POSE, offset=end))


def pack_cells(cells: NDArray[np.uint16]) -> str:
    return base64.b64encode(zlib.compress(cells.astype("<u2").tobytes())).decode("ascii")


@lru_cache(maxsize=16)  # Most sections are all air, water or stone.
def unpack_cells(text: str) -> NDArray[np.uint16]:
    """A section's state numbers, indexed by y, z and x."""
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), "<u2").reshape(16, 16, 16)
