"""What track looks like: an owner's item models, or else a wide vanilla rail on a bed of gravel."""

import math
from collections.abc import Iterator

import numpy as np

from vehicleframework.content.items import ItemPath
from vehicleframework.content.trains import Trains
from vehicleframework.game.clock import SECOND
from vehicleframework.game.items import item_for
from vehicleframework.geometry.batched import from_angles
from vehicleframework.geometry.types import Rotation, Vector
from vehicleframework.protocol.track import RailBox, RailPiece
from vehicleframework.protocol.values import Item
from vehicleframework.track.parts import Junction, Side, Track

RAIL_WIDTH = 2.3
"""At which the two rails in the block's texture are a standard gauge apart."""
BED_WIDTH = 2.4
SHARPEST_BEND = math.cos(math.radians(6))
"""Within one straight piece."""
LEVER = (
    RailBox("polished_andesite", (-0.25, -0.5, -0.25), (0.5, 0.25, 0.5)),
    RailBox("iron_block", (-0.05, -0.25, -0.05), (0.1, 1.5, 0.1)),
    RailBox("lime_concrete", (-0.04, 0.85, -0.3), (0.08, 0.35, 0.6)),
    RailBox("orange_concrete", (-0.3, 0.45, -0.04), (0.6, 0.35, 0.08)),
)
"""A switch stand. With the usual settings, a train sees green for through, and orange for the branch."""


def rails(trains: Trains, track: Track, segments: list[int]) -> Iterator[RailPiece]:
    """Segments in rising order become pieces of up to three."""
    models = trains.item_small, trains.item_medium, trains.item_large
    longest = max((size for size, model in enumerate(models, 1) if model), default=3)
    left = set(segments)
    for first in segments:
        if first in left:
            size = 1
            while size < longest and first + size in left and _goes_on(track, first, first + size):
                size += 1
            size = size if models[size - 1] or not models[0] else 1
            left.difference_update(range(first, first + size))
            yield _piece(trains, track, first, size, models[size - 1])


def lever(trains: Trains, stem: Track, junction: Junction) -> RailPiece:
    """It stands on the side away from the branch."""
    switch, heading = trains.switch, stem.heading_at(junction.s, junction.facing)
    left = -1 if junction.side is Side.LEFT else 1
    x, y, z = stem.point_at(junction.s)
    along, out = switch.offset_along, left * switch.offset_out
    sin, cos = math.sin(heading), math.cos(heading)
    position = (
        x + along * sin + out * cos,
        y + trains.display_y_offset + switch.offset_y,
        z + along * cos - out * sin,
    )
    turn = -left * math.radians(switch.yaw_inward + junction.thrown * switch.throw_degrees)
    ticks = min(round(SECOND * abs(switch.throw_degrees) / switch.throw_degrees_per_second), 60 * SECOND)
    return RailPiece(
        _rounded(position), _attitude(heading + turn, 0.0), _item(trains.item_switch), LEVER, ticks
    )


def _goes_on(track: Track, first: int, last: int) -> bool:
    one, other = (
        (track.points[index + 1] - track.points[index]) / (track.s[index + 1] - track.s[index])
        for index in (first, last)
    )
    return bool(track.broken[first] == track.broken[last] and one @ other >= SHARPEST_BEND)


def _piece(trains: Trains, track: Track, first: int, size: int, model: ItemPath | None) -> RailPiece:
    start, end = track.points[first], track.points[first + size]
    (x, y, z), (east, up, south) = ((start + end) / 2).tolist(), (end - start).tolist()
    bend = float(np.linalg.norm(track.tangents[first + size] - track.tangents[first]))
    # Pieces overlap on the inside of a curve, so as to leave no gap on the outside.
    length = round(math.hypot(east, up, south) + min(bend, 0.3) * BED_WIDTH / 2, 3)
    # Faces that overlap in one plane would flicker.
    lift = round((0.7549 * x + 0.5698 * z) % 1 * 0.02, 4)
    if track.broken[first]:
        model, boxes = None, [_box("coarse_dirt", BED_WIDTH, -0.5, 0.2 + lift, length)]
    else:
        boxes = [
            _box("gravel", BED_WIDTH, -0.5, 0.42 + lift, length),
            _box("rail", RAIL_WIDTH, -0.0825 + lift, 1.0, length),
        ]
    attitude = _attitude(math.atan2(east, south), math.atan2(up, math.hypot(east, south)))
    return RailPiece(_rounded((x, y + trains.display_y_offset, z)), attitude, _item(model), tuple(boxes))


def _box(block: str, width: float, floor: float, height: float, length: float) -> RailBox:
    return RailBox(block, _rounded((-width / 2, floor, -length / 2)), _rounded((width, height, length)))


def _item(model: ItemPath | None) -> Item | None:
    return item_for(model) if model else None


def _attitude(heading: float, pitch: float) -> Rotation:
    w, x, y, z = from_angles(np.array([heading]), np.array([pitch]), np.zeros(1))[0].round(6).tolist()
    return w, x, y, z


def _rounded(vector: Vector) -> Vector:
    return round(vector[0], 4), round(vector[1], 4), round(vector[2], 4)
