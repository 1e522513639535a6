"""What a click with a track tool, or a bare hand, does."""

import math

import numpy as np

from vehicleframework.game import access, items
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.track import damage, laying, levers, works
from vehicleframework.game.track.works import PERMISSION, Worker
from vehicleframework.protocol.screen import ActionBar
from vehicleframework.protocol.track import SetTrackTools, TrackClicked
from vehicleframework.track.parts import Place

REACH = 5.0
AIM_RADIUS = 1.2
"""Half the width of the rails' bed."""
LEVER_RADIUS = 3.5
REPEAT_TICKS = 6
"""A client repeats a right click every four ticks while the button is held."""


def publish(game: Game) -> None:
    trains = game.catalog.trains
    layer, *others = map(items.item_for, (trains.item_layer, trains.item_remover, trains.item_junction))
    game.outbox.order(SetTrackTools(layer, tuple(others), works.cost_item(game)))


def on_clicked(game: Game, click: TrackClicked) -> None:
    """One that may be ordinary digging, or is aimed at no track, gets no answer in chat."""
    if not click.left and _is_repeat(game, click):
        return
    trains, aimed = game.catalog.trains, _aimed_at(game, click)
    worker = Worker(click.player, click.world, click.creative, click.stock)
    if click.permissions.isdisjoint((PERMISSION, access.ADMIN)) and (click.left or not aimed):
        return
    access.require_permission(click.permissions, PERMISSION)
    if items.matches(trains.item_layer, click.item):
        _use_layer(game, worker, click, aimed)
    elif items.matches(trains.item_junction, click.item):
        _use_junction_tool(game, worker, click, aimed)
    elif aimed and items.matches(trains.item_remover, click.item):
        damage.remove(game, worker, aimed)
    elif aimed and click.item is None:
        damage.punch(game, worker, aimed)


def _is_repeat(game: Game, click: TrackClicked) -> bool:
    last, tick = game.railway.right_clicks.get(click.player, (None, 0))
    game.railway.right_clicks[click.player] = (click.item, click.ground), game.clock.now
    return last == (click.item, click.ground) and game.clock.now - tick <= REPEAT_TICKS


def _use_layer(game: Game, worker: Worker, click: TrackClicked, aimed: Place | None) -> None:
    point = game.network.point(aimed) if aimed else click.ground
    track = game.network.tracks[aimed.track] if aimed else None
    if point is None:
        return
    if click.left:
        laying.mark_start(game, worker, point)
    elif aimed and track and track.broken[track.segment_at(aimed.s)]:
        damage.mend(game, worker, aimed)
    elif mark := laying.mark_of(game, worker):
        laying.lay(game, worker, mark, point)
    else:
        game.outbox.order(ActionBar(worker.player, game.text(worker.player, "track.no-mark")))


def _use_junction_tool(game: Game, worker: Worker, click: TrackClicked, aimed: Place | None) -> None:
    network = game.network
    if (point := network.point(aimed) if aimed else click.ground) is None:
        return
    stems = {nearby.track.id for nearby in network.near(click.world, point, LEVER_RADIUS)}
    gaps = [
        (math.dist(network.point(each.place), point), each.id)
        for s in stems
        for each in network.junctions_on(s)
    ]
    gap, nearest = min(gaps, default=(math.inf, ""))

    def flip() -> None:
        if junction := network.junctions.get(nearest):
            if not levers.throw(game, nearest, thrown=not junction.thrown):
                raise RefusalError("track.under-train")
            text = game.text(worker.player, "track.set-through" if junction.thrown else "track.set-branch")
            game.outbox.order(ActionBar(worker.player, text))

    if gap <= LEVER_RADIUS:
        works.with_consent(game, worker, [point], flip)
    elif aimed:
        laying.mark_junction(game, worker, point, -math.radians(click.yaw))


def _aimed_at(game: Game, click: TrackClicked) -> Place | None:
    """Rails have no hitbox, and on a grade no block under them, so the line of sight is followed."""
    network = game.network
    if click.ground and (place := network.nearest(click.world, click.ground, AIM_RADIUS)):
        return place
    yaw, pitch = math.radians(click.yaw), math.radians(click.pitch)
    sight = np.array((-math.sin(yaw) * math.cos(pitch), -math.sin(pitch), math.cos(yaw) * math.cos(pitch)))
    reach = min(math.dist(click.eye, click.ground), REACH) if click.ground else REACH
    for distance in np.arange(0.5, reach, 0.25):
        x, y, z = (click.eye + distance * sight).tolist()
        place = network.nearest(click.world, (x, y, z), AIM_RADIUS)
        if place and 0 <= y - network.point(place)[1] <= 0.5:
            return place
    return None
