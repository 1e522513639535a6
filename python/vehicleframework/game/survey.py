"""Which sections each vehicle needs, and the orders that keep the core's copy of them current."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import repeat
from typing import NamedTuple, TypeVar

from vehicleframework.game.clock import SECOND, Clock
from vehicleframework.game.outbox import Outbox
from vehicleframework.geometry.boxes import cell_set
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.creatures import UnwatchCreatures, WatchCreatures
from vehicleframework.protocol.orders import HoldChunks, Order, ReleaseChunks, Unwatch, Watch
from vehicleframework.protocol.values import Cell, Chunk
from vehicleframework.terrain.cache import Terrain

LINGER_TICKS = 5 * SECOND
"""How long a section outlasts its last user, so that a vehicle near its edge does not make it flicker."""
MOST_SPARE_SECTIONS = 8192
"""Beyond this many without a user, the oldest go at once."""

Spot = TypeVar("Spot", Cell, Chunk)
Section = tuple[str, Cell]
Column = tuple[str, Chunk]


def block_at(point: Vector) -> Cell:
    return math.floor(point[0]), math.floor(point[1]), math.floor(point[2])


def section_at(point: Vector) -> Cell:
    x, y, z = block_at(point)
    return x >> 4, y >> 4, z >> 4


def sections_around(low: Vector, high: Vector, margin: float) -> frozenset[Cell]:
    least = (low[0] - margin, low[1] - margin, low[2] - margin)
    greatest = (high[0] + margin, high[1] + margin, high[2] + margin)
    return cell_set(section_at(least), section_at(greatest))


class _Cover(NamedTuple):
    world: str = ""
    cells: frozenset[Cell] = frozenset()
    held: bool = False
    peopled: bool = False


_NO_COVER = _Cover()


class _Demand:
    """The chunks for which something is wanted, counted by each user's sections in them."""

    def __init__(self) -> None:
        self._counts: dict[Column, int] = {}
        self._ordered: set[Column] = set()
        self._changed: set[Column] = set()

    def add(self, world: str, cells: Iterable[Cell]) -> None:
        for x, _, z in cells:
            column = world, (x, z)
            count = self._counts[column] = self._counts.get(column, 0) + 1
            if count == 1:
                self._changed.add(column)

    def remove(self, world: str, cells: Iterable[Cell]) -> None:
        for x, _, z in cells:
            column = world, (x, z)
            if count := self._counts.pop(column) - 1:
                self._counts[column] = count
            else:
                self._changed.add(column)

    def take_news(self) -> tuple[set[Column], set[Column]]:
        """Those that have begun to be wanted, and those that have ceased to be."""
        wanted = {column for column in self._changed if column in self._counts}
        begun, ceased = wanted - self._ordered, (self._changed - wanted) & self._ordered
        self._ordered |= begun
        self._ordered -= ceased
        self._changed = set()
        return begun, ceased

    def drop_world(self, world: str) -> None:
        self._ordered = {column for column in self._ordered if column[0] != world}


class Survey:
    def __init__(self, terrain: Terrain, outbox: Outbox, clock: Clock) -> None:
        self._terrain = terrain
        self._outbox = outbox
        self._clock = clock
        self._heights: dict[str, range] = {}
        self._covers: dict[int, _Cover] = {}
        self._users: dict[Section, set[int]] = {}
        self._unused_since: dict[Section, int] = {}
        self._to_read: set[Section] = set()
        self._holds = _Demand()
        self._lookouts = _Demand()

    def __contains__(self, handle: int | None) -> bool:
        return handle in self._covers

    def add_world(self, world: str, min_y: int, max_y: int) -> None:
        self._heights[world] = range(min_y >> 4, (max_y + 15) >> 4)

    def drop_world(self, world: str) -> None:
        """The shim forgets an unloaded world by itself."""
        self._heights.pop(world, None)
        for handle in {
            handle for section, users in self._users.items() if section[0] == world for handle in users
        }:
            self.uncover(handle)
        for section in [section for section in self._users if section[0] == world]:
            del self._users[section]
            self._unused_since.pop(section, None)
            self._to_read.discard(section)
        self._holds.drop_world(world)
        self._lookouts.drop_world(world)

    def within_world(self, world: str, cells: Iterable[Cell]) -> frozenset[Cell]:
        """The top section stands for those above it: a vehicle there still needs its chunk loaded."""
        heights, cells = self._heights[world], frozenset(cells)
        if beyond := [cell for cell in cells if cell[1] not in heights]:
            nearest = ((x, min(max(y, heights[0]), heights[-1]), z) for x, y, z in beyond)
            return cells.difference(beyond).union(nearest)
        return cells

    def has_world(self, world: str) -> bool:
        return world in self._heights

    def cover(
        self, handle: int, world: str, cells: Iterable[Cell], *, hold: bool = False, creatures: bool = False
    ) -> None:
        """Sets the sections that something needs, and whether it needs the creatures in their chunks too.

        With `hold`, those chunks are loaded and kept so.
        """
        self._change(handle, _Cover(world, self.within_world(world, cells), hold, creatures))

    def uncover(self, handle: int) -> None:
        """Harmless for a handle that covers nothing."""
        self._change(handle, _NO_COVER)
        del self._covers[handle]

    def refresh(self, handle: int) -> None:
        """Has a vehicle's sections read again, to catch edits that raise no event."""
        cover = self._covers[handle]
        self._to_read.update(zip(repeat(cover.world), cover.cells))

    def is_watched(self, world: str, cell: Cell) -> bool:
        return (world, cell) in self._users

    def users(self, world: str, cell: Cell) -> list[int]:
        return sorted(self._users.get((world, cell), ()))

    def cells_of(self, world: str, chunk: Chunk) -> list[Cell]:
        return [(chunk[0], y, chunk[1]) for y in self._heights.get(world, ())]

    def flush(self) -> None:
        self._send(Unwatch, self._expire())
        self._send(Watch, self._to_read)
        taken, freed = self._holds.take_news()
        self._send(HoldChunks, taken)
        self._send(ReleaseChunks, freed)
        watched, unwatched = self._lookouts.take_news()
        self._send(WatchCreatures, watched)
        self._send(UnwatchCreatures, unwatched)
        self._to_read = set()

    def _change(self, handle: int, new: _Cover) -> None:
        old, self._covers[handle] = self._covers.get(handle, _NO_COVER), new
        kept = old.cells & new.cells if old.world == new.world else _NO_COVER.cells
        added, removed = new.cells - kept, old.cells - kept
        for cell in added:
            if (users := self._users.get(section := (new.world, cell))) is None:
                users = self._users[section] = set()
                self._to_read.add(section)
            elif not users:
                del self._unused_since[section]
            users.add(handle)
        for cell in removed:
            (users := self._users[section := (old.world, cell)]).remove(handle)
            if not users:
                self._unused_since[section] = self._clock.now
        for demand, was, now in (
            (self._holds, old.held, new.held),
            (self._lookouts, old.peopled, new.peopled),
        ):
            if now:
                demand.add(new.world, added if was else new.cells)
            if was:
                demand.remove(old.world, removed if now else old.cells)

    def _expire(self) -> list[Section]:
        expired: list[Section] = []
        excess = len(self._unused_since) - MOST_SPARE_SECTIONS
        for section, since in self._unused_since.items():  # Oldest first.
            if self._clock.now - since < LINGER_TICKS and len(expired) >= excess:
                break
            expired.append(section)
        for section in expired:
            del self._unused_since[section], self._users[section]
            self._to_read.discard(section)
            self._terrain.drop_section(*section)
        return expired

    def _send(
        self, order: Callable[[str, tuple[Spot, ...]], Order], spots: Iterable[tuple[str, Spot]]
    ) -> None:
        by_world: defaultdict[str, list[Spot]] = defaultdict(list)
        for world, spot in spots:
            by_world[world].append(spot)
        for world, found in sorted(by_world.items()):
            self._outbox.order(order(world, tuple(sorted(found))))
