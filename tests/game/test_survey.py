import cProfile
import random

import pytest

from vehicleframework.game.clock import Clock
from vehicleframework.game.outbox import Outbox
from vehicleframework.game.survey import LINGER_TICKS, SWEEP_TICKS, Survey
from vehicleframework.protocol.creatures import UnwatchCreatures, WatchCreatures
from vehicleframework.protocol.orders import HoldChunks, ReleaseChunks, Unwatch, Watch
from vehicleframework.terrain.cache import Terrain


@pytest.mark.parametrize("users", [5, 300])
def test_the_shim_always_keeps_up_all_that_is_needed_and_soon_nothing_else(users):
    rng, outbox, clock = random.Random(users), Outbox(), Clock()
    survey, covers = Survey(Terrain(), outbox, clock), {}
    survey.add_world("world", 0, 64)
    watched, held, peopled = set(), set(), set()
    effects = {
        Watch: lambda order: watched.update(order.sections),
        Unwatch: lambda order: watched.difference_update(order.sections),
        HoldChunks: lambda order: held.update(order.chunks),
        ReleaseChunks: lambda order: held.difference_update(order.chunks),
        WatchCreatures: lambda order: peopled.update(order.chunks),
        UnwatchCreatures: lambda order: peopled.difference_update(order.chunks),
    }

    def tick():
        survey.flush()
        clock.advance()
        for order in outbox.take()[0]:
            effects[type(order)](order)
        return (
            {(x, min(y, 3), z) for cells, _, _ in covers.values() for x, y, z in cells},
            {(x, z) for cells, hold, _ in covers.values() for x, _, z in cells if hold},
            {(x, z) for cells, _, creatures in covers.values() for x, _, z in cells if creatures},
        )

    for _ in range(150):
        for handle in rng.sample(range(users), 1 + users // 20):
            x, hold, creatures = 2 * handle - users + rng.randrange(4), rng.random() < 0.5, rng.random() < 0.5
            covers[handle] = [(x, rng.randrange(6), 0), (x + 1, 0, 0)], hold, creatures
            options = {"hold": hold, "creatures": creatures, "attentive": rng.random() < 0.5}
            survey.cover(handle, "world", covers[handle][0], **options)
            if rng.random() < 0.2:
                survey.uncover(handle)
                del covers[handle]
        assert all(map(set.issubset, tick(), (watched, held, peopled)))

    for _ in range(3 * SWEEP_TICKS + LINGER_TICKS):
        needed = tick()
    assert needed == (watched, held, peopled)


def test_parked_vehicles_add_no_call_to_a_sweep():
    def calls(parked):
        survey = Survey(Terrain(), Outbox(), clock := Clock())
        survey.add_world("world", 0, 64)
        for handle in range(1, parked + 1):
            survey.cover(handle, "world", [(handle, 0, 1)], attentive=True)
        survey.flush()
        with cProfile.Profile() as profile:
            for x in range(2 * SWEEP_TICKS):
                survey.cover(0, "world", [(x, 0, 0)], hold=True)
                clock.advance()
                survey.flush()
        return sum(entry.callcount for entry in profile.getstats())

    calls(parked=1)  # Fills Python's own caches.
    assert calls(parked=500) == calls(parked=1)
