"""The corridor that a train needs: three blocks wide, and free of blocks and of other track."""

import math
from collections.abc import Iterator

import numpy as np

from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.survey import sections_around
from vehicleframework.game.track.planning import Stroke
from vehicleframework.game.track.works import spot
from vehicleframework.geometry.types import Cell, Floats, Vector
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Stretch, Track
from vehicleframework.track.walking import walk

LEAST_HEADROOM, MOST_HEADROOM = 3, 8
BED = 0.55
"""What is lower than this is lost in the ballast, as the edge of a step is under a ramp."""
TRACK_SPACING = 2.5
"""The least distance between the middles of two tracks."""


def headroom(game: Game) -> int:
    """In whole blocks, for the tallest body of any locomotive or car."""
    catalog = game.catalog
    tops = (catalog.model_of(kind).high[1] for kind in catalog.vehicles.values() if kind.behaviour.train)
    height = math.ceil(max(tops, default=0.0) + catalog.trains.vehicle_y_offset - 1e-6)
    return min(max(height, LEAST_HEADROOM), MOST_HEADROOM)


def lanes(stroke: Stroke) -> Floats:
    """`[points, 3, 3]`: each point, with those a block to its right and left."""
    east, _, south = Track.through("", stroke.world, stroke.points).tangents.T
    left = np.column_stack((south, np.zeros_like(east), -east)) / np.hypot(east, south)[:, None]
    return np.stack((stroke.points - left, stroke.points, stroke.points + left), axis=1)


def sections(stroke: Stroke, height: int) -> set[Cell]:
    return {
        cell
        for x, y, z in stroke.points.tolist()
        for cell in sections_around((x, y, z), (x, y + height, z), 3)
    }


def require_no_blocks(game: Game, stroke: Stroke) -> None:
    height = headroom(game)
    for row in lanes(stroke):
        lows, highs = np.add(row, (-0.45, BED, -0.45)), np.add(row, (0.45, height - 0.05, 0.45))
        boxes = game.terrain.solids(stroke.world, tuple(lows.min(axis=0)), tuple(highs.max(axis=0)))
        if boxes is None:
            raise RefusalError("track.unloaded", place=spot(tuple(row[1])))
        hit = ((boxes[:, None, :3] < highs) & (boxes[:, None, 3:] > lows)).all(axis=2).any(axis=1)
        if hit.any():
            raise RefusalError("track.blocked", place=spot(tuple(boxes[hit][0, :3])), height=height)


def require_no_track(game: Game, stroke: Stroke) -> None:
    network, height = game.network, headroom(game)
    own = list(_adjoining(network, stroke))
    for point in stroke.points.tolist():
        if _gap(network, stroke.world, tuple(point), height, own) < TRACK_SPACING:
            raise RefusalError("track.crossing", place=spot(point), limit=TRACK_SPACING, height=height)
    tip = tuple(stroke.points[-1])
    if (
        stroke.side
        and not stroke.finish
        and (gap := _gap(network, stroke.world, tip, height, [])) < TRACK_SPACING
    ):
        raise RefusalError("track.turnout-too-near", distance=f"{gap:.1f}", limit=TRACK_SPACING)


def _gap(network: Network, world: str, point: Vector, height: int, ignored: list[Stretch]) -> float:
    """As seen from above, to the nearest track that is not well over or under the point."""
    gaps = [math.inf]
    for track, _, along, _ in network.near(world, point, math.hypot(TRACK_SPACING, height)):
        for s in along.tolist():
            x, y, z = track.point_at(s)
            spared = any(name == track.id and low - 1e-6 <= s <= high + 1e-6 for name, low, high in ignored)
            if abs(y - point[1]) < height - 0.05 and not spared:
                gaps.append(math.hypot(x - point[0], z - point[2]))
    return min(gaps)


def _adjoining(network: Network, stroke: Stroke) -> Iterator[Stretch]:
    """The rails that a stroke cannot help coming near: those it continues, and the turnouts beside them."""
    for end in filter(None, (stroke.start, stroke.finish)):
        junctions = network.junctions_on(end.track)
        through = dict.fromkeys((junction.id for junction in junctions), False)
        yield from walk(network, end, -2 * TRACK_SPACING, through, over_breaks=True).stretches
        if stroke.side and end is stroke.start:
            yield from walk(
                network, end, stroke.segments + TRACK_SPACING, through, over_breaks=True
            ).stretches
        elif not stroke.side:
            for junction in junctions:
                if junction.branch in network.tracks and abs(junction.s - end.s) <= junction.turnout_length:
                    yield network.turnout(junction)
