"""What the shim reports. Players and vehicles are named by UUID, and worlds by name."""

from dataclasses import dataclass

from vehicleframework.protocol.api import ApiEvent
from vehicleframework.protocol.cargo import CargoChanged, HeapChanged
from vehicleframework.protocol.creatures import CreaturesMoved, Mob, MobHeld, MobLost, MobPicked
from vehicleframework.protocol.doctor import BonesLocated, Examined, SeatTried
from vehicleframework.protocol.gunnery import StockTaken
from vehicleframework.protocol.harm import BlocksBlown, Exploded, HarmAllowed, MissileFlew, VehicleStruck
from vehicleframework.protocol.model_engine import ModelAttached
from vehicleframework.protocol.stats import Measured
from vehicleframework.protocol.tender import CargoTaken
from vehicleframework.protocol.track import TrackEvent
from vehicleframework.protocol.transfers import ItemsMoved, PlayerSaved, ReceiptsFound
from vehicleframework.protocol.values import Cell, Chunk, Item, Place, Pose


@dataclass(frozen=True, slots=True)
class WorldLoaded:
    """Sent again whenever the border moves."""

    world: str
    min_y: int
    max_y: int
    """The first height above the world."""
    border: tuple[float, float, float, float]
    """Least x, least z, greatest x, greatest z."""


@dataclass(frozen=True, slots=True)
class WorldUnloaded:
    world: str


@dataclass(frozen=True, slots=True)
class BlockState:
    """Defines a number before any section or block change uses it. Numbers last for one epoch."""

    number: int
    name: str
    """As the server spells it: `minecraft:oak_slab[type=top,waterlogged=false]`."""
    boxes: tuple[tuple[float, float, float, float, float, float], ...]
    """Collision boxes within the block, each as its least and then its greatest corner."""


@dataclass(frozen=True, slots=True)
class SectionRead:
    world: str
    section: Cell
    cells: str
    """4,096 state numbers in y, z, x order (x runs fastest): little-endian uint16, zlib, base64."""


@dataclass(frozen=True, slots=True)
class BlockChanged:
    world: str
    block: Cell
    state: int


@dataclass(frozen=True, slots=True)
class ChunkUnloaded:
    """Only for a chunk with watched sections. They stay watched, and are sent again when it loads."""

    world: str
    chunk: Chunk


@dataclass(frozen=True, slots=True)
class PlayerSeen:
    """A player joined, is now in another chunk, or has changed their language."""

    player: str
    name: str
    place: Place
    locale: str
    """As the client spells it: `de_at`."""


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    player: str


@dataclass(frozen=True, slots=True)
class KeysChanged:
    """A rider's `Key` bits. `tapped` has every key that went down since the last frame."""

    player: str
    held: int
    tapped: int


@dataclass(frozen=True, slots=True)
class ButtonPressed:
    """A rider's click or hand swap, except a right click on a vehicle; or a captured hotbar key."""

    player: str
    button: str
    """`LEFT_CLICK`, `RIGHT_CLICK`, `SWAP`, or `HOTBAR_1` to `HOTBAR_9`."""


@dataclass(frozen=True, slots=True)
class ViewChanged:
    """Where a rider looks, in Minecraft's degrees: at once on `Capture`, and then when it changes."""

    player: str
    yaw: float
    pitch: float


@dataclass(frozen=True, slots=True)
class ItemUsed:
    """A right click, on a block or in the air, by a player on foot whose main hand holds a tagged item."""

    player: str
    item: Item
    place: Place
    permissions: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class CommandTyped:
    player: str | None
    """None is the console."""
    command: str
    arguments: tuple[str, ...]
    permissions: frozenset[str]
    """Those of `Publish.permissions` that the sender has."""
    place: Place | None
    hands: tuple[Item, ...] = ()
    """What the sender holds, the main hand first."""


@dataclass(frozen=True, slots=True)
class VehicleClicked:
    """A right click with the main hand, which holds `item`."""

    player: str
    vehicle: str
    item: Item | None
    permissions: frozenset[str]
    tags: frozenset[str] = frozenset()
    """The plugin's own marks on the items that the player carries."""
    sneaking: bool = False
    led: tuple[Mob, ...] = ()
    """The mobs on the player's leads, nearest first."""


@dataclass(frozen=True, slots=True)
class MenuClicked:
    player: str
    action: str
    permissions: frozenset[str]
    tags: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class TextTyped:
    player: str
    purpose: str
    text: str
    permissions: frozenset[str]


@dataclass(frozen=True, slots=True)
class ShowRefused:
    """Another plugin cancelled a spawn, or the chunk is not loaded. Nothing of the vehicle is left."""

    vehicle: str


@dataclass(frozen=True, slots=True)
class Shown:
    vehicle: str


@dataclass(frozen=True, slots=True)
class BodyLost:
    """Something removed an entity that draws the vehicle. Its riders stay seated."""

    vehicle: str


@dataclass(frozen=True, slots=True)
class Mounted:
    player: str
    vehicle: str
    seat: str


@dataclass(frozen=True, slots=True)
class MountRefused:
    player: str
    vehicle: str
    seat: str


@dataclass(frozen=True, slots=True)
class Dismounted:
    """A rider is out of their seat, by an order or otherwise. A quit or a shutdown is not reported so."""

    player: str
    teleport_refused: bool = False


@dataclass(frozen=True, slots=True)
class ItemTaken:
    """The outcome of `TakeItem`, which it repeats, so that a later core can finish the transfer."""

    transfer: str
    player: str
    purpose: str
    item: Item
    taken: bool


@dataclass(frozen=True, slots=True)
class Rider:
    player: str
    vehicle: str
    seat: str


@dataclass(frozen=True, slots=True)
class Resume:
    """What the shim holds from earlier cores. It comes once in an epoch, after the worlds and players."""

    kept: dict[str, str]
    poses: dict[str, Pose]
    riders: tuple[Rider, ...]


@dataclass(frozen=True, slots=True)
class Stopping:
    """The last event: the core saves and exits."""


Event = (
    WorldLoaded
    | WorldUnloaded
    | BlockState
    | SectionRead
    | BlockChanged
    | ChunkUnloaded
    | PlayerSeen
    | PlayerLeft
    | KeysChanged
    | ButtonPressed
    | ViewChanged
    | ItemUsed
    | CommandTyped
    | VehicleClicked
    | MenuClicked
    | Shown
    | ShowRefused
    | BodyLost
    | ModelAttached
    | Measured
    | Examined
    | SeatTried
    | BonesLocated
    | Mounted
    | MountRefused
    | Dismounted
    | ItemTaken
    | StockTaken
    | TextTyped
    | CargoChanged
    | HeapChanged
    | ItemsMoved
    | ReceiptsFound
    | PlayerSaved
    | CargoTaken
    | CreaturesMoved
    | MobPicked
    | MobHeld
    | MobLost
    | VehicleStruck
    | MissileFlew
    | Exploded
    | BlocksBlown
    | HarmAllowed
    | TrackEvent
    | ApiEvent
    | Resume
    | Stopping
)
