"""What a straight segment meets first: a vehicle or a creature, or a block. Vectors are `[3, n]`."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from vehicleframework.geometry.batched import length
from vehicleframework.geometry.boxes import ranges
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.gunnery.vectors import into
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.palette import CUBE, NOTHING, SHAPED, Palette
from vehicleframework.terrain.sections import section_key
from vehicleframework.terrain.walk import Walk, walk

_TILE = 16.0
"""The side of the broad phase's squares, in blocks."""
_MARGIN = 1e-3
_FRAIL = ("glass", "glass_pane", "_leaves")


@dataclass(frozen=True, slots=True)
class Hits:
    index: Ints
    """Into the solids; -1 for none."""
    share: Floats
    """How far along the segment: 0 if it starts inside, and 1 if it meets nothing."""
    normal: Floats
    """Out of the face that was met, in the solid's own frame."""


class Met(IntEnum):
    NOTHING = 0
    BLOCK = 1
    LIQUID = 2
    UNKNOWN = 3


@dataclass(frozen=True, slots=True)
class BlockHits:
    met: Ints
    """A `Met`."""
    share: Floats
    normal: Floats
    cell: Ints


def first_solid(
    solids: Solids,
    worlds: Ints,
    starts: Floats,
    ends: Floats,
    radius: Floats | float = 0,
    ignored: Ints | None = None,
) -> Hits:
    """`radius` grows each box on every side. `ignored` is a handle for each segment."""
    count = len(worlds)
    hits = Hits(np.full(count, -1), np.ones(count), np.zeros((3, count)))
    if not (count and len(solids)):
        return hits
    radii, paths = np.broadcast_to(radius, count), ends - starts
    segment, solid = _pairs_near(solids, worlds, starts, paths, radii)
    if ignored is not None:
        other = solids.handle[solid] != ignored[segment]
        segment, solid = segment[other], solid[other]
    if not len(segment):
        return hits
    attitude = solids.attitude[:, solid]
    share, normal = enter_boxes(
        into(attitude, starts[:, segment] - solids.position[:, solid]),
        into(attitude, paths[:, segment]),
        solids.low[:, solid] - radii[segment],
        solids.high[:, solid] + radii[segment],
    )
    nearest = _nearest(segment, share)
    struck = segment[nearest]
    hits.index[struck], hits.share[struck] = solid[nearest], share[nearest]
    hits.normal[:, struck] = normal[:, nearest]
    return hits


def first_block(
    terrain: Terrain,
    worlds: Ints,
    starts: Floats,
    ends: Floats,
    *,
    pierces: Bools | bool = False,
    liquids: Bools | bool = False,
) -> BlockHits:
    """A segment that `pierces` passes glass and leaves; water and lava stop one that minds `liquids`.

    As for an arrow, a box counts only within its own cell, so a fence is as high as it looks.
    """
    count, palette = len(worlds), terrain.palette
    hits = BlockHits(
        np.zeros(count, np.int64), np.ones(count), np.zeros((3, count)), np.zeros((3, count), np.int64)
    )
    if not count:
        return hits
    cells = walk(starts, ends)
    world, height = worlds[cells.owner], cells.cell[1]
    states = terrain.states(world, cells.cell)
    unknown = (states == NOTHING) & (height >= terrain.bounds[1][world]) & (height < terrain.bounds[4][world])
    form = palette.form[states]
    frail = (form != 0) & np.broadcast_to(pierces, count)[cells.owner]
    form[_named(palette, states, frail, _FRAIL)] = 0
    minds = np.broadcast_to(liquids, count)[cells.owner]
    liquid = minds & (palette.wet[states] | _named(palette, states, minds & (form == 0), ("lava",)))
    met = np.where(unknown, Met.UNKNOWN, np.where(liquid & (form != CUBE), Met.LIQUID, Met.BLOCK))

    whole = (unknown | liquid | (form == CUBE)).nonzero()[0]
    shaped, share, normal = _enter_shapes(palette, cells, states, (form == SHAPED) & ~liquid, starts, ends)
    step = np.concatenate((whole, shaped))
    share = np.concatenate((cells.share[whole], share))
    normal = np.hstack((cells.normals(whole), normal))
    nearest = _nearest(cells.owner[step], share)
    step = step[nearest]
    struck = cells.owner[step]
    hits.met[struck], hits.share[struck] = met[step], share[nearest]
    hits.normal[:, struck], hits.cell[:, struck] = normal[:, nearest], cells.cell[:, step]
    return hits


def share_to_ground(terrain: Terrain, worlds: Ints, starts: Floats, ends: Floats) -> Floats:
    """Of each long segment, before its first obstacle is a block, or else 1.

    Sections are walked first, and cells only as far as the last one in which it is low enough to meet any.
    """
    passed, paths = walk(starts / 16, ends / 16), ends - starts
    owner, slots = passed.owner, terrain.sections.slots(section_key(worlds[passed.owner], *passed.cell))
    left = np.append(np.where(owner[1:] == owner[:-1], passed.share[1:], 1), 1)
    lowest = starts[1, owner] + np.minimum(passed.share * paths[1, owner], left * paths[1, owner])
    tops = terrain.sections.tops[slots]
    low = (tops > 0) & (lowest <= 16 * passed.cell[1] + tops)
    needed, shares = np.zeros(len(worlds)), np.ones(len(worlds))
    np.maximum.at(needed, owner[low], np.minimum(left[low] + _MARGIN, 1))
    rows = needed.nonzero()[0]
    blocks = first_block(terrain, worlds[rows], starts[:, rows], (starts + paths * needed)[:, rows])
    shares[rows] = np.where(blocks.met == Met.BLOCK, blocks.share * needed[rows], 1)
    return shares


def enter_boxes(starts: Floats, paths: Floats, low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """The share of each path at which it enters its upright box, or infinity, and that face's normal."""
    still = paths == 0
    pace = 1 / np.where(still, 1, paths)
    to_low, to_high = (low - starts) * pace, (high - starts) * pace
    entries = np.where(still, -np.inf, np.minimum(to_low, to_high))
    leaving = np.where(still, np.inf, np.maximum(to_low, to_high)).min(axis=0)
    entry = np.maximum(entries.max(axis=0), 0)
    beside = (still & ((starts < low) | (starts > high))).any(axis=0)
    normal = -np.sign(paths) * (np.arange(3)[:, None] == entries.argmax(axis=0))
    return np.where(~beside & (entry <= np.minimum(leaving, 1)) & (leaving > 0), entry, np.inf), normal


def _pairs_near(
    solids: Solids, worlds: Ints, starts: Floats, paths: Floats, radii: Floats
) -> tuple[Ints, Ints]:
    """Segments and the solids that may touch them. A pair may come more than once.

    Large solids are sought apart from small ones, so that one ship does not widen every search.
    """
    pieces = (length(paths[::2]) / _TILE).astype(np.int64) + 1
    segment, number = ranges(pieces)
    stride = (paths / pieces).take(segment, axis=1)
    middle = starts.take(segment, axis=1) + stride * (number + 0.5)
    half = np.abs(stride) / 2 + radii[segment] * np.sqrt(3)
    reach = solids.reach
    pairs = []
    for alike in (reach <= _TILE / 4, reach > _TILE / 4):
        if len(among := alike.nonzero()[0]):
            around = half + reach[among].max()
            places = solids.position.take(among, axis=1)
            piece, place = _within(
                worlds[segment], middle - around, middle + around, solids.world[among], places
            )
            pairs.append((piece, among[place]))
    piece, solid = np.hstack(pairs)
    apart = np.abs(middle.take(piece, axis=1) - solids.position.take(solid, axis=1))
    near = (apart <= half.take(piece, axis=1) + reach[solid]).all(axis=0)
    return segment[piece[near]], solid[near]


def _within(worlds: Ints, low: Floats, high: Floats, place_worlds: Ints, places: Floats) -> tuple[Ints, Ints]:
    """Each region, with the places in the squares that it touches. A strip of squares is one search."""
    x, z = np.floor(places[::2] / _TILE).astype(np.int64)
    keys = section_key(place_worlds, x, 0 * x, z)
    order = keys.argsort()
    (first_x, first_z), (last_x, last_z) = np.floor(np.array((low[::2], high[::2])) / _TILE).astype(np.int64)
    region, strip = ranges(last_x - first_x + 1)
    first, last = (
        keys[order].searchsorted(section_key(worlds[region], first_x[region] + strip, 0 * strip, end[region]))
        for end in (first_z, last_z + 1)
    )
    found, number = ranges(last - first)
    return region[found], order[first[found] + number]


def _enter_shapes(
    palette: Palette, cells: Walk, states: Ints, shaped: Bools, starts: Floats, ends: Floats
) -> tuple[Ints, Floats, Floats]:
    """For each box in the `shaped` steps of the walk: its step, and what `enter_boxes` says."""
    step = shaped.nonzero()[0]
    block, number = ranges(palette.box_count[states[step]])
    step = step[block]
    corners = palette.corners[:, palette.first_box[states[step]] + number].clip(0, 1)
    start, end = starts[:, cells.owner[step]], ends[:, cells.owner[step]]
    return step, *enter_boxes(start - cells.cell[:, step], end - start, corners[:3], corners[3:])


def _named(palette: Palette, states: Ints, among: Bools, endings: tuple[str, ...]) -> Bools:
    if not among.any():
        return among
    present = np.unique(states[among]).tolist()
    found = [state for state in present if palette.names.get(state, "").endswith(endings)]
    return among & np.isin(states, found) if found else np.zeros_like(among)


def _nearest(owner: Ints, share: Floats) -> Ints:
    """The index of each owner's least finite share."""
    finite = np.isfinite(share).nonzero()[0]
    order = finite[np.lexsort((share[finite], owner[finite]))]
    first: Ints = order[np.diff(owner[order], prepend=-1) != 0]
    return first
