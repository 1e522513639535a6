"""What the game asks of the store, and the outcomes that come back as events, in the order asked."""

from collections.abc import Mapping
from dataclasses import dataclass

from vehicleframework.protocol.values import Chunk
from vehicleframework.storage.records import Change, Note, VehicleRecord


@dataclass(frozen=True, slots=True)
class Load:
    """The vehicles in a rectangle of chunks, both corners included."""

    world: str
    low: Chunk
    high: Chunk


@dataclass(frozen=True, slots=True)
class Search:
    """The vehicles that match all that is given, in the order of their UUIDs."""

    purpose: tuple[object, ...]
    owner: str | None = None
    owner_name: str | None = None
    uuid_start: str = ""
    skip: int = 0
    most: int | None = None


@dataclass(frozen=True, slots=True)
class Recall:
    """The notes on one subject."""

    subject: str
    purpose: tuple[object, ...]


@dataclass(frozen=True, slots=True)
class Commit:
    """One transaction, by the ids of vehicles and notes."""

    changes: Mapping[str, Change]


@dataclass(frozen=True, slots=True)
class Loaded:
    records: tuple[VehicleRecord, ...]


@dataclass(frozen=True, slots=True)
class Found:
    search: Search
    records: tuple[VehicleRecord, ...]


@dataclass(frozen=True, slots=True)
class Recalled:
    recall: Recall
    notes: tuple[Note, ...]


@dataclass(frozen=True, slots=True)
class Committed:
    pass


@dataclass(frozen=True, slots=True)
class Failed:
    request: Load | Search | Recall | Commit
    reason: str
