"""A vehicle's geometry at rest and its animations, whatever file they came from."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from vehicleframework.geometry.types import UPRIGHT, Rotation, Vector


@dataclass(frozen=True, slots=True)
class Bone:
    """`position` and `rotation` are in the vehicle frame, with every ancestor's rest rotation applied."""

    name: str
    parent: str | None
    position: Vector
    rotation: Rotation = UPRIGHT
    rest_degrees: Vector = (0.0, 0.0, 0.0)
    """Its own share of `rotation`, about x, then y, then z. Keyframes add to these angles."""


@dataclass(frozen=True, slots=True)
class BlockBox:
    """A block stretched to `size`, then turned about its lowest corner, which lies at `corner`."""

    bone: str
    block: str
    corner: Vector
    size: Vector
    rotation: Rotation = UPRIGHT


class Easing(Enum):
    LINEAR = auto()
    STEP = auto()
    """The value stays until the next keyframe."""
    SMOOTH = auto()
    """A Catmull-Rom spline, on both sides of the keyframe."""


@dataclass(frozen=True, slots=True)
class Keyframe:
    tick: float
    value: Vector
    easing: Easing = Easing.LINEAR


@dataclass(frozen=True, slots=True)
class Track:
    """What an animation adds to a bone, in order of time: degrees, and blocks along its parent's axes."""

    rotation: tuple[Keyframe, ...] = ()
    position: tuple[Keyframe, ...] = ()


class Ending(Enum):
    ONCE = auto()
    HOLD = auto()
    LOOP = auto()


@dataclass(frozen=True, slots=True)
class Animation:
    ticks: float
    ending: Ending
    tracks: Mapping[str, Track]
    """By bone."""


@dataclass(frozen=True, slots=True)
class Model:
    """`low` and `high` bound the solid body: what meets terrain and takes clicks. Names are in lower case."""

    bones: Mapping[str, Bone]
    boxes: tuple[BlockBox, ...]
    low: Vector
    high: Vector
    animations: Mapping[str, Animation] = field(default_factory=dict)
    rotator: str | None = None
    """The bone that the vehicle's file takes for its body, where that is not the root."""

    def lineage(self, bone: str | None) -> Iterator[str]:
        """The bone, its parent, and so on. Nothing for a bone that the model lacks."""
        while bone is not None and bone in self.bones:
            yield bone
            bone = self.bones[bone].parent

    @property
    def root(self) -> str:
        """Of several bones without a parent, the one with the most under it."""
        return Counter([*self.lineage(bone)][-1] for bone in self.bones).most_common(1)[0][0]

    @property
    def body_bones(self) -> frozenset[str]:
        """Those that are the body itself, and so never move within the vehicle."""
        return frozenset([self.root, *self.lineage(self.rotator)] if self.bones else [])
