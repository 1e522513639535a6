"""The benchmark. It counts processor time, so that other work on the machine does not enter into it."""

import runpy
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import TextIO

import numpy as np

from vehicleframework.content.loader import load_content
from vehicleframework.content.starter import write_starter
from vehicleframework.game.clock import SECOND
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.bench.session import Session
from vehicleframework.hosts.bench.tally import Tally, Workload
from vehicleframework.hosts.collector import collect_seldom
from vehicleframework.storage.store import Store

MEGABYTE = 1 << 20


class YardstickError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Bench:
    tick_ms_p50: float
    tick_ms_p99: float
    yardstick_ms: float | None
    store_ms: float
    """For each tick. On a server, another thread does this work."""
    rss_mb: float | None
    rss_growth_mb: float | None
    """Over the second half of the run."""
    workload: Workload


def run_bench(
    vehicles: int,
    *,
    parked: int = 0,
    seconds: float = 10,
    yardstick: Path | None = None,
    recording: TextIO | None = None,
) -> Bench:
    """`recording` takes a line for each tick, with its two frames."""
    measure = _yardstick(yardstick) if yardstick else None
    with under_way(vehicles, parked, recording) as session:
        ticks, session.store_seconds, halfway = max(2, round(seconds * SECOND)), 0.0, None
        # Both take all their memory now, so that keeping the record does not count as growth.
        times, tally = np.full(ticks, np.nan), Tally(session, ticks)
        units = [measure()] if measure else []
        for tick in range(ticks):
            times[tick] = session.play() * 1000
            tally.note(tick)
            halfway = _rss_mb() if tick == ticks // 2 else halfway
            if measure and tick in (ticks // 2, ticks - 1):
                units.append(measure())
        rss, (median, worst) = _rss_mb(), np.percentile(times, (50, 99)).tolist()
        return Bench(
            median,
            worst,
            yardstick_ms=statistics.median(units) if units else None,
            store_ms=session.store_seconds * 1000 / ticks,
            rss_mb=rss,
            rss_growth_mb=rss - halfway if rss and halfway else None,
            workload=tally.workload(),
        )


@contextmanager
def under_way(vehicles: int, parked: int = 0, recording: TextIO | None = None) -> Iterator[Session]:
    with TemporaryDirectory() as scratch:
        write_starter(folder := Path(scratch))
        with closing(Store(folder)) as store:
            session = Session(Backstage(folder, load_content(folder, VOCABULARY), store), vehicles, recording)
            collect_seldom()
            session.park(parked)
            session.set_off()
            yield session


def _yardstick(script: Path) -> Callable[[], float]:
    """The script's `measure`, with this thread's processor time for its clock."""
    try:
        measure: Callable[[], float] = runpy.run_path(str(script))["measure"]
    except (KeyError, SyntaxError) as error:
        raise YardstickError("expected a Python script with measure()") from error
    measure.__globals__["time"] = SimpleNamespace(perf_counter=time.thread_time)
    return measure


def _rss_mb() -> float | None:
    """Of the whole process, so with the benchmark's own server. Only Linux tells."""
    status = Path("/proc/self/status")
    if not status.exists():
        return None
    return int(status.read_text(encoding="utf-8").split("VmRSS:")[1].split()[0]) * 1024 / MEGABYTE
