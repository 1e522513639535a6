"""One tick over the ground: turn, slide along walls, climb, advance, then descend."""

import numpy as np

from vehicleframework.geometry.boxes import Boxes
from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import Bodies, to_body, to_world
from vehicleframework.physics.ground.climbing import climb, lead_ticks
from vehicleframework.physics.ground.contacts import TOUCH, Contacts, lanes_of, region
from vehicleframework.physics.ground.escape import escape
from vehicleframework.physics.ground.falling import descend, fall_distance, snap_depth
from vehicleframework.physics.ground.lifting import lift_onto_rafts
from vehicleframework.physics.ground.sliding import free_share, slide
from vehicleframework.physics.ground.tilting import MAX_TILT_STEP
from vehicleframework.physics.ground.turning import turn
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.obstacles import obstacles

_GRADE_LENGTH = 3.0
"""The grade is averaged over this many blocks, so that one step is not a cliff."""
_DIAGONAL = 2**0.5


def follow_ground(rows: Bodies, terrain: Terrain, lift: Floats) -> Bools:
    """Moves each row by its velocity and turn. Returns which of them had only known terrain around.

    `lift` is how far something besides the ground raises or lowers a row, or -inf where nothing bears it.
    """
    move = to_world(rows.heading + rows.turn, rows.travel)
    distance = np.hypot(*move)
    path = move * (1 + lead_ticks(rows, distance))
    # Room to slide along a wall, to swing a corner and be pushed back, and to tilt further.
    around = distance / 2 + 3 * np.abs(rows.turn) * rows.radius + 0.01
    leaning = MAX_TILT_STEP * 2 * rows.radius
    below = np.maximum(snap_depth(rows), fall_distance(rows)) + leaning
    above = rows.step_height + 2 * leaning + 0.25 + np.maximum(lift, 0)
    low, high = region(rows, path, around, below, above)
    lanes = lanes_of(rows, to_body(rows.heading, path), around + _DIAGONAL * terrain.palette.overhang)
    boxes, known = obstacles(terrain, rows.worlds, rows.position, low, high, lanes)
    if np.isfinite(lift).any():
        boxes = Boxes.join(boxes, lift_onto_rafts(rows, boxes, lift, low, high))
    y = rows.position[1].copy()

    level = _on_open_level_ground(rows, boxes, low, high)
    if level.all():
        rows.heading += rows.turn
        rows.position[::2] += move
    else:
        _cross_rough_ground(rows, terrain, boxes.of(~level), level)

    rise = (rows.position[1] - y) * (rows.climb_ms == 0) * np.sign(rows.speed_ms)
    rows.grade += (rise - rows.grade * distance) / np.maximum(distance, _GRADE_LENGTH)
    return known


def _on_open_level_ground(rows: Bodies, boxes: Boxes, low: Floats, high: Floats) -> Bools:
    """The hull stands on a plane that covers its whole region, and nothing rises from that."""
    rise = boxes.high[1] - (rows.position[1] + rows.floor)[boxes.owner]
    flush = boxes.where(np.abs(rise) < TOUCH)
    covers = (flush.low <= low.take(flush.owner, axis=1)) & (flush.high >= high.take(flush.owner, axis=1))
    level = np.zeros(len(rows), np.bool_)
    level[flush.owner[covers[0] & covers[2]]] = True
    level[boxes.owner[rise >= TOUCH]] = False
    level &= (rows.tilt[0] == 0) & (rows.tilt[1] == 0) & (rows.climb_ms == 0)
    return level


def _cross_rough_ground(rows: Bodies, terrain: Terrain, boxes: Boxes, level: Bools) -> None:
    """Rows on `level` ground come with no boxes, and pass through unhindered."""
    around, trapped = turn(rows, boxes)
    escaping = Bodies(rows.data[:, trapped], ())
    wished, y = rows.travel, rows.position[1].copy()

    contacts, walls = around.contacts, around.walls()
    move = slide(Contacts(rows, contacts.boxes.where(walls)), wished) if walls.any() else wished
    crossing = contacts.crossing(move)
    needed, ahead = climb(around, walls, crossing, move)
    share = free_share(contacts, crossing, contacts.in_the_way(move), move)
    moved = move * share
    rows.position[::2] += to_world(rows.heading, moved)

    # A hull that is still rising to a step waits for it, and loses no speed.
    risen = rows.position[1]
    waiting = (needed > risen + TOUCH) & (risen > y + TOUCH)
    kept = np.where(waiting, move, moved)
    slowed = (kept != wished).any(axis=0)
    rows.slip_ms, rows.speed_ms = np.where(slowed, kept / TICK_S, (rows.slip_ms, rows.speed_ms))

    shift, done = contacts.each(moved), contacts.each(share)
    clearing = contacts.clearing_height(*contacts.confine(contacts.start - shift, contacts.end - shift))
    beneath = (crossing.entry < done) & (done < crossing.exit) & (clearing <= contacts.each(risen + TOUCH))
    held = np.minimum(risen, np.where(waiting, needed, ahead))
    descend(rows, np.where(level, y, np.maximum(contacts.highest(clearing, beneath), held)))
    rows.position[1] = np.where(np.abs(rows.position[1] - y) < 1e-9, y, rows.position[1])

    if len(escaping):
        escape(escaping, terrain)
        rows.data[:, trapped] = escaping.data
