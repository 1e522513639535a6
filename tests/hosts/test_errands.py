import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from vehicleframework.hosts.errands import Errands


@pytest.fixture
def worker():
    with ThreadPoolExecutor(max_workers=1) as worker:
        yield worker


def slowly(request):
    time.sleep(0.01)
    return request.upper()


def test_a_tick_that_comes_early_waits_for_what_the_last_one_asked(worker):
    errands = Errands(worker, slowly, least_tick_s=60)
    ticks = [["load", "save"], ["search"], [], []]
    assert list(map(errands.exchange, ticks)) == [[], ["LOAD", "SAVE"], ["SEARCH"], []]


def test_a_request_that_hangs_stops_no_tick(worker):
    disk = Event()
    errands = Errands(worker, lambda request: disk.wait(60) and request.upper(), least_tick_s=0.001)
    meanwhile = list(map(errands.exchange, [["load"], ["save"], []]))
    disk.set()
    worker.shutdown()
    assert (meanwhile, errands.exchange([])) == ([[], [], []], ["LOAD", "SAVE"])
