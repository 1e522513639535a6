"""Everything that a gunner can look at, or a round can hit."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from vehicleframework.geometry.solids import NO_SOLIDS, Solids
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.gunnery.rays import Hits, Met, first_block, first_solid, share_to_ground
from vehicleframework.physics.gunnery.vectors import nearest_points, out_of
from vehicleframework.terrain.cache import Terrain


class Obstacle(IntEnum):
    NOTHING = Met.NOTHING
    BLOCK = Met.BLOCK
    LIQUID = Met.LIQUID
    UNKNOWN = Met.UNKNOWN
    VEHICLE = 4
    CREATURE = 5


@dataclass(frozen=True, slots=True)
class Sweep:
    obstacle: Ints
    share: Floats
    normal: Floats
    """In the world."""
    cell: Ints
    """For terrain."""
    index: Ints
    """For a vehicle or a creature."""


@dataclass(frozen=True, slots=True)
class Scene:
    """A rider is left out of `creatures`, or has its vehicle's handle. No other creature may have one.

    A vehicle may have several solids, of which the first is its hull.
    """

    terrain: Terrain
    vehicles: Solids = NO_SOLIDS
    creatures: Solids = NO_SOLIDS

    def sweep(
        self,
        worlds: Ints,
        starts: Floats,
        ends: Floats,
        own: Ints,
        radius: Floats,
        *,
        pierces: Bools,
        liquids: Bools,
        harms: Bools,
    ) -> Sweep:
        """Each segment's nearest obstacle but its `own` vehicle. Only one that `harms` meets creatures."""
        blocks = first_block(self.terrain, worlds, starts, ends, pierces=pierces, liquids=liquids)
        sweep = Sweep(blocks.met, blocks.share, blocks.normal, blocks.cell, np.full(len(worlds), -1))
        for obstacle, solids, counts in (
            (Obstacle.VEHICLE, self.vehicles, True),
            (Obstacle.CREATURE, self.creatures, harms),
        ):
            hits = first_solid(solids, worlds, starts, ends, radius, own)
            if len(covered := self._covered(solids, hits, worlds, starts, ends, pierces)):
                exact = radius.copy()
                exact[covered] = 0
                hits = first_solid(solids, worlds, starts, ends, exact, own)
            sooner = (hits.share < sweep.share) | (sweep.obstacle == Obstacle.NOTHING)
            rows = (sooner & counts & (hits.index >= 0)).nonzero()[0]
            if len(rows):
                index = hits.index[rows]
                sweep.obstacle[rows], sweep.share[rows], sweep.index[rows] = obstacle, hits.share[rows], index
                sweep.normal[:, rows] = out_of(solids.attitude[:, index], hits.normal[:, rows])
        return sweep

    def cursor_targets(self, worlds: Ints, eyes: Floats, ends: Floats, own: Ints) -> Floats:
        """What each gunner sees on the way to `ends`, or else that end.

        Unknown terrain is no target, and nor is something that the eye is inside.
        """
        shares = np.array(
            (
                share_to_ground(self.terrain, worlds, eyes, ends),
                first_solid(self.vehicles, worlds, eyes, ends, ignored=own).share,
                first_solid(self.creatures, worlds, eyes, ends, ignored=own).share,
            )
        )
        targets: Floats = eyes + (ends - eyes) * np.where(shares > 0, shares, 1).min(axis=0)
        return targets

    def _covered(
        self, solids: Solids, hits: Hits, worlds: Ints, starts: Floats, ends: Floats, pierces: Bools
    ) -> Ints:
        """The segments whose radius reached their solid through a block, such as a door."""
        rows = (hits.index >= 0).nonzero()[0]
        if not len(rows):
            return rows
        points = (starts + (ends - starts) * hits.share)[:, rows]
        touched = nearest_points(solids, hits.index[rows], points)
        between = first_block(self.terrain, worlds[rows], points, touched, pierces=pierces[rows])
        covered: Ints = rows[between.met == Met.BLOCK]
        return covered
