"""`/vf track`. Each of its commands is one function, one line in `COMMANDS`, and one of `track.help`."""

import logging
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from vehicleframework.content.messages import Messages
from vehicleframework.content.text import plain
from vehicleframework.game import items
from vehicleframework.game.access import ADMIN
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.track import drawing, laying, works
from vehicleframework.game.track.works import Worker
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.protocol.orders import Completion, Spray
from vehicleframework.protocol.transfers import GiveItem
from vehicleframework.track import edits
from vehicleframework.track.parts import Track
from vehicleframework.ui.arguments import in_game
from vehicleframework.ui.trains import bind, unbind

NEAR = 8.0
SHORT_ID = 8
MOST_LISTED = 15
TRACE_BLOCKS = 64.0
TRACE_SECONDS = 5
STACK = 64

log = logging.getLogger(__name__)


def start(game: Game, typed: CommandTyped) -> None:
    player, place = in_game(typed)
    laying.mark_start(game, Worker(player, place.world, creative=True), place.position)


def end(game: Game, typed: CommandTyped) -> None:
    player, place = in_game(typed)
    worker = Worker(player, place.world, creative=True)
    if (mark := laying.mark_of(game, worker)) is None:
        raise RefusalError("track.no-start")
    laying.lay(game, worker, mark, place.position)


def list_(game: Game, typed: CommandTyped) -> None:
    def distance(track: Track) -> float:
        if typed.place is None or typed.place.world != track.world:
            return math.inf
        return float(np.linalg.norm(track.points - typed.place.position, axis=1).min())

    tracks = sorted(game.network.tracks.values(), key=distance)
    game.tell(
        typed.player, "track.list", count=len(tracks), length=round(sum(each.length for each in tracks))
    )
    for track in tracks[:MOST_LISTED]:
        game.tell(typed.player, "track.line", **_summary(game.messages(typed.player), track))
    if len(tracks) > MOST_LISTED:
        game.tell(typed.player, "track.more", count=len(tracks) - MOST_LISTED)


def info(game: Game, typed: CommandTyped, track_id: str | None = None) -> None:
    for key, figures in _report(game, game.messages(typed.player), chosen(game, typed, track_id)):
        game.tell(typed.player, key, **figures)


def dump(game: Game, typed: CommandTyped) -> None:
    for track in game.network.tracks.values():
        for key, figures in _report(game, game.messages(None), track):
            log.info("%s", plain(game.text(None, key, **figures)))
    game.tell(typed.player, "track.dumped", count=len(game.network.tracks))


def particles(game: Game, typed: CommandTyped, track_id: str | None = None) -> None:
    (player, place), track = in_game(typed), chosen(game, typed, track_id)
    starts = track.points[: track.segments + (not track.loop)]
    near = np.flatnonzero(np.linalg.norm(starts - place.position, axis=1) <= TRACE_BLOCKS).tolist()

    def trace() -> None:
        for index in near:
            x, y, z = track.points[index].tolist()
            particle = "flame" if track.broken[min(index, track.segments - 1)] else "end_rod"
            game.outbox.order(Spray(track.world, ((x, y + 1, z),), particle, viewer=player))

    for second in range(TRACE_SECONDS):
        game.clock.after(second * SECOND, trace)
    game.tell(player, "track.traced", id=track.id[:SHORT_ID], distance=f"{TRACE_BLOCKS:g}")


def delete(game: Game, typed: CommandTyped, track_id: str) -> None:
    track = chosen(game, typed, track_id)
    edit = edits.delete(game.network, track.id)
    works.require_no_train(game, edit)
    works.commit(game, edit)
    game.tell(typed.player, "track.deleted", id=track.id[:SHORT_ID], length=round(track.length))


def resync(game: Game, typed: CommandTyped) -> None:
    game.tell(typed.player, "track.resynced", count=drawing.resync(game))


def tools(game: Game, typed: CommandTyped) -> None:
    player, trains = in_game(typed)[0], game.catalog.trains
    named = {
        game.text(player, "track.layer"): trains.item_layer,
        game.text(player, "track.remover"): trains.item_remover,
        game.text(player, "track.junction-tool"): trains.item_junction,
        game.text(player, "recorder.name"): trains.item_recorder,
    }
    for name, path in named.items():
        game.outbox.order(GiveItem(player, items.item_for(path, name), 1))
        game.tell(player, "tools.given", tool=name, item=path)
    if cost := works.cost_item(game):
        game.outbox.order(GiveItem(player, cost, STACK))
        game.tell(player, "tools.given", tool=game.text(player, "track.item"), item=trains.item_track)


@dataclass(frozen=True, slots=True)
class TrackCommand:
    run: Callable[..., None]
    argument_counts: tuple[int, ...] = (0,)
    """The argument is a track's id, for `chosen`."""


COMMANDS = {
    "start": TrackCommand(start),
    "end": TrackCommand(end),
    "tools": TrackCommand(tools),
    "list": TrackCommand(list_),
    "info": TrackCommand(info, (0, 1)),
    "particles": TrackCommand(particles, (0, 1)),
    "bind": TrackCommand(bind, (0, 1)),
    "unbind": TrackCommand(unbind),
    "delete": TrackCommand(delete, (1,)),
    "dump": TrackCommand(dump),
    "resync": TrackCommand(resync),
}


def run(game: Game, typed: CommandTyped, name: str = "", *arguments: str) -> None:
    if (command := COMMANDS.get(name.lower())) is None:
        for each in COMMANDS:
            game.tell(typed.player, f"track.help.{each}")
    elif len(arguments) in command.argument_counts:
        command.run(game, typed, *arguments)
    else:
        raise RefusalError(f"track.help.{name.lower()}")


def completions(game: Game) -> Iterator[Completion]:
    if ids := tuple(sorted({track_id[:SHORT_ID] for track_id in game.network.tracks})):
        for name, command in COMMANDS.items():
            if 1 in command.argument_counts:
                yield Completion(("vf", "track", name), ids, (ADMIN,))


def chosen(game: Game, typed: CommandTyped, track_id: str | None) -> Track:
    """By its id or the start of it, or else the nearest."""
    tracks = game.network.tracks
    if track_id is None:
        _, place = in_game(typed)
        if nearest := game.network.nearest(place.world, place.position, NEAR):
            return tracks[nearest.track]
        raise RefusalError("track.none-near", distance=f"{NEAR:g}")
    found = (
        [track_id] if track_id in tracks else [each for each in tracks if each.startswith(track_id.lower())]
    )
    if len(found) != 1:
        raise RefusalError("track.ambiguous" if found else "track.unknown", id=plain(track_id))
    return tracks[found[0]]


def _summary(messages: Messages, track: Track) -> dict[str, object]:
    shape = messages.text("track.loop" if track.loop else "track.open")
    place = f"{works.spot(track.point_at(0))} ({track.world})"
    return {"id": track.id[:SHORT_ID], "shape": shape, "length": round(track.length), "place": place}


def _report(game: Game, messages: Messages, track: Track) -> Iterator[tuple[str, dict[str, object]]]:
    yield "track.line", _summary(messages, track)
    end_place = works.spot(track.point_at(track.length))
    yield "track.details", {"id": track.id, "place": end_place, "count": int(track.broken.sum())}
    for s in track.breaks[0][:MOST_LISTED]:
        yield "track.break", {"place": works.spot(track.point_at(s))}
    for junction in game.network.junctions_of(track.id):
        lever = messages.text("track.set-branch" if junction.thrown else "track.set-through")
        names = {"stem": junction.stem[:SHORT_ID], "branch": (junction.branch or "-")[:SHORT_ID]}
        yield (
            "track.junction",
            {**names, "place": works.spot(game.network.point(junction.place)), "lever": lever},
        )
