"""Orders that draw a vehicle, its deck and its lights."""

from dataclasses import dataclass

from vehicleframework.geometry.types import Rotation, Vector
from vehicleframework.protocol.model_engine import EngineModel
from vehicleframework.protocol.values import Cell, Pose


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
