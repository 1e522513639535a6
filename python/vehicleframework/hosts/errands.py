"""The engine's requests, run one after another beside its ticks."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future, wait

from vehicleframework.engine import Outcome
from vehicleframework.game.outbox import Request

LEAST_TICK_S = 0.025
"""Half a tick, so that a server at its usual pace never meets it."""


class Errands:
    """Rules count their patience with the disk in ticks, which come in a burst when a server catches up.

    So an early tick waits for any unanswered request, until `least_tick_s` after the last tick.
    """

    def __init__(
        self, worker: Executor, run: Callable[[Request], Outcome], least_tick_s: float = LEAST_TICK_S
    ) -> None:
        self._worker, self._run, self._least_tick_s = worker, run, least_tick_s
        self._running: deque[Future[Outcome]] = deque()
        self._earliest = 0.0

    def exchange(self, requests: Iterable[Request]) -> list[Outcome]:
        """Once a tick. Starts these, and returns how earlier ones have ended, in the order asked."""
        if self._running:
            wait([self._running[-1]], timeout=max(0.0, self._earliest - time.monotonic()))
        self._earliest = time.monotonic() + self._least_tick_s
        outcomes = []
        while self._running and self._running[0].done():
            outcomes.append(self._running.popleft().result())
        self._running.extend(self._worker.submit(self._run, request) for request in requests)
        return outcomes
