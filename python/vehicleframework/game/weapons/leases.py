"""The terrain and creatures that gunners and shots need. They ask again for as long as they do."""

from collections import defaultdict
from collections.abc import Callable

from vehicleframework.game.clock import Clock
from vehicleframework.game.survey import Survey
from vehicleframework.geometry.types import Cell, Ints
from vehicleframework.terrain.sections import section_key

LEASE_TICKS = 10
"""A section is watched for at least this long after it was last asked for, and at most twice as long."""


class Leases:
    """Many ask for the same section, and the survey hears only of the first."""

    def __init__(self, survey: Survey, clock: Clock, new_handle: Callable[[], int]) -> None:
        self._survey = survey
        self._clock = clock
        self._new_handle = new_handle
        self._worlds: dict[int, str] = {}
        self._asked_at: dict[int, int] = {}
        """By the section's key."""
        self._batches: defaultdict[int, dict[str, tuple[int, dict[int, Cell]]]] = defaultdict(dict)
        """By the turn at which they are reviewed, and by world: a handle, and the sections that it covers."""

    def __bool__(self) -> bool:
        return bool(self._asked_at)

    def name_world(self, number: int, world: str) -> None:
        """Before any of its sections is asked for."""
        self._worlds[number] = world

    def renew(self, sections: Ints) -> None:
        """Call on every tick while there are any. `sections` is `[4, n]`: a world's id, then x, y and z."""
        now, asked_at = self._clock.now, self._asked_at
        places = dict(zip(section_key(*sections).tolist(), range(sections.shape[1]), strict=True))
        new = list(set(places).difference(asked_at))
        asked_at.update(dict.fromkeys(places, now))
        batches = self._batches[now % LEASE_TICKS]
        for _, cells in batches.values():
            for key in [key for key in cells if asked_at[key] + LEASE_TICKS <= now]:
                del cells[key], asked_at[key]
        for key, (number, x, y, z) in zip(
            new, sections.T[[places[key] for key in new]].tolist(), strict=True
        ):
            if (world := self._worlds[number]) not in batches:
                batches[world] = self._new_handle(), {}
            batches[world][1][key] = x, y, z
        for world, (handle, cells) in list(batches.items()):
            if cells and self._survey.has_world(world):
                self._survey.cover(handle, world, cells.values(), creatures=True)
            elif not cells:
                self._survey.uncover(handle)
                del batches[world]
