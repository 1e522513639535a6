"""A vehicle's geometry at rest and its animations, whatever file they came from."""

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

    bone: str | None
    """None for a box that is fixed to the body outside any bone."""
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
class Wheel:
    """It rolls about its bone's x axis, and steers about y by up to `lock_degrees`."""

    radius: float
    lock_degrees: float = 0.0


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
    wheels: Mapping[str, Wheel] = field(default_factory=dict)
    """By bone."""
    engine_names: tuple[str, ...] = ()
    """The models that ModelEngine may draw in its place, the best first."""

    def lineage(self, bone: str | None) -> Iterator[str]:
        """The bone, its parent, and so on. Nothing for a bone that the model lacks."""
        while bone is not None and bone in self.bones:
            yield bone
            bone = self.bones[bone].parent

    @property
    def root(self) -> str | None:
        """The bone that carries all other bones and all boxes. A Blockbench model need not have one."""
        tops = [bone.name for bone in self.bones.values() if bone.parent is None]
        return tops[0] if len(tops) == 1 and all(box.bone is not None for box in self.boxes) else None

    @property
    def body_bones(self) -> frozenset[str]:
        """Those that are the body itself, and so never move within the vehicle."""
        return frozenset([*self.lineage(self.root), *self.lineage(self.rotator)])
