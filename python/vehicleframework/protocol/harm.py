"""Harm between vehicles and the rest of the server. Other plugins may forbid any of it.

An `attacker` is a player or a mob, by UUID. A `cause` is one of Bukkit's damage causes, in lower case.
"""

from dataclasses import dataclass

from vehicleframework.geometry.types import Cell, Vector


@dataclass(frozen=True, slots=True)
class VehicleStruck:
    """A blow in close combat."""

    vehicle: str
    attacker: str
    attack: float
    """The attacker's attribute. For a deck it is the server's own result, and the rest add nothing."""
    charge: float = 1.0
    sharpness: int = 0
    falling: bool = False
    """Freely, and without a sprint."""


@dataclass(frozen=True, slots=True)
class Arrow:
    speed: float
    """Blocks per tick."""
    damage: float
    """For each unit of speed."""
    power: int
    """The level of its bow's enchantment."""
    critical: bool


@dataclass(frozen=True, slots=True)
class MissileFlew:
    """One tick's path of an arrow, a trident or the like, near a shown vehicle."""

    missile: str
    world: str
    start: Vector
    end: Vector
    kind: str
    arrow: Arrow | None
    attacker: str | None


@dataclass(frozen=True, slots=True)
class StopMissile:
    """It has hit a vehicle at `position`, and harms nothing more."""

    missile: str
    position: Vector


@dataclass(frozen=True, slots=True)
class Exploded:
    """An explosion that is not the plugin's own, and that no plugin cancelled. TNT's `power` is 4."""

    world: str
    position: Vector
    power: float
    cause: str
    attacker: str | None


@dataclass(frozen=True, slots=True)
class BlocksBlown:
    """Another plugin's explosion, of which the server tells no power. Of many blocks, a sample comes."""

    world: str
    source: Vector
    cells: tuple[Cell, ...]
    resistances: tuple[float, ...]
    cause: str
    attacker: str | None


@dataclass(frozen=True, slots=True)
class HarmVehicle:
    """Asks the server's plugins whether such harm may be done at this place. `HarmAllowed` says yes."""

    world: str
    position: Vector
    cause: str
    attacker: str | None
    purpose: str


@dataclass(frozen=True, slots=True)
class HarmAllowed:
    purpose: str


@dataclass(frozen=True, slots=True)
class HarmCreature:
    """Through the server's damage event. `push`, in blocks per tick, is added unless that is cancelled."""

    creature: str
    amount: float
    cause: str
    """`entity_attack`, `projectile` or `entity_explosion`."""
    attacker: str | None
    push: Vector


@dataclass(frozen=True, slots=True)
class BreakBlock:
    """As if by `player`, and only if it is still a `block`, such as `lily_pad`."""

    player: str
    world: str
    cell: Cell
    block: str
