"""Turns a Blockbench project into a model: its bones at rest, and its bounds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from pyquaternion import Quaternion

from vehicleframework.content.diagnostics import Place, Report
from vehicleframework.content.model import BlockBox, Bone, Model
from vehicleframework.content.models import shapes
from vehicleframework.content.models.blockbench import (
    Element,
    Group,
    Project,
    Reference,
    Triple,
    read_project,
)
from vehicleframework.content.parsing.files import File
from vehicleframework.geometry.types import Floats, Vector

PIXELS_PER_BLOCK = 16

_HALF_TURN = np.array([-1.0, 1.0, -1.0])
"""Blockbench faces -Z, so the vehicle frame is its frame turned half way round Y."""
_PREFIXES = re.compile(r"^(?:(?:h|hi|p|b|ob|g|l|tag|ih|ir|il|seg|tl)_)+(?=.)")
_UNSEEN = re.compile(r"hitbox$|shadow$|o?b_")
_LAYERS = (("gray_concrete", 0.0, 0.15), ("light_gray_concrete", 0.15, 0.5), ("glass", 0.5, 1.0))


@dataclass(frozen=True, slots=True, eq=False)
class _Joint:
    """A group or locator. It carries a point of the unrotated model to `turn * point + shift`."""

    name: str
    parent: "_Joint | None"
    pivot: Floats
    turn: Quaternion
    shift: Floats

    def child(self, name: str, origin: Triple, degrees: Triple, axes: str = "xyz") -> "_Joint":
        pivot = self.carry(origin)
        turn = self.turn * shapes.turn_about(axes, shapes.as_vector(_HALF_TURN * degrees))
        return _Joint(name.strip().lower(), self, pivot, turn, pivot - turn.rotate(_in_blocks(origin)))

    def carry(self, pixels: ArrayLike) -> Floats:
        points: Floats = _in_blocks(pixels) @ self.turn.rotation_matrix.T + self.shift
        return points

    def lineage(self) -> Iterator[str]:
        joint: _Joint | None = self
        while joint:
            yield joint.name
            joint = joint.parent


def _in_blocks(pixels: ArrayLike) -> Floats:
    blocks: Floats = _HALF_TURN * np.asarray(pixels, dtype=np.float64) / PIXELS_PER_BLOCK
    return blocks


class _Skeleton:
    """The joints of a project, and the points of its solids."""

    def __init__(self, project: Project) -> None:
        self._elements = {element.uuid: element for element in project.elements}
        self._groups = {group.uuid: group for group in project.groups}
        self.joints: list[_Joint] = []
        self.hitbox: list[Floats] = []
        self.visible: list[Floats] = []
        self._walk(project.outliner, _Joint("", None, np.zeros(3), Quaternion(), np.zeros(3)))

    def _walk(self, children: list[Group], parent: _Joint) -> None:
        for child in children:
            if not isinstance(child, Reference):
                group = self._groups.get(child.uuid, child)
                if group.export:
                    self.joints.append(parent.child(group.name, group.origin, group.rotation))
                    self._walk(child.children, self.joints[-1])
            elif (element := self._elements.pop(child.uuid, None)) and element.export:
                self._add(element, parent)

    def _add(self, element: Element, parent: _Joint) -> None:
        if element.type in ("locator", "null_object"):
            self.joints.append(
                parent.child(element.name, element.position or element.from_, element.rotation)
            )
            return
        if element.type == "cube":
            outline = shapes.corners(
                np.subtract(element.from_, element.inflate), np.add(element.to, element.inflate)
            )
            points = parent.child("", element.origin, element.rotation).carry(outline)
        elif element.type == "mesh" and element.vertices:
            outline = np.add(list(element.vertices.values()), element.origin)
            points = parent.child("", element.origin, element.rotation, "zyx").carry(outline)
        else:
            return
        if "hitbox" in parent.lineage():
            self.hitbox.append(points)
        elif not any(map(_UNSEEN.match, parent.lineage())):
            self.visible.append(points)


def read_bbmodel(file: File, report: Report) -> Model | None:
    if not (project := read_project(file, report)):
        return None
    skeleton = _Skeleton(project)
    if not (solids := skeleton.hitbox or skeleton.visible):
        report.error(Place(file.name, key="elements"), "the model has no cube or mesh; add one")
        return None
    low, high = shapes.bounds(solids)
    extremes = np.array([low, high, *(joint.pivot for joint in skeleton.joints)])
    if np.abs(extremes).max() > shapes.MAX_REACH:
        report.error(
            Place(file.name), f"reaches beyond the limit of {shapes.MAX_REACH} blocks from its origin"
        )
        return None
    bones = _bones(skeleton.joints) or {"body": Bone("body", None, (0.0, 0.0, 0.0))}
    return Model(bones, _plain_boxes(next(iter(bones)), low, high), low, high)


def _bones(joints: list[_Joint]) -> dict[str, Bone]:
    """Where names clash, a seat keeps its name, or else the first does. The others are numbered."""
    names: dict[_Joint | None, str] = {}
    uses: dict[str, int] = {}
    for joint in sorted(joints, key=lambda joint: not joint.name.startswith("p_")):
        name = _PREFIXES.sub("", joint.name)
        uses[name] = uses.get(name, 0) + 1
        names[joint] = name if uses[name] == 1 else f"{name}#{uses[name]}"
    return {
        names[joint]: Bone(
            names[joint],
            names.get(joint.parent),
            shapes.as_vector(joint.pivot),
            shapes.as_rotation(joint.turn),
        )
        for joint in joints
    }


def _plain_boxes(bone: str, low: Vector, high: Vector) -> tuple[BlockBox, ...]:
    """Layers that fill the bounds. The top one is glass, so that riders can see out."""
    height = high[1] - low[1]
    return tuple(
        shapes.upright_box(
            bone, block, (low[0], low[1] + bottom * height, low[2]), (high[0], low[1] + top * height, high[2])
        )
        for block, bottom, top in _LAYERS
    )
