"""The players and mobs in the chunks that are watched for them."""

from collections.abc import Mapping

import numpy as np

from vehicleframework.geometry.solids import NO_SOLIDS, Solids
from vehicleframework.protocol.creatures import Creature, CreaturesMoved
from vehicleframework.terrain.cache import Terrain


class Creatures:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._known: dict[str, tuple[int, Creature]] = {}

    def update(self, event: CreaturesMoved) -> None:
        world = self._terrain.world_id(event.world)
        for uuid in event.gone:
            if self._known.get(uuid, (None,))[0] == world:  # It may have turned up in another already.
                del self._known[uuid]
        self._known |= {creature.creature: (world, creature) for creature in event.creatures}

    def drop_world(self, name: str) -> None:
        world = self._terrain.world_id(name)
        self._known = {uuid: found for uuid, found in self._known.items() if found[0] != world}

    def solids(self, aboard: Mapping[str, int], *, on_foot_only: bool = False) -> tuple[list[str], Solids]:
        """Their UUIDs, and their bodies in the same order. Each has the handle of its vehicle, or else 0."""
        found = [each for uuid, each in self._known.items() if not (on_foot_only and uuid in aboard)]
        if not found:
            return [], NO_SOLIDS
        rows = np.array([(world, *each.position, each.width / 2, each.height) for world, each in found]).T
        half, height, zero = rows[4], rows[5], np.zeros(len(found))
        return [each.creature for _, each in found], Solids(
            handle=np.array([aboard.get(each.creature, 0) for _, each in found]),
            world=rows[0].astype(np.int64),
            position=rows[1:4],
            attitude=np.array((zero + 1, zero, zero, zero)),
            low=np.array((-half, zero, -half)),
            high=np.array((half, height, half)),
        )
