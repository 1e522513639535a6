"""From regions of the world to the collision boxes in them."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.boxes import NO_BOXES, Boxes, ranges
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.terrain.lanes import Lanes
from vehicleframework.terrain.palette import Palette
from vehicleframework.terrain.sections import UNKNOWN, Sections

OVERHANG_LOW = np.array([[0.25], [0.25], [0.25]])
OVERHANG_HIGH = np.array([[0.25], [0.5], [0.25]])
"""How far a shape may reach out of its cell: a piston's rod any way, and a fence upward."""


def cells_reaching(low: Floats, high: Floats) -> tuple[Ints, Ints]:
    """The first and last cells whose boxes could overlap each `[3, n]` region."""
    return np.floor(low - OVERHANG_HIGH).astype(np.int64), np.floor(high + OVERHANG_LOW).astype(np.int64)


@dataclass(frozen=True, slots=True)
class Pieces:
    """Regions cut along the edges of sections."""

    owner: Ints
    section: Ints
    slot: Ints

    def unknown(self) -> Boxes:
        """All the space that the blocks of each missing section might fill."""
        missing = (self.slot == UNKNOWN).nonzero()[0]
        if not len(missing):
            return NO_BOXES
        corner = self.section[:, missing] * 16
        return Boxes(self.owner[missing], np.vstack((corner - OVERHANG_LOW, corner + 16 + OVERHANG_HIGH)))


@dataclass(frozen=True, slots=True)
class Columns:
    """Upright rows of up to 16 cells. The last three have a bit for each height above `base`."""

    owner: Ints
    base: Ints
    index: Ints
    """Into `Sections.columns`, flattened."""
    heights: Ints
    """Those that are within the region."""
    cubes: Ints
    shapes: Ints


def holding_solids(sections: Sections, pieces: Pieces, first: Ints) -> Bools:
    """Which pieces have any solid as high as their region begins."""
    bottom: Ints = np.maximum(first[1][pieces.owner] - 16 * pieces.section[1], 0)
    return sections.tops[pieces.slot] > bottom


def columns_in(
    sections: Sections, pieces: Pieces, first: Ints, last: Ints, lanes: Lanes | None = None
) -> Columns:
    """With `lanes`, only those that meet them."""
    solid = holding_solids(sections, pieces, first).nonzero()[0]
    if not len(solid):
        return Columns(solid, np.empty((3, 0), np.int64), solid, solid, solid, solid)
    owner, corner = pieces.owner[solid], pieces.section.take(solid, axis=1) * 16
    start = np.maximum(first.take(owner, axis=1), corner)
    stop = np.minimum(last.take(owner, axis=1) + 1, corner + 16)
    heights = (1 << stop[1] - corner[1]) - (1 << start[1] - corner[1])

    piece, number = ranges(stop[2] - start[2])
    owner, z, west, east = owner[piece], start[2][piece] + number, start[0][piece], stop[0][piece]
    if lanes:
        west, east = lanes.narrow(owner, z, west, east)
    index = pieces.slot[solid][piece] * 256 + (z & 15) * 16 + (west & 15)
    lines = np.array((owner, index, heights[piece], west, corner[1][piece], z))

    counts = np.maximum(east - west, 0)
    columns, eastward = lines.repeat(counts, axis=1), ranges(counts)[1]
    (owner, index, heights), base = columns[:3], columns[3:]
    index += eastward
    base[0] += eastward
    packed = sections.columns.take(index)
    return Columns(owner, base, index, heights, packed & heights, packed >> 16 & heights)


def pillars(columns: Columns) -> Boxes:
    """Each stack of whole cubes as one box: a third of the boxes, and no ledges within a wall."""
    found = [NO_BOXES]
    column = columns.cubes.nonzero()[0]
    bits = columns.cubes[column]
    while len(column):
        carried = bits + (bits & -bits)
        corners = np.empty((6, len(column)))
        corners[:3] = columns.base.take(column, axis=1)
        corners[3:] = corners[:3]
        corners[3::2] += 1
        corners[1] += lowest(bits)
        corners[4] += lowest(carried)
        found.append(Boxes(columns.owner[column], corners))
        bits &= carried
        left = bits.nonzero()[0]
        column, bits = column[left], bits[left]
    return Boxes.join(*found)


def block_boxes(sections: Sections, palette: Palette, columns: Columns, heights: Ints) -> Boxes:
    """The server's own boxes for the cells whose bits are set in `heights`."""
    filled = heights.nonzero()[0]
    if not len(filled):
        return NO_BOXES
    which, y = (heights[filled, None] >> np.arange(16) & 1).nonzero()
    column = filled[which]
    states = sections.states_up(columns.index[column], y)
    cell = columns.base.take(column, axis=1)
    cell[1] += y
    block, number = ranges(palette.box_count[states])
    corners = palette.corners.take(palette.first_box[states][block] + number, axis=1)
    return Boxes(columns.owner[column][block], (corners.reshape(2, 3, -1) + cell[:, block]).reshape(6, -1))


def lowest(bits: Ints) -> Ints:
    """The height of the lowest bit that is set."""
    height: Ints = np.bitwise_count((bits & -bits) - 1).astype(np.int64)
    return height
