"""Hulls as they meet: rectangles that turn with the heading, as tall as the tilted hull reaches."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry import batched
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.bodies import to_world
from vehicleframework.physics.ground.contacts import TOUCH
from vehicleframework.physics.table import Column, Table

_UP = 4
"""The last of the five axes that can part two prisms."""


class Prisms(Table):
    world = Column()
    centre = Column(3)
    half = Column(3)
    """Across, up and along."""
    heading = Column()

    @classmethod
    def of(cls, solids: Solids) -> "Prisms":
        axes, middle = batched.axes(solids.attitude.T), (solids.low + solids.high) / 2
        prisms = cls(np.empty((cls.width, len(solids))))
        prisms.world, prisms.heading = solids.world, np.arctan2(axes[2, 0], axes[2, 2])
        prisms.centre, prisms.half = solids.position, solids.high - middle
        prisms.centre[::2] += to_world(prisms.heading, middle[::2])
        prisms.centre[1] += np.add.reduce(axes[:, 1] * middle)
        prisms.half[1] = np.add.reduce(np.abs(axes[:, 1]) * prisms.half)
        return prisms

    def __getitem__(self, chosen: Ints | Bools) -> "Prisms":
        return Prisms(self.data[:, chosen])

    def __add__(self, more: "Prisms") -> "Prisms":
        return Prisms(np.hstack((self.data, more.data)))

    @property
    def radius(self) -> Floats:
        radius: Floats = np.hypot(*self.half[::2])
        return radius


NO_PRISMS = Prisms(np.empty((Prisms.width, 0)))


@dataclass(frozen=True, slots=True)
class Meeting:
    """For each pair. Directions are `[3, n]` units from the first prism to the second."""

    depth: Floats
    """Of their overlap before the move; negative while they are apart."""
    when: Floats
    """The share of the move at which they touch."""
    normal: Floats
    excess: Floats
    """How far the move goes on along the normal after that; 0 where it does not."""
    aside: Floats
    """The level direction in which they overlap least."""


def meet(first: Prisms, second: Prisms, move: Floats) -> Meeting:
    """`move` is that of the first, as the second sees it. The whole path counts, however long."""
    each, axes = np.arange(len(first)), np.zeros((5, 3, len(first)))
    for start, heading in ((0, first.heading), (2, second.heading)):
        cos, sin = np.cos(heading), np.sin(heading)
        axes[start, ::2], axes[start + 1, ::2] = (cos, -sin), (sin, cos)
    axes[_UP, 1] = 1
    halves = np.vstack((first.half[::2], second.half[::2], first.half[1] + second.half[1]))
    reach = np.add.reduce(np.abs(np.einsum("acn,bcn->abn", axes, axes)) * halves, axis=1)
    offset, rate = (np.add.reduce(axes * vector, axis=1) for vector in (second.centre - first.centre, move))

    gaps, pace = np.abs(offset) - reach, 1 / np.where(rate == 0, 1e-30, rate)
    near, far = (offset - reach) * pace, (offset + reach) * pace
    entries, depth = np.minimum(near, far), -gaps.max(axis=0)
    touching, entry = depth > -TOUCH, entries.max(axis=0)
    arrives = (entry >= 0) & (entry < np.minimum(np.maximum(near, far).min(axis=0), 1))

    axis, side = np.where(touching, gaps.argmax(axis=0), entries.argmax(axis=0)), gaps[:_UP].argmax(axis=0)
    ways, when = np.where(offset < 0, -1, 1), np.where(arrives & ~touching, entry, 0)
    excess = (1 - when) * (rate * ways)[axis, each]
    normal, aside = (axes[chosen, :, each].T * ways[chosen, each] for chosen in (axis, side))
    return Meeting(depth, when, normal, np.where((touching | arrives) & (excess > TOUCH), excess, 0), aside)


def distances(solids: Solids, point: Floats) -> Floats:
    """From a `[3, 1]` point to each box, tilted as it is."""
    local = np.add.reduce(batched.axes(solids.attitude.T) * (point - solids.position), axis=1)
    return batched.length(np.maximum(np.maximum(solids.low - local, local - solids.high), 0))
