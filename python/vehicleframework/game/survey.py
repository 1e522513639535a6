"""Which sections each vehicle needs, and the orders that keep the core's copy of them current."""

import math
from collections.abc import Callable, Iterable

from vehicleframework.game.clock import SECOND, Clock
from vehicleframework.game.demand import Demand, union
from vehicleframework.game.outbox import Outbox
from vehicleframework.geometry.boxes import cell_set
from vehicleframework.geometry.types import Ints, Vector
from vehicleframework.protocol.creatures import UnwatchCreatures, WatchCreatures
from vehicleframework.protocol.orders import HoldChunks, Order, ReleaseChunks, Unwatch, Watch
from vehicleframework.protocol.values import Cell, Chunk
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.keys import chunk_keys, keys_of, section_key, sections_of

SWEEP_TICKS = SECOND
"""Between two searches for what nobody needs any more."""
LINGER_TICKS = 5 * SECOND
"""How long a section outlasts its last user, so that a vehicle near its edge does not make it flicker."""


def block_at(point: Vector) -> Cell:
    return math.floor(point[0]), math.floor(point[1]), math.floor(point[2])


def section_at(point: Vector) -> Cell:
    x, y, z = block_at(point)
    return x >> 4, y >> 4, z >> 4


def sections_around(low: Vector, high: Vector, margin: float) -> frozenset[Cell]:
    least = (low[0] - margin, low[1] - margin, low[2] - margin)
    greatest = (high[0] + margin, high[1] + margin, high[2] + margin)
    return cell_set(section_at(least), section_at(greatest))


class _World:
    def __init__(self, heights: range) -> None:
        self.heights = heights
        self.sections = Demand(LINGER_TICKS)
        self.holds = Demand(widen=chunk_keys)
        self.lookouts = Demand(widen=chunk_keys)
        self.to_refresh: list[Ints] = []
        self.listeners: dict[Cell, set[int]] = {}
        self._heard: dict[int, set[Cell]] = {}

    def claim(
        self,
        handle: int,
        keys: Ints | None,
        hold: bool = False,
        creatures: bool = False,
        attentive: bool = False,
    ) -> None:
        self.sections.claim(handle, keys)
        self.holds.claim(handle, keys if hold else None)
        self.lookouts.claim(handle, keys if creatures else None)
        for cell in self._heard.pop(handle, ()):
            self.listeners[cell].remove(handle)
            if not self.listeners[cell]:
                del self.listeners[cell]
        if attentive and keys is not None:
            self._heard[handle] = set(sections_of(keys))
            for cell in self._heard[handle]:
                self.listeners.setdefault(cell, set()).add(handle)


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
            for handle in dropped.sections.claims:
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
        self.cover_keys(handle, world, keys_of(self.within_world(world, cells)), hold, creatures, attentive)

    def cover_keys(
        self,
        handle: int,
        world: str,
        keys: Ints,
        hold: bool = False,
        creatures: bool = False,
        attentive: bool = False,
    ) -> None:
        """As `cover`, for sections that are within the world."""
        own = self._worlds[world]
        if self._world_of.get(handle) is not own:
            self.uncover(handle)
            self._world_of[handle] = own
        own.claim(handle, keys, hold, creatures, attentive)

    def uncover(self, handle: int) -> None:
        """Harmless for a handle that covers nothing."""
        if own := self._world_of.pop(handle, None):
            own.claim(handle, None)

    def refresh(self, handle: int) -> None:
        """Has a vehicle's sections read again, to catch edits that raise no event."""
        own = self._world_of[handle]
        own.to_refresh.append(own.sections.claims[handle])

    def is_watched(self, world: str, cell: Cell) -> bool:
        return world in self._worlds and section_key(0, *cell) in self._worlds[world].sections

    def listeners(self, world: str, cell: Cell) -> list[int]:
        return sorted(self._worlds[world].listeners.get(cell, ())) if world in self._worlds else []

    def cells_of(self, world: str, chunk: Chunk) -> list[Cell]:
        return [(chunk[0], y, chunk[1]) for y in self._worlds[world].heights] if world in self._worlds else []

    def flush(self) -> None:
        for name, world in self._worlds.items():
            self._ask(name, world)
            self._give_up(name, world, self._clock.now)

    def _ask(self, name: str, world: _World) -> None:
        unread = world.sections.grant()
        if world.to_refresh:
            unread, world.to_refresh = union([unread, *world.to_refresh]), []
        if len(unread):
            self._outbox.order(Watch(name, tuple(sections_of(unread))))
        self._send_chunks(HoldChunks, name, world.holds.grant())
        self._send_chunks(WatchCreatures, name, world.lookouts.grant())

    def _give_up(self, name: str, world: _World, now: int) -> None:
        if now % SWEEP_TICKS == 0:
            for demand in (world.sections, world.holds, world.lookouts):
                demand.sweep(now)
        self._send_chunks(ReleaseChunks, name, world.holds.expire(now))
        self._send_chunks(UnwatchCreatures, name, world.lookouts.expire(now))
        if len(keys := world.sections.expire(now)):
            self._outbox.order(Unwatch(name, expired := tuple(sections_of(keys))))
            for cell in expired:
                self._terrain.drop_section(name, cell)

    def _send_chunks(self, order: Callable[[str, tuple[Chunk, ...]], Order], world: str, keys: Ints) -> None:
        if len(keys):
            self._outbox.order(order(world, tuple((x, z) for x, _, z in sections_of(keys))))
