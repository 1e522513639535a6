"""Chooses the block boxes that stand for a project's cubes and meshes."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from pyquaternion import Quaternion

from vehicleframework.content.model import BlockBox
from vehicleframework.content.models.blockbench.cuboids import Cuboid
from vehicleframework.content.models.blockbench.meshes import cuboids_of
from vehicleframework.content.models.blockbench.outline import Solid
from vehicleframework.content.models.blockbench.textures import Textures
from vehicleframework.content.models.shapes import as_rotation, as_vector

BOX_BUDGET = 96
"""Each box is an entity, which is sent anew whenever its vehicle turns."""
THINNEST = 1 / 64


class _Piece(NamedTuple):
    bone: str | None
    block: str
    cuboid: Cuboid


def boxes_of(solids: Iterable[tuple[str | None, Solid]], textures: Textures) -> tuple[BlockBox, ...]:
    """Takes each solid with its bone. Gives the boxes that add most to the look, the weightiest first."""
    pieces = [
        piece
        for bone, solid in solids
        if solid.element.visibility
        for piece in _pieces(bone, solid, textures)
    ]
    kept: list[_Piece] = []
    for piece in _by_weight(pieces):
        if len(kept) == BOX_BUDGET:
            break
        if not any(_hides(other, piece) for other in kept):
            kept.append(piece)
    return tuple(map(_box, kept))


def _pieces(bone: str | None, solid: Solid, textures: Textures) -> Iterator[_Piece]:
    element = solid.element
    if element.type == "mesh":
        parts = cuboids_of(solid)
    else:
        parts = [(Cuboid.around(solid.points, solid.axes), list(element.faces.values()))]
    for cuboid, faces in parts:
        if cuboid.area > 0 and (block := textures.block_for(faces)):
            yield _Piece(bone, block, cuboid)


def _by_weight(pieces: list[_Piece]) -> list[_Piece]:
    """By surface, which counts for less the more a bone has already, so that small moving parts survive."""
    earlier: Counter[str | None] = Counter()
    weighed = []
    for piece in sorted(pieces, key=lambda piece: -piece.cuboid.area):
        earlier[piece.bone] += 1
        weighed.append((piece.cuboid.area / math.sqrt(earlier[piece.bone]), piece))
    return [piece for _, piece in sorted(weighed, key=lambda pair: -pair[0])]


def _hides(outer: _Piece, inner: _Piece) -> bool:
    return outer.bone == inner.bone and "glass" not in outer.block and outer.cuboid.holds(inner.cuboid)


def _box(piece: _Piece) -> BlockBox:
    centre, axes, size = piece.cuboid.centre, piece.cuboid.axes, np.maximum(piece.cuboid.size, THINNEST)
    corner, rotation = centre - axes @ size / 2, Quaternion(matrix=axes, atol=1e-5)
    return BlockBox(piece.bone, piece.block, as_vector(corner), as_vector(size), as_rotation(rotation))
