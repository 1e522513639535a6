"""The players and mobs in the chunks that are watched for them."""

from collections.abc import Mapping
from dataclasses import fields, replace
from itertools import chain, compress, repeat

import numpy as np

from vehicleframework.geometry.solids import NO_SOLIDS, Solids
from vehicleframework.protocol.creatures import CreaturesMoved
from vehicleframework.terrain.cache import Terrain

_Row = tuple[float, float, float, float, float, int]
"""Position, width, height and world."""


class Creatures:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._known: dict[str, _Row] = {}
        self._bodies: tuple[list[str], Solids] | None = None

    def update(self, event: CreaturesMoved) -> None:
        world, self._bodies = self._terrain.world_id(event.world), None
        for uuid in event.gone:
            if self._known.get(uuid, (None,))[-1] == world:  # It may have turned up in another already.
                del self._known[uuid]
        self._known |= {c.creature: (*c.position, c.width, c.height, world) for c in event.creatures}

    def drop_world(self, name: str) -> None:
        world, self._bodies = self._terrain.world_id(name), None
        self._known = {uuid: found for uuid, found in self._known.items() if found[-1] != world}

    def bodies(self) -> tuple[list[str], Solids]:
        """Their UUIDs, and their bodies in the same order, all with the handle 0."""
        if self._bodies is None:
            self._bodies = list(self._known), self._gathered() if self._known else NO_SOLIDS
        return self._bodies

    def solids(self, aboard: Mapping[str, int], *, on_foot_only: bool = False) -> tuple[list[str], Solids]:
        """As `bodies`, but each that is aboard has the handle of its vehicle."""
        uuids, bodies = self.bodies()
        handles = np.fromiter(map(aboard.get, uuids, repeat(0)), np.int64, len(uuids))
        if not on_foot_only:
            return uuids, replace(bodies, handle=handles)
        on_foot = handles == 0
        columns = (getattr(bodies, field.name)[..., on_foot] for field in fields(Solids))
        return list(compress(uuids, on_foot.tolist())), Solids(*columns)

    def _gathered(self) -> Solids:
        rows = np.fromiter(chain.from_iterable(self._known.values()), np.float64).reshape(-1, 6).T.copy()
        half, height, zero = rows[3] / 2, rows[4], np.zeros(len(self._known))
        return Solids(
            handle=zero.astype(np.int64),
            world=rows[5].astype(np.int64),
            position=rows[:3],
            attitude=np.array((zero + 1, zero, zero, zero)),
            low=np.array((-half, zero, -half)),
            high=np.array((half, height, half)),
        )
