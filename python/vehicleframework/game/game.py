"""All of the game's state. The other modules of this package are rules that act on it."""

import random
import uuid
from dataclasses import dataclass

from vehicleframework.content.catalog import Catalog
from vehicleframework.game.blueprint import Blueprint, draw_up
from vehicleframework.game.clock import Clock
from vehicleframework.game.fleet import Fleet
from vehicleframework.game.ledger import Ledger
from vehicleframework.game.outbox import Outbox
from vehicleframework.game.survey import Survey
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.vicinity import Vicinity
from vehicleframework.protocol.orders import Capture, Tell
from vehicleframework.protocol.values import Key
from vehicleframework.terrain.cache import Terrain

NO_KEYS = Key(0)


@dataclass(eq=False, slots=True)
class Ride:
    player: str
    vehicle: Vehicle
    seat: str
    held: Key = NO_KEYS
    tapped: Key = NO_KEYS
    """Keys that count as held for this tick, though they may be up again."""
    view: tuple[float, float] | None = None
    capture: Capture | None = None
    readout: str = ""
    readout_tick: int = 0


class Game:
    def __init__(self, catalog: Catalog, seed: int) -> None:
        self.catalog = catalog
        self.random = random.Random(seed)
        self.clock = Clock()
        self.outbox = Outbox()
        self.terrain = Terrain()
        self.survey = Survey(self.terrain, self.outbox, self.clock)
        self.ledger = Ledger(self.outbox, self.clock)
        self.vicinity = Vicinity(self.outbox, catalog.config.despawn_distance)
        self.fleet = Fleet(self.terrain, self.survey, self.ledger, self.clock)
        self.rides: dict[str, Ride] = {}
        self.to_draw: dict[str, Vehicle] = {}
        self.load_retry_tick: int | None = None
        """Set while the database fails to load."""
        self.join_ticks: dict[str, int] = {}
        self.last_transfer_ticks: dict[str, int] = {}
        """By player, while their exchange of items lasts."""
        self._blueprints: dict[tuple[str, str | None], Blueprint] = {}

    def use(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._blueprints.clear()

    def blueprint(self, type_id: str, engine_id: str | None = None) -> Blueprint | None:
        if (type_id, engine_id) not in self._blueprints and (kind := self.catalog.vehicles.get(type_id)):
            self._blueprints[type_id, engine_id] = draw_up(self.catalog, kind, engine_id)
        return self._blueprints.get((type_id, engine_id))

    def new_id(self) -> str:
        return str(uuid.UUID(int=self.random.getrandbits(128), version=4))

    def text(self, key: str, /, **arguments: object) -> str:
        return self.catalog.messages.text(key, **arguments)

    def tell(self, player: str | None, key: str, /, **arguments: object) -> None:
        self.outbox.order(Tell(player, self.text(key, **arguments)))
