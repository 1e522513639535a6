"""A vehicle's containers.

From the first `OpenCargo`, the shim holds the one true inventory of a container, which all viewers share,
and the core's stacks are a copy. The shim lets go of it on `CloseCargo` for everybody, on `SpillCargo`, and
when the core is gone. It reports each change before it lets go, so a tick later the copy is the truth.
"""

from dataclasses import dataclass

from vehicleframework.protocol.values import Item, Place

Stacks = dict[int, str]
"""By slot, each as the server itself writes it. The core never reads one."""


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
    players: tuple[str, ...]
    """Those who have had it open since the last report."""


@dataclass(frozen=True, slots=True)
class CloseCargo:
    vehicle: str
    player: str | None
    """None is everybody."""


@dataclass(frozen=True, slots=True)
class SpillCargo:
    """Closes the windows and drops everything, once. What the shim holds counts before `containers`."""

    vehicle: str
    place: Place
    containers: dict[str, Stacks]
