"""Which sections each vehicle needs, and the orders that keep the core's copy of them current."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from vehicleframework.game.clock import SECOND, Clock
from vehicleframework.game.demand import Demand, Sections, Spot
from vehicleframework.game.outbox import Outbox
from vehicleframework.geometry.boxes import cell_set
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.creatures import UnwatchCreatures, WatchCreatures
from vehicleframework.protocol.orders import HoldChunks, Order, ReleaseChunks, Unwatch, Watch
from vehicleframework.protocol.values import Cell, Chunk
from vehicleframework.terrain.cache import Terrain

SWEEP_TICKS = SECOND
"""A sweep for what nobody needs any more begins this often, and takes at most as long."""
_LEAST_SWEPT = 64
"""Covers in a tick."""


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
    cells: frozenset[Cell] = frozenset()
    held: bool = False
    peopled: bool = False
    attentive: bool = False

    @property
    def needs_sweeping(self) -> bool:
        """A parked vehicle's does not: its sections are safe for as long as they have a listener."""
        return bool(self.cells) and (self.held or self.peopled or not self.attentive)


_NO_COVER = _Cover()


@dataclass(slots=True)
class _World:
    heights: range
    covers: dict[int, _Cover] = field(default_factory=dict)
    listeners: dict[Cell, set[int]] = field(default_factory=dict)
    sections: Sections = field(default_factory=Sections)
    holds: Demand[Chunk] = field(default_factory=Demand)
    lookouts: Demand[Chunk] = field(default_factory=Demand)
    has_slack: bool = False
    """Since the last sweep began, somebody has ceased to need something."""
    to_sweep: set[int] = field(default_factory=set)
    unswept: list[int] = field(default_factory=list)

    def change(self, handle: int, old: _Cover, new: _Cover, added: frozenset[Cell]) -> None:
        shrinks = len(new.cells) - len(added) < len(old.cells)
        self.has_slack |= shrinks or old.held > new.held or old.peopled > new.peopled
        (self.to_sweep.add if new.needs_sweeping else self.to_sweep.discard)(handle)
        self.sections.need(added)
        for demand, was, now in ((self.holds, old.held, new.held), (self.lookouts, old.peopled, new.peopled)):
            if now:
                demand.need(_chunks_of(added if was else new.cells))
        for cell in old.cells if old.attentive else ():
            self.listeners[cell].remove(handle)
            if not self.listeners[cell]:
                del self.listeners[cell]
        for cell in new.cells if new.attentive else ():
            self.listeners.setdefault(cell, set()).add(handle)

    def sweep(self, now: int) -> bool:
        """Goes through some of the covers. Returns whether that has ended a sweep."""
        if not self.unswept:
            if now % SWEEP_TICKS or not self.has_slack:
                return False
            self.has_slack, self.unswept = False, list(self.to_sweep)
            self.sections.begin_sweep(safe=self.listeners)
            self.holds.begin_sweep()
            self.lookouts.begin_sweep()
        count = max(len(self.unswept) // (SWEEP_TICKS - now % SWEEP_TICKS), _LEAST_SWEPT)
        covers = [self.covers.get(handle, _NO_COVER) for handle in self.unswept[-count:]]
        del self.unswept[-count:]
        self.sections.doubted.difference_update(*(cover.cells for cover in covers))
        self.holds.doubted -= _chunks_of(*(cover.cells for cover in covers if cover.held))
        self.lookouts.doubted -= _chunks_of(*(cover.cells for cover in covers if cover.peopled))
        return not self.unswept


class Survey:
    def __init__(self, terrain: Terrain, outbox: Outbox, clock: Clock) -> None:
        self._terrain = terrain
        self._outbox = outbox
        self._clock = clock
        self._worlds: dict[str, _World] = {}
        self._world_of: dict[int, _World] = {}

    def add_world(self, world: str, min_y: int, max_y: int) -> None:
        self._worlds[world] = _World(range(min_y >> 4, (max_y + 15) >> 4))

    def drop_world(self, world: str) -> None:
        """The shim forgets an unloaded world by itself."""
        if dropped := self._worlds.pop(world, None):
            for handle in dropped.covers:
                del self._world_of[handle]

    def within_world(self, world: str, cells: Iterable[Cell]) -> frozenset[Cell]:
        """The top section stands for those above it: a vehicle there still needs its chunk loaded."""
        heights = self._worlds[world].heights
        return frozenset((x, min(max(y, heights[0]), heights[-1]), z) for x, y, z in cells)

    def has_world(self, world: str) -> bool:
        return world in self._worlds

    def cover(
        self,
        handle: int,
        world: str,
        cells: Iterable[Cell],
        *,
        hold: bool = False,
        creatures: bool = False,
        attentive: bool = False,
    ) -> None:
        """Sets the sections that something needs, and whether it needs the creatures in their chunks too.

        With `hold`, those chunks are loaded and kept so. If `attentive`, it is among their `listeners`.
        """
        own, cells = self._worlds[world], frozenset(cells)
        if self._world_of.get(handle) is not own:
            self.uncover(handle)
            self._world_of[handle] = own
        old = own.covers.get(handle, _NO_COVER)
        added = cells - old.cells
        if any(y not in own.heights for y in {y for _, y, _ in added}):
            cells = self.within_world(world, cells)
            added = cells - old.cells
        new = own.covers[handle] = _Cover(cells, hold, creatures, attentive)
        own.change(handle, old, new, added)

    def uncover(self, handle: int) -> None:
        """Harmless for a handle that covers nothing."""
        if own := self._world_of.pop(handle, None):
            own.change(handle, own.covers.pop(handle), _NO_COVER, _NO_COVER.cells)

    def refresh(self, handle: int) -> None:
        """Has a vehicle's sections read again, to catch edits that raise no event."""
        own = self._world_of[handle]
        own.sections.to_ask |= own.covers[handle].cells

    def is_watched(self, world: str, cell: Cell) -> bool:
        return world in self._worlds and cell in self._worlds[world].sections

    def listeners(self, world: str, cell: Cell) -> list[int]:
        return sorted(self._worlds[world].listeners.get(cell, ())) if world in self._worlds else []

    def cells_of(self, world: str, chunk: Chunk) -> list[Cell]:
        return [(chunk[0], y, chunk[1]) for y in self._worlds[world].heights] if world in self._worlds else []

    def flush(self) -> None:
        now = self._clock.now
        for name, world in self._worlds.items():
            self._send(Watch, name, world.sections.take_news())
            self._send(HoldChunks, name, world.holds.take_news())
            self._send(WatchCreatures, name, world.lookouts.take_news())
            if world.sweep(now):
                world.sections.spare(world.sections.end_sweep(), now)
                self._send(ReleaseChunks, name, world.holds.end_sweep())
                self._send(UnwatchCreatures, name, world.lookouts.end_sweep())
            self._send(Unwatch, name, expired := world.sections.expire(now))
            for cell in expired:
                self._terrain.drop_section(name, cell)

    def _send(
        self, order: Callable[[str, tuple[Spot, ...]], Order], world: str, spots: tuple[Spot, ...]
    ) -> None:
        if spots:
            self._outbox.order(order(world, spots))


def _chunks_of(*regions: Iterable[Cell]) -> set[Chunk]:
    return {(x, z) for cells in regions for x, _, z in cells}
