from collections import Counter
from types import SimpleNamespace

from vehicleframework.game.clock import CROWD, Clock
from vehicleframework.game.timers import Timers


class Watch(Timers):
    def __init__(self, vehicles):
        self.vehicles = {handle: SimpleNamespace(handle=handle, due=set()) for handle in range(vehicles)}
        self.failed, self.ran = [], []
        super().__init__(Clock(), self.vehicles)

    def fail(self, vehicle, error):
        self.failed.append(vehicle.handle)

    def note(self, until):
        self.ran.append(self.clock.now)
        return 1 / (until - self.clock.now) > 0

    def tick(self, ticks):
        for _ in range(ticks):
            for task in self.clock.advance():
                task()


def test_a_rule_repeats_once_until_it_says_no_and_can_then_begin_again():
    watch = Watch(1)
    for _ in range(2):
        watch.every(watch.vehicles[0], 4, watch.note, 10)
    watch.tick(20)
    watch.every(watch.vehicles[0], 4, watch.note, 10)
    watch.tick(20)
    assert watch.ran == [4, 8, 12, 24]


def test_an_error_or_leaving_memory_ends_the_repeats():
    watch = Watch(2)
    faulty, gone = watch.vehicles.values()
    watch.every(faulty, 4, watch.note, 8)
    watch.every(gone, 5, watch.note, 99)
    watch.tick(6)
    del watch.vehicles[gone.handle]
    watch.tick(20)
    assert (watch.ran, watch.failed, faulty.due) == ([4, 5, 8], [faulty.handle], set())


def test_a_fleet_that_begins_in_one_tick_is_spread_over_the_period():
    watch = Watch(1000)
    for vehicle in watch.vehicles.values():
        watch.every(vehicle, 4, watch.note, 99)
    watch.tick(8)
    assert len(watch.ran) == 2000
    assert max(Counter(watch.ran).values()) <= 250 + CROWD
