"""A vehicle as the database holds it."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from vehicleframework.geometry.types import Rotation, Vector
from vehicleframework.storage.trains import SavedTrain

CARRIED = "carried"
"""Looks up every carried vehicle. Each of those notes has its own id for its subject, as has a seat's."""
SEAT_PREFIX = "seat:"


@dataclass(frozen=True, slots=True)
class SavedFlight:
    velocity_ms: Vector
    throttle: float


@dataclass(frozen=True, slots=True)
class SavedDrive:
    speed_ms: float
    throttle: float
    pedalled: bool
    gear: str | None


@dataclass(frozen=True, slots=True)
class SavedLoad:
    ammunition: str
    rounds: int
    wait_s: int = 0


@dataclass(frozen=True, slots=True)
class SavedState:
    """What is never searched by, and so shares one JSON column. A new field needs a default."""

    attitude: Rotation
    fuel: float = 0.0
    damage: dict[str, float] = field(default_factory=dict)
    """Health lost, by component."""
    full_health: dict[str, float] = field(default_factory=dict)
    """Of those components, as their file had it then."""
    owner_name: str | None = None
    locked: bool = False
    engine: str | None = None
    """The id of an installed engine."""
    flipped: tuple[str, ...] = ()
    """The switches that are not as they are at first."""
    flight: SavedFlight | None = None
    drive: SavedDrive | None = None
    """Its motion on land or water."""
    crew: dict[str, str] = field(default_factory=dict)
    """Seats by player: of those who are aboard, or are to be put back."""
    left_at: dict[str, Vector] = field(default_factory=dict)
    """Where it stood when each of them was cut off, unless they follow it anywhere."""
    name: str | None = None
    """The one that a player gave it."""
    skin: str | None = None
    whitelist: dict[str, str] = field(default_factory=dict)
    """Names by player; by the name in lower case, for one who has not come since it was listed."""
    ticketed: bool = False
    fires: dict[str, int] = field(default_factory=dict)
    """From 1 to 100, by component."""
    flooding: float = 0.0
    cargo: dict[str, dict[int, str]] = field(default_factory=dict)
    """By container and slot, each stack as the server writes it."""
    mobs: dict[str, str] = field(default_factory=dict)
    """By the bone of their seat or harness."""
    towed_by: str | None = None
    train: SavedTrain | None = None
    loads: dict[str, SavedLoad] = field(default_factory=dict)
    """By weapon."""
    hinges: dict[str, float] = field(default_factory=dict)
    """The radians from rest of the weapons' bones."""
    ticket_id: str | None = None
    """What the tickets that the Java plugin stamped for it carry."""
    java_payload: str | None = None
    """Its JSON as the Java plugin left it, kept for good."""


@dataclass(frozen=True, slots=True)
class VehicleRecord:
    uuid: str
    type_id: str
    name: str
    owner: str | None
    world: str
    position: Vector
    state: SavedState


@dataclass(frozen=True, slots=True)
class Note:
    """What is committed together with vehicles: a carried one, a transfer, a heap, a seat or a track."""

    id: str
    subject: str
    """What it is looked up by."""
    text: str | None
    """None deletes it."""

    def is_about(self, subject: str) -> bool:
        if subject == CARRIED:
            return self.subject == self.id and not self.id.startswith(SEAT_PREFIX)
        return self.subject == subject


Change = VehicleRecord | Note | None
"""None deletes a vehicle."""

STATE = TypeAdapter(SavedState)


def awaited_owner(name: str) -> str:
    """Stands in for the UUID of an owner who is known only by name. It is no player's, and not nobody."""
    return f"name:{name.lower()}"[:36]
