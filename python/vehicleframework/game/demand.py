"""What the shim keeps up in one world. Asking takes effect at once, and giving up in sweeps."""

from collections.abc import Iterable, Set
from itertools import islice, takewhile
from typing import Generic, TypeVar

from vehicleframework.game.clock import SECOND
from vehicleframework.protocol.values import Cell, Chunk

LINGER_TICKS = 5 * SECOND
"""How long a section outlasts its last user, so that a vehicle near its edge does not make it flicker."""
MOST_SPARE_SECTIONS = 8192
"""Beyond this many without a user, the oldest go at once."""
_USUAL_EXPIRIES = 256
"""In one tick, so that all that one sweep has found do not go together."""

Spot = TypeVar("Spot", Cell, Chunk)


class Demand(Generic[Spot]):
    def __init__(self) -> None:
        self.granted: set[Spot] = set()
        self.to_ask: set[Spot] = set()
        self.doubted: set[Spot] = set()
        """In the sweep that is under way, nobody has been found to need these yet."""

    def need(self, spots: Set[Spot]) -> None:
        self.doubted -= spots
        if new := spots - self.granted:
            self.granted |= new
            self.to_ask |= new

    def take_news(self) -> tuple[Spot, ...]:
        news, self.to_ask = tuple(self.to_ask), set()
        return news

    def begin_sweep(self, safe: Iterable[Spot] = ()) -> None:
        self.doubted = self.granted.difference(safe)

    def end_sweep(self) -> tuple[Spot, ...]:
        """Gives up what is still doubted, and returns it."""
        unneeded, self.doubted = self.doubted, set()
        self.granted -= unneeded
        return tuple(unneeded)


class Sections(Demand[Cell]):
    """These are spare for a while before they are given up."""

    def __init__(self) -> None:
        super().__init__()
        self._spare_since: dict[Cell, int] = {}

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.granted or cell in self._spare_since

    def need(self, spots: Set[Cell]) -> None:
        self.doubted -= spots
        for cell in spots - self.granted:
            self.granted.add(cell)
            if self._spare_since.pop(cell, None) is None:
                self.to_ask.add(cell)

    def spare(self, cells: Iterable[Cell], now: int) -> None:
        self._spare_since |= dict.fromkeys(cells, now)

    def expire(self, now: int) -> tuple[Cell, ...]:
        spare, excess = self._spare_since, len(self._spare_since) - MOST_SPARE_SECTIONS
        old = takewhile(lambda cell: now - spare[cell] >= LINGER_TICKS, spare)
        expired = tuple(islice(spare, excess) if excess > 0 else islice(old, _USUAL_EXPIRIES))
        for cell in expired:
            del spare[cell]
        return expired
