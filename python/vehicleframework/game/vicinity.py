"""Where the players are, and so which part of the database belongs in memory."""

import math
from collections.abc import Iterable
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
        self._near: set[Region] = set()

    def see(self, player: PlayerSeen) -> None:
        before = self.players.get(player.player)
        self.players[player.player] = player
        if before is None or _region_of(before) != _region_of(player):
            self._load_around(_region_of(player))

    def lose(self, player: str) -> None:
        self.players.pop(player, None)

    def named(self, name: str) -> PlayerSeen | None:
        return next((seen for seen in self.players.values() if seen.name.lower() == name.lower()), None)

    def is_near(self, world: str, position: Vector) -> bool:
        return region_at(world, position) in self._near

    def shrink(self) -> None:
        centres = {_region_of(player) for player in self.players.values()}
        self._near &= {region for centre in centres for region in self._around(centre)}

    def load_again(self, distance: float) -> None:
        """Asks afresh for every row near a player: one that had to wait may now be usable."""
        self._distance = distance
        self._near.clear()
        for player in self.players.values():
            self._load_around(_region_of(player))

    def _around(self, centre: Region) -> Iterable[Region]:
        world, x, z = centre
        reach = math.ceil(self._distance / REGION_BLOCKS)
        return product([world], range(x - reach, x + reach + 1), range(z - reach, z + reach + 1))

    def _load_around(self, centre: Region) -> None:
        if new := set(self._around(centre)) - self._near:
            self._near |= new
            xs, zs = [x for _, x, _ in new], [z for _, _, z in new]
            low = (min(xs) * REGION_CHUNKS, min(zs) * REGION_CHUNKS)
            high = ((max(xs) + 1) * REGION_CHUNKS - 1, (max(zs) + 1) * REGION_CHUNKS - 1)
            self._outbox.request(Load(centre[0], low, high))


def _region_of(player: PlayerSeen) -> Region:
    return region_at(player.place.world, player.place.position)
