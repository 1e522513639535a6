"""Answers the engine as the shim of a busy server would, and cheaply enough to do so for thousands."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from vehicleframework.game.clock import SECOND
from vehicleframework.geometry.types import Cell, Floats, Vector
from vehicleframework.hosts.bench.fleet import Muster
from vehicleframework.hosts.bench.landscape import Landscape
from vehicleframework.hosts.headless.blocks import NUMBERS, STATES
from vehicleframework.hosts.headless.creatures import HEIGHT, WIDTH
from vehicleframework.hosts.headless.shim import WORLD, WORLD_LOADED
from vehicleframework.protocol import events, orders, stage
from vehicleframework.protocol.creatures import Creature, CreaturesMoved, pack_places
from vehicleframework.protocol.events import Event
from vehicleframework.protocol.frames import Poses
from vehicleframework.protocol.orders import Order
from vehicleframework.protocol.values import Place

HIPS = 0.6
"""How far above a rider's feet their seat is."""


class Server:
    """Its protection plugin forbids every hit that it is asked about, so that the fleet lasts."""

    def __init__(self, muster: Muster, landscape: Landscape, seed: int) -> None:
        self.events: list[Event] = [WORLD_LOADED, *STATES, events.Resume({}, {}, ())]
        self.counts: Counter[str] = Counter()
        self.shown: dict[str, stage.Show] = {}
        self.position = np.array([record.position for record in muster.records]).T
        self.velocity = np.zeros_like(self.position)
        self.attitude = np.array([record.state.attitude for record in muster.records]).T
        self.seated = np.zeros(len(muster.crew), np.bool_)
        self._muster, self._landscape, self._random = muster, landscape, np.random.default_rng(seed)
        self._indices = {record.uuid: index for index, record in enumerate(muster.records)}
        self._by_handle: dict[int, int] = {}
        self._vehicle = np.array([member.vehicle for member in muster.crew])
        self._offset = np.array([member.offset for member in muster.crew]).T
        self._chunks = np.zeros((2, len(muster.crew)))
        self._described = self.seated.copy()
        self._sent: set[Cell] = set()

    def join(self, players: Mapping[str, Vector]) -> None:
        self.events += (_seen(player, at) for player, at in players.items())

    def seat(self, index: int) -> None:
        member, self.seated[index] = self._muster.crew[index], True
        vehicle = self._muster.records[member.vehicle].uuid
        self.events.append(events.Mounted(member.player, vehicle, member.seat))

    def carry_out(self, order: Order) -> None:
        self.counts[type(order).__name__] += 1
        match order:
            case orders.Watch(_, sections):
                new = [section for section in sections if section not in self._sent]
                self.events += (events.SectionRead(WORLD, each, self._landscape.packed(each)) for each in new)
                self._sent.update(new)
                self.counts["sections in"] += len(new)
            case orders.Unwatch(_, sections):
                self._sent.difference_update(sections)
                self.counts["sections out"] += len(sections)
            case stage.Show():
                self.shown[order.vehicle] = order
                self.events.append(events.Shown(order.vehicle))
                if order.vehicle in self._indices:
                    self._by_handle[order.handle] = self._indices[order.vehicle]
            case stage.Hide(vehicle):
                self.shown.pop(vehicle, None)

    def move(self, poses: Poses) -> None:
        indices = np.array([self._by_handle.get(handle, -1) for handle in poses["handle"].tolist()], np.int64)
        bodies, indices, before = poses[indices >= 0], indices[indices >= 0], self.position.copy()
        self.position[:, indices], self.attitude[:, indices] = bodies["position"].T, bodies["attitude"].T
        self.velocity = (self.position - before) * SECOND
        self.counts["poses"] += len(poses)
        if self.seated.any():
            self.events += self._riders()

    def change_blocks(self, count: int) -> None:
        """In the ground beside vehicles on land, which is sure to be watched."""
        ground = self._landscape.height(self.position[0], self.position[2])
        chosen = self._random.choice(np.flatnonzero(np.abs(self.position[1] - ground) < 3), count)
        x, z = np.floor(self.position[::2, chosen] + self._random.uniform(-4, 4, (2, count)))
        cells = np.array((x, np.floor(self._landscape.height(x, z)) - 1, z), np.int64).T.tolist()
        states = self._random.choice([NUMBERS["stone"], NUMBERS["magma_block"]], count).tolist()
        self.events += (
            events.BlockChanged(WORLD, tuple(at), to) for at, to in zip(cells, states, strict=True)
        )
        self.counts["blocks"] += count

    def _riders(self) -> Iterator[Event]:
        feet = self.position[:, self._vehicle] + _rotated(self.attitude[:, self._vehicle], self._offset)
        feet[1] -= HIPS
        chunks, self._chunks = self._chunks, feet[::2] // 16
        crew, places = self._muster.crew, list(map(tuple, feet.T.tolist()))
        for index in np.flatnonzero(self.seated & (chunks != self._chunks).any(axis=0)).tolist():
            yield _seen(crew[index].player, places[index])
        new, self._described = np.flatnonzero(self.seated & ~self._described).tolist(), self.seated.copy()
        creatures = tuple(Creature(index, crew[index].player, WORLD, WIDTH, HEIGHT) for index in new)
        yield CreaturesMoved((), creatures, pack_places(np.flatnonzero(self.seated), feet.T[self.seated]))


def _seen(player: str, at: Vector) -> Event:
    return events.PlayerSeen(player, f"player{player[-8:]}", Place(WORLD, at), "en_us")


def _rotated(attitude: Floats, offset: Floats) -> Floats:
    twist = 2 * np.cross(attitude[1:], offset, axis=0)
    turned: Floats = offset + attitude[0] * twist + np.cross(attitude[1:], twist, axis=0)
    return turned
