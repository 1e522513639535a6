"""Ammunition, shots in flight, and what they leave behind. Other plugins may forbid the last."""

from dataclasses import dataclass

from vehicleframework.geometry.types import Cell, Vector
from vehicleframework.protocol.values import Item, Place, Pose


@dataclass(frozen=True, slots=True)
class TakeStock:
    """Takes `amount` of one of `choices`, from anywhere in the inventory, or takes nothing.

    The choice in the main hand comes first, and then the first of which there is enough. As with `TakeItem`,
    a `transfer` that was seen before is ignored.
    """

    transfer: str
    player: str
    purpose: str
    choices: tuple[Item, ...]
    amount: int


@dataclass(frozen=True, slots=True)
class StockTaken:
    player: str
    purpose: str
    item: Item | None
    """The choice that was taken."""
    amount: int


@dataclass(frozen=True, slots=True)
class ShowProjectile:
    """An item, drawn around its middle. Packed poses then name it by `handle`, until the epoch ends."""

    handle: int
    world: str
    pose: Pose
    material: str
    model_data: int
    scale: float


@dataclass(frozen=True, slots=True)
class HideProjectile:
    handle: int


@dataclass(frozen=True, slots=True)
class CraterBlock:
    """It goes if it is still a `block`, and its blast resistance is at most `resistance`."""

    cell: Cell
    block: str
    resistance: float
    debris: str | None
    """The block that it flies off as."""
    velocity: Vector
    settles: bool
    """The debris becomes a block again where it lands."""


@dataclass(frozen=True, slots=True)
class Dig:
    """Through the server's explosion event, so that plugins can spare blocks and log them. Nothing drops."""

    place: Place
    attacker: str | None
    blocks: tuple[CraterBlock, ...]
    bad_ground: tuple[str, ...]
    """Debris that lands on one of these vanishes."""


@dataclass(frozen=True, slots=True)
class Ignite:
    """Sets fire to each cell that is air, and that plugins allow."""

    place: Place
    attacker: str | None
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class SpreadCloud:
    """A lingering cloud that shrinks to nothing in `ticks`, with the attacker as its source."""

    place: Place
    attacker: str | None
    radius: float
    ticks: int
    colour: tuple[int, int, int]
    effect: str
    amplifier: int
    effect_ticks: int
