"""A vehicle's containers.

From the first `OpenCargo`, the shim holds the one true inventory of a container, which all viewers share,
and the core's stacks are a copy. The shim lets go of it on `CloseCargo` for everybody, on `SpillCargo`, and
when the core is gone. It reports each change before it lets go, so a tick later the copy is the truth.
"""

from dataclasses import dataclass

from vehicleframework.protocol.values import Item, Place

Stacks = dict[int, str]
"""By slot, each as the server itself writes it. The core never reads one."""
ITEM_PREFIX = "item:"
"""Before the JSON of an `Item`, which a heap may hold in the place of a stack."""


@dataclass(frozen=True, slots=True)
class OpenCargo:
    """`stacks` count only if the shim does not hold this container yet."""

    player: str
    vehicle: str
    container: str
    title: str
    size: int
    allowed: tuple[Item, ...] | None
    """What may be put in; None is anything."""
    stacks: Stacks


@dataclass(frozen=True, slots=True)
class CargoChanged:
    vehicle: str
    container: str
    stacks: Stacks


@dataclass(frozen=True, slots=True)
class CloseCargo:
    vehicle: str
    player: str | None
    """None is everybody."""


@dataclass(frozen=True, slots=True)
class SpillCargo:
    """Closes the windows and drops everything as a heap. What the shim holds counts before `containers`."""

    heap: str
    vehicle: str
    place: Place
    containers: dict[str, Stacks]


@dataclass(frozen=True, slots=True)
class Heap:
    """Stacks on the ground. Their entities are never saved with the world."""

    id: str
    place: Place
    stacks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DropHeap:
    """Once its chunk is loaded. A heap that the shim has known before is ignored."""

    heap: Heap


@dataclass(frozen=True, slots=True)
class HeapChanged:
    """What is left of it."""

    heap: Heap
