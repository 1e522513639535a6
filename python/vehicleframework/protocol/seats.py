"""Orders that seat a player, listen to them, and set them down."""

from dataclasses import dataclass

from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.api import Snapshot


@dataclass(frozen=True, slots=True)
class Mount:
    """Seats a player at `offset` in the vehicle frame, or moves them there from another of its seats."""

    player: str
    vehicle: str
    seat: str
    offset: Vector
    reach: float | None
    """A player who is further from the seat by now, perhaps by a teleport, is refused."""


@dataclass(frozen=True, slots=True)
class AskToMount:
    """Raises the API's event first. A cancelled one ends in `MountRefused`."""

    mount: Mount
    vehicle: Snapshot
    forced: bool


@dataclass(frozen=True, slots=True)
class Capture:
    """How to treat a rider, until the next `Capture` or the end of the ride."""

    player: str
    hotbar: tuple[int, ...]
    """Slots, from 1, that are buttons: choosing one is cancelled and reported."""
    view: bool
    """Report where they look."""
    aloft: bool
    """Sneaking does not get them out even when no core is running."""


@dataclass(frozen=True, slots=True)
class Dismount:
    player: str
    position: Vector
    cushioned: bool = True
    """The fall that follows does not hurt. So it is whenever the shim sets a rider down by itself."""
