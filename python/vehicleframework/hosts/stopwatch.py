"""How long the core's latest ticks took, and how quickly they followed each other."""

import statistics
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from vehicleframework.game.stats import CoreTimed, TimeCore
from vehicleframework.storage.requests import Found, Search
from vehicleframework.storage.store import BaseStore

KEPT_TICKS = 200


class Stopwatch:
    def __init__(self) -> None:
        self._ticks: deque[tuple[float, float]] = deque(maxlen=KEPT_TICKS)

    @contextmanager
    def timing(self) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self._ticks.append((began, time.perf_counter()))

    def answer(self, request: TimeCore, store: BaseStore) -> CoreTimed:
        ticks, found = self._ticks.copy() or [(0.0, 0.0)], store.run(Search(()))
        times_ms, seconds = [1000 * (end - began) for began, end in ticks], ticks[-1][0] - ticks[0][0]
        return CoreTimed(
            request.shim,
            statistics.median(times_ms),
            max(times_ms),
            ticks_a_second=(len(ticks) - 1) / seconds if seconds else 0.0,
            stored=len(found.records) if isinstance(found, Found) else None,
        )
