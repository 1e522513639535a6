"""Walks a project's tree, and puts its groups and elements in the vehicle frame."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from pyquaternion import Quaternion

from vehicleframework.content.model import Bone
from vehicleframework.content.models import shapes
from vehicleframework.content.models.blockbench.project import (
    Element,
    Group,
    Part,
    Project,
    Reference,
    Triple,
)
from vehicleframework.geometry.types import Floats, Vector

PIXELS_PER_BLOCK = 16
HALF_TURN = np.array([-1.0, 1.0, -1.0])
"""Blockbench faces -Z, so the vehicle frame is its frame turned half way round Y."""

_PREFIXES = re.compile(r"^(?:(?:h|hi|p|b|ob|g|l|tag|ih|ir|il|seg|tl)_)+(?=.)")
_UNSEEN = re.compile(r"hitbox$|shadow$|o?b_")


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """A group, locator or element. It carries a point of the unrotated model to `turn * point + shift`."""

    uuid: str
    name: str
    parent: "Node | None"
    pivot: Floats
    degrees: Vector
    turn: Quaternion
    shift: Floats

    def child(self, part: Part, origin: Triple, axes: str = "xyz") -> "Node":
        pivot, degrees = self.carry(origin), shapes.as_vector(HALF_TURN * part.rotation)
        turn = self.turn * shapes.turn_about(axes, degrees)
        shift = pivot - turn.rotation_matrix @ _in_blocks(origin)
        return Node(part.uuid, part.name.strip().lower(), self, pivot, degrees, turn, shift)

    def carry(self, pixels: ArrayLike) -> Floats:
        points: Floats = _in_blocks(pixels) @ self.turn.rotation_matrix.T + self.shift
        return points

    def lineage(self) -> Iterator[str]:
        node: Node | None = self
        while node:
            yield node.name
            node = node.parent

    def bone(self, names: Mapping["Node", str]) -> Bone:
        parent = names.get(self.parent) if self.parent else None
        rotation = shapes.as_rotation(self.turn)
        return Bone(names[self], parent, shapes.as_vector(self.pivot), rotation, self.degrees)


@dataclass(frozen=True, slots=True, eq=False)
class Solid:
    """A cube with its corners, or a mesh with its vertices in their order."""

    element: Element
    parent: Node
    points: Floats
    axes: Floats
    """`[3, 3]`: its own x, y and z, as columns."""


def _in_blocks(pixels: ArrayLike) -> Floats:
    blocks: Floats = HALF_TURN * np.asarray(pixels, dtype=np.float64) / PIXELS_PER_BLOCK
    return blocks


class Outline:
    """`nodes` are those that become bones, each after its parent."""

    def __init__(self, project: Project) -> None:
        self._elements = {element.uuid: element for element in project.elements}
        self._groups = {group.uuid: group for group in project.groups}
        self.nodes: list[Node] = []
        self.hitbox: list[Solid] = []
        self.visible: list[Solid] = []
        self._walk(project.outliner, Node("", "", None, np.zeros(3), (0, 0, 0), Quaternion(), np.zeros(3)))

    def names(self) -> dict[Node, str]:
        """Where names clash, a seat keeps its name, or else the first does. The others are numbered."""
        names = dict.fromkeys(self.nodes, "")
        taken: set[str] = set()
        uses: dict[str, int] = {}
        for node in sorted(self.nodes, key=lambda node: not node.name.startswith("p_")):
            name = plain = _PREFIXES.sub("", node.name)
            while name in taken:
                uses[plain] = uses.get(plain, 1) + 1
                name = f"{plain}#{uses[plain]}"
            taken.add(name)
            names[node] = name
        return names

    def _walk(self, children: list[Group], parent: Node) -> None:
        for child in children:
            if not isinstance(child, Reference):
                group = self._groups.get(child.uuid, child)
                if group.export:
                    self.nodes.append(parent.child(group, group.origin))
                    self._walk(child.children, self.nodes[-1])
            elif (element := self._elements.pop(child.uuid, None)) and element.export:
                self._add(element, parent)

    def _add(self, element: Element, parent: Node) -> None:
        if element.type in ("locator", "null_object"):
            self.nodes.append(parent.child(element, element.position or element.from_))
            return
        if element.type == "cube":
            own = parent.child(element, element.origin)
            pixels = shapes.corners(
                np.subtract(element.from_, element.inflate), np.add(element.to, element.inflate)
            )
        elif element.type == "mesh" and element.vertices:
            own = parent.child(element, element.origin, "zyx")
            pixels = np.add(list(element.vertices.values()), element.origin)
        else:
            return
        solid = Solid(element, parent, own.carry(pixels), own.turn.rotation_matrix)
        if "hitbox" in parent.lineage():
            self.hitbox.append(solid)
        elif not any(map(_UNSEEN.match, parent.lineage())):
            self.visible.append(solid)
