"""What `/vf doctor` asks of the shim, and its answers."""

from dataclasses import dataclass

from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.values import Place


@dataclass(frozen=True, slots=True)
class Examine:
    plugins: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Examined:
    versions: dict[str, str]
    """Of the plugin, the server, Java, and those of the plugins asked about that are running."""
    spawn: Place
    tick: int
    """With `time_ms`, when the shim answered. Only differences mean anything."""
    time_ms: float


@dataclass(frozen=True, slots=True)
class TrySeat:
    """Spawns an empty seat, moves it, and removes it."""

    place: Place


@dataclass(frozen=True, slots=True)
class SeatTried:
    means: str | None
    """`setPos` or `teleport`; None if it was refused."""


@dataclass(frozen=True, slots=True)
class LocateBones:
    vehicle: str


@dataclass(frozen=True, slots=True)
class BonesLocated:
    places: dict[str, Vector]
    """As the server has them: ModelEngine's bones by name, or each display's corner by its block's index."""
