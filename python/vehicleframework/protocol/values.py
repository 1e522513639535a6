"""Values that both events and orders carry."""

from dataclasses import dataclass
from enum import IntFlag

from vehicleframework.geometry.types import Cell as Cell
from vehicleframework.geometry.types import Rotation, Vector

Chunk = tuple[int, int]


class Key(IntFlag):
    """The keys that a vanilla client reports as held."""

    W = 1
    A = 2
    S = 4
    D = 8
    SPACE = 16
    SHIFT = 32
    SPRINT = 64


@dataclass(frozen=True, slots=True)
class Place:
    world: str
    position: Vector
    yaw: float = 0.0
    """Minecraft's degrees: 0 faces +Z, and 90 faces -X."""


@dataclass(frozen=True, slots=True)
class Pose:
    position: Vector
    attitude: Rotation


@dataclass(frozen=True, slots=True)
class Item:
    """Two items are the same when their `material` and `tag` are; the rest is for show."""

    material: str
    """Lower case, without a namespace."""
    tag: str | None = None
    """The plugin's own mark on the item; or another plugin's path to it, such as `m.utils.fuel`."""
    name: str | None = None
    lore: tuple[str, ...] = ()
