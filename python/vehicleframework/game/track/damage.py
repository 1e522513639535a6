"""Taking track up, breaking it and mending it. A whole segment is worth one item, and a broken one none."""

from functools import partial

import numpy as np

from vehicleframework.game import transfers
from vehicleframework.game.clock import SECOND
from vehicleframework.game.fittings import heaps
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.track import drawing, effects, works
from vehicleframework.game.track.works import Worker
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol import values
from vehicleframework.protocol.harm import Exploded
from vehicleframework.track import edits
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Place, Track

PUNCHES = 3
PUNCH_TICKS = SECOND
"""The longest pause between punches that count together."""
WIDEST_BLAST = 16.0
LONGEST_REPAIR = 16
"""Segments to each side of the one that is clicked."""


def remove(game: Game, worker: Worker, place: Place) -> None:
    track, segments = _taken_up(game.network, place)

    def take_up() -> None:
        _require_unchanged(game, track)
        edit = edits.cut(game.network, track.id, segments, game.new_id())
        works.require_no_train(game, edit)
        works.commit(game, edit, worker)
        item, whole = works.cost_item(game), int((~track.broken[segments]).sum())
        if item and whole and not worker.creative:
            transfers.give(game, worker.player, item, whole)
        effects.of_building(game, worker.world, middles[0])

    middles = _middles(track, segments)
    works.with_consent(game, worker, middles, take_up)


def mend(game: Game, worker: Worker, place: Place) -> None:
    """The broken segment there, and those that adjoin it, nearest first."""
    track = game.network.tracks[place.track]
    clicked = track.segment_at(place.s)
    found = [clicked]
    for way in (-1, 1):
        for index in range(clicked + way, clicked + way * (LONGEST_REPAIR + 1), way):
            index = index % track.segments if track.loop else index
            if not 0 <= index < track.segments or not track.broken[index] or index in found:
                break
            found.append(index)
    segments = sorted(found, key=lambda index: abs(index - clicked))[
        : works.affordable(game, worker, len(found))
    ]
    middles = _middles(track, segments)

    def repair() -> None:
        _require_unchanged(game, track)
        works.commit(game, edits.mark(game.network, track.world, {track.id: segments}, broken=False), worker)
        effects.of_building(game, worker.world, middles[0])
        game.tell_when_saved(worker.player, "track.mended", count=len(segments))

    works.with_consent(game, worker, middles, lambda: works.with_payment(game, worker, len(segments), repair))


def punch(game: Game, worker: Worker, place: Place) -> None:
    """It takes a few in a row, so that a stray swing stops no train."""
    track = game.network.tracks[place.track]
    segment = track.id, track.segment_at(place.s)
    last, count, tick = game.railway.punches.pop(worker.player, (None, 0, 0))
    count = count + 1 if last == segment and game.clock.now - tick <= PUNCH_TICKS else 1
    middles = _middles(track, [segment[1]])
    if count < PUNCHES:
        game.railway.punches[worker.player] = segment, count, game.clock.now
    else:
        works.with_consent(game, worker, middles, lambda: _break(game, track.world, middles[0], worker))


def on_exploded(game: Game, event: Exploded) -> None:
    if game.catalog.config.block_damage:
        blast(game, event.world, event.position, event.power, event.attacker)


def blast(game: Game, world: str, centre: Vector, radius: float, attacker: str | None) -> None:
    """Breaks what lies within the radius, where other plugins allow."""

    def answered(middle: Vector, refused: Vector | None) -> None:
        if not refused:
            _break(game, world, middle)

    if radius > 0:
        for track, segments, _, _ in game.network.near(world, centre, min(radius, WIDEST_BLAST)):
            for middle in _middles(track, segments[~track.broken[segments]].tolist()):
                works.ask(game, world, [middle], "entity_explosion", attacker, partial(answered, middle))


def _break(game: Game, world: str, middle: Vector, worker: Worker | None = None) -> None:
    if (place := game.network.nearest(world, middle, 0.01)) is None:
        return
    track = game.network.tracks[place.track]
    if not track.broken[segment := track.segment_at(place.s)]:
        works.commit(game, edits.mark(game.network, world, {track.id: [segment]}, broken=True))
        effects.scatter(game, world, middle, game.catalog.trains.build)
        if (item := works.cost_item(game)) and not (worker and worker.creative):
            heaps.drop(game, values.Place(world, (middle[0], middle[1] + 0.5, middle[2])), item)


def _taken_up(network: Network, place: Place) -> tuple[Track, list[int]]:
    """One segment; or a whole turnout, for a place on one or at its junction."""
    track = network.tracks[place.track]
    for junction in network.junctions_of(track.id):
        if branch := network.tracks.get(junction.branch or ""):
            _, low, high = network.turnout(junction)
            on_turnout = branch is track and low <= place.s <= high
            if on_turnout or (junction.stem == track.id and abs(junction.s - place.s) <= 1.5):
                middles = (branch.s[:-1] + branch.s[1:]) / 2
                return branch, np.flatnonzero((low <= middles) & (middles <= high)).tolist()
    return track, [track.segment_at(place.s)]


def _middles(track: Track, segments: list[int]) -> list[Vector]:
    return drawing.middles(track.points[:-1][segments], track.points[1:][segments])


def _require_unchanged(game: Game, track: Track) -> None:
    if game.network.tracks.get(track.id) is not track:
        raise RefusalError("track.changed")
