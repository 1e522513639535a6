"""Our own model format: a short YAML of bones and stretched blocks, in the vehicle frame."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated

import numpy as np
from pydantic import BeforeValidator, ValidationInfo, field_validator
from pyquaternion import Quaternion

from vehicleframework.content.diagnostics import Report, quoted, suggestion
from vehicleframework.content.model import BlockBox, Bone, Model, Wheel
from vehicleframework.content.models import shapes
from vehicleframework.content.models.triples import Angles, Point
from vehicleframework.content.models.written_animations import WrittenAnimation, read_animations
from vehicleframework.content.parsing.document import Items, Section, place_at
from vehicleframework.content.parsing.files import File
from vehicleframework.content.parsing.template import EMPTY, Reading, Template, validated
from vehicleframework.content.parsing.values import Flag, Id, between, read_id, read_with
from vehicleframework.content.parsing.yaml_file import read_yaml
from vehicleframework.geometry.types import UPRIGHT, Vector

MAX_BOXES = 256

_BLOCK = re.compile(r"([a-z0-9_]+:)?[a-z0-9_]+(\[[a-z0-9_=,]+\])?")


def _read_block(value: object) -> str:
    if not _BLOCK.fullmatch(block := read_id(value)):
        raise ValueError(f"must be a block like green_concrete or oak_log[axis=z], not {quoted(value)}")
    return block


class _Wheel(Template):
    radius: Annotated[float, between(0.01, shapes.MAX_REACH)]
    steer: Annotated[float, between(0, 90)] = 0


class WrittenBone(Template):
    at: Point
    parent: Id | None = None
    rotation: Angles = (0, 0, 0)
    wheel: _Wheel | None = None


def _spelt_out(bone: object) -> object:
    return Section([("at", bone)], bone.place) if isinstance(bone, Items) else bone


class _Span(Template):
    from_: Point
    to: Point

    @field_validator("to")
    @classmethod
    def _check_has_volume(cls, to: Vector, info: ValidationInfo) -> Vector:
        if "from_" in info.data and any(np.equal(to, info.data["from_"])):
            raise ValueError('must differ from "from" in x, y and z, or the box is flat')
        return to


class _Box(_Span):
    block: Annotated[str, read_with(_read_block)]
    bone: Id | None = None
    rotation: Angles = (0, 0, 0)
    mirror: Flag = False

    def placed(self, default_bone: str) -> Iterator[BlockBox]:
        size = np.abs(np.subtract(self.to, self.from_))
        for side in (1, -1) if self.mirror else (1,):
            centre = np.add(self.from_, self.to) / 2 * (side, 1, 1)
            turn = shapes.turn_about("xyz", shapes.as_vector(np.multiply(self.rotation, (1, side, side))))
            corner = shapes.as_vector(centre - turn.rotate(size / 2))
            bone = self.bone or default_bone
            yield BlockBox(bone, self.block, corner, shapes.as_vector(size), shapes.as_rotation(turn))


class ModelFile(Template):
    bones: Mapping[Id, Annotated[WrittenBone, BeforeValidator(_spelt_out)]] = EMPTY
    boxes: tuple[_Box, ...]
    body: _Span | None = None
    animations: Mapping[Id, WrittenAnimation] = EMPTY

    @field_validator("boxes")
    @classmethod
    def _check_count(cls, boxes: tuple[_Box, ...]) -> tuple[_Box, ...]:
        count = sum(2 if box.mirror else 1 for box in boxes)
        if not 1 <= count <= MAX_BOXES:
            raise ValueError(f"must hold 1 to {MAX_BOXES} boxes, counting mirrored ones twice, not {count}")
        return boxes


def read_block_boxes(file: File, report: Report) -> Model | None:
    errors = report.errors_met
    source = read_yaml(file, report)
    written = None if source is None else validated(ModelFile.model_validate, source, Reading(report))
    if source is None or written is None:
        return None
    bones = _bones(written, source, report)
    for index, box in enumerate(written.boxes):
        if box.bone and box.bone not in bones:
            message = f"no bone {quoted(box.bone)} under bones; {suggestion(box.bone, bones, 'add it there')}"
            report.error(place_at(source, "boxes", index, "bone"), message)
    animations = read_animations(written.animations, bones, source, report)
    if report.errors_met > errors:
        return None
    boxes = tuple(placed for box in written.boxes for placed in box.placed(next(iter(bones))))
    body = (
        [np.array([written.body.from_, written.body.to])] if written.body else map(shapes.corners_of, boxes)
    )
    wheels = {
        name: Wheel(bone.wheel.radius, bone.wheel.steer) for name, bone in written.bones.items() if bone.wheel
    }
    return Model(bones, boxes, *shapes.bounds(body), animations, wheels=wheels)


def _bones(written: ModelFile, source: Section, report: Report) -> dict[str, Bone]:
    """The first bone is the root, and the parent of each that names none."""
    bones: dict[str, Bone] = {}
    for name, bone in written.bones.items():
        if bone.parent and bone.parent not in bones:
            advice = suggestion(bone.parent, bones, "list each parent before its children")
            message = f"no bone {quoted(bone.parent)} above this one; {advice}"
            report.error(place_at(source, "bones", name, "parent"), message)
        if bone.wheel and not bones:
            message = "the first bone is the body, which cannot be a wheel; list the wheel after it"
            report.error(place_at(source, "bones", name, "wheel"), message)
        parent = bones.get(bone.parent or next(iter(bones), ""))
        turn = Quaternion(parent.rotation if parent else UPRIGHT) * shapes.turn_about("xyz", bone.rotation)
        bones[name] = Bone(
            name, parent.name if parent else None, bone.at, shapes.as_rotation(turn), bone.rotation
        )
    return bones or {"body": Bone("body", None, (0.0, 0.0, 0.0))}
