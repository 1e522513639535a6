"""What the core tells the shim to do. All text carries Minecraft's `§` codes and nothing else."""

from dataclasses import dataclass

from vehicleframework.geometry.types import Rotation, Vector
from vehicleframework.protocol.api import ApiOrder, Snapshot
from vehicleframework.protocol.cargo import CloseCargo, DropHeap, OpenCargo, SpillCargo
from vehicleframework.protocol.creatures import HoldMob, PickMob, ReleaseMob, UnwatchCreatures, WatchCreatures
from vehicleframework.protocol.doctor import Examine, LocateBones, TrySeat
from vehicleframework.protocol.gunnery import (
    Dig,
    HideProjectile,
    Ignite,
    ShowProjectile,
    SpreadCloud,
    TakeStock,
)
from vehicleframework.protocol.harm import BreakBlock, HarmCreature, HarmVehicle, StopMissile
from vehicleframework.protocol.model_engine import AnimateModel, EngineModel, FreezeBone, ShowShotModel
from vehicleframework.protocol.stats import Measure
from vehicleframework.protocol.tender import TakeCargo
from vehicleframework.protocol.track import TrackOrder
from vehicleframework.protocol.transfers import MoveItems, SavePlayer
from vehicleframework.protocol.values import Cell, Chunk, Item, Place, Pose


@dataclass(frozen=True, slots=True)
class Completion:
    """Offers `options` after exactly `words`, the first of which is the command."""

    words: tuple[str, ...]
    options: tuple[str, ...]
    permissions: tuple[str, ...]
    """The sender needs one of these, if there are any."""


@dataclass(frozen=True, slots=True)
class Publish:
    """The tables in which the shim looks up what Bukkit needs at once."""

    permissions: tuple[str, ...]
    completions: tuple[Completion, ...]
    messages: dict[str, dict[str, str]]
    """The whole `shim` section of each language, by its code, and the server's under `console`."""
    rider_immunities: tuple[str, ...]
    """Damage causes that are cancelled for a rider."""
    rider_damage_share: float
    """Of any other damage, up to `rider_damage_cap`."""
    rider_damage_cap: float


@dataclass(frozen=True, slots=True)
class GrantByDefault:
    """Declares permissions that everybody has, until a permissions plugin says otherwise."""

    permissions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Halt:
    """The core cannot run until the owner acts. It is not restarted, and `/vf` gives the reason."""

    reason: str


@dataclass(frozen=True, slots=True)
class Keep:
    """Hands the shim a record to give to the next core; None forgets it."""

    key: str
    record: str | None


@dataclass(frozen=True, slots=True)
class Watch:
    """Send each section once its chunk is loaded, then its block changes. This loads no chunk.

    Watching a section again reads it afresh, and sends it if it differs.
    """

    world: str
    sections: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Unwatch:
    world: str
    sections: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class HoldChunks:
    """Load these in the background, and keep them loaded."""

    world: str
    chunks: tuple[Chunk, ...]


@dataclass(frozen=True, slots=True)
class ReleaseChunks:
    world: str
    chunks: tuple[Chunk, ...]


@dataclass(frozen=True, slots=True)
class Block:
    """A block display in the vehicle frame: scaled to `size`, turned, then moved to `corner`."""

    block: str
    corner: Vector
    size: Vector
    rotation: Rotation


@dataclass(frozen=True, slots=True)
class Hitbox:
    """An upright, square box that takes clicks; `offset` is the middle of its floor."""

    offset: Vector
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Joint:
    """A bone that moves by itself. Its pose takes places at rest to where they are, in the vehicle frame."""

    handle: int
    """Packed poses name it by this."""
    bone: str
    pose: Pose
    blocks: tuple[int, ...]
    """Indices into `Show.blocks` of those that it carries."""
    seats: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Show:
    """Draws a vehicle, or draws it anew under its riders. Packed poses then name it by `handle`."""

    vehicle: str
    handle: int
    world: str
    pose: Pose
    blocks: tuple[Block, ...]
    hitboxes: tuple[Hitbox, ...]
    joints: tuple[Joint, ...] = ()
    model: EngineModel | None = None


@dataclass(frozen=True, slots=True)
class Hide:
    """Removes the vehicle's entities, and sets any riders down at its origin."""

    vehicle: str


@dataclass(frozen=True, slots=True)
class Cube:
    position: Vector
    """The middle of its floor, in the world."""
    side: float
    """From 0.25 to 3."""


@dataclass(frozen=True, slots=True)
class SetDeck:
    """Unseen, solid cubes for players to stand on, in place of the vehicle's last. They last for an epoch."""

    vehicle: str
    world: str
    cubes: tuple[Cube, ...]


@dataclass(frozen=True, slots=True)
class SetLights:
    """Makes air glow for the players near, in place of the vehicle's last cells. No block is changed."""

    vehicle: str
    world: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Mount:
    """Seats a player at `offset` in the vehicle frame, or moves them there from another of its seats."""

    player: str
    vehicle: str
    seat: str
    offset: Vector
    reach: float | None
    """A player who is further from the seat by now, perhaps by a teleport, is refused."""


@dataclass(frozen=True, slots=True)
class AskToMount:
    """Raises the API's event first. A cancelled one ends in `MountRefused`."""

    mount: Mount
    vehicle: Snapshot
    forced: bool


@dataclass(frozen=True, slots=True)
class Capture:
    """How to treat a rider, until the next `Capture` or the end of the ride."""

    player: str
    hotbar: tuple[int, ...]
    """Slots, from 1, that are buttons: choosing one is cancelled and reported."""
    view: bool
    """Report where they look."""
    aloft: bool
    """Sneaking does not get them out even when no core is running."""


@dataclass(frozen=True, slots=True)
class Dismount:
    player: str
    position: Vector
    cushioned: bool = True
    """The fall that follows does not hurt. So it is whenever the shim sets a rider down by itself."""


@dataclass(frozen=True, slots=True)
class Tell:
    player: str | None
    """None is the console."""
    text: str


@dataclass(frozen=True, slots=True)
class ActionBar:
    player: str
    text: str


@dataclass(frozen=True, slots=True)
class Subtitle:
    player: str
    text: str
    ticks: int


@dataclass(frozen=True, slots=True)
class Hud:
    """A sidebar; no lines remove it. Where that would hide another scoreboard, a bar shows `summary`."""

    player: str
    title: str
    lines: tuple[str, ...]
    summary: str


@dataclass(frozen=True, slots=True)
class AskText:
    """The player's next line of chat, within `ticks`, is seen by nobody and comes back as `TextTyped`."""

    player: str
    purpose: str
    ticks: int


@dataclass(frozen=True, slots=True)
class Teleport:
    """Loads the chunk in the background first."""

    player: str
    place: Place


@dataclass(frozen=True, slots=True)
class Button:
    slot: int
    item: Item
    action: str
    """Comes back in `MenuClicked`."""


@dataclass(frozen=True, slots=True)
class OpenMenu:
    player: str
    title: str
    rows: int
    buttons: tuple[Button, ...]
    only_if_open: bool = False
    """It only brings up to date a menu of this title that the player still has open."""


@dataclass(frozen=True, slots=True)
class CloseMenu:
    player: str


@dataclass(frozen=True, slots=True)
class PlaySound:
    place: Place
    sound: str
    volume: float
    pitch: float
    listener: str | None = None
    """None is everybody near."""


@dataclass(slots=True)  # A tick makes hundreds, and a frozen one takes five times as long to make.
class Spray:
    """`count` particles from each position. Their velocities stray by up to half of `spread`."""

    world: str
    positions: tuple[Vector, ...]
    particle: str
    """Bukkit's name, in lower case."""
    velocity: Vector = (0.0, 0.0, 0.0)
    """In blocks per tick."""
    spread: float = 0.0
    count: int = 1
    viewer: str | None = None
    """None is everybody near."""


@dataclass(frozen=True, slots=True)
class GiveItem:
    """An item that costs nothing, and so needs no receipt.

    What does not fit falls at the player's feet. A player who has just left gets it on their return.
    """

    player: str
    item: Item
    amount: int


@dataclass(frozen=True, slots=True)
class TakeItem:
    """Takes one `item` from the main hand, against a receipt. A `transfer` seen before is ignored."""

    transfer: str
    player: str
    purpose: str
    """The core's own note, which comes back in `ItemTaken`."""
    item: Item


Order = (
    Publish
    | GrantByDefault
    | Halt
    | Keep
    | Watch
    | Unwatch
    | HoldChunks
    | ReleaseChunks
    | Show
    | Hide
    | ShowShotModel
    | AnimateModel
    | FreezeBone
    | Measure
    | Examine
    | TrySeat
    | LocateBones
    | Mount
    | Capture
    | Dismount
    | Tell
    | ActionBar
    | OpenMenu
    | CloseMenu
    | PlaySound
    | GiveItem
    | TakeItem
    | MoveItems
    | SavePlayer
    | Subtitle
    | TakeStock
    | ShowProjectile
    | HideProjectile
    | Dig
    | Ignite
    | SpreadCloud
    | SetDeck
    | SetLights
    | Hud
    | AskText
    | Teleport
    | Spray
    | OpenCargo
    | CloseCargo
    | TakeCargo
    | SpillCargo
    | DropHeap
    | WatchCreatures
    | UnwatchCreatures
    | PickMob
    | HoldMob
    | ReleaseMob
    | StopMissile
    | HarmVehicle
    | HarmCreature
    | BreakBlock
    | TrackOrder
    | AskToMount
    | ApiOrder
)
