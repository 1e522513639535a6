"""Carries out the engine's orders on plain data, and reports as the Java shim does."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from vehicleframework.game.access import PERMISSIONS
from vehicleframework.geometry.types import Vector
from vehicleframework.hosts.headless import tender
from vehicleframework.hosts.headless.blocks import STATES, Blocks
from vehicleframework.hosts.headless.cargo import Cargo
from vehicleframework.hosts.headless.creatures import Creatures
from vehicleframework.hosts.headless.plugins import Plugins
from vehicleframework.hosts.headless.rails import Rails
from vehicleframework.hosts.headless.receipts import Belongings
from vehicleframework.protocol import events, orders, screen, seats, stage
from vehicleframework.protocol.api import ApiOrder, ExplosionAllowed, PluginsAllowed
from vehicleframework.protocol.cargo import (
    CargoChanged,
    CloseCargo,
    DropHeap,
    HeapChanged,
    OpenCargo,
    SpillCargo,
)
from vehicleframework.protocol.creatures import MobPicked, PickMob
from vehicleframework.protocol.events import Event, Rider
from vehicleframework.protocol.frames import Poses
from vehicleframework.protocol.gunnery import HideProjectile, ShowProjectile, StockTaken, TakeStock
from vehicleframework.protocol.harm import HarmAllowed
from vehicleframework.protocol.model_engine import ShowShotModel
from vehicleframework.protocol.orders import Order
from vehicleframework.protocol.stats import Measure, Measured
from vehicleframework.protocol.tender import CargoTaken, TakeCargo
from vehicleframework.protocol.track import TrackClicked, TrackOrder
from vehicleframework.protocol.transfers import (
    GiveItem,
    ItemsMoved,
    Move,
    MoveItems,
    PlayerSaved,
    ReceiptsFound,
    SavePlayer,
    TakeItem,
)
from vehicleframework.protocol.values import Cell, Chunk, Item, Place, Pose

WORLD = "world"
WORLD_LOADED = events.WorldLoaded(WORLD, -64, 320, (-3e7, -3e7, 3e7, 3e7))


@dataclass(slots=True)
class Avatar:
    """A player, as far as a server knows them."""

    uuid: str
    name: str
    place: Place
    inventory: Counter[Item]
    locale: str
    permissions: frozenset[str] = frozenset(PERMISSIONS)
    denied: frozenset[str] = frozenset()
    """Of the permissions that everybody has by default."""
    keys: int = 0
    view: tuple[float, float] = (0.0, 0.0)
    capture: seats.Capture | None = None
    cushioned: bool = False
    hand: Item | None = None
    chat: list[str] = field(default_factory=list)
    action_bar: str = ""
    menu: screen.OpenMenu | None = None
    hud: screen.Hud | None = None
    question: screen.AskText | PickMob | None = None
    led: list[str] = field(default_factory=list)

    def seen(self) -> events.PlayerSeen:
        return events.PlayerSeen(self.uuid, self.name, self.place, self.locale)


class Shim:
    def __init__(self, blocks: Blocks) -> None:
        self.blocks = blocks
        self.avatars: dict[str, Avatar] = {}
        self.belongings: defaultdict[str, Belongings] = defaultdict(Belongings)
        """Of all players, whether or not they are here."""
        self.bodies: dict[str, stage.Show] = {}
        self.poses: dict[int, Pose] = {}
        """By handle: the poses of joints, and of the projectiles that are drawn."""
        self.decks: dict[str, tuple[stage.Cube, ...]] = {}
        self.lights: dict[str, tuple[Cell, ...]] = {}
        self.cargo = Cargo()
        self.plugins = Plugins()
        self.creatures = Creatures(WORLD)
        self.rails = Rails(WORLD, lambda position: self.creatures.is_guarded(position))
        self.granted: frozenset[str] = frozenset()
        self.recording: list[Order] | None = None
        """Every order, once this is a list."""
        self.riders: dict[str, Rider] = {}
        self.kept: dict[str, str] = {}
        self.watched: set[Cell] = set()
        self.held: set[Chunk] = set()
        self.unloaded: set[Chunk] = set()
        self.cancelled: set[type] = set()
        """`Show` or `Mount`, when another plugin is to refuse them."""
        self.terrain_delay = 0
        """Ticks that a newly watched section takes to come."""
        self.events: list[Event] = []
        self._now = 0
        self._on_their_way: dict[Cell, int] = {}
        self._sent: defaultdict[Cell, str] = defaultdict(str)
        self._vehicles: dict[int, str] = {}

    def begin_epoch(self) -> None:
        self.watched, self.held, self._vehicles = set(), set(), {}
        self.decks, self.lights = {}, {}
        self.cargo.begin_epoch()
        self.creatures.begin_epoch()
        self.rails.begin_epoch()
        self._sent.clear()
        poses = {uuid: body.pose for uuid, body in self.bodies.items()}
        unacknowledged = [event for event in self.events if isinstance(event, _CARRIED_OVER)]
        self.events = [
            WORLD_LOADED,
            *STATES,
            *(avatar.seen() for avatar in self.avatars.values()),
            *self.plugins.describe(),
            events.Resume(dict(self.kept), poses, tuple(self.riders.values())),
            *(events.KeysChanged(player, self.avatars[player].keys, 0) for player in self.riders),
            *(event for player in self.avatars for event in self.receipts_of(player)),
            *self.plugins.unanswered.values(),
            *unacknowledged,
        ]

    def receipts_of(self, player: str) -> list[Event]:
        receipts = self.belongings[player].receipts
        return [ReceiptsFound(player, tuple(receipts))] if receipts else []

    def tick(self) -> None:
        self._now += 1
        for section in [section for section, due in self._on_their_way.items() if due <= self._now]:
            del self._on_their_way[section]
            if section in self.watched:
                self.read(section)
        players = {avatar.uuid: avatar.place.position for avatar in self.avatars.values()}
        self.events += self.creatures.poll(players, self.bodies)
        self.events += self.rails.poll(players.values(), self.unloaded)

    def move(self, poses: Poses) -> None:
        for handle, position, attitude in poses.tolist():
            pose = Pose(tuple(position), tuple(attitude))
            if uuid := self._vehicles.get(handle):
                self.bodies[uuid] = replace(self.bodies[uuid], pose=pose)
            else:
                self.poses[handle] = pose
        for rider in self.riders.values():
            self.put(self.avatars[rider.player], self.bodies[rider.vehicle].pose.position)

    def put(self, avatar: Avatar, position: Vector) -> None:
        before, avatar.place = avatar.place.position, replace(avatar.place, position=position)
        if (before[0] // 16, before[2] // 16) != (position[0] // 16, position[2] // 16):
            self.events.append(avatar.seen())

    def read(self, section: Cell) -> None:
        cells = self.blocks.packed(section)
        if (section[0], section[2]) not in self.unloaded and cells != self._sent[section]:
            self._sent[section] = cells
            self.events.append(events.SectionRead(WORLD, section, cells))

    def forget(self, section: Cell) -> None:
        self._sent.pop(section, None)

    def carry_out(self, order: Order) -> None:
        if self.recording is not None:
            self.recording.append(order)
        match order:
            case orders.GrantByDefault(permissions):
                self.granted = frozenset(permissions)
            case orders.Keep(key, None):
                self.kept.pop(key, None)
            case orders.Keep(key, str(record)):
                self.kept[key] = record
            case orders.Watch(_, sections):
                self.watched.update(sections)
                for section in sections:
                    self._on_their_way.setdefault(section, self._now + self.terrain_delay)
            case orders.Unwatch(_, sections):
                self.watched.difference_update(sections)
                for section in sections:
                    self.forget(section)
            case orders.HoldChunks(_, chunks):
                self.held.update(chunks)
            case orders.ReleaseChunks(_, chunks):
                self.held.difference_update(chunks)
            case stage.Show() if stage.Show in self.cancelled:
                self._hide(order.vehicle)
                self.events.append(events.ShowRefused(order.vehicle))
            case stage.Show():
                self.bodies[order.vehicle], self._vehicles[order.handle] = order, order.vehicle
                self.poses |= {joint.handle: joint.pose for joint in order.joints}
                self.events.append(events.Shown(order.vehicle))
            case stage.SetDeck(vehicle, _, cubes):
                self.decks[vehicle] = cubes
            case stage.SetLights(vehicle, _, cells):
                self.lights[vehicle] = cells
            case OpenCargo() | CloseCargo() | SpillCargo() | DropHeap():
                self.events += self.cargo.carry_out(order)
            case TakeCargo():
                self.events += tender.take(self.cargo, order)
            case stage.Hide(vehicle):
                self._hide(vehicle)
            case seats.Mount(player, vehicle, seat):
                self._mount(Rider(player, vehicle, seat))
            case seats.AskToMount(mount) if self.plugins.allow(order):
                self.carry_out(mount)
            case seats.AskToMount(mount):
                self.events.append(events.MountRefused(mount.player, mount.vehicle, mount.seat))
            case seats.Capture(player) if player in self.riders:
                self.avatars[player].capture = order
                if order.view:
                    self.events.append(events.ViewChanged(player, *self.avatars[player].view))
            case seats.Dismount(player, position, cushioned):
                self.dismount(player, position, cushioned=cushioned)
            case ShowProjectile():
                self.poses[order.handle] = order.pose
            case Measure(player):
                entities = sum(1 + len(body.blocks) + len(body.hitboxes) for body in self.bodies.values())
                self.events.append(Measured(player, entities + len(self.riders), 0, 0, 0))
            case ShowShotModel():
                self.carry_out(order.item)
            case HideProjectile(handle):
                del self.poses[handle]
            case TakeStock():
                self._take_stock(order)
            case TakeItem():
                self._take(order)
            case GiveItem(player, item, amount):
                self.belongings[player].inventory[item] += amount
            case MoveItems(player) if player in self.avatars:
                self.belongings[player].move(order)
            case SavePlayer(player) if player in self.avatars:
                self.events.append(self.belongings[player].end_exchange(order))
            case _ if isinstance(order, ApiOrder):
                self.events += self.plugins.carry_out(order)
            case _ if isinstance(order, TrackOrder):
                self.events += self.rails.carry_out(order)
            case _ if avatar := self.avatars.get(getattr(order, "player", "")):
                self._present(avatar, order)
            case _:
                self.events += self.creatures.carry_out(order, self.bodies)

    def _present(self, avatar: Avatar, order: Order) -> None:
        match order:
            case screen.Tell(_, text):
                avatar.chat.append(text)
            case screen.ActionBar(_, text):
                avatar.action_bar = text
            case screen.Hud():
                avatar.hud = order if order.lines else None
            case screen.OpenMenu() if not order.only_if_open or (
                avatar.menu and avatar.menu.title == order.title
            ):
                avatar.menu = order
            case screen.CloseMenu():
                avatar.menu = None
            case screen.AskText() | PickMob():
                avatar.question = order
            case orders.Teleport(_, place):
                self.dismount(avatar.uuid, place.position)
                self.put(avatar, place.position)

    def dismount(self, player: str, position: Vector, *, cushioned: bool = True) -> None:
        if self.riders.pop(player, None):
            self.avatars[player].capture, self.avatars[player].cushioned = None, cushioned
            self.put(self.avatars[player], position)
            self.events.append(events.Dismounted(player))

    def _hide(self, vehicle: str) -> None:
        if body := self.bodies.pop(vehicle, None):
            for rider in [rider for rider in self.riders.values() if rider.vehicle == vehicle]:
                self.dismount(rider.player, body.pose.position)

    def _mount(self, rider: Rider) -> None:
        if (
            seats.Mount in self.cancelled
            or rider.vehicle not in self.bodies
            or rider.player not in self.avatars
        ):
            self.events.append(events.MountRefused(rider.player, rider.vehicle, rider.seat))
            return
        self.riders[rider.player] = rider
        self.events.append(events.Mounted(rider.player, rider.vehicle, rider.seat))
        self.events.append(events.KeysChanged(rider.player, self.avatars[rider.player].keys, 0))

    def _take(self, order: TakeItem) -> None:
        avatar = self.avatars.get(order.player)
        taken = avatar is not None and avatar.hand == order.item and avatar.inventory[order.item] > 0
        if taken:
            self._remove(order, order.item, 1)
        self.events.append(events.ItemTaken(order.transfer, order.player, order.purpose, order.item, taken))

    def _take_stock(self, order: TakeStock) -> None:
        inventory, avatar = self.belongings[order.player].inventory, self.avatars.get(order.player)
        enough = [item for item in order.choices if avatar and inventory[item] >= order.amount]
        item = avatar.hand if avatar and avatar.hand in enough else next(iter(enough), None)
        if item:
            self._remove(order, item, order.amount)
        self.events.append(StockTaken(order.player, order.purpose, item, order.amount))

    def _remove(self, order: TakeItem | TakeStock, item: Item, amount: int) -> None:
        moves = (Move(-amount, item),)
        self.belongings[order.player].move(MoveItems(order.player, {order.transfer: moves}))
        self.events.append(ItemsMoved(order.transfer, order.player, moves))


_CARRIED_OVER = (
    events.ButtonPressed
    | events.CommandTyped
    | events.VehicleClicked
    | events.MenuClicked
    | events.ItemUsed
    | events.ItemTaken
    | events.TextTyped
    | MobPicked
    | StockTaken
    | TrackClicked
    | CargoChanged
    | HeapChanged
    | ItemsMoved
    | PlayerSaved
    | CargoTaken
    | HarmAllowed
    | PluginsAllowed
    | ExplosionAllowed
)
