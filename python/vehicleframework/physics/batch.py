"""The rows of several motion models side by side, so that what they share is done once for all."""

from collections.abc import Callable, Sequence
from itertools import accumulate, chain, pairwise
from typing import Generic, TypeVar

import numpy as np

from vehicleframework.geometry.types import Bools
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.finite import require_finite
from vehicleframework.physics.table import Table

Shared = TypeVar("Shared", bound=Bodies, covariant=True)


class Batch(Generic[Shared]):
    """A tick's work on a copy. `after` and `models` are views of the same rows."""

    def __init__(self, shared: type[Shared], tables: Sequence[Shared]) -> None:
        ends = list(accumulate(map(len, tables), initial=0))
        self._spans = [slice(start, stop) for start, stop in pairwise(ends)]
        self._all = Table(data := np.zeros((max(table.width for table in tables), ends[-1])))
        self.tables = tables
        self.models = [
            type(table)(data[: table.width, span], table.resolved)
            for table, span in zip(tables, self._spans, strict=True)
        ]
        for table, rows in zip(tables, self.models, strict=True):
            rows.data[:] = table.data
        self.after = shared(data[: shared.width], list(chain.from_iterable(rows.resolved for rows in tables)))
        self.before = shared(self.after.data.copy(), self.after.resolved)
        self.settled: Bools = np.zeros(ends[-1], np.bool_)
        """At exact rest on known ground, with nothing about to move them."""

    def wants_to_move(self) -> Bools:
        return np.concatenate([rows.wants_to_move() for rows in self.models])

    def require_finite(self) -> None:
        require_finite(self._all)

    def undo(self, chosen: Bools) -> None:
        for table, rows, span in zip(self.tables, self.models, self._spans, strict=True):
            np.copyto(rows.data, table.data, where=chosen[span])

    def keep(self) -> None:
        """Writes the outcome into the tables."""
        for table, rows in zip(self.tables, self.models, strict=True):
            table.data[:] = rows.data


def attempt(
    shared: type[Shared],
    tables: Sequence[Shared],
    step: Callable[[Batch[Shared]], None],
    failed: dict[int, Exception],
) -> list[Batch[Shared]]:
    """A batch that fails is halved until the rows at fault stand alone."""
    if not tables:
        return []
    try:
        step(batch := Batch(shared, tables))
    except Exception as error:
        if len(tables) == 1 and len(rows := tables[0]) == 1:
            failed[int(rows.handle.item())] = error
            return []
    else:
        return [batch]
    parts = tables if len(tables) > 1 else tables[0].halves()
    return [batch for part in parts for batch in attempt(shared, [part], step, failed)]
