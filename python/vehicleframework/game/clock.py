"""Game time, and what is due in it."""

from collections import defaultdict
from collections.abc import Callable

SECOND = 20
QUICK_TICKS = 4
CROWD = 64
"""A tick is crowded when it has this many more tasks than another."""

Task = Callable[[], None]


class Clock:
    def __init__(self) -> None:
        self.now = 0
        self._due: defaultdict[int, list[Task]] = defaultdict(list)

    def after(self, ticks: int, task: Task) -> None:
        self._due[self.now + max(1, ticks)].append(task)

    def next_beat(self, period: int) -> int:
        """The delay until what recurs so often should begin, which is at most one period.

        A few quick rules keep one beat, and so share the tables that they read. Crowds are spread out.
        """
        delay = period - self.now % period if period <= QUICK_TICKS else period
        if (usual := len(self._due.get(self.now + delay, ()))) < CROWD:
            return delay
        fewest, other = min((len(self._due.get(self.now + each, ())), each) for each in range(1, period + 1))
        return other if usual - fewest >= CROWD else delay

    def advance(self) -> list[Task]:
        """Begins the next tick, and returns its tasks."""
        self.now += 1
        return self._due.pop(self.now, [])
