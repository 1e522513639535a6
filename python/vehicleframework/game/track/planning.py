"""From a player's two points to a stroke of track that keeps the limits in trains.yml."""

import cmath
import math
from dataclasses import dataclass, replace

from vehicleframework.content.trains import Trains
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.track.railway import Mark
from vehicleframework.game.track.works import spot
from vehicleframework.geometry.types import Floats, Vector
from vehicleframework.track import edits, strokes
from vehicleframework.track.change import Edit
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Junction, Place, Side, Track
from vehicleframework.track.strokes import Arc, on_plan
from vehicleframework.track.walking import walk

LONGEST_STROKE = 128.0
SHORTEST_STROKE = 0.25
SHARPEST_DEGREES = 120.0
KINK_DEGREES = 5.0
"""What even the shortest arc may turn, so that a gap of one block can always be closed."""


@dataclass(frozen=True, eq=False, slots=True)
class Stroke:
    world: str
    points: Floats
    start: Place | None
    """The free end that it continues, or the place at which it branches off."""
    finish: Place | None
    """The free end that it meets."""
    side: Side | None
    """Set for a turnout."""

    @property
    def segments(self) -> int:
        return len(self.points) - 1

    def shortened(self, segments: int) -> "Stroke":
        return (
            self
            if segments == self.segments
            else replace(self, points=self.points[: segments + 1], finish=None)
        )


def plan(game: Game, mark: Mark, target: Vector) -> Stroke:
    network, trains = game.network, game.catalog.trains
    first, last, turnout = mark.point, target, mark.branch_heading is not None
    start = frog_at(game, mark) if turnout else free_end(game, mark.world, first)
    finish = free_end(game, mark.world, last, besides=start)
    if finish and not start:
        start, finish, last = finish, None, first
    first, last = network.point(start) if start else first, network.point(finish) if finish else last
    _require_length(trains, abs(on_plan(last) - on_plan(first)), closes_gap=bool(finish and not turnout))
    if start is None:
        arcs = strokes.straight(first, last)
    elif finish:
        arcs = strokes.double_curve(
            first, _onward(network, start, turnout), last, _onward(network, finish) + math.pi
        )
        for arc in arcs:
            _require_wide(trains, arc)
    else:
        arcs = strokes.curve(first, _onward(network, start, turnout), last)
        _require_gentle(trains, arcs[0], last[1])
    length = sum(arc.length for arc in arcs)
    _require_grade(trains, last[1] - first[1], length)
    if turnout and length > trains.max_junction_length:
        raise RefusalError(
            "track.turnout-too-long", length=f"{length:.1f}", limit=f"{trains.max_junction_length:g}"
        )
    grade = math.radians(min(trains.desired_grade_degrees, trains.max_grade_degrees, 89.0))
    side = _side(network, start, length, last) if start and turnout else None
    return Stroke(mark.world, strokes.sampled(arcs, first, last, grade), start, finish, side)


def edit_for(game: Game, stroke: Stroke) -> Edit:
    network, start = game.network, stroke.start
    if start and not stroke.side:
        return edits.extend(network, start, stroke.points, stroke.finish)
    track = Track.through(game.new_id(), stroke.world, stroke.points)
    if not (start and stroke.side):
        return edits.lay(track)
    junction = Junction(game.new_id(), stroke.world, *start, stroke.side, track.id, track.length)
    junction = edits.seated(junction, network.tracks[start.track])
    if stroke.finish:
        return edits.attach(network, stroke.finish, stroke.points[::-1], junction)
    return edits.lay(track, junction)


def free_end(game: Game, world: str, point: Vector, besides: Place | None = None) -> Place | None:
    network, reach = game.network, max(game.catalog.trains.join_distance, 1e-6)
    tracks = {nearby.track.id: nearby.track for nearby in network.near(world, point, reach)}
    ends = (track.end(way) for track in tracks.values() if not track.loop for way in (-1, 1))
    gaps = [(math.dist(network.point(end), point), end) for end in ends if not network.junction_at(end)]
    return min(((gap, end) for gap, end in gaps if gap <= reach and end != besides), default=(0, None))[1]


def frog_at(game: Game, mark: Mark) -> Place:
    """Where a marked junction would be."""
    place, spacing = game.network.nearest(mark.world, mark.point, 0.1, mark.branch_heading), _spacing(game)
    if place is None:
        raise RefusalError("track.changed")
    walks = (walk(game.network, place, way * spacing, over_breaks=True) for way in (1, -1))
    gaps = [passage.distance for each in walks for passage in each.passages]
    gaps += [abs(junction.s - place.s) for junction in game.network.junctions_on(place.track)]
    if (gap := min(gaps, default=spacing)) < spacing:
        raise RefusalError("track.junction-too-near", distance=f"{gap:.1f}", limit=f"{spacing:g}")
    return place


def _spacing(game: Game) -> float:
    return max(game.catalog.trains.min_junction_spacing, 1.0)


def _onward(network: Network, place: Place, turnout: bool = False) -> float:
    return (
        network.heading(place)
        if turnout
        else strokes.end_heading(network.tracks[place.track], place.direction)
    )


def _side(network: Network, frog: Place, length: float, last: Vector) -> Side:
    """Of the stem, which may itself curve, rather than of straight ahead."""
    through = dict.fromkeys((junction.id for junction in network.junctions_on(frog.track)), False)
    abreast = walk(network, frog, length, through, over_breaks=True).place
    offset = (on_plan(last) - on_plan(network.point(abreast))) / cmath.rect(1, network.heading(abreast))
    return Side.LEFT if offset.imag > 0 else Side.RIGHT


def _require_length(trains: Trains, distance: float, *, closes_gap: bool) -> None:
    least = SHORTEST_STROKE if closes_gap else max(trains.min_lay_distance, 1.0)
    if distance < least - 1e-6:
        raise RefusalError(
            "track.too-short", length=f"{math.floor(distance * 10) / 10:g}", limit=f"{least:g}"
        )
    if distance > LONGEST_STROKE:
        raise RefusalError("track.too-long", length=math.ceil(distance), limit=f"{LONGEST_STROKE:g}")


def _require_gentle(trains: Trains, arc: Arc, height: float) -> None:
    """A refusal names the block that is as far off, and as far to that side as the limit allows."""
    limit = min(trains.max_turn_degrees, SHARPEST_DEGREES)
    if (turn := abs(math.degrees(arc.turn))) > limit + 1e-6:
        chord = abs(arc.at(arc.length) - arc.start) + 0.75
        swerve = max(math.radians(limit) / 2 - math.asin(min(0.75 / chord, 1.0)), 0.0)
        aim = arc.start + cmath.rect(chord, arc.heading + math.copysign(swerve, arc.turn))
        place = spot((aim.imag, height, aim.real))
        raise RefusalError("track.too-sharp", turn=math.ceil(turn), limit=f"{limit:g}", place=place)


def _require_wide(trains: Trains, arc: Arc) -> None:
    """A join has no end to choose, so it may turn further than a stroke, but no more tightly."""
    rate = trains.max_turn_degrees / max(trains.min_lay_distance, 1.0)
    limit = min(rate * arc.length + KINK_DEGREES, SHARPEST_DEGREES)
    if (turn := abs(math.degrees(arc.turn))) > limit:
        length = f"{arc.length:.1f}"
        raise RefusalError(
            "track.join-too-sharp", turn=math.ceil(turn), length=length, limit=math.floor(limit)
        )


def _require_grade(trains: Trains, rise: float, length: float) -> None:
    limit = min(trains.max_grade_degrees, 60.0)
    if (grade := math.degrees(math.atan2(abs(rise), length))) > limit + 1e-6:
        figures = {"rise": f"{abs(rise):.1f}", "length": f"{length:.1f}", "grade": f"{grade:.1f}"}
        raise RefusalError("track.too-steep", **figures, limit=f"{limit:g}")
