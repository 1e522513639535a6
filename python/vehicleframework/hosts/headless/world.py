"""The real engine and store, ticked by hand."""

import uuid
from collections.abc import Callable
from itertools import count

from vehicleframework.engine import Engine, Outcome
from vehicleframework.game.clock import SECOND
from vehicleframework.geometry.rotations import from_yaw
from vehicleframework.geometry.types import Vector
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.headless.actors import Player, SeenVehicle
from vehicleframework.hosts.headless.blocks import GROUND_Y, NUMBERS, Blocks
from vehicleframework.hosts.headless.creatures import Animal
from vehicleframework.hosts.headless.shim import WORLD, Avatar, Shim
from vehicleframework.protocol.creatures import Mob
from vehicleframework.protocol.events import BlockChanged, ChunkUnloaded, Stopping
from vehicleframework.protocol.values import Cell, Chunk, Place
from vehicleframework.storage.records import SavedState, VehicleRecord
from vehicleframework.storage.requests import Commit, Loaded

ORIGIN = (0.0, float(GROUND_Y), 0.0)


class HeadlessWorld:
    """As over the bridge, a tick's requests run only once the shim has taken its orders."""

    def __init__(self, backstage: Backstage, blocks: Blocks | None = None) -> None:
        self.backstage = backstage
        self.shim = Shim(blocks or Blocks())
        self._seeds = count()
        self._vehicle_numbers = count(1)
        self.start_core()

    def start_core(self) -> None:
        """The last core, if there was one, is gone as if killed."""
        self.engine = Engine(self.backstage.catalog, seed=next(self._seeds))
        self.output = self.engine.start()
        for order in self.output.orders:
            self.shim.carry_out(order)
        self._outcomes: list[Outcome] = []
        self.shim.begin_epoch()

    def restart_server(self) -> None:
        """A clean stop. The blocks and the mobs stay, and the players have to join again."""
        self.shim.events.append(Stopping())
        self.tick()
        for request in self.output.requests:
            self.backstage.run(request)
        for belongings in self.shim.belongings.values():
            belongings.save()
        self.crash_server()

    def crash_server(self) -> None:
        """Both processes die, and the players are as they were last saved."""
        last, self.shim = self.shim, Shim(self.shim.blocks)
        self.shim.creatures.animals = last.creatures.animals
        self.shim.belongings.update({player: each.reloaded() for player, each in last.belongings.items()})
        self.start_core()

    def tick(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            self._outcomes += map(self.backstage.run, self.output.requests)
            self.shim.tick()
            news = [*self._outcomes, *self.shim.events]
            self._outcomes, self.shim.events = [], []
            self.output = self.engine.tick(news)
            for order in self.output.orders:
                self.shim.carry_out(order)
            self.shim.move(self.output.poses)

    def wait(self, seconds: float) -> None:
        self.tick(round(seconds * SECOND))

    def until(self, done: Callable[[], object], seconds: float = 10) -> None:
        for _ in range(round(seconds * SECOND)):
            if done():
                return
            self.tick()
        raise TimeoutError(f"it did not happen within {seconds} s of game time")

    def player(self, name: str, at: Vector = ORIGIN, locale: str = "en_us") -> Player:
        """The player of that name, who joins at `at` unless they are already here."""
        player = str(uuid.uuid5(uuid.NAMESPACE_OID, name))
        if player not in self.shim.avatars:
            avatar = self.shim.avatars[player] = Avatar(
                player, name, Place(WORLD, at), self.shim.belongings[player].inventory, locale
            )
            self.shim.events += [avatar.seen(), *self.shim.receipts_of(player)]
            self.tick()
        return Player(self, self.shim.avatars[player])

    def mob(self, kind: str, at: Vector = ORIGIN, speed: float = 0.225) -> Animal:
        """`speed` is by default that of an average horse."""
        creature = str(uuid.UUID(int=next(self._vehicle_numbers), version=1))
        animal = self.shim.creatures.animals[creature] = Animal(Mob(creature, (f"v.{kind}",), speed), at)
        return animal

    def store(self, type_id: str, at: Vector = ORIGIN, yaw: float = 0.0, fuel: float = 0.0) -> SeenVehicle:
        """Writes an unowned vehicle's row, for the game to find when a player is near."""
        vehicle = str(uuid.UUID(int=next(self._vehicle_numbers), version=4))
        record = VehicleRecord(vehicle, type_id, type_id, None, WORLD, at, SavedState(from_yaw(yaw), fuel))
        self._outcomes += map(self.backstage.run, self.output.requests)
        self.output.requests.clear()
        self.backstage.run(Commit({vehicle: record}))
        self._outcomes.append(Loaded((record,)))
        return SeenVehicle(self, vehicle)

    def spawn(self, type_id: str, at: Vector = ORIGIN, yaw: float = 0.0, fuel: float = 1e6) -> SeenVehicle:
        """A fuelled vehicle in exactly this place, which must be near a player."""
        vehicle = self.store(type_id, at, yaw, fuel)
        self.until(lambda: vehicle.uuid in self.shim.bodies)
        return vehicle

    def fill(self, low: Cell, high: Cell, block: str, *, silently: bool = False) -> None:
        """`silently` raises no event, like WorldEdit."""
        for section, cell in self.shim.blocks.fill(low, high, block):
            if section in self.shim.watched and not silently:
                self.shim.events.append(BlockChanged(WORLD, cell, NUMBERS[block]))

    def unload(self, chunk: Chunk) -> None:
        self.shim.unloaded.add(chunk)
        self.shim.events.append(ChunkUnloaded(WORLD, chunk))
        for section in self._watched_in(chunk):
            self.shim.forget(section)

    def load(self, chunk: Chunk) -> None:
        self.shim.unloaded.discard(chunk)
        for section in self._watched_in(chunk):
            self.shim.read(section)

    def _watched_in(self, chunk: Chunk) -> list[Cell]:
        return sorted(section for section in self.shim.watched if (section[0], section[2]) == chunk)
