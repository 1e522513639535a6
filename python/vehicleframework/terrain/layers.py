"""The state numbers of sections, in layers one block thick. Most are all air or all stone, and are shared."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from vehicleframework.geometry.types import Ints

Item = TypeVar("Item", bound=np.generic)


class Layers:
    def __init__(self) -> None:
        self.cells = np.zeros((64, 16, 16), np.uint16)
        """By layer, z and x."""
        self._uniform: dict[int, int] = {}
        self._shared: set[int] = set()
        self._free = list(range(len(self.cells)))

    def store(self, cells: NDArray[np.uint16]) -> Ints:
        """Returns a layer for each height of a section."""
        corners = cells[:, 0, 0]
        mixed = (cells != corners[:, None, None]).any(axis=(1, 2))
        kinds = zip(corners.tolist(), mixed.tolist(), strict=True)
        layers = np.array([self._take() if own else self._all_of(state) for state, own in kinds])
        self.cells[layers] = cells
        return layers

    def write(self, layer: int, z: int, x: int, state: int) -> int:
        """Returns the layer that takes this one's place."""
        if layer in self._shared:
            shared, layer = layer, self._take()
            self.cells[layer] = self.cells[shared]
        self.cells[layer, z, x] = state
        return layer

    def release(self, layers: Ints) -> None:
        self._free += set(layers.tolist()) - self._shared

    def _all_of(self, state: int) -> int:
        if state not in self._uniform:
            self._uniform[state] = self._take()
            self._shared.add(self._uniform[state])
        return self._uniform[state]

    def _take(self) -> int:
        if not self._free:
            size, self.cells = len(self.cells), grown(self.cells)
            self._free += range(len(self.cells) - 1, size - 1, -1)
        return self._free.pop()


def grown(pool: NDArray[Item]) -> NDArray[Item]:
    """Half as long again. The new part takes no memory until it is written to."""
    larger = np.zeros((len(pool) * 3 // 2, *pool.shape[1:]), pool.dtype)
    larger[: len(pool)] = pool
    return larger
