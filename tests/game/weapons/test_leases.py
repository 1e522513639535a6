from itertools import count

import numpy as np

from vehicleframework.game.clock import Clock
from vehicleframework.game.weapons.leases import LEASE_TICKS, Leases
from vehicleframework.terrain.keys import sections_of


class Survey:
    def __init__(self):
        self.covers = {}

    def has_world(self, world):
        return world != "unloaded"

    def cover_keys(self, handle, world, keys, creatures):
        self.covers[handle] = {(world, *cell) for cell in sections_of(keys)}

    def refresh(self, handle):
        assert handle in self.covers

    def uncover(self, handle):
        del self.covers[handle]


def test_a_section_is_covered_for_one_lease_after_each_asking_and_never_for_more_than_two():
    random, survey, clock, worlds = np.random.default_rng(1), Survey(), Clock(), ("a", "b", "unloaded")
    leases, asked = Leases(survey, clock, count().__next__), {}
    for number, world in enumerate(worlds):
        leases.name_world(number, world)
    for _ in range(120):
        for task in clock.advance():
            task()
        sections = random.integers((0, -2, -2, -2), (3, 2, 2, 2), (random.integers(20), 4))
        leases.renew(sections.T)
        asked |= {(worlds[world], *cell): clock.now for world, *cell in sections.tolist() if world < 2}
        fresh, lately = (
            {section for section, tick in asked.items() if clock.now - tick <= ticks}
            for ticks in (LEASE_TICKS, 2 * LEASE_TICKS)
        )
        assert fresh <= set().union(*survey.covers.values()) <= lately
