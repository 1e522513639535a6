"""The game's state about track, apart from the network itself."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from vehicleframework.game.track.archive import Archive
from vehicleframework.geometry.types import Vector
from vehicleframework.track.grid import Chunk


class Mark(NamedTuple):
    """Where a player's next stroke begins."""

    world: str
    point: Vector
    until_tick: int
    branch_heading: float | None = None
    """Set if the stroke is to be a turnout, for trains that head this way."""


class Drawn(NamedTuple):
    ids: frozenset[str]
    """Of a chunk's tracks and junctions."""
    digest: int


@dataclass(eq=False, slots=True)
class Railway:
    archive: Archive
    marks: dict[str, Mark] = field(default_factory=dict)
    punches: dict[str, tuple[tuple[str, int], int, int]] = field(default_factory=dict)
    """By player: the segment, how often they have hit it, and the tick of the last time."""
    right_clicks: dict[str, tuple[object, int]] = field(default_factory=dict)
    """By player: what their last was on and with, and its tick."""
    questions: dict[str, Callable[[Vector | None], None]] = field(default_factory=dict)
    payments: dict[str, Callable[[bool], None]] = field(default_factory=dict)
    """These two wait for the shim. A core that dies forgets them, and the next returns what was paid."""
    watched: set[Chunk] = field(default_factory=set)
    shown: dict[Chunk, Drawn | None] = field(default_factory=dict)
    """The watched chunks that are loaded."""
    to_draw: dict[Chunk, None] = field(default_factory=dict)
    unbuilt: set[tuple[str, Vector]] = field(default_factory=set)
    """The middles of segments that are laid, but have yet to appear."""
