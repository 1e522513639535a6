"""Covers a mesh with a few cuboids."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from vehicleframework.content.models.blockbench.cuboids import Cuboid
from vehicleframework.content.models.blockbench.outline import Solid
from vehicleframework.content.models.blockbench.project import Face
from vehicleframework.geometry.types import Floats

_FACES_TRIED = 8


def cuboids_of(mesh: Solid) -> list[tuple[Cuboid, list[Face]]]:
    """One for each connected piece, with that piece's faces."""
    places = dict(zip(mesh.element.vertices, mesh.points, strict=True))
    faces = [face for face in mesh.element.faces.values() if len(places.keys() & face.vertices) >= 3]
    return [
        (
            _tightest(
                [np.array([places[v] for v in face.vertices if v in places]) for face in piece], mesh.axes
            ),
            piece,
        )
        for piece in _connected(faces)
    ]


def _connected(faces: Sequence[Face]) -> list[list[Face]]:
    touching = defaultdict(list)
    for number, face in enumerate(faces):
        for vertex in face.vertices:
            touching[vertex].append(number)
    pieces, seen = [], set()
    for first in range(len(faces)):
        piece, found = [], [first]
        while found:
            if (number := found.pop()) not in seen:
                seen.add(number)
                piece.append(faces[number])
                found += [other for vertex in faces[number].vertices for other in touching.pop(vertex, ())]
        if piece:
            pieces.append(piece)
    return pieces


def _tightest(faces: Sequence[Floats], own_axes: Floats) -> Cuboid:
    """Along the mesh's own axes, or along an edge of one of its largest faces."""
    corners = np.array([face[:3] for face in faces])
    edges = np.roll(corners, 1, axis=1) - corners
    normals = np.cross(edges[:, 0], edges[:, 1])
    sizes = np.linalg.norm(normals, axis=1)
    largest = [number for number in np.argsort(-sizes)[:_FACES_TRIED] if sizes[number] > 1e-8]
    along = edges[largest].reshape(-1, 3)
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    across = (normals[largest] / sizes[largest, None]).repeat(3, axis=0)
    candidates = np.array([own_axes, *np.stack((along, across, np.cross(along, across)), axis=2)])
    points = np.concatenate(faces)
    x, y, z = np.ptp(points @ candidates, axis=1).T
    return Cuboid.around(points, candidates[np.argmin((x * y + y * z + z * x).round(6))])
