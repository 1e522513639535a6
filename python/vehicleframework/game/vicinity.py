"""Where the players are, and so which part of the database belongs in memory."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from vehicleframework.game.outbox import Outbox
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.events import PlayerSeen
from vehicleframework.storage.requests import Load

REGION_CHUNKS = 2
REGION_BLOCKS = 16 * REGION_CHUNKS

Region = tuple[str, int, int]


def region_at(world: str, position: Vector) -> Region:
    return world, math.floor(position[0] / REGION_BLOCKS), math.floor(position[2] / REGION_BLOCKS)


class Vicinity:
    """A region is near from when a player comes within `distance` of it until the next `shrink` after."""

    def __init__(self, outbox: Outbox, distance: float) -> None:
        self.players: dict[str, PlayerSeen] = {}
        self._outbox = outbox
        self._distance = distance
        self._crowds: dict[Region, set[str]] = {}
        self._near: set[Region] = set()

    def see(self, player: PlayerSeen) -> None:
        before, region = self.players.get(player.player), _region_of(player)
        self.players[player.player] = player
        if before is None or _region_of(before) != region:
            if before:
                self._leave(before)
            if region not in self._crowds:
                self._load_around(region)
            self._crowds.setdefault(region, set()).add(player.player)

    def lose(self, player: str) -> None:
        if seen := self.players.pop(player, None):
            self._leave(seen)

    def players_around(self, world: str, position: Vector, blocks: float) -> Iterator[str]:
        """All who were last seen within this distance, and some who are a little further."""
        for region in _around(region_at(world, position), blocks):
            yield from self._crowds.get(region, ())

    def has_players_around(self, world: str, position: Vector, blocks: float) -> bool:
        return not self._crowds.keys().isdisjoint(_around(region_at(world, position), blocks))

    def named(self, name: str) -> PlayerSeen | None:
        return next((seen for seen in self.players.values() if seen.name.lower() == name.lower()), None)

    def is_near(self, world: str, position: Vector) -> bool:
        return region_at(world, position) in self._near

    def shrink(self) -> None:
        """The crowds are spread along x first, so that squares that overlap are not gone through each."""
        reach = math.ceil(self._distance / REGION_BLOCKS)
        abreast: defaultdict[tuple[str, int], set[int]] = defaultdict(set)
        for world, x, z in self._crowds:
            abreast[world, z].update(range(x - reach, x + reach + 1))
        within: defaultdict[tuple[str, int], set[int]] = defaultdict(set)
        for (world, z), xs in abreast.items():
            for row in range(z - reach, z + reach + 1):
                within[world, row] |= xs
        self._near = {region for region in self._near if region[1] in within[region[0], region[2]]}

    def load_again(self, distance: float) -> None:
        """Asks afresh for every row near a player: one that had to wait may now be usable."""
        self._distance = distance
        self._near.clear()
        for player in self.players.values():
            self._load_around(_region_of(player))

    def _leave(self, player: PlayerSeen) -> None:
        (crowd := self._crowds[region := _region_of(player)]).remove(player.player)
        if not crowd:
            del self._crowds[region]

    def _load_around(self, centre: Region) -> None:
        if not self._near.issuperset(_around(centre, self._distance)):
            new = set(_around(centre, self._distance)) - self._near
            self._near |= new
            xs, zs = [x for _, x, _ in new], [z for _, _, z in new]
            low = (min(xs) * REGION_CHUNKS, min(zs) * REGION_CHUNKS)
            high = ((max(xs) + 1) * REGION_CHUNKS - 1, (max(zs) + 1) * REGION_CHUNKS - 1)
            self._outbox.request(Load(centre[0], low, high))


def _around(centre: Region, blocks: float) -> Iterable[Region]:
    (world, x, z), reach = centre, math.ceil(blocks / REGION_BLOCKS)
    return product([world], range(x - reach, x + reach + 1), range(z - reach, z + reach + 1))


def _region_of(player: PlayerSeen) -> Region:
    return region_at(player.place.world, player.place.position)
