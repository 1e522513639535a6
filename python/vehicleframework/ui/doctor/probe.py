"""A model that is shown for a moment, with its hull rolled and every bone turned. It is no vehicle."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pyquaternion import Quaternion

from vehicleframework.content.bone_axes import BoneAxes
from vehicleframework.content.model import BlockBox, Bone, Model
from vehicleframework.game.posing import Skeleton
from vehicleframework.geometry.rotations import freeze, rotate
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.doctor import BonesLocated, LocateBones
from vehicleframework.protocol.events import Shown, ShowRefused
from vehicleframework.protocol.model_engine import ModelAttached
from vehicleframework.protocol.stage import Block, Hide, Show
from vehicleframework.protocol.values import Place, Pose
from vehicleframework.ui.doctor.visit import Steps, Visit

HULL = freeze(Quaternion(axis=(0, 1, 0), degrees=50) * Quaternion(axis=(0, 0, 1), degrees=30))
TURN = freeze(Quaternion(axis=(0, 1, 0), degrees=40) * Quaternion(axis=(1, 0, 0), degrees=-20))
SETTLING_TICKS = 5
"""ModelEngine works its poses out on another thread."""
TOLERANCE = 0.01

_GUN_BONES = (
    Bone("hull", None, (0, 0.5, 0)),
    Bone("turret", "hull", (0.25, 1.5, -0.5)),
    Bone("barrel", "turret", (0.25, 1.75, 0.5)),
    Bone("muzzle", "barrel", (0.25, 1.75, 3)),
)
GUN = Model({bone.name: bone for bone in _GUN_BONES}, (), (-1, 0, -2), (1, 2, 2))


@dataclass(frozen=True, slots=True, order=True)
class Miss:
    """How far the worst bone is from where the core has it."""

    blocks: float
    bone: str
    bones: int

    @property
    def fits(self) -> bool:
        return self.blocks <= TOLERANCE

    def __str__(self) -> str:
        if self.fits:
            return f"{self.bones} bones agree within {100 * self.blocks:.2f} cm"
        return f'"{self.bone}" is {100 * self.blocks:.1f} cm off' if self.bones else "no bone can be compared"


class Probe:
    def __init__(self, visit: Visit, model: Model, place: Place) -> None:
        self._visit, self._game, self._place = visit, visit.game, place
        marks = (BlockBox(name, "air", bone.position, (1, 1, 1)) for name, bone in model.bones.items())
        self._model = replace(model, boxes=tuple(marks), animations={})
        self._handle = self._game.fleet.new_handle()

    @contextmanager
    def shown(self) -> Iterator[None]:
        game, model = self._game, self._model
        skeleton = Skeleton.of(model, model.bones, ())
        game.poser.add(self._handle, skeleton, game.fleet.new_handle)
        blocks = tuple(Block(box.block, box.corner, box.size, box.rotation) for box in model.boxes)
        pose, joints = Pose(self._place.position, HULL), game.poser.joints(self._handle)
        world, drawn = self._place.world, skeleton.engine_model
        for answer in (Shown, ShowRefused, ModelAttached):
            self._visit.answers.pop(answer, None)
        game.outbox.order(Show(self._visit.probe, self._handle, world, pose, blocks, (), joints, drawn))
        try:
            yield
        finally:
            game.outbox.order(Hide(self._visit.probe))
            game.poser.remove(self._handle)

    def appears(self) -> Steps[bool]:
        answers = self._visit.answers
        yield from self._visit.until("Shown", lambda: Shown in answers or ShowRefused in answers)
        for bone in self._model.bones:
            self._game.poser.turn(self._handle, bone, TURN)
        return Shown in answers

    def measure_displays(self) -> Steps[Miss]:
        places = yield from self._locate()
        names = list(self._model.bones)
        return self._compare({names[int(block)]: place for block, place in places.items()})

    def measure_model(self, model: ModelAttached, axes: BoneAxes) -> Steps[Miss]:
        self._game.poser.attach(self._handle, model, HULL, axes)
        return self._compare((yield from self._locate()))

    def _locate(self) -> Steps[dict[str, Vector]]:
        yield from [None] * SETTLING_TICKS
        return (yield from self._visit.ask(LocateBones(self._visit.probe), BonesLocated)).places

    def _compare(self, places: Mapping[str, Vector]) -> Miss:
        misses = []
        for bone, found in places.items():
            if pose := self._game.poser.locate(self._handle, bone):
                offset = [at - origin for at, origin in zip(found, self._place.position, strict=True)]
                miss = math.dist(offset, rotate(HULL, pose.position))
                misses.append((math.inf if math.isnan(miss) else miss, bone))
        return Miss(*max(misses, default=(math.inf, "")), len(misses))
