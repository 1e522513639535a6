"""Which solids a segment may touch, found without testing it against each of them."""

import numpy as np
from numpy.typing import NDArray

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.boxes import ranges
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.gunnery.vectors import dot

Buckets = NDArray[np.uint16]

_FEW_PAIRS = 4000
"""To try this many costs less than to sort the solids into cubes."""
_SMALL = 4.0
"""The reach above which solids are sought apart, so that one ship does not widen every search."""
_LEAST_PIECE = 12.0
_BUCKETS = 1 << 16
_STRIDES = np.array((1, 24_593, 181))
_WORLD_STRIDE = 3571
_CORNERS = (_STRIDES @ np.indices((2, 2, 2)).reshape(3, 8)).astype(np.uint16)[:, None]
"""From a cube's bucket to those of the block of eight that it begins."""


def pairs_near(
    solids: Solids, worlds: Ints, starts: Floats, paths: Floats, margins: Floats
) -> tuple[Ints, Ints]:
    """Segments, and the solids whose reach they pass within their margin. A pair may come more than once."""
    if len(worlds) * len(solids) <= _FEW_PAIRS:
        segment, solid = ranges(np.full(len(worlds), len(solids)))
    else:
        small, margin = solids.reach <= _SMALL, margins.max()
        sizes = filter(len, (small.nonzero()[0], (~small).nonzero()[0]))
        found = [_pairs_in_cubes(solids, among, worlds, starts, paths, margin) for among in sizes]
        segment, solid = np.concatenate(found, axis=1)
    path, offset = paths.take(segment, axis=1), solids.position.take(solid, axis=1)
    offset -= starts.take(segment, axis=1)
    offset -= path * (dot(offset, path) / (dot(paths, paths) + 1e-12)[segment]).clip(0, 1)
    near = (length(offset) <= solids.reach[solid] + margins[segment]).nonzero()[0]
    segment, solid = segment[near], solid[near]
    together = worlds[segment] == solids.world[solid]
    return segment[together], solid[together]


def _pairs_in_cubes(
    solids: Solids, among: Ints, worlds: Ints, starts: Floats, paths: Floats, margin: float
) -> tuple[Ints, Ints]:
    """Segments are cut so short that eight cubes hold the origins of all that a piece may touch."""
    places, reach = solids.position.take(among, axis=1), solids.reach[among] + margin
    longest = max(widest := reach.max(), _LEAST_PIECE)
    side = longest + 2 * widest
    pieces = (np.abs(paths).max(axis=0) / longest).astype(np.int64) + 1
    segment, number = ranges(pieces)
    stride = (paths / pieces).repeat(pieces, axis=1)
    middles = starts.repeat(pieces, axis=1) + stride * (number + 0.5)
    piece, place = _matches(
        _bucket(worlds[segment], middles / side - 0.5), _bucket(solids.world[among], places / side)
    )
    for middle, half, at in zip(middles, np.abs(stride) / 2, places, strict=True):
        near = (np.abs(middle[piece] - at[place]) <= half[piece] + reach[place]).nonzero()[0]
        piece, place = piece[near], place[near]
    return segment[piece], among[place]


def _matches(blocks: Buckets, cubes: Buckets) -> tuple[Ints, Ints]:
    """The index of each block of eight cubes, with those of the `cubes` that are in it."""
    order = cubes.argsort(kind="stable")
    cubes = cubes[order]
    firsts = np.flatnonzero(np.concatenate(((True,), cubes[1:] != cubes[:-1], (True,))))
    crowds = np.zeros(_BUCKETS, np.int32)  # The buckets that have any are numbered from 1.
    crowds[cubes[firsts[:-1]]] = np.arange(1, len(firsts))
    sought = crowds.take(blocks + _CORNERS).ravel()
    met = (sought != 0).nonzero()[0]
    crowd = sought[met]
    first = firsts[crowd - 1]
    which, number = ranges(firsts[crowd] - first)
    return (met % len(blocks))[which], order[first[which] + number]


def _bucket(worlds: Ints, places: Floats) -> Buckets:
    """Cubes that are far apart may share one."""
    buckets: Ints = (_STRIDES @ np.floor(places)).astype(np.int64) + worlds * _WORLD_STRIDE
    return buckets.astype(np.uint16)
