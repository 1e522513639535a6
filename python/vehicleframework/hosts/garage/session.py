"""One driver and one vehicle on the course, in the engine that runs on a server."""

from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from vehicleframework.content.text import plain
from vehicleframework.content.vehicle import SeatKind
from vehicleframework.game import items, loading, riding
from vehicleframework.game.blueprint import draw_up
from vehicleframework.game.outbox import Reload
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.garage import course
from vehicleframework.hosts.garage.course import Course, Start
from vehicleframework.hosts.garage.files import ScratchBackstage
from vehicleframework.hosts.headless.blocks import GROUND_Y
from vehicleframework.hosts.headless.shim import WORLD
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.protocol.events import ButtonPressed
from vehicleframework.protocol.gunnery import HideProjectile, ShowProjectile
from vehicleframework.protocol.orders import Order, Spray
from vehicleframework.protocol.screen import Subtitle, Tell
from vehicleframework.protocol.stage import Show
from vehicleframework.storage.requests import Commit
from vehicleframework.storage.store import Store
from vehicleframework.storage.track_files import TrackFile, note_of
from vehicleframework.track.parts import Track

MESSAGES_KEPT = 6
ENDLESS = 10**6


class Garage:
    def __init__(self, backstage: Backstage) -> None:
        ring = Track.through("ring", WORLD, course.rail_points(), loop=True)
        laid = note_of(TrackFile(WORLD, False, ring.id), ring)
        backstage.run(Commit({laid.id: laid}))
        self.world = HeadlessWorld(backstage, Course())
        self.game = self.world.engine.game
        self._orders: list[Order] = []
        self.world.shim.recording = self._orders
        self.driver = self.world.player("Driver")
        self.targets = {self.world.mob("armor_stand", at).mob.creature: at for at in course.TARGETS}
        self.messages: deque[str] = deque(maxlen=MESSAGES_KEPT)
        self.projectiles: set[int] = set()
        self.sprays: list[Spray] = []
        """Those of the last tick."""
        self.drawings = 0
        """Goes up whenever the vehicle is drawn anew."""
        self.type_id: str | None = None
        self.start = Start.STAIRS
        self.starts = 0
        self._uuid = self._subtitle = ""

    @property
    def vehicle(self) -> Vehicle | None:
        return self.game.fleet.get(self._uuid) if self._uuid in self.world.shim.bodies else None

    def pick(self, type_id: str, start: Start | None = None) -> None:
        """A new vehicle in place of the last, fuelled and crewed. By default it starts where suits it."""
        catalog, shim = self.game.catalog, self.world.shim
        if type_id not in catalog.vehicles:
            return
        blueprint = draw_up(catalog, catalog.vehicles[type_id])
        self._clear()
        self.type_id, self.start, self.starts = type_id, start or course.start_for(blueprint), self.starts + 1
        position = (float(course.LANES_X[self.start]), GROUND_Y - blueprint.model.low[1], 0.0)
        shim.put(self.driver.avatar, position)
        self.world.tick()
        seen = self.world.spawn(type_id, position)
        self._uuid = seen.uuid
        for _ in blueprint.harness_bones:
            self.driver.lead(self.world.mob("horse", position)).click(seen)
        self.driver.look(0, 0)
        self.sit(next(iter(self.seats()), ""))

    def seats(self) -> list[str]:
        """Those that take a player, a captain's first."""
        if not (vehicle := self.vehicle):
            return []
        seats = sorted(vehicle.blueprint.seats.values(), key=lambda seat: seat.kind is not SeatKind.CAPTAIN)
        return [seat.bone for seat in seats if riding.takes_players(vehicle, seat.bone)]

    def sit(self, seat: str) -> None:
        if (vehicle := self.vehicle) and seat in self.seats() and seat != self.driver.seat:
            riding.board(self.game, vehicle, self.driver.avatar.uuid, seat)
            self.world.tick(4)
            self._take_news()
            self.messages.clear()  # The game's greetings speak of commands, and the page lists the keys.

    def hold_ammunition(self, id: str) -> None:
        """What is in the hand is loaded first."""
        if ammunition := self.game.catalog.ammunition.get(id):
            self.driver.avatar.hand = items.item_for(ammunition.item, ammunition.name)

    def push(self, button: str) -> None:
        """As on a server, a hotbar key is heard only if the vehicle uses it."""
        capture = self.driver.avatar.capture
        if capture and (not button.startswith("HOTBAR") or int(button[-1]) in capture.hotbar):
            self.world.shim.events.append(ButtonPressed(self.driver.avatar.uuid, button))

    def reload(self) -> None:
        self.game.outbox.request(Reload(self.driver.avatar.uuid))

    def tick(self) -> None:
        catalog, avatar = self.game.catalog, self.driver.avatar
        if self.type_id is None and catalog.vehicles:
            self.pick("jeep" if "jeep" in catalog.vehicles else min(catalog.vehicles))
        for ammunition in catalog.ammunition.values():
            avatar.inventory[items.item_for(ammunition.item, ammunition.name)] = ENDLESS
        was_listed = self.type_id in catalog.vehicles
        self.world.tick()
        if self.type_id and not was_listed and self.type_id in self.game.catalog.vehicles:
            self.pick(self.type_id, self.start)
        self._take_news()

    def _clear(self) -> None:
        for vehicle in list(self.game.fleet):
            loading.delete(self.game, vehicle)
        self.world.tick(2)
        animals = self.world.shim.creatures.animals
        for horse in animals.keys() - self.targets.keys():
            del animals[horse]
        self.driver.press().avatar.led.clear()
        self._take_news()
        self.messages.clear()

    def _take_news(self) -> None:
        self.sprays = [order for order in self._orders if isinstance(order, Spray)]
        for order in self._orders:
            match order:
                case Show():
                    self.drawings += 1
                case ShowProjectile():
                    self.projectiles.add(order.handle)
                case HideProjectile():
                    self.projectiles.discard(order.handle)
                case Tell():
                    self.messages.append(plain(order.text))
                case Subtitle():
                    if self._subtitle in self.messages:
                        self.messages.remove(self._subtitle)
                    self._subtitle = plain(order.text)
                    self.messages.append(self._subtitle)
        for harm in self.world.shim.creatures.harm_done:
            if target := self.targets.get(harm.creature):
                self.messages.append(f"Hit the target at {target[2]:g} m for {harm.amount:.1f}")
        for heard in (self._orders, self.world.shim.creatures.harm_done, self.driver.avatar.chat):
            heard.clear()


@contextmanager
def open_garage(folder: Path) -> Iterator[Garage]:
    """On a database and a railway of its own, so the owner's are never touched."""
    with TemporaryDirectory() as scratch, closing(Store(Path(scratch))) as store:
        yield Garage(ScratchBackstage(folder, Path(scratch), store))
