"""What really went on while the benchmark was timed, so that a quick run cannot be an idle one."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from vehicleframework.game.vehicle import Vehicle
from vehicleframework.hosts.bench.session import Session

MOVING_MS = 0.5


@dataclass(frozen=True, slots=True)
class Workload:
    """A fractional figure is the mean over the ticks."""

    moving: int
    """Vehicles that are faster than a stroll, in the median tick."""
    fewest_moving: int
    steered: int
    """Vehicles whose heading changed."""
    alive: int
    parked: int
    riders: int
    turrets_turned: int
    projectiles: int
    """In flight, in the median tick."""
    shots_fired: int
    sections_in: float
    sections_out: float
    block_changes: float
    saves: float
    huds: float
    """Action bars and sidebars sent."""
    poses: float
    frame_in_kb: float
    frame_out_kb: float
    speeds_kmh: dict[str, float]
    entities: dict[str, int]
    """By type: its displays, the one that they ride, and its hitboxes. Each rider adds one."""


class Tally:
    def __init__(self, session: Session, ticks: int) -> None:
        self._session = session
        self._moving, self._projectiles = np.full((2, ticks), 0)
        self._bytes = np.zeros(2)
        self._speeds_ms = np.zeros(len(session.plan.routes))
        self._attitude = session.server.attitude.copy()
        self._hinges = {vehicle.uuid: dict(vehicle.hinges) for vehicle in self._fleet()}
        self._fired = self._shots_fired()
        session.server.counts.clear()

    def note(self, tick: int) -> None:
        east, _, south = self._session.server.velocity
        self._speeds_ms += (speeds := np.hypot(east, south))
        self._moving[tick] = (speeds > MOVING_MS).sum()
        self._projectiles[tick] = len(self._session.engine.game.shots)
        self._bytes += self._session.frame_bytes

    def workload(self) -> Workload:
        session, ticks, fleet = self._session, len(self._moving), self._fleet()
        server, game = session.server, session.engine.game
        each_tick = Counter({name: count / ticks for name, count in server.counts.items()})
        types = np.array([record.type_id for record in session.muster.records])
        looks = {record.type_id: server.shown.get(record.uuid) for record in session.muster.records}
        return Workload(
            moving=int(np.median(self._moving)),
            fewest_moving=int(self._moving.min()),
            steered=int((np.abs(server.attitude[2] - self._attitude[2]) > 1e-4).sum()),
            alive=sum(not (vehicle.fate or vehicle.faulty) for vehicle in fleet),
            parked=sum(not game.fleet.is_awake(vehicle) for vehicle in game.fleet),
            riders=len(game.rides),
            turrets_turned=sum(vehicle.hinges != self._hinges[vehicle.uuid] for vehicle in fleet),
            projectiles=int(np.median(self._projectiles)),
            shots_fired=self._shots_fired() - self._fired,
            sections_in=each_tick["sections in"],
            sections_out=each_tick["sections out"],
            block_changes=each_tick["blocks"],
            saves=each_tick["Keep"],
            huds=each_tick["ActionBar"] + each_tick["Hud"],
            poses=each_tick["poses"],
            frame_in_kb=self._bytes[0] / ticks / 1024,
            frame_out_kb=self._bytes[1] / ticks / 1024,
            speeds_kmh={id: self._speeds_ms[types == id].mean() / ticks * 3.6 for id in looks},
            entities={id: len(look.blocks) + 1 + len(look.hitboxes) for id, look in looks.items() if look},
        )

    def _fleet(self) -> list[Vehicle]:
        fleet = self._session.engine.game.fleet
        return [vehicle for record in self._session.muster.records if (vehicle := fleet.get(record.uuid))]

    def _shots_fired(self) -> int:
        return sum(breech.fired for vehicle in self._fleet() for breech in vehicle.breeches.values())
