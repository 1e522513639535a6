"""Times `Engine.tick` with the same trains on 1 km of track and on 100 km.

Run it with `.venv/bin/python tools/train_benchmark.py`.
"""

import math
import statistics
import time
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from vehicleframework.content.loader import load_content
from vehicleframework.content.starter import write_starter
from vehicleframework.engine import Outcome, Output
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.hosts.trial.rig import proving_ground
from vehicleframework.hosts.trial.ring import lay_ring
from vehicleframework.protocol.events import Event
from vehicleframework.track.parts import Place

LENGTHS_KM = (1, 100)
TRAINS, TICKS = 5, 2000
HEADWAY = 150.0
CARS = {"locomotive": 0.0, "coal_car": 5.5, "passenger_car": 11.3}
"""With the blocks behind the locomotive."""


def start_trains(world: HeadlessWorld) -> None:
    network = world.engine.game.network
    for number in range(TRAINS):
        places = [Place("ring", 20 + number * HEADWAY - behind) for behind in CARS.values()]
        driver = world.player(f"driver{number}", network.point(places[0]))
        cars = [
            world.spawn(kind, network.point(place), -math.degrees(network.heading(place)))
            for kind, place in zip(CARS, places, strict=True)
        ]
        for ahead, behind in pairwise(cars):
            driver.click(behind, sneaking=True).click(ahead, sneaking=True)
        driver.board(cars[0]).press("W")
    world.wait(20)
    if len(world.engine.game.fleet.motion) != TRAINS * len(CARS):
        raise RuntimeError("not every car is moving")


def time_ticks(world: HeadlessWorld) -> list[float]:
    """The list that this returns gains the milliseconds of processor time that each later tick takes."""
    tick, times_ms = world.engine.tick, list[float]()

    def timed(news: Sequence[Event | Outcome]) -> Output:
        start = time.process_time()
        output = tick(news)
        times_ms.append(1000 * (time.process_time() - start))
        return output

    world.engine.tick = timed  # type: ignore[method-assign]
    return times_ms


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        write_starter(folder)
        catalog = load_content(folder, VOCABULARY)
        worlds = [stack.enter_context(proving_ground(catalog, at_sea=False)) for _ in LENGTHS_KM]
        for world, length_km in zip(worlds, LENGTHS_KM, strict=True):
            lay_ring(world, 1000 * length_km)
            start_trains(world)
        times = [time_ticks(world) for world in worlds]
        for _ in range(TICKS):  # In turns, so that a busy machine slows both alike.
            for world in worlds:
                world.tick()
    for length_km, times_ms in zip(LENGTHS_KM, times, strict=True):
        median, mean = statistics.median(times_ms), statistics.mean(times_ms)
        print(f"{length_km:>3} km: median {median:.2f} ms, mean {mean:.2f} ms")


if __name__ == "__main__":
    main()
