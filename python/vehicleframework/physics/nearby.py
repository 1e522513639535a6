"""How near a body is to real blocks. Neither the border nor terrain that has not arrived is one."""

import numpy as np

from vehicleframework.geometry.boxes import Boxes
from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies, clamp
from vehicleframework.physics.ground.contacts import Contacts, region, spans
from vehicleframework.physics.ground.surroundings import Surroundings
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.gather import cells_reaching
from vehicleframework.terrain.obstacles import blocks_in


def clearance_under(rows: Bodies, terrain: Terrain, most: float) -> tuple[Floats, Bools]:
    """How far each body could drop, up to `most`, and whether all of that space is known."""
    boxes, known = _blocks(rows, terrain, *region(rows, 0, around=0, below=most, above=0))
    clearance = _above_world_floor(rows, terrain)
    if len(boxes):
        clearance = np.minimum(clearance, rows.position[1] - Surroundings(Contacts(rows, boxes)).support)
    return clamp(clearance, 0, most), known


def tallest_beside(rows: Bodies, terrain: Terrain, margin: float) -> Floats:
    """How far the blocks within `margin` of each body's sides rise above its floor, or -inf."""
    boxes = _within(rows, terrain, margin, below=0, above=margin)
    top = np.full(len(rows), -np.inf)
    np.maximum.at(top, boxes.owner, boxes.high[1])
    height: Floats = top - rows.position[1] - rows.floor
    return height


def any_within(rows: Bodies, terrain: Terrain, margin: float) -> Bools:
    near: Bools = _above_world_floor(rows, terrain) < margin
    near[_within(rows, terrain, margin, below=margin, above=margin).owner] = True
    return near


def _within(rows: Bodies, terrain: Terrain, around: float, below: float, above: float) -> Boxes:
    low, high = region(rows, 0, around, below, above)
    boxes, _ = _blocks(rows, terrain, low, high)
    boxes = boxes.where((boxes.high[1] > low[1, boxes.owner]) & (boxes.low[1] < high[1, boxes.owner]))
    start, end = spans(rows, boxes)
    least, greatest = rows.outline[:4].take(boxes.owner, axis=1).reshape(2, 2, -1)
    across, along = (start < greatest + around) & (end > least - around)
    return boxes.where(across & along)


def _blocks(rows: Bodies, terrain: Terrain, low: Floats, high: Floats) -> tuple[Boxes, Bools]:
    first, last = cells_reaching(low, high)
    pieces = terrain.pieces(rows.worlds, first, last)
    known = np.ones(len(rows), np.bool_)
    known[pieces.unknown().owner] = False
    return blocks_in(terrain, pieces, first, last), known


def _above_world_floor(rows: Bodies, terrain: Terrain) -> Floats:
    height: Floats = rows.position[1] + rows.floor - terrain.bounds[1, rows.worlds]
    return height
