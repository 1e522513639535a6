"""The spatial index: each segment is filed under the chunk that holds its middle."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from vehicleframework.geometry.types import Ints, Vector
from vehicleframework.track.parts import Track

Chunk = tuple[str, int, int]
"""A world's name, then x and z."""


class Grid:
    def __init__(self) -> None:
        self.chunks: dict[Chunk, dict[str, Ints]] = {}
        """The segments of each track."""
        self._chunks_of: dict[str, list[Chunk]] = {}
        self._overhang = 0.0
        """The furthest that any segment reaches from its middle."""

    def add(self, track: Track) -> None:
        xs, _, zs = ((track.points[:-1] + track.points[1:]) // 32).astype(np.int64).T
        order = np.lexsort((zs, xs))
        starts = np.flatnonzero(np.diff(xs[order]) | np.diff(zs[order])) + 1
        chunks = self._chunks_of[track.id] = []
        for segments in np.split(order, starts):
            chunks.append((track.world, int(xs[segments[0]]), int(zs[segments[0]])))
            self.chunks.setdefault(chunks[-1], {})[track.id] = segments
        self._overhang = max(self._overhang, float(np.diff(track.s).max()) / 2)

    def remove(self, track_id: str) -> None:
        for chunk in self._chunks_of.pop(track_id):
            del self.chunks[chunk][track_id]
            if not self.chunks[chunk]:
                del self.chunks[chunk]

    def chunks_of(self, track_id: str) -> list[Chunk]:
        return self._chunks_of.get(track_id, [])

    def around(self, world: str, point: Vector, radius: float) -> Iterator[tuple[str, Ints]]:
        """At least every segment within the radius."""
        reach = radius + self._overhang
        xs, zs = (
            range(math.floor((at - reach) / 16), math.floor((at + reach) / 16) + 1) for at in point[::2]
        )
        for x in xs:
            for z in zs:
                found: Mapping[str, Ints] = self.chunks.get((world, x, z), {})
                yield from found.items()
