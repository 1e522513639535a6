"""Game time, and what is due in it."""

from collections import defaultdict
from collections.abc import Callable

SECOND = 20
CROWD = 32
"""A tick is crowded when it has this many more tasks than another."""

Task = Callable[[], None]


class Clock:
    def __init__(self) -> None:
        self.now = 0
        self._due: defaultdict[int, list[Task]] = defaultdict(list)

    def after(self, ticks: int, task: Task) -> None:
        self._due[self.now + max(1, ticks)].append(task)

    def uncrowded(self, ticks: int) -> int:
        """This delay, or if its tick is crowded, the shorter one whose tick has the fewest tasks."""
        if (usual := len(self._due.get(self.now + ticks, ()))) < CROWD:
            return ticks
        fewest, delay = min(
            (len(self._due.get(self.now + delay, ())), delay) for delay in range(1, ticks + 1)
        )
        return delay if usual - fewest >= CROWD else ticks

    def advance(self) -> list[Task]:
        """Begins the next tick, and returns its tasks."""
        self.now += 1
        return self._due.pop(self.now, [])
