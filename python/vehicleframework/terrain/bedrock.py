"""Open ground as few boxes: one for all that is solid throughout a region, and what stands out of that."""

from dataclasses import replace

import numpy as np

from vehicleframework.geometry.boxes import NO_BOXES, Boxes
from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.gather import (
    Columns,
    Pieces,
    block_boxes,
    columns_in,
    holding_solids,
    lowest,
    pillars,
)
from vehicleframework.terrain.lanes import Lanes


def ground_in(terrain: Terrain, pieces: Pieces, first: Ints, last: Ints, lanes: Lanes) -> Boxes:
    """Within each lane, these boxes fill the same space as the blocks do."""
    columns = columns_in(terrain.sections, pieces, first, last, lanes)
    if not len(columns.owner):
        return NO_BOXES
    bottoms, tops, rest = _footings(terrain, columns)

    # A footing that goes on into the next section is judged by its part there.
    cut_off = (tops == columns.base[1] + 16) & (tops <= last[1][columns.owner])
    empty = ~holding_solids(terrain.sections, pieces, first)
    level = last[1] + 1.0
    np.minimum.at(level, columns.owner, np.where(cut_off, np.inf, tops))
    np.minimum.at(level, pieces.owner[empty], pieces.section[1][empty] * 16.0)
    beds = Boxes(np.arange(len(level)), np.array((*first, last[0] + 1, level, last[2] + 1)))

    higher = (tops > np.maximum(level[columns.owner], bottoms)).nonzero()[0]
    x, z = columns.base[::2].take(higher, axis=1)
    footings = Boxes(columns.owner[higher], np.array((x, bottoms[higher], z, x + 1, tops[higher], z + 1)))
    shapes = block_boxes(terrain.sections, terrain.palette, rest, rest.shapes)
    return Boxes.join(beds.where(level > first[1]), footings, pillars(rest), shapes)


def _footings(terrain: Terrain, columns: Columns) -> tuple[Ints, Floats, Columns]:
    """Where each column begins, how high it is solid from there, and the columns without that part."""
    first_bit = columns.heights & -columns.heights
    carried = columns.cubes + first_bit
    gap_bit, gap = carried & -carried, lowest(carried)
    tops = (columns.base[1] + gap).astype(np.float64)

    shapes, capped = columns.shapes.copy(), (columns.shapes & gap_bit).nonzero()[0]
    thickness = terrain.palette.thickness[terrain.sections.states_up(columns.index[capped], gap[capped])]
    tops[capped] += thickness
    shapes[capped] ^= gap_bit[capped] * (thickness > 0)
    rest = replace(columns, cubes=columns.cubes & carried, shapes=shapes)
    return columns.base[1] + lowest(first_bit), tops, rest
