"""Everything that a gunner can look at, or a round can hit."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from vehicleframework.geometry.products import out_of
from vehicleframework.geometry.solids import NO_SOLIDS, Solids
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.gunnery.blocks import Met, first_block, share_to_ground
from vehicleframework.physics.gunnery.rays import Hits, first_solid
from vehicleframework.physics.gunnery.vectors import frames_of, joined, nearest_points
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


@dataclass(frozen=True)
class Scene:
    """A rider is left out of `creatures`, or has its vehicle's handle. No other creature may have one.

    A vehicle may have several solids, of which the first is its hull.
    """

    terrain: Terrain
    vehicles: Solids = NO_SOLIDS
    creatures: Solids = NO_SOLIDS

    @cached_property
    def solids(self) -> Solids:
        """The vehicles, and then the creatures."""
        return joined(self.vehicles, self.creatures)

    @cached_property
    def _by_handle(self) -> Ints:
        """The vehicles' places, with each hull before its turret."""
        return self.vehicles.handle.argsort(kind="stable")

    def hulls_of(self, handles: Ints) -> Ints:
        """Their places among the vehicles; -1 for one that is not there."""
        known = self.vehicles.handle
        if not (len(known) and len(handles)):
            return np.full(len(handles), -1)
        place = self._by_handle.take(known.searchsorted(handles, sorter=self._by_handle), mode="clip")
        return np.where(known[place] == handles, place, -1)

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
        vehicles = len(self.vehicles)

        def counts(segment: Ints, solid: Ints, _: Floats) -> Bools:
            return harms[segment] | (solid < vehicles)

        hits = first_solid(self.solids, worlds, starts, ends, radius, own, counts)
        if hits.index.max() < 0:
            return sweep
        if len(covered := self._covered(hits, worlds, starts, ends, pierces)):
            exact = radius.copy()
            exact[covered] = 0
            hits = first_solid(self.solids, worlds, starts, ends, exact, own, counts)
        sooner = (hits.share < sweep.share) | (sweep.obstacle == Obstacle.NOTHING.value)
        rows = (sooner & (hits.index >= 0)).nonzero()[0]
        solid = hits.index[rows]
        alive = solid >= vehicles
        sweep.obstacle[rows] = np.where(alive, Obstacle.CREATURE.value, Obstacle.VEHICLE.value)
        sweep.share[rows], sweep.index[rows] = hits.share[rows], solid - alive * vehicles
        sweep.normal[:, rows] = out_of(frames_of(self.solids, solid), hits.normal[:, rows])
        return sweep

    def cursor_targets(self, worlds: Ints, eyes: Floats, ends: Floats, own: Ints) -> Floats:
        """What each gunner sees on the way to `ends`, or else that end.

        Unknown terrain is no target, and nor is something that the eye is inside.
        """
        ground = share_to_ground(self.terrain, worlds, eyes, ends)
        seen = first_solid(self.solids, worlds, eyes, ends, 0, own, lambda _, __, share: share > 0)
        targets: Floats = eyes + (ends - eyes) * np.minimum(np.where(ground > 0, ground, 1), seen.share)
        return targets

    def _covered(self, hits: Hits, worlds: Ints, starts: Floats, ends: Floats, pierces: Bools) -> Ints:
        """The segments whose radius reached their solid through a block, such as a door."""
        rows = (hits.index >= 0).nonzero()[0]
        points = (starts + (ends - starts) * hits.share)[:, rows]
        touched = nearest_points(self.solids, hits.index[rows], points)
        between = first_block(self.terrain, worlds[rows], points, touched, pierces=pierces[rows])
        covered: Ints = rows[between.met == Met.BLOCK.value]
        return covered
