"""What a train runs into."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.bodies import Bodies, to_world
from vehicleframework.physics.solid.broad import Discs, overlapping
from vehicleframework.physics.solid.movers import Movers, picked, solids_of
from vehicleframework.physics.solid.parked import Parked
from vehicleframework.physics.solid.prisms import Prisms, meet
from vehicleframework.physics.units import TICK_S

_ENTANGLED = 0.3
"""Of two hulls that are further inside each other than this, neither has a face toward the other."""


@dataclass(frozen=True, slots=True)
class Obstacle:
    car: int
    """An index into the cars."""
    other: int
    """A handle."""
    share: float
    """Of its travel, that the car makes before they touch."""
    normal: Floats
    """In world x and z, from the car to the other."""
    own_ms: float
    closing_ms: float
    """These two are along the normal."""


def obstacles(cars: Bodies, train_of: Ints, parked: Parked, movers: Movers | None) -> list[Obstacle]:
    """Each car is about to go straight on at its speed. The `movers` have made their moves."""
    move = np.zeros((3, len(cars)))
    move[::2] = to_world(cars.heading, cars.travel)
    own = Prisms.of(solids_of(cars))
    discs = Discs.around(own, np.hypot(*move[::2]))
    near = parked.around(discs)
    if not (near or movers or train_of[-1]):
        return []

    handles, hulls, moves = cars.handle.astype(np.int64).tolist() + near, own, move
    if near:
        hulls, moves = hulls + Prisms.of(parked.among(near)), np.hstack((moves, np.zeros((3, len(near)))))
    if movers and len(close := np.unique(overlapping(discs, movers.discs())[1])):
        rows, start = picked(movers.after, close), movers.before.position[:, close]
        handles += rows.handle.astype(np.int64).tolist()
        hulls += Prisms.of(solids_of(rows, start))
        moves = np.hstack((moves, rows.position - start))
    first, second = overlapping(discs, Discs.around(hulls, np.hypot(*moves[::2])))
    trains = np.concatenate((train_of, np.full(len(hulls) - len(cars), -1)))
    wanted = (trains[first] != trains[second]) & (cars.speed_ms[first] != 0)
    first, second = first[wanted], second[wanted]
    if not len(first):
        return []

    relative = moves[:, first] - moves[:, second]
    meeting = meet(hulls[first], hulls[second], relative)
    apart = (hulls.centre[:, second] - hulls.centre[:, first])[::2]
    entangled = meeting.depth > _ENTANGLED
    normal = np.where(entangled, apart / np.maximum(np.hypot(*apart), 1e-9), meeting.normal[::2])
    advance, closing = (np.add.reduce(normal * each[::2]) for each in (move[:, first], relative))
    hit = (entangled | (meeting.excess > 0)) & (advance > 1e-9) & (closing > 0)
    return [
        Obstacle(
            int(first[pair]),
            handles[second[pair]],
            float(meeting.when[pair]),
            normal[:, pair],
            float(advance[pair] / TICK_S),
            float(closing[pair] / TICK_S),
        )
        for pair in hit.nonzero()[0].tolist()
    ]
