"""Players and mobs as bodies: where they are, and the mobs that vehicles carry. Each is named by UUID."""

import base64
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.values import Chunk

PLACE = np.dtype([("number", "<i4"), ("position", "<f8", 3)])


@dataclass(frozen=True, slots=True)
class Creature:
    """An upright, square box, whose place is the middle of its floor."""

    number: int
    """It keeps this until it is gone. The shim gives out the least that is free."""
    creature: str
    world: str
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Mob:
    creature: str
    kinds: tuple[str, ...]
    """`v.horse`, and for a MythicMob also `mm.<id>`; in lower case."""
    speed: float
    """Its movement speed attribute."""


@dataclass(frozen=True, slots=True)
class WatchCreatures:
    """Report the creatures in these chunks, whenever they are loaded, for the rest of the epoch."""

    world: str
    chunks: tuple[Chunk, ...]


@dataclass(frozen=True, slots=True)
class UnwatchCreatures:
    world: str
    chunks: tuple[Chunk, ...]


@dataclass(frozen=True, slots=True)
class CreaturesMoved:
    """What has changed among the watched creatures, to be applied in this order."""

    gone: tuple[int, ...]
    """The numbers of those that are dead or no longer watched."""
    creatures: tuple[Creature, ...]
    """Those that are new, of another size or in another world."""
    places: str
    """Of those, and of all that have moved: rows of `PLACE`, in base64."""


@dataclass(frozen=True, slots=True)
class PickMob:
    """The player's next right click on a mob, within `ticks`, does nothing but report `MobPicked`."""

    player: str
    purpose: str
    ticks: int


@dataclass(frozen=True, slots=True)
class MobPicked:
    player: str
    purpose: str
    mob: Mob
    permissions: frozenset[str]


@dataclass(frozen=True, slots=True)
class HoldMob:
    """Keeps a mob's feet at `offset` in the vehicle frame, until `ReleaseMob` or until the vehicle is hidden.

    A mob that is held already is moved there. A lead that tied it goes back to whoever held that.
    """

    creature: str
    vehicle: str
    offset: Vector
    reach: float
    """A mob that is further from that place is not taken."""


@dataclass(frozen=True, slots=True)
class MobHeld:
    vehicle: str
    mob: Mob


@dataclass(frozen=True, slots=True)
class MobLost:
    """It could not be taken, or is held no longer. A `ReleaseMob` or a hidden vehicle is not reported so."""

    vehicle: str
    creature: str
    for_good: bool
    """It is dead or was taken away, and not merely in a chunk that has yet to load."""


@dataclass(frozen=True, slots=True)
class ReleaseMob:
    creature: str
    position: Vector


def pack_places(numbers: ArrayLike, positions: ArrayLike) -> str:
    rows = np.empty(np.size(numbers), PLACE)
    rows["number"], rows["position"] = numbers, np.reshape(positions, (-1, 3))
    return base64.b64encode(rows.tobytes()).decode("ascii")


def unpack_places(text: str) -> NDArray[np.void]:
    return np.frombuffer(base64.b64decode(text), PLACE)
