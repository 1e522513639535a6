"""What the core tells the shim to do. All text carries Minecraft's `§` codes and nothing else."""

from dataclasses import dataclass

from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.api import ApiOrder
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
from vehicleframework.protocol.model_engine import AnimateModel, FreezeBone, ShowShotModel
from vehicleframework.protocol.screen import (
    ActionBar,
    AskText,
    CloseMenu,
    Hud,
    OpenMenu,
    Subtitle,
    Tell,
)
from vehicleframework.protocol.seats import AskToMount, Capture, Dismount, Mount
from vehicleframework.protocol.stage import Hide, SetDeck, SetLights, Show
from vehicleframework.protocol.stats import Measure
from vehicleframework.protocol.tender import TakeCargo
from vehicleframework.protocol.track import TrackOrder
from vehicleframework.protocol.transfers import GiveItem, MoveItems, SavePlayer, TakeItem
from vehicleframework.protocol.values import Cell, Chunk, Place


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
    missiles: tuple[str, ...]
    """The kinds of projectile to follow, besides arrows."""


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
class Teleport:
    """Loads the chunk in the background first."""

    player: str
    place: Place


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
