"""All of the game's state. The other modules of this package are rules that act on it."""

import math
import random
import uuid
from collections.abc import Mapping
from dataclasses import dataclass

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.controls import Input
from vehicleframework.content.messages import Messages
from vehicleframework.content.scripts import Trigger
from vehicleframework.game.blueprint import Blueprint, draw_up
from vehicleframework.game.clock import Clock
from vehicleframework.game.creatures import Creatures
from vehicleframework.game.detail import Detail
from vehicleframework.game.examination import Examination
from vehicleframework.game.fleet import Fleet
from vehicleframework.game.ledger import Ledger
from vehicleframework.game.outbox import Outbox
from vehicleframework.game.particle_budget import ParticleBudget
from vehicleframework.game.survey import Survey
from vehicleframework.game.track.archive import Archive
from vehicleframework.game.track.railway import Railway
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.game.vicinity import Vicinity
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.game.weapons.leases import Leases
from vehicleframework.game.weapons.posts import Post
from vehicleframework.game.weapons.tracked import Tracked
from vehicleframework.physics.gunnery.flight import Flight
from vehicleframework.physics.gunnery.turrets import Turrets
from vehicleframework.protocol.api import Topic
from vehicleframework.protocol.cargo import SpillCargo
from vehicleframework.protocol.screen import Hud, Tell
from vehicleframework.protocol.seats import Capture
from vehicleframework.protocol.values import Key
from vehicleframework.terrain.cache import Terrain
from vehicleframework.track.network import Network

NO_KEYS = Key(0)
REACH = 32.0
"""Blocks from a body within which a player can still work on it. Players are placed only to the chunk."""


@dataclass(eq=False, slots=True)
class Ride:
    player: str
    vehicle: Vehicle
    seat: str
    held: Key = NO_KEYS
    inputs: frozenset[Input] = frozenset()
    """Those that count in this tick."""
    view: tuple[float, float] | None = None
    capture: Capture | None = None
    readout: str = ""
    readout_tick: int = 0
    hud: Hud | None = None
    hud_basis: object = None
    """All that `hud` was made from."""
    weapon: str | None = None
    hinges: tuple[str, str] = ("", "")
    """Those of the weapon that it mans."""

    @property
    def gun(self) -> Gun | None:
        return self.vehicle.blueprint.guns.get(self.weapon or "")


class Game:
    def __init__(self, catalog: Catalog, seed: int) -> None:
        self.catalog = catalog
        self.random = random.Random(seed)
        self.clock = Clock()
        self.outbox = Outbox()
        self.terrain = Terrain()
        self.network = Network()
        self.survey = Survey(self.terrain, self.outbox, self.clock)
        self.ledger = Ledger(self.outbox, self.clock)
        self.railway = Railway(Archive(self.network, self.ledger, self.outbox, self.clock))
        self.vicinity = Vicinity(self.outbox, catalog.config.despawn_distance)
        self.fleet = Fleet(self.terrain, self.network, self.survey, self.ledger, self.clock)
        self.poser = self.fleet.poser
        self.detail = Detail()
        self.particle_budget = ParticleBudget()
        self.creatures = Creatures(self.terrain)
        self.turrets = Turrets[Ride, Post](Post)
        self.leases = Leases(self.survey, self.clock, self.fleet.new_handle)
        self.flight = Flight(self.random, self.fleet.new_handle)
        self.shots: dict[int, Tracked] = {}
        self.triggered: list[tuple[Vehicle, Trigger]] = []
        self.held_mobs: dict[str, Vehicle] = {}
        self.trailers: dict[str, Vehicle] = {}
        """By the UUID of the vehicle that tows them."""
        self.sailing: dict[Vehicle, tuple[float, ...]] = {}
        """The ships that are yet to be tested against lily pads: a world's id, a position and a reach."""
        self.decked: set[int] = set()
        self.spent_missiles: set[str] = set()
        self.intents: dict[str, tuple[int, str]] = {}
        """By player: until which tick, and for what, their next click on a vehicle is meant."""
        self.rides: dict[str, Ride] = {}
        self.ridden: dict[str, int] = {}
        """The handle of each ride's vehicle."""
        self.examination: Examination | None = None
        self.to_draw: dict[str, Vehicle] = {}
        self.load_retry_tick: int | None = None
        """Set while the database fails to load."""
        self.join_ticks: dict[str, int] = {}
        self.exchanges: dict[str, tuple[str, ...]] = {}
        """By player: the transfers that their next save is to make final."""
        self.receipts: dict[str, tuple[str, ...]] = {}
        """By player: those that they joined with, until the database has answered."""
        self.spills: dict[str, SpillCargo] = {}
        """By vehicle, until the shim has answered."""
        self.placing: set[str] = set()
        """The ids of the vehicle items that the shim has been told to take."""
        self.listened_to: frozenset[Topic] = frozenset()
        self.allowed: frozenset[Topic] = frozenset()
        """What other plugins have allowed of the click that is being handled anew."""
        self._blueprints: dict[tuple[str, str | None, str | None], Blueprint] = {}

    def use(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._blueprints.clear()

    def blueprint(
        self, type_id: str, engine_id: str | None = None, skin: str | None = None
    ) -> Blueprint | None:
        key = type_id, engine_id, skin
        if key not in self._blueprints and (kind := self.catalog.vehicles.get(type_id)):
            self._blueprints[key] = draw_up(self.catalog, kind, engine_id, skin)
        return self._blueprints.get(key)

    def aboard(self) -> Mapping[str, int]:
        """The handle of the vehicle that each rider or held mob is on."""
        mobs = {creature: vehicle.handle for creature, vehicle in self.held_mobs.items()}
        return self.ridden | mobs if mobs else self.ridden

    def trigger(self, vehicle: Vehicle, trigger: Trigger) -> None:
        if trigger in vehicle.blueprint.type.custom_effects:
            self.triggered.append((vehicle, trigger))

    def is_ready(self, vehicle: Vehicle, what: str, cooldown_ticks: int) -> bool:
        """If it is, its cooldown begins."""
        now = self.clock.now
        if now < vehicle.ready_ticks.get(what, 0):
            return False
        if what not in vehicle.ready_ticks:
            vehicle.ready_ticks = {each: tick for each, tick in vehicle.ready_ticks.items() if tick > now}
        vehicle.ready_ticks[what] = now + cooldown_ticks
        return True

    def can_reach(self, vehicle: Vehicle, player: str) -> bool:
        riding = player in vehicle.riders.values()
        return riding or (vehicle.stage is Stage.DRAWN and self.is_within(vehicle, player, REACH))

    def is_within(self, vehicle: Vehicle, player: str, blocks: float) -> bool:
        seen, model = self.vicinity.players.get(player), vehicle.blueprint.model
        if seen is None or seen.place.world != vehicle.world:
            return False
        (x, _, z), (player_x, _, player_z) = self.fleet.gauges(vehicle).position, seen.place.position
        return math.hypot(x - player_x, z - player_z) <= blocks + math.dist(model.low, model.high) / 2

    def new_id(self) -> str:
        return str(uuid.UUID(int=self.random.getrandbits(128), version=4))

    def messages(self, player: str | None) -> Messages:
        """In the player's language. The console, and a player who is offline, have the server's."""
        seen = self.vicinity.players.get(player or "")
        return self.catalog.languages.of(seen.locale) if seen else self.catalog.server_messages

    def text(self, player: str | None, key: str, /, **arguments: object) -> str:
        return self.messages(player).text(key, **arguments)

    def tell(self, player: str | None, key: str, /, **arguments: object) -> None:
        self.outbox.order(Tell(player, self.text(player, key, **arguments)))

    def tell_riders(self, subject: Vehicle, key: str, /, **arguments: object) -> None:
        for player in subject.riders.values():
            self.tell(player, key, **arguments)

    def tell_when_saved(self, player: str | None, key: str, /, **arguments: object) -> None:
        self.ledger.when_committed(lambda: self.tell(player, key, **arguments))
