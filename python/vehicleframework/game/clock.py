"""Game time, and what is due in it."""

from collections import defaultdict
from collections.abc import Callable

SECOND = 20

Task = Callable[[], None]


class Clock:
    def __init__(self) -> None:
        self.now = 0
        self._due: defaultdict[int, list[Task]] = defaultdict(list)

    def after(self, ticks: int, task: Task) -> None:
        self._due[self.now + max(1, ticks)].append(task)

    def advance(self) -> list[Task]:
        """Begins the next tick, and returns its tasks."""
        self.now += 1
        return self._due.pop(self.now, [])
