"""Everything that stops a vehicle: blocks, unknown sections, the world's border and its floor."""

import numpy as np

from vehicleframework.geometry.boxes import NO_BOXES, Boxes
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.terrain.bedrock import ground_in
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.gather import Pieces, block_boxes, cells_reaching, columns_in, pillars
from vehicleframework.terrain.lanes import Lanes

_THICKNESS = 32.0


def obstacles(
    terrain: Terrain, worlds: Ints, at: Floats, low: Floats, high: Floats, lanes: Lanes | None = None
) -> tuple[Boxes, Bools]:
    """The boxes in and around each `[3, n]` region, and which regions are wholly known.

    With `lanes` they are far fewer, and true only within those.
    The border is a wall only to what is `at` a point within it, so a vehicle left outside can drive back.
    """
    first, last = cells_reaching(low, high)
    pieces = terrain.pieces(worlds, first, last)
    blocks = (
        ground_in(terrain, pieces, first, last, lanes) if lanes else blocks_in(terrain, pieces, first, last)
    )
    unknown = pieces.unknown()
    known = np.ones(len(worlds), np.bool_)
    known[unknown.owner] = False
    edges = _edges(terrain.bounds.take(worlds, axis=1), at, low, high)
    return Boxes.join(blocks, unknown, edges), known


def blocks_in(terrain: Terrain, pieces: Pieces, first: Ints, last: Ints) -> Boxes:
    columns = columns_in(terrain.sections, pieces, first, last)
    return Boxes.join(
        pillars(columns), block_boxes(terrain.sections, terrain.palette, columns, columns.shapes)
    )


def maybe_hindered(terrain: Terrain, worlds: Ints, low: Floats, high: Floats) -> Bools:
    """Whether each region meets an edge of the world, or a known section with any solid in it."""
    bounds = terrain.bounds.take(worlds, axis=1)
    hindered: Bools = np.logical_or.reduce(np.concatenate((low < bounds[:3], high[::2] > bounds[3::2])))
    if (low[1] < bounds[4] + 1).any():
        pieces = terrain.pieces(worlds, *cells_reaching(low, high))
        hindered[pieces.owner[terrain.sections.tops[pieces.slot] > 0]] = True
    return hindered


def _edges(bounds: Floats, at: Floats, low: Floats, high: Floats) -> Boxes:
    crossed = np.concatenate((low < bounds[:3], high > bounds[3:]))
    if not crossed.any():
        return NO_BOXES
    crossed &= np.concatenate((at >= bounds[:3], at <= bounds[3:]))
    crossed[1] = low[1] < bounds[1]  # The floor holds whatever is below it too,
    crossed[4] = False  # and the sky is open.
    side, owner = crossed.nonzero()
    corners = np.concatenate((low[:, owner] - _THICKNESS, high[:, owner] + _THICKNESS))
    corners[(side + 3) % 6, np.arange(len(side))] = bounds[side, owner]
    return Boxes(owner, corners)
