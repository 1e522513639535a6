"""From regions of the world to the collision boxes in them."""

from dataclasses import dataclass

import numpy as np

from vehicleframework.geometry.boxes import NO_BOXES, Boxes, ranges
from vehicleframework.geometry.types import Floats, Ints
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
    """Upright rows of up to 16 cells. `cubes` and `shapes` have a bit for each height above `base`."""

    owner: Ints
    base: Ints
    index: Ints
    """Into `Sections.columns`, flattened."""
    cubes: Ints
    shapes: Ints


def columns_in(sections: Sections, pieces: Pieces, first: Ints, last: Ints) -> Columns:
    above_all = first[1][pieces.owner] - 16 * pieces.section[1] >= sections.tops[pieces.slot]
    solid = (sections.any_solid[pieces.slot] & ~above_all).nonzero()[0]
    if not len(solid):
        return Columns(solid, np.empty((3, 0), np.int64), solid, solid, solid)
    owner, corner = pieces.owner[solid], pieces.section.take(solid, axis=1) * 16
    start = np.maximum(first.take(owner, axis=1) - corner, 0)
    stop = np.minimum(last.take(owner, axis=1) - corner + 1, 16)
    size = stop - start
    piece, number = ranges(size[0] * size[2])
    z, x = np.divmod(number, size[0][piece])
    index = (pieces.slot[solid] * 256 + start[2] * 16 + start[0])[piece] + z * 16 + x
    heights = ((1 << stop[1]) - (1 << start[1]))[piece]
    packed = sections.columns.take(index)
    base = corner.take(piece, axis=1)
    base[0] += index & 15
    base[2] += index >> 4 & 15
    return Columns(owner[piece], base, index, packed & heights, packed >> 16 & heights)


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
        corners[1] += _lowest(bits)
        corners[4] += _lowest(carried)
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
    index = columns.index[column]
    states = sections.cells.take((index >> 8) * 4096 + y * 256 + (index & 255))
    cell = columns.base.take(column, axis=1)
    cell[1] += y
    block, number = ranges(palette.box_count[states])
    corners = palette.corners.take(palette.first_box[states][block] + number, axis=1)
    return Boxes(columns.owner[column][block], (corners.reshape(2, 3, -1) + cell[:, block]).reshape(6, -1))


def _lowest(bits: Ints) -> Ints:
    """The height of the lowest bit that is set."""
    height: Ints = np.bitwise_count((bits & -bits) - 1)
    return height
