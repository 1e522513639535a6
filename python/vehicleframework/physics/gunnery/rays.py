"""The solid that a straight segment meets first among vehicles or creatures. Vectors are `[3, n]`."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.products import into
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.gunnery.broad_phase import pairs_near
from vehicleframework.physics.gunnery.vectors import frames_of

_AXES = np.arange(3)[:, None]


@dataclass(frozen=True, slots=True)
class Hits:
    index: Ints
    """Into the solids; -1 for none."""
    share: Floats
    """How far along the segment: 0 if it starts inside, and 1 if it meets nothing."""
    normal: Floats
    """Out of the face that was met, in the solid's own frame."""


def first_solid(
    solids: Solids,
    worlds: Ints,
    starts: Floats,
    ends: Floats,
    radius: Floats | float = 0,
    ignored: Ints | None = None,
    counts: Callable[[Ints, Ints, Floats], Bools] | None = None,
) -> Hits:
    """`radius` grows each box on every side. `ignored` is a handle for each segment.

    `counts` is asked about each meeting: the segment, the solid, and the share. The first solid wins a tie.
    """
    count = len(worlds)
    hits = Hits(np.full(count, -1), np.ones(count), np.zeros((3, count)))
    if not (count and len(solids)):
        return hits
    radii, paths = np.zeros(count) + radius, ends - starts
    segment, solid = pairs_near(solids, worlds, starts, paths, radii * math.sqrt(3))
    if ignored is not None:
        other = solids.handle[solid] != ignored[segment]
        segment, solid = segment[other], solid[other]
    if not len(segment):
        return hits
    frames, grown = frames_of(solids, solid), radii[segment]
    share, normal = enter_boxes(
        into(frames, starts.take(segment, axis=1) - solids.position.take(solid, axis=1)),
        into(frames, paths.take(segment, axis=1)),
        solids.low.take(solid, axis=1) - grown,
        solids.high.take(solid, axis=1) + grown,
    )
    if counts:
        share[~counts(segment, solid, share)] = np.inf
    nearest = nearest_of(segment, share, solid)
    struck = segment[nearest]
    hits.index[struck], hits.share[struck] = solid[nearest], share[nearest]
    hits.normal[:, struck] = normal[:, nearest]
    return hits


def enter_boxes(starts: Floats, paths: Floats, low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """The share of each path at which it enters its upright box, or infinity, and that face's normal."""
    still = paths == 0
    pace = 1 / (paths + still)
    to_low, to_high = (low - starts) * pace, (high - starts) * pace
    entries, exits = np.minimum(to_low, to_high), np.maximum(to_low, to_high)
    if still.any():
        beside = (entries > 0) | (exits < 0)
        entries[still], exits[still] = -np.inf, np.where(beside, -np.inf, np.inf)[still]
    entry, leaving = np.maximum(entries.max(axis=0), 0), exits.min(axis=0)
    normal = -np.sign(paths) * (entries.argmax(axis=0) == _AXES)
    return np.where((entry <= np.minimum(leaving, 1)) & (leaving > 0), entry, np.inf), normal


def nearest_of(owner: Ints, share: Floats, rank: Ints) -> Ints:
    """The index of each owner's least finite share. At a tie, the least `rank` wins."""
    finite = np.isfinite(share).nonzero()[0]
    if len(finite) < 2:
        return finite
    order = finite[np.lexsort((rank[finite], share[finite], owner[finite]))]
    owners, first = owner[order], np.ones(len(order), np.bool_)
    first[1:] = owners[1:] != owners[:-1]
    return order[first]
