"""Models that ModelEngine draws. Names are in lower case, and bones' poses in ModelEngine's own terms."""

from dataclasses import dataclass

from vehicleframework.protocol.gunnery import ShowProjectile
from vehicleframework.protocol.values import Pose


@dataclass(frozen=True, slots=True)
class EngineModel:
    """Drawn in place of display entities, if ModelEngine has it."""

    names: tuple[str, ...]
    """The first that it has is used."""
    bones: tuple[str, ...]
    """Those that the core poses, besides each that has no parent. ModelEngine animates the rest."""


@dataclass(frozen=True, slots=True)
class ShowShotModel:
    """Draws a shot as a model, or else as `item`. Other records name it by `shot`, as they do a vehicle."""

    shot: str
    model: EngineModel
    item: ShowProjectile


@dataclass(frozen=True, slots=True)
class ModelBone:
    name: str
    parent: str | None
    rest: Pose
    """On its parent."""
    handle: int | None
    """Negative. Packed poses set the bone's manual animator by it. None if it has no such animator."""


@dataclass(frozen=True, slots=True)
class ModelAttached:
    """Answers each order that ModelEngine draws. The model plays nothing, and is unseen until it is posed."""

    vehicle: str
    bones: tuple[ModelBone, ...]
    animations: dict[str, str]
    """How each ends: ONCE, HOLD or LOOP."""


@dataclass(frozen=True, slots=True)
class AnimateModel:
    """Starts an animation from its first frame, or stops it."""

    vehicle: str
    animation: str
    playing: bool


@dataclass(frozen=True, slots=True)
class FreezeBone:
    """Holds a bone that ModelEngine animates as it stands, or lets it go."""

    vehicle: str
    bone: str
    frozen: bool
