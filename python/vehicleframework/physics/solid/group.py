"""Where the rows of one motion model are kept between ticks."""

from collections.abc import Iterator

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import Gauges


class Group:
    """The rows of one motion model, kept side by side."""

    def __init__(self, model: type[Bodies]) -> None:
        self.model = model
        self.resolved: list[Resolved] = []
        self._data = np.empty((model.width, 1))
        self._index: dict[int, int] = {}
        self._gauges: Floats | None = None

    def __len__(self) -> int:
        return len(self.resolved)

    def __iter__(self) -> Iterator[int]:
        return iter(self._index)

    def rows(self) -> Bodies:
        return self.model(self._data[:, : len(self)], self.resolved)

    def row(self, handle: int) -> Bodies:
        index = self._index[handle]
        return self.model(self._data[:, index : index + 1], (self.resolved[index],))

    def gauges(self, handle: int) -> Gauges:
        """Read for all rows at once, and kept until `forget_gauges`."""
        if self._gauges is None:
            rows = self.rows()
            columns = rows.position, rows.attitude, (rows.throttle, *rows.gauged())
            self._gauges = np.concatenate(columns).T.copy()
        x, y, z, w, i, j, k, throttle, speed_ms, airborne = self._gauges[self._index[handle]].tolist()
        return Gauges((x, y, z), (w, i, j, k), speed_ms, throttle, airborne > 0)

    def forget_gauges(self) -> None:
        self._gauges = None

    def append(self, handle: int, row: Bodies) -> None:
        index = self._index[handle] = len(self)
        if index == self._data.shape[1]:
            self._data = np.hstack((self._data, np.empty_like(self._data)))
        self._data[:, index] = row.data[:, 0]
        self.resolved += row.resolved
        self.forget_gauges()

    def remove(self, handle: int) -> None:
        index = self._index[int(self.rows().handle[-1])] = self._index[handle]
        self._data[:, index], self.resolved[index] = self._data[:, len(self) - 1], self.resolved[-1]
        del self._index[handle], self.resolved[-1]
        self.forget_gauges()
