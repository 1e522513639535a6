"""The shim's side of railway track. As on a server, only the chunks around players are loaded."""

from collections.abc import Callable, Iterable, Iterator, Set
from itertools import product

from vehicleframework.geometry.types import Cell, Vector
from vehicleframework.protocol.events import Event
from vehicleframework.protocol.track import (
    AskGround,
    DrawRails,
    GroundAnswered,
    RailChunkChanged,
    RailPiece,
    SetTrackTools,
    TrackOrder,
    WatchRails,
)
from vehicleframework.protocol.values import Chunk

VIEW_CHUNKS = 10


class Rails:
    def __init__(self, world: str, is_guarded: Callable[[Vector], bool]) -> None:
        self.tools: SetTrackTools | None = None
        self.drawn: dict[Chunk, DrawRails] = {}
        self._world, self._is_guarded = world, is_guarded
        self.begin_epoch()

    @property
    def pieces(self) -> list[RailPiece]:
        return [piece for drawing in self.drawn.values() for piece in drawing.pieces]

    def keeps_out(self, cell: Cell) -> bool:
        x, y, z = cell
        return any(
            (x, y - up, z) in each.keep_out for each in self.drawn.values() for up in range(each.headroom)
        )

    def begin_epoch(self) -> None:
        self._watched: set[Chunk] = set()
        self._reported: set[Chunk] = set()
        self._last_look: object = None

    def carry_out(self, order: TrackOrder) -> Iterator[Event]:
        match order:
            case SetTrackTools():
                self.tools = order
            case AskGround(question, _, positions):
                yield GroundAnswered(question, next(filter(self._is_guarded, positions), None))
            case WatchRails(_, chunks):
                self._watched.update(chunks)
                self._last_look = None
            case DrawRails(_, chunk) if chunk in self._reported:
                self.drawn[chunk] = order

    def poll(self, players: Iterable[Vector], unloaded: Set[Chunk]) -> Iterator[Event]:
        if not self._watched:
            return
        centres = {(int(x // 16), int(z // 16)) for x, _, z in players}
        if (centres, unloaded) == self._last_look:
            return
        self._last_look, steps = (centres, set(unloaded)), range(-VIEW_CHUNKS, VIEW_CHUNKS + 1)
        seen = {(x + east, z + south) for x, z in centres for east, south in product(steps, steps)}
        loaded = (seen & self._watched) - unloaded
        yield from (
            RailChunkChanged(self._world, each, each in loaded) for each in sorted(loaded ^ self._reported)
        )
        self._reported, self.drawn = loaded, {key: each for key, each in self.drawn.items() if key in loaded}
