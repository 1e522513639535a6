"""What a tick of flight reports."""

from dataclasses import dataclass
from enum import Enum, auto

from vehicleframework.geometry.types import Cell, Floats, Ints, Vector
from vehicleframework.physics.gunnery.rounds import Round


@dataclass(frozen=True, slots=True)
class Shot:
    id: int
    round: Round
    world: int
    vehicle: int
    """The handle of the vehicle that it came from, and never hits."""
    shooter: str | None


class Why(Enum):
    BLOCK = auto()
    LIQUID = auto()
    VEHICLE = auto()
    CREATURE = auto()
    FUSE = auto()
    RANGE = auto()
    LOST = auto()
    """Terrain never came, or it fell out of the world, or flew too long."""


@dataclass(frozen=True, slots=True)
class Struck:
    """A direct hit. The vectors are in the frame of what was hit."""

    index: int
    """Into the scene's vehicles or creatures."""
    handle: int
    position: Vector
    direction: Vector
    normal: Vector


@dataclass(frozen=True, slots=True)
class Impact:
    """The end of a shot; each has exactly one. The vectors are in the world."""

    shot: Shot
    why: Why
    position: Vector
    direction: Vector
    normal: Vector
    """Of no length where it met nothing."""
    armed: bool
    struck: Struck | None = None
    cell: Cell | None = None
    """The block or liquid that it met."""
    released: tuple[Shot, ...] = ()
    """A cluster's bomblets, which start here."""

    @property
    def bursts(self) -> bool:
        return self.armed and self.shot.round.explosive


@dataclass(frozen=True, slots=True)
class FlightReport:
    moved: Ints
    """The ids of the shots that moved and fly on."""
    positions: Floats
    """`[3, n]`."""
    attitudes: Floats
    """`[4, n]`, with +Z along the flight."""
    impacts: list[Impact]
    needs: dict[int, frozenset[Cell]]
    """By id, where that is news: the sections to watch for a shot, in place of its last, until its impact."""
