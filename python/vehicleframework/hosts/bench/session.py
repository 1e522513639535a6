"""The real engine and store under the benchmark's load, from an encoded frame in to an encoded frame out."""

import math
import time
from collections.abc import Callable
from typing import TextIO

import numpy as np

from vehicleframework.engine import Engine, Outcome
from vehicleframework.game.clock import SECOND
from vehicleframework.game.drawing import DRAWN_PER_TICK
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.bench.crews import Crews
from vehicleframework.hosts.bench.fleet import Muster, car_park, showroom, tracks
from vehicleframework.hosts.bench.landscape import Landscape
from vehicleframework.hosts.bench.routes import Plan
from vehicleframework.hosts.bench.server import Server
from vehicleframework.protocol import frames
from vehicleframework.protocol.frames import Frame
from vehicleframework.storage.records import VehicleRecord
from vehicleframework.storage.requests import Commit
from vehicleframework.track import edits

SEED = 9
BLOCK_CHANGES = 50 / 1000
"""For each vehicle and tick."""
BOARDING_TICKS = 4 * SECOND
RUN_UP_TICKS = 4 * SECOND
REFILL_TICKS = 3
"""Gunners make up for the missing projectiles over this long."""


class Session:
    def __init__(self, backstage: Backstage, vehicles: int, recording: TextIO | None = None) -> None:
        self.plan = Plan(vehicles, SEED)
        self.landscape = Landscape(self.plan)
        self.muster = Muster(backstage.catalog, self.plan.routes, self.landscape)
        self.server = Server(self.muster, self.landscape, SEED)
        self.engine = Engine(backstage.catalog, SEED)
        self.frame_bytes = (0, 0)
        """Of the last tick, in and out."""
        self.store_seconds = 0.0
        self._crews = Crews(self.plan.routes, self.muster.crew)
        self._backstage, self._recording, self._ticks = backstage, recording, 0
        self._output = self.engine.start()
        self._projectiles = float(vehicles)
        if recording:
            shows = Frame(1, 0, 0, list(showroom(backstage.catalog)))
            print(frames.encode(Frame(1, 0, 0, [])), frames.encode(shows), file=recording)

    def park(self, count: int) -> None:
        records, attendants = car_park(count, self.landscape)
        self._store(records)
        self.server.join(attendants)
        self._until(lambda: len(self.server.shown) == count and not self.engine.game.fleet.motion, count)

    def set_off(self) -> None:
        """Ends with every vehicle under way. The crews board in turn, so their timers are out of step."""
        records, crew, shown = self.muster.records, self.muster.crew, len(self.server.shown)
        for track in tracks(self.plan.routes):
            self.engine.game.network.apply(edits.lay(track))
        self._store(records)
        self.server.join({member.player: records[member.vehicle].position for member in crew})
        self._until(lambda: len(self.server.shown) == shown + len(records), len(records))
        for turn in range(min(BOARDING_TICKS, len(crew))):
            for index in range(turn, len(crew), BOARDING_TICKS):
                self.server.seat(index)
            self.play(shooting=False)
        for _ in range(RUN_UP_TICKS):
            self.play()

    def play(self, *, shooting: bool = True) -> float:
        """One tick under load. Returns the processor seconds that the core took for it."""
        server, vehicles = self.server, len(self.plan.routes)
        server.events += self._crews.act(
            self._ticks, server.seated, server.position, server.velocity, server.attitude
        )
        if shooting:
            missing = vehicles - len(self.engine.game.shots)
            self._projectiles = np.clip(self._projectiles + missing / SECOND, vehicles, 1.5 * vehicles + 2)
            shots = math.ceil((self._projectiles - len(self.engine.game.shots)) / REFILL_TICKS)
            server.events += self._crews.shoot(min(max(shots, 0), vehicles // 15 + 1), server.seated)
        changes = vehicles * BLOCK_CHANGES
        server.change_blocks(int(changes * (self._ticks + 1)) - int(changes * self._ticks))
        return self._tick()

    def _tick(self) -> float:
        self._ticks += 1
        began = time.thread_time()
        outcomes: list[Outcome] = [self._backstage.run(request) for request in self._output.requests]
        self.store_seconds += time.thread_time() - began
        received = frames.encode(Frame(1, self._ticks, self._ticks, self.server.events))
        self.server.events = []

        began = time.thread_time()
        output = self._output = self.engine.tick([*outcomes, *frames.decode(received).records])
        sent = frames.encode(Frame(1, self._ticks + 1, self._ticks, output.orders, output.poses))
        seconds = time.thread_time() - began

        self.frame_bytes = len(received), len(sent)
        if self._recording:
            print(received, sent, file=self._recording)
        for order in output.orders:
            self.server.carry_out(order)
        self.server.move(output.poses)
        return seconds

    def _store(self, records: list[VehicleRecord]) -> None:
        if records:
            self._backstage.run(Commit({record.uuid: record for record in records}))

    def _until(self, done: Callable[[], bool], vehicles: int) -> None:
        for _ in range(10 * SECOND + 4 * vehicles // DRAWN_PER_TICK):
            if done():
                return
            self._tick()
        raise TimeoutError("the benchmark's vehicles were not all drawn")
