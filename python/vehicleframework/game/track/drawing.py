"""Track is drawn chunk by chunk: as each loads, and again when an edit changes it."""

import math
from itertools import islice, product

import numpy as np

from vehicleframework.game.game import Game
from vehicleframework.game.track import looks
from vehicleframework.game.track.clearance import BED, headroom
from vehicleframework.game.track.railway import Drawn
from vehicleframework.geometry.types import Cell, Floats, Ints, Vector
from vehicleframework.protocol.track import DrawRails, RailChunkChanged, WatchRails
from vehicleframework.track.change import Edit
from vehicleframework.track.grid import Chunk
from vehicleframework.track.parts import Junction, Track

WIDEST_KEEP_OUT = 8.0


def middles(starts: Floats, ends: Floats) -> list[Vector]:
    return [(x, y, z) for x, y, z in ((starts + ends) / 2).tolist()]


def on_edit(game: Game, edit: Edit) -> None:
    grid = game.network.grid
    _watch(game, edit.world, [chunk for track in edit.tracks for chunk in grid.chunks_of(track.id)])
    ids = {*edit.removed_tracks, *edit.removed_junctions, *(track.id for track in edit.tracks)}
    ids |= {junction.stem for junction in edit.junctions}
    for chunk, drawn in game.railway.shown.items():
        if drawn and not (ids.isdisjoint(drawn.ids) and ids.isdisjoint(grid.chunks.get(chunk, ()))):
            _update(game, chunk)


def update_at(game: Game, world: str, point: Vector) -> None:
    if game.railway.shown.get(chunk := (world, int(point[0] // 16), int(point[2] // 16))):
        _update(game, chunk)


def watch_world(game: Game, world: str) -> None:
    _watch(game, world, [chunk for chunk in game.network.grid.chunks if chunk[0] == world])


def forget_world(game: Game, world: str) -> None:
    for chunk in [chunk for chunk in game.railway.watched if chunk[0] == world]:
        game.railway.watched.remove(chunk)
        _forget(game, chunk)


def on_chunk_changed(game: Game, event: RailChunkChanged) -> None:
    chunk = event.world, *event.chunk
    _forget(game, chunk)
    if event.loaded:
        game.railway.shown[chunk] = game.railway.to_draw[chunk] = None


def resync(game: Game) -> int:
    """Has every loaded chunk cleared and drawn anew, and counts them."""
    game.railway.to_draw |= dict.fromkeys(game.railway.shown)
    return len(game.railway.shown)


def draw_some(game: Game) -> None:
    if waiting := game.railway.to_draw:
        for chunk in list(islice(waiting, max(game.catalog.trains.resync_chunks_per_tick, 1))):
            del waiting[chunk]
            if game.railway.shown[chunk]:
                game.outbox.order(DrawRails(chunk[0], chunk[1:], (), (), headroom(game)))
                game.railway.shown[chunk] = None
            _update(game, chunk)


def _watch(game: Game, world: str, chunks: list[Chunk]) -> None:
    if new := [chunk for chunk in chunks if chunk not in game.railway.watched]:
        game.railway.watched.update(new)
        game.outbox.order(WatchRails(world, tuple(chunk[1:] for chunk in new)))


def _forget(game: Game, chunk: Chunk) -> None:
    game.railway.shown.pop(chunk, None)
    game.railway.to_draw.pop(chunk, None)


def _update(game: Game, chunk: Chunk) -> None:
    network, trains = game.network, game.catalog.trains
    here = {network.tracks[name]: segments for name, segments in network.grid.chunks.get(chunk, {}).items()}
    built = {track: _built(game, track, segments) for track, segments in here.items()}
    levers = [(track, each) for track, segments in here.items() for each in _junctions(game, track, segments)]
    shapes = [
        (track.points[shown].tobytes(), track.broken[shown].tobytes()) for track, shown in built.items()
    ]
    digest = hash((*shapes, sum(map(len, here.values())), *((each.id, each.thrown) for _, each in levers)))
    ids = frozenset((*(track.id for track in here), *(each.id for _, each in levers)))
    last, game.railway.shown[chunk] = game.railway.shown[chunk], Drawn(ids, digest)
    if last is None or last.digest != digest:
        pieces = [
            piece for track, segments in built.items() for piece in looks.rails(trains, track, segments)
        ]
        pieces += [looks.lever(trains, track, junction) for track, junction in levers]
        radius = min(trains.place_keepout_radius, WIDEST_KEEP_OUT)
        cells = {cell for track, segments in here.items() for cell in _keep_out(track, segments, radius)}
        game.outbox.order(DrawRails(chunk[0], chunk[1:], tuple(pieces), tuple(sorted(cells)), headroom(game)))


def _built(game: Game, track: Track, segments: Ints) -> list[int]:
    pairs = zip(segments.tolist(), middles(track.points[segments], track.points[segments + 1]), strict=True)
    return [index for index, middle in pairs if (track.world, middle) not in game.railway.unbuilt]


def _junctions(game: Game, track: Track, segments: Ints) -> list[Junction]:
    low, high = track.s[segments[0]], track.s[segments[-1] + 1]
    within = (each for each in game.network.junctions_on(track.id) if low <= each.s <= high)
    return [each for each in within if track.segment_at(each.s) in segments]


def _keep_out(track: Track, segments: Ints, radius: float) -> list[Cell]:
    """The lowest cell that would stand in the way, in each column whose middle is within the radius."""
    starts, ends, reach = track.points[segments], track.points[segments + 1], math.ceil(radius)
    points = np.concatenate((starts, (starts + ends) / 2, ends))[:, None]
    steps = np.array(list(product(range(-reach, reach + 1), [0], range(-reach, reach + 1))))
    cells = np.floor(points + np.array((0, BED, 0))) + steps
    near = np.linalg.norm((cells + 0.5 - points)[..., ::2], axis=2) < radius
    return [(x, y, z) for x, y, z in cells[near].astype(int).tolist()]
