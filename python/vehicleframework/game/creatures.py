"""The players and mobs in the chunks that are watched for them."""

from collections.abc import Mapping
from dataclasses import fields, replace
from itertools import repeat

import numpy as np

from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Ints
from vehicleframework.protocol.creatures import CreaturesMoved, unpack_places
from vehicleframework.terrain.cache import Terrain


class _Roll:
    """What holds until a creature comes, goes or changes its size."""

    def __init__(self, uuids: list[str], numbers: Ints, bodies: Solids) -> None:
        self.uuids, self.numbers, self.bodies = uuids, numbers, bodies
        self._aboard: dict[str, int] = {}
        self._handles = bodies.handle

    def handles(self, aboard: Mapping[str, int]) -> Ints:
        if aboard != self._aboard:
            self._aboard = dict(aboard)
            self._handles = np.fromiter(map(aboard.get, self.uuids, repeat(0)), np.int64, len(self.uuids))
        return self._handles


class Creatures:
    """The arrays have a column for each of the shim's numbers, whether or not a creature has it now."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._uuids: dict[int, str] = {}
        self._world = np.zeros(0, np.int64)
        self._size = np.zeros((2, 0))
        self._position = np.zeros((3, 0))
        self._roll: _Roll | None = None
        self._bodies: Solids | None = None

    def update(self, event: CreaturesMoved) -> None:
        self._bodies = None
        if event.gone or event.creatures:
            self._roll = None
        for number in event.gone:
            self._uuids.pop(number, None)  # Its world may have been dropped.
        for each in event.creatures:
            self._make_room(each.number)
            self._uuids[each.number] = each.creature
            self._world[each.number] = self._terrain.world_id(each.world)
            self._size[:, each.number] = each.width, each.height
        places = unpack_places(event.places)
        self._position[:, places["number"]] = places["position"].T

    def drop_world(self, name: str) -> None:
        world, self._roll, self._bodies = self._terrain.world_id(name), None, None
        self._uuids = {number: uuid for number, uuid in self._uuids.items() if self._world[number] != world}

    def bodies(self) -> tuple[list[str], Solids]:
        """Their UUIDs, and their bodies in the same order, all with the handle 0."""
        roll = self._called_roll()
        if self._bodies is None:
            self._bodies = replace(roll.bodies, position=self._position.take(roll.numbers, axis=1))
        return roll.uuids, self._bodies

    def solids(self, aboard: Mapping[str, int], *, on_foot_only: bool = False) -> tuple[list[str], Solids]:
        """As `bodies`, but each that is aboard has the handle of its vehicle."""
        (uuids, bodies), handles = self.bodies(), self._called_roll().handles(aboard)
        if not on_foot_only:
            return uuids, replace(bodies, handle=handles)
        on_foot = (handles == 0).nonzero()[0]
        columns = (getattr(bodies, field.name).take(on_foot, axis=-1) for field in fields(Solids))
        return [uuids[index] for index in on_foot.tolist()], Solids(*columns)

    def _make_room(self, number: int) -> None:
        if number >= len(self._world):
            self._world = np.pad(self._world, (0, number + 1))
            self._size = np.pad(self._size, ((0, 0), (0, number + 1)))
            self._position = np.pad(self._position, ((0, 0), (0, number + 1)))

    def _called_roll(self) -> _Roll:
        if self._roll is None:
            numbers = np.fromiter(self._uuids, np.int64, len(self._uuids))
            self._roll = _Roll(list(self._uuids.values()), numbers, self._gathered(numbers))
        return self._roll

    def _gathered(self, numbers: Ints) -> Solids:
        (width, height), zero = self._size.take(numbers, axis=1), np.zeros(len(numbers))
        return Solids(
            handle=zero.astype(np.int64),
            world=self._world[numbers],
            position=self._position.take(numbers, axis=1),
            attitude=np.array((zero + 1, zero, zero, zero)),
            low=np.array((-width / 2, zero, -width / 2)),
            high=np.array((width / 2, height, width / 2)),
        )
