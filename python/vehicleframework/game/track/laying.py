"""Marking a start, and laying a stroke from it. The stroke is laid at once, and then appears bit by bit."""

import numpy as np

from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.track import clearance, drawing, effects, planning, works
from vehicleframework.game.track.planning import Stroke
from vehicleframework.game.track.railway import Mark
from vehicleframework.game.track.works import Worker
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.screen import ActionBar
from vehicleframework.protocol.track import SwingArm

MARK_TICKS = 120 * SECOND
PATIENCE_TICKS = 3 * SECOND
"""For the blocks along a stroke to be read."""


def mark_start(game: Game, worker: Worker, point: Vector) -> None:
    game.railway.marks[worker.player] = Mark(worker.world, point, game.clock.now + MARK_TICKS)
    at_end = planning.free_end(game, worker.world, point)
    text = game.text(worker.player, "track.marked-end" if at_end else "track.marked", place=works.spot(point))
    game.outbox.order(ActionBar(worker.player, text))
    effects.of_building(game, worker.world, point)


def mark_junction(game: Game, worker: Worker, point: Vector, heading: float) -> None:
    mark = Mark(worker.world, point, game.clock.now + MARK_TICKS, heading)
    planning.frog_at(game, mark)
    game.railway.marks[worker.player] = mark
    game.tell(worker.player, "track.marked-junction")
    effects.of_building(game, worker.world, point)


def mark_of(game: Game, worker: Worker) -> Mark | None:
    mark = game.railway.marks.get(worker.player)
    return mark if mark and mark.world == worker.world and game.clock.now <= mark.until_tick else None


def lay(game: Game, worker: Worker, mark: Mark, target: Vector) -> None:
    works.require_loaded(game, worker.world)
    whole = _planned(game, mark, target)
    count = works.affordable(game, worker, whole.segments, least=whole.segments if whole.side else 1)
    stroke = whole.shortened(count)
    handle, sections = game.fleet.new_handle(), clearance.sections(stroke, clearance.headroom(game))
    deadline = game.clock.now + PATIENCE_TICKS
    game.survey.cover(handle, stroke.world, sections)
    game.survey.refresh(handle)

    def await_blocks() -> None:
        if game.clock.now < deadline and not game.terrain.knows_all(stroke.world, sections):
            game.clock.after(1, await_blocks)
        else:
            game.survey.uncover(handle)
            works.attempt(game, worker.player, ask)

    def ask() -> None:
        clearance.require_no_blocks(game, stroke)
        positions = [(x, y, z) for x, y, z in clearance.lanes(stroke).reshape(-1, 3).round(3).tolist()]
        works.with_consent(game, worker, positions, lambda: works.with_payment(game, worker, count, build))

    def build() -> None:
        if game.railway.marks.get(worker.player) is not mark:
            raise RefusalError("track.changed")
        again = _planned(game, mark, target)
        if not np.array_equal(again.points, whole.points):
            raise RefusalError("track.changed")
        _build(game, worker, again.shortened(count), missing=whole.segments - count)

    game.clock.after(3, await_blocks)


def _planned(game: Game, mark: Mark, target: Vector) -> Stroke:
    stroke = planning.plan(game, mark, target)
    clearance.require_no_track(game, stroke)
    return stroke


def _build(game: Game, worker: Worker, stroke: Stroke, missing: int) -> None:
    edit = planning.edit_for(game, stroke)
    works.require_no_train(game, edit)
    tip = tuple(stroke.points[-1].tolist())
    if worker.creative or not game.catalog.trains.build.interval_ticks:
        effects.of_building(game, stroke.world, tip)
    else:
        middles = drawing.middles(stroke.points[:-1], stroke.points[1:])
        game.railway.unbuilt.update((stroke.world, middle) for middle in middles)
        game.clock.after(1, lambda: _reveal(game, worker, middles))
    works.commit(game, edit, worker)
    if stroke.finish:
        del game.railway.marks[worker.player]
    else:
        game.railway.marks[worker.player] = Mark(stroke.world, tip, game.clock.now + MARK_TICKS)
    if missing:
        game.tell_when_saved(worker.player, "track.laid-part", count=stroke.segments, missing=missing)
    elif stroke.side:
        game.tell_when_saved(worker.player, "track.laid-turnout", count=stroke.segments)
    elif stroke.finish:
        game.tell_when_saved(
            worker.player, "track.closed" if edit.tracks[0].loop else "track.joined", count=stroke.segments
        )
    else:
        game.tell_when_saved(worker.player, "track.laid", count=stroke.segments)


def _reveal(game: Game, worker: Worker, middles: list[Vector]) -> None:
    middle, *rest = middles
    build = game.catalog.trains.build
    game.railway.unbuilt.discard((worker.world, middle))
    drawing.update_at(game, worker.world, middle)
    effects.of_building(game, worker.world, middle)
    if build.swing:
        game.outbox.order(SwingArm(worker.player))
    if rest:
        game.clock.after(build.interval_ticks, lambda: _reveal(game, worker, rest))
