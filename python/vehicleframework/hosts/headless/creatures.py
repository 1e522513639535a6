"""Mobs, and the harm that passes between vehicles and the rest of the world."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from vehicleframework.geometry.rotations import rotate
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol import creatures, harm
from vehicleframework.protocol.creatures import Creature, CreaturesMoved, HoldMob, Mob, pack_places
from vehicleframework.protocol.events import Event
from vehicleframework.protocol.orders import Order
from vehicleframework.protocol.stage import Show
from vehicleframework.protocol.values import Chunk

WIDTH, HEIGHT = 0.6, 1.8


@dataclass(slots=True)
class Animal:
    mob: Mob
    position: Vector
    hold: HoldMob | None = None


@dataclass(slots=True)
class Creatures:
    world: str
    animals: dict[str, Animal] = field(default_factory=dict)
    harm_done: list[harm.HarmCreature] = field(default_factory=list)
    is_guarded: Callable[[Vector], bool] = lambda _: False
    """Where a protection plugin forbids all harm."""
    watched: set[Chunk] = field(default_factory=set)
    _reported: dict[str, Vector] = field(default_factory=dict)
    _numbers: dict[str, int] = field(default_factory=dict)

    def begin_epoch(self) -> None:
        self.watched, self._reported, self._numbers = set(), {}, {}

    def carry_out(self, order: Order, bodies: Mapping[str, Show]) -> Iterator[Event]:
        match order:
            case creatures.WatchCreatures(_, chunks):
                self.watched.update(chunks)
            case creatures.UnwatchCreatures(_, chunks):
                self.watched.difference_update(chunks)
            case HoldMob(creature, vehicle, _, reach):
                animal = self.animals.get(creature)
                if (
                    animal
                    and vehicle in bodies
                    and math.dist(animal.position, _place(order, bodies)) <= reach
                ):
                    animal.hold = order
                    yield creatures.MobHeld(vehicle, animal.mob)
                else:
                    yield creatures.MobLost(vehicle, creature, for_good=True)
            case creatures.ReleaseMob(creature, position) if creature in self.animals:
                self.animals[creature].hold, self.animals[creature].position = None, position
            case harm.HarmVehicle() if not self.is_guarded(order.position):
                yield harm.HarmAllowed(order.purpose)
            case harm.HarmCreature(creature) if not self.is_guarded(self._reported.get(creature, (0, 0, 0))):
                self.harm_done.append(order)

    def poll(self, players: Mapping[str, Vector], bodies: Mapping[str, Show]) -> Iterator[Event]:
        for animal in self.animals.values():
            if animal.hold and animal.hold.vehicle not in bodies:
                animal.hold = None
            elif animal.hold:
                animal.position = _place(animal.hold, bodies)
        everybody = {**players, **{uuid: animal.position for uuid, animal in self.animals.items()}}
        seen = {uuid: at for uuid, at in everybody.items() if (at[0] // 16, at[2] // 16) in self.watched}
        moved = {uuid: at for uuid, at in seen.items() if self._reported.get(uuid) != at}
        gone = [self._numbers.pop(uuid) for uuid in sorted(self._reported.keys() - seen.keys())]
        new = [self._introduce(uuid) for uuid in moved if uuid not in self._numbers]
        self._reported = seen
        if moved or gone:
            places = pack_places([self._numbers[uuid] for uuid in moved], list(moved.values()))
            yield CreaturesMoved(tuple(gone), tuple(new), places)

    def _introduce(self, uuid: str) -> Creature:
        number = min(set(range(len(self._numbers) + 1)).difference(self._numbers.values()))
        self._numbers[uuid] = number
        return Creature(number, uuid, self.world, WIDTH, HEIGHT)


def _place(hold: HoldMob, bodies: Mapping[str, Show]) -> Vector:
    pose = bodies[hold.vehicle].pose
    (x, y, z), (east, up, south) = pose.position, rotate(pose.attitude, hold.offset)
    return x + east, y + up, z + south
