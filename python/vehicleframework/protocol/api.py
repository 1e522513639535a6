"""Other plugins' calls, and the events that they listen to. Nothing is sent of an event that none does."""

from dataclasses import dataclass
from enum import StrEnum, auto

from vehicleframework.protocol.values import Place


class Topic(StrEnum):
    SPAWN = auto()
    REMOVE = auto()
    INTERACT = auto()
    REPAIR = auto()
    CLAIM = auto()
    ENTER = auto()
    LEAVE = auto()
    FIRE = auto()
    EXPLOSION = auto()


class Removal(StrEnum):
    EXPLODE = auto()
    CRASH = auto()
    SINK = auto()
    UNLOAD = auto()
    ADMIN_KILL = auto()
    PLAYER_DESTROY = auto()
    PICK_UP = auto()


class Departure(StrEnum):
    CHOICE = auto()
    EJECTED = auto()
    QUIT = auto()
    VEHICLE_GONE = auto()
    DISPLACED = auto()


class Failure(StrEnum):
    UNKNOWN_VEHICLE = auto()
    UNKNOWN_TYPE = auto()
    UNKNOWN_WORLD = auto()
    OUT_OF_RANGE = auto()
    NO_ROOM = auto()
    STORAGE = auto()
    INTERNAL = auto()


@dataclass(frozen=True, slots=True)
class Snapshot:
    id: str
    type: str
    name: str
    owner: str | None
    owner_name: str | None
    place: Place
    fuel: float
    health: dict[str, float]
    """The share that each part has left."""
    riders: dict[str, str]
    """By seat."""
    loaded: bool


@dataclass(frozen=True, slots=True)
class Listening:
    """Sent when it changes. A new core takes it that nobody listens."""

    topics: frozenset[Topic]


@dataclass(frozen=True, slots=True)
class TellSpawn:
    vehicle: Snapshot


@dataclass(frozen=True, slots=True)
class TellRemoval:
    vehicle: Snapshot
    reason: Removal


@dataclass(frozen=True, slots=True)
class TellDeparture:
    """One that the rider did not choose."""

    vehicle: Snapshot
    player: str
    seat: str
    reason: Departure


@dataclass(frozen=True, slots=True)
class AskPlugins:
    """May the player do this? `PluginsAllowed` says yes."""

    topic: Topic
    vehicle: Snapshot
    player: str
    details: tuple[str, ...]
    """The part to repair; the seat to leave; or the weapon to fire, and its ammunition."""
    purpose: str
    """All that any core needs in order to go on."""


@dataclass(frozen=True, slots=True)
class PluginsAllowed:
    topic: Topic
    player: str
    purpose: str


@dataclass(frozen=True, slots=True)
class AskToExplode:
    place: Place
    attacker: str | None
    block_damage: bool
    purpose: str


@dataclass(frozen=True, slots=True)
class ExplosionAllowed:
    block_damage: bool
    purpose: str


@dataclass(frozen=True, slots=True)
class SpawnCalled:
    call: str
    type: str
    place: Place
    owner: str | None
    owner_name: str | None


@dataclass(frozen=True, slots=True)
class FindCalled:
    call: str
    vehicle: str


@dataclass(frozen=True, slots=True)
class ListCalled:
    call: str
    owner: str


@dataclass(frozen=True, slots=True)
class DisownCalled:
    call: str
    vehicle: str


@dataclass(frozen=True, slots=True)
class WearCalled:
    call: str
    vehicle: str
    fraction: float
    floor: float


@dataclass(frozen=True, slots=True)
class AnswerHeld:
    """What a new core gets in place of a call that has had its effects, after the records that hold them."""

    call: str


@dataclass(frozen=True, slots=True)
class AnswerCall:
    """For one that changes nothing. The shim repeats an unanswered call to each new core."""

    call: str
    vehicles: tuple[Snapshot, ...]


@dataclass(frozen=True, slots=True)
class HoldAnswer:
    """In the frame that has the call's effects. The caller gets it with `ReleaseAnswer`."""

    call: str
    vehicle: Snapshot


@dataclass(frozen=True, slots=True)
class ReleaseAnswer:
    """The effects are committed."""

    call: str


@dataclass(frozen=True, slots=True)
class FailCall:
    """It has changed nothing, unless the reason is `INTERNAL`."""

    call: str
    reason: Failure
    message: str


Call = SpawnCalled | FindCalled | ListCalled | DisownCalled | WearCalled | AnswerHeld
Reply = AnswerCall | HoldAnswer | ReleaseAnswer | FailCall
ApiEvent = Listening | PluginsAllowed | ExplosionAllowed | Call
ApiOrder = TellSpawn | TellRemoval | TellDeparture | AskPlugins | AskToExplode | Reply
