"""Taking one item out of a container, whose stacks only the shim can read."""

from dataclasses import dataclass

from vehicleframework.protocol.cargo import Stacks
from vehicleframework.protocol.values import Item


@dataclass(frozen=True, slots=True)
class TakeCargo:
    """From the live inventory, if the shim holds it. Or else it works out what `stacks` would become."""

    vehicle: str
    container: str
    taker: str
    item: Item
    stacks: Stacks


@dataclass(frozen=True, slots=True)
class CargoTaken:
    """With no `before`, the item is gone from the live inventory, whose report is in the same frame."""

    vehicle: str
    container: str
    taker: str
    slot: int | None
    """None if there is no such item."""
    before: str | None = None
    after: str | None = None
    """The slot's stack, less the item."""
