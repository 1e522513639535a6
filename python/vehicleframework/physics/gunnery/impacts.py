"""What a tick of flight reports."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from vehicleframework.geometry.products import pitched_then_turned
from vehicleframework.geometry.types import Bools, Cell, Floats, Ints, Vector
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
    directions: Floats
    """Both `[3, n]`."""
    visible: Bools
    impacts: list[Impact]
    needs: Ints
    """`[4, m]`, as `sections_through` has them: what some shots will pass before they are next surveyed."""


def attitudes_along(directions: Floats) -> Floats:
    """`[n, 4]`, with +Z along each."""
    x, y, z = directions
    halves = np.array((np.arcsin(y.clip(-1, 1)) / -2, np.arctan2(x, z) / 2))
    return pitched_then_turned(halves).T
