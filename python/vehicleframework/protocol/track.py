"""Railway track: the clicks that build it, and how it is drawn."""

from dataclasses import dataclass

from vehicleframework.geometry.types import Cell, Rotation, Vector
from vehicleframework.protocol.values import Chunk, Item


@dataclass(frozen=True, slots=True)
class SetTrackTools:
    """The items whose clicks are `TrackClicked`. One without a tag is a tool only while its holder sneaks."""

    layer: Item
    """The only one whose left clicks count. They stop no digging, except in creative mode."""
    others: tuple[Item, ...]
    cost: Item | None


@dataclass(frozen=True, slots=True)
class TrackClicked:
    """A click on foot with a track tool, or a left click with a bare hand near rails."""

    player: str
    left: bool
    item: Item | None
    world: str
    eye: Vector
    yaw: float
    pitch: float
    ground: Vector | None
    """The middle of the top of the block that was clicked."""
    creative: bool
    stock: int
    """How many of `SetTrackTools.cost` the player carries."""
    permissions: frozenset[str]


@dataclass(frozen=True, slots=True)
class AskGround:
    """Asks of each position in turn, as `HarmVehicle` does, until a plugin says no."""

    question: str
    world: str
    positions: tuple[Vector, ...]
    cause: str
    attacker: str | None


@dataclass(frozen=True, slots=True)
class GroundAnswered:
    question: str
    refused: Vector | None


@dataclass(frozen=True, slots=True)
class WatchRails:
    """Report from now on whether these chunks are loaded. It lasts until the epoch or the world ends."""

    world: str
    chunks: tuple[Chunk, ...]


@dataclass(frozen=True, slots=True)
class RailChunkChanged:
    """The shim forgets the rails of a chunk that unloads."""

    world: str
    chunk: Chunk
    loaded: bool


@dataclass(frozen=True, slots=True)
class RailBox:
    block: str
    corner: Vector
    size: Vector


@dataclass(frozen=True, slots=True)
class RailPiece:
    """`item` drawn around its middle; or `boxes`, if there is none or no plugin supplies it."""

    position: Vector
    attitude: Rotation
    item: Item | None
    boxes: tuple[RailBox, ...]
    turn_ticks: int = 0
    """A piece that differs from one already drawn only in its attitude turns, over this time."""


@dataclass(frozen=True, slots=True)
class DrawRails:
    """In place of what the chunk had. It outlasts the epoch."""

    world: str
    chunk: Chunk
    pieces: tuple[RailPiece, ...]
    keep_out: tuple[Cell, ...]
    """No block may be placed in these, nor less than `headroom` above. They may lie in the next chunk."""
    headroom: int


@dataclass(frozen=True, slots=True)
class Scatter:
    """`count` particles, strewn over `width` blocks. `block` is for a particle that shows one."""

    world: str
    position: Vector
    particle: str
    block: str
    count: int
    width: float
    speed: float


@dataclass(frozen=True, slots=True)
class SwingArm:
    player: str


TrackEvent = TrackClicked | GroundAnswered | RailChunkChanged
TrackOrder = SetTrackTools | AskGround | WatchRails | DrawRails | Scatter | SwingArm
