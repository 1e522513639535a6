"""A vehicle's geometry at rest, whatever file it came from."""

from collections.abc import Mapping
from dataclasses import dataclass

from vehicleframework.geometry.types import UPRIGHT, Rotation, Vector


@dataclass(frozen=True, slots=True)
class Bone:
    """`position` and `rotation` are in the vehicle frame, with every ancestor's rest rotation applied."""

    name: str
    parent: str | None
    position: Vector
    rotation: Rotation = UPRIGHT


@dataclass(frozen=True, slots=True)
class BlockBox:
    """A block stretched to `size`, then turned about its lowest corner, which lies at `corner`."""

    bone: str
    block: str
    corner: Vector
    size: Vector
    rotation: Rotation = UPRIGHT


@dataclass(frozen=True, slots=True)
class Model:
    """`low` and `high` bound the solid body: what meets terrain and takes clicks."""

    bones: Mapping[str, Bone]
    boxes: tuple[BlockBox, ...]
    low: Vector
    high: Vector
