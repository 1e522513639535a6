"""The whole game as a function from one tick's events to its orders."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from vehicleframework.content.catalog import Catalog
from vehicleframework.game import (
    access,
    carrying,
    drawing,
    driving,
    holding,
    loading,
    riding,
    spawning,
    worlds,
)
from vehicleframework.game.clock import Task
from vehicleframework.game.game import Game
from vehicleframework.game.outbox import Reloaded, Request
from vehicleframework.protocol import events
from vehicleframework.protocol.events import Event
from vehicleframework.protocol.frames import POSE, Poses, no_poses
from vehicleframework.protocol.orders import Order, Publish
from vehicleframework.storage.requests import Committed, Failed, Loaded
from vehicleframework.ui import commands, inputs, readout, reload_report, seat_menu

Outcome = Loaded | Committed | Failed | Reloaded
"""How a `Request` ended. The host hands these in with a later tick's events, in the order asked."""

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Output:
    orders: list[Order]
    poses: Poses
    requests: list[Request]


class Engine:
    """Does no I/O, and is deterministic given its seed."""

    def __init__(self, catalog: Catalog, seed: int) -> None:
        self.game = Game(catalog, seed)
        self.stopped = False

    def start(self) -> Output:
        _publish(self.game)
        loading.sweep(self.game)
        return self._output(no_poses())

    def tick(self, news: Iterable[Event | Outcome]) -> Output:
        game = self.game
        _run_each(game.clock.advance())
        for event in news:
            if isinstance(event, events.Stopping):
                return self._stop()
            _run_each([partial(HANDLERS[type(event)], game, event)])
        drawing.draw_some(game)
        poses = _move(game)
        game.survey.flush()
        game.ledger.flush()
        return self._output(poses)

    def _stop(self) -> Output:
        self.stopped = True
        _run_each(partial(self.game.fleet.save, vehicle) for vehicle in self.game.fleet)
        self.game.ledger.close()
        return self._output(no_poses())

    def _output(self, poses: Poses) -> Output:
        orders, requests = self.game.outbox.take()
        return Output(orders, poses, requests)


def _run_each(tasks: Iterable[Task]) -> None:
    for task in tasks:
        try:
            task()
        except Exception:
            log.exception("A rule raised an error. The game goes on.")


def _move(game: Game) -> Poses:
    step = game.fleet.step()
    for handle, state in step.states.items():
        driving.enter_state(game, game.fleet.by_handle(handle), state)
    for handle in step.wrecked:
        game.fleet.later(vehicle := game.fleet.by_handle(handle), 1, loading.wreck, game, vehicle)
    poses = np.empty(len(step.handles), POSE)
    poses["handle"], poses["position"], poses["attitude"] = step.handles, step.positions, step.attitudes
    return poses


def _publish(game: Game) -> None:
    completions, messages = tuple(commands.completions(game.catalog)), game.catalog.messages.section("shim")
    game.outbox.order(Publish(access.PERMISSIONS, completions, messages, *riding.RIDER_PROTECTION))


def _on_reloaded(game: Game, event: Reloaded) -> None:
    reload_report.on_reloaded(game, event)
    _publish(game)


def _on_resume(game: Game, event: events.Resume) -> None:
    loading.on_resume(game, event)
    for ride in game.rides.values():
        readout.show(game, ride.vehicle)


HANDLERS: dict[type, Callable[[Game, Any], None]] = {
    events.WorldLoaded: worlds.on_world_loaded,
    events.WorldUnloaded: worlds.on_world_unloaded,
    events.BlockState: worlds.on_block_state,
    events.SectionRead: worlds.on_section_read,
    events.BlockChanged: worlds.on_block_changed,
    events.ChunkUnloaded: worlds.on_chunk_unloaded,
    events.PlayerSeen: holding.on_player_seen,
    events.PlayerLeft: holding.on_player_left,
    events.KeysChanged: inputs.on_keys_changed,
    events.ButtonPressed: inputs.on_button_pressed,
    events.ViewChanged: driving.on_view_changed,
    events.ItemUsed: carrying.on_item_used,
    events.CommandTyped: commands.on_command_typed,
    events.VehicleClicked: inputs.on_vehicle_clicked,
    events.MenuClicked: seat_menu.on_menu_clicked,
    events.Shown: spawning.on_shown,
    events.ShowRefused: spawning.on_show_refused,
    events.BodyLost: drawing.on_body_lost,
    events.Mounted: inputs.on_mounted,
    events.MountRefused: riding.on_mount_refused,
    events.Dismounted: riding.on_dismounted,
    events.ItemTaken: inputs.on_item_taken,
    events.Resume: _on_resume,
    Loaded: loading.on_loaded,
    Committed: lambda game, _: _run_each(game.ledger.committed()),
    Failed: loading.on_failed,
    Reloaded: _on_reloaded,
}
