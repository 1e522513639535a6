"""The block that a straight segment meets first. Vectors are `[3, n]`."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from vehicleframework.geometry.boxes import ranges
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.gunnery.rays import enter_boxes, nearest_of
from vehicleframework.physics.gunnery.sections import passes
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.keys import section_key
from vehicleframework.terrain.materials import LIQUID
from vehicleframework.terrain.palette import CUBE, NOTHING, SHAPED, Palette
from vehicleframework.terrain.sections import UNKNOWN
from vehicleframework.terrain.walk import walk

_MARGIN = 1e-3
_FRAIL = ("glass", "glass_pane", "_leaves")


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

    @classmethod
    def none(cls, count: int) -> "BlockHits":
        cells = np.zeros((3, count), np.int64)
        return cls(np.zeros(count, np.int64), np.ones(count), np.zeros((3, count)), cells)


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
    hits, none = BlockHits.none(len(worlds)), np.zeros(len(worlds), np.bool_)
    pierces, liquids = none | pierces, none | liquids
    if len(rows := _may_meet_any(terrain, worlds, starts, ends, liquids)):
        _trace(hits, terrain, rows, worlds, starts, ends, pierces, liquids)
    return hits


def share_to_ground(terrain: Terrain, worlds: Ints, starts: Floats, ends: Floats) -> Floats:
    """Of each long segment, before its first obstacle is a block, or else 1.

    Cells are walked only as far as the last section in which it is low enough to meet any.
    """
    owner, sections = passes(starts, ends)
    tops = terrain.sections.tops[terrain.sections.slots(section_key(worlds[owner], *sections))]
    solid, paths = tops.nonzero()[0], ends - starts
    owner, corner = owner[solid], 16 * sections.take(solid, axis=1)
    start, path = starts.take(owner, axis=1), paths.take(owner, axis=1)
    pace = 1 / np.where(path, path, 1e-30)
    way_in, way_out = (corner + 16 * (pace < 0) - start) * pace, (corner + 16 * (pace > 0) - start) * pace
    entered, left = np.maximum(way_in.max(axis=0), 0), np.minimum(way_out.min(axis=0) + _MARGIN, 1)
    low = start[1] + np.minimum(entered * path[1], left * path[1]) <= corner[1] + tops[solid]
    needed, hits = np.zeros(len(worlds)), BlockHits.none(len(worlds))
    np.maximum.at(needed, owner[low], left[low])
    if len(rows := needed.nonzero()[0]):
        none = np.zeros(len(worlds), np.bool_)
        _trace(hits, terrain, rows, worlds, starts, starts + paths * needed, none, none)
    return np.where(hits.met == Met.BLOCK.value, hits.share * needed, 1)


def _may_meet_any(terrain: Terrain, worlds: Ints, starts: Floats, ends: Floats, liquids: Bools) -> Ints:
    """The segments that are not wholly in open air, as far as whole sections tell."""
    first = np.floor(np.minimum(starts, ends)).astype(np.int64)
    pieces = terrain.pieces(worlds, first, np.floor(np.maximum(starts, ends)).astype(np.int64))
    owner, slot, sections = pieces.owner, pieces.slot, terrain.sections
    lowest = np.maximum(first[1][owner] - 16 * pieces.section[1], 0)
    hindered = (sections.tops[slot] > lowest) | (slot == UNKNOWN)
    damp = sections.traits[slot] & LIQUID != 0
    return np.bincount(owner[hindered | (damp & liquids[owner])]).nonzero()[0]


def _trace(
    hits: BlockHits,
    terrain: Terrain,
    rows: Ints,
    worlds: Ints,
    starts: Floats,
    ends: Floats,
    pierces: Bools,
    liquids: Bools,
) -> None:
    """Walks these rows cell by cell, and notes in `hits` what they meet."""
    cells, palette = walk(starts.take(rows, axis=1), ends.take(rows, axis=1)), terrain.palette
    owner = rows[cells.owner]
    states = terrain.states(worlds[owner], cells.cell)
    liquid = (palette.traits[states] & LIQUID != 0) & liquids[owner]
    step = (liquid | (palette.form[states] != 0) | (states == NOTHING)).nonzero()[0]
    if not len(step):
        return
    owner, states, liquid, cell = owner[step], states[step], liquid[step], cells.cell.take(step, axis=1)
    floor, sky = terrain.bounds[1::3, worlds[owner]]
    unknown = (states == NOTHING) & (cell[1] >= floor) & (cell[1] < sky)
    form = palette.form[states]
    for state in set(states[pierces[owner]].tolist()):
        if palette.names.get(state, "").endswith(_FRAIL):
            form[(states == state) & pierces[owner]] = 0
    met = np.where(unknown, Met.UNKNOWN.value, Met.BLOCK.value)
    met[liquid & (form != CUBE)] = Met.LIQUID

    found = (unknown | liquid | (form == CUBE)).nonzero()[0]
    share, normal = cells.share[step[found]], cells.normals(step[found])
    if len(shaped := ((form == SHAPED) & ~liquid).nonzero()[0]):
        block, corners = _boxes_of(palette, states[shaped])
        shaped = shaped[block]
        start, end = starts.take(owner[shaped], axis=1), ends.take(owner[shaped], axis=1)
        shares, normals = enter_boxes(start - cell[:, shaped], end - start, corners[:3], corners[3:])
        found, share = np.concatenate((found, shaped)), np.concatenate((share, shares))
        normal = np.concatenate((normal, normals), axis=1)
    nearest = nearest_of(owner[found], share, np.arange(len(found)))
    found = found[nearest]
    struck = owner[found]
    hits.met[struck], hits.share[struck] = met[found], share[nearest]
    hits.normal[:, struck], hits.cell[:, struck] = normal[:, nearest], cell[:, found]


def _boxes_of(palette: Palette, states: Ints) -> tuple[Ints, Floats]:
    """For each box of these blocks: the index of its block, and its corners within the cell."""
    block, number = ranges(palette.box_count[states])
    return block, palette.corners[:, palette.first_box[states[block]] + number].clip(0, 1)
