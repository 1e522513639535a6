"""The terrain and creatures that gunners and shots need. They ask again for as long as they do."""

from collections.abc import Callable
from functools import partial

import numpy as np

from vehicleframework.game.clock import Clock
from vehicleframework.game.survey import Survey
from vehicleframework.geometry.types import Ints
from vehicleframework.terrain.directory import Recent
from vehicleframework.terrain.keys import section_key

LEASE_TICKS = 10
"""A section is watched for at least this long after it was last asked for, and at most twice as long."""
_REFRESH_TICKS = LEASE_TICKS + 1
"""Leases taken on every such tick are read afresh. That comes round to a standing one every 5.5 s."""


class Leases:
    """Many ask for the same section, and the survey hears of it only when its lease is half over."""

    def __init__(self, survey: Survey, clock: Clock, new_handle: Callable[[], int]) -> None:
        self._survey = survey
        self._clock = clock
        self._new_handle = new_handle
        self._worlds: dict[int, str] = {}
        self._half_over = Recent()
        """When each section's lease is. One that has lost its place is leased again."""

    def name_world(self, number: int, world: str) -> None:
        """Before any of its sections is asked for."""
        self._worlds[number] = world

    def renew(self, sections: Ints) -> None:
        """`sections` is `[4, n]`: a world's id, then x, y and z."""
        if not sections.size:
            return
        keys, now = section_key(*sections), self._clock.now
        half_over, missed = self._half_over.recall(keys)
        due = (missed | (half_over <= now)).nonzero()[0]
        self._half_over.note(keys[due], np.full(len(due), now + LEASE_TICKS))
        worlds, keys = sections[0][due], section_key(0, *sections[1:].take(due, axis=1))
        for number in set(worlds.tolist()):
            if self._survey.has_world(world := self._worlds[number]):
                handle = self._new_handle()
                self._survey.cover_keys(handle, world, keys[worlds == number], creatures=True)
                if now % _REFRESH_TICKS == 0:
                    self._survey.refresh(handle)
                self._clock.after(2 * LEASE_TICKS, partial(self._survey.uncover, handle))
