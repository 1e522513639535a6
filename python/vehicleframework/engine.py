"""The whole game as a function from one tick's events to its orders."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

import numpy as np

from vehicleframework.content.catalog import Catalog
from vehicleframework.game import (
    access,
    adoption,
    carrying,
    drawing,
    driving,
    holding,
    loading,
    moving,
    riding,
    spawning,
    transfers,
    worlds,
)
from vehicleframework.game.api import asking, calls, telling
from vehicleframework.game.authoring import FilesChecked, VehicleWritten
from vehicleframework.game.clock import Task
from vehicleframework.game.examination import BoneAxesSaved, HostInspected
from vehicleframework.game.fittings import cargo, heaps, mobs
from vehicleframework.game.game import Game
from vehicleframework.game.harm import blasts, hits, strengths, vanilla
from vehicleframework.game.outbox import Reloaded, Request
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.scripts import effects
from vehicleframework.game.stats import CoreTimed
from vehicleframework.game.track import damage, lifecycle, tools, works
from vehicleframework.game.track import drawing as rails
from vehicleframework.game.trains import fetching, mustering, railing, tender
from vehicleframework.game.weapons import firing, gunnery, loaders
from vehicleframework.protocol import api, creatures, events, harm, track
from vehicleframework.protocol.cargo import CargoChanged, HeapChanged
from vehicleframework.protocol.doctor import BonesLocated, Examined, SeatTried
from vehicleframework.protocol.events import Event
from vehicleframework.protocol.frames import Poses, no_poses
from vehicleframework.protocol.gunnery import StockTaken
from vehicleframework.protocol.model_engine import ModelAttached
from vehicleframework.protocol.orders import GrantByDefault, Order, Publish
from vehicleframework.protocol.stats import Measured
from vehicleframework.protocol.tender import CargoTaken
from vehicleframework.protocol.transfers import ItemsMoved, PlayerSaved, ReceiptsFound
from vehicleframework.storage.requests import Committed, Failed, Found, Loaded, Recalled, Search
from vehicleframework.storage.track_files import TracksLoaded, TracksSaved
from vehicleframework.track.change import Edit
from vehicleframework.ui import (
    answers,
    authoring,
    clicks,
    commands,
    doctor,
    inputs,
    menus,
    readout,
    registry,
    reload_report,
    stats,
    track_commands,
)

Outcome = (
    Loaded
    | Found
    | Recalled
    | Committed
    | Failed
    | TracksLoaded
    | TracksSaved
    | Reloaded
    | VehicleWritten
    | FilesChecked
    | HostInspected
    | BoneAxesSaved
    | CoreTimed
)
"""How a `Request` ended. The host hands these in with a later tick's events, in the order asked."""

_RULE_FAILED = "A rule raised an error. The game goes on."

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
        self._track_ids: set[str] = set()

    def start(self) -> Output:
        _publish(self.game)
        lifecycle.start(self.game)
        self.game.network.listeners.append(self._offer_track_ids)
        railing.watch_the_track(self.game)
        loading.sweep(self.game)
        return self._output(no_poses())

    def tick(self, news: Sequence[Event | Outcome]) -> Output:
        game = self.game
        if events.Stopping in map(type, news):
            return self._stop(news)
        _run_each(game.clock.advance())
        _handle_each(game, news)
        _run_each([partial(doctor.advance, game)])
        drawing.draw_some(game)
        effects.run_triggered(game)
        poses = drawing.with_bones(game, np.concatenate((moving.step(game), gunnery.step(game))))
        _run_each([partial(lifecycle.end_tick, game)])
        game.survey.flush()
        game.ledger.flush()
        return self._output(poses)

    def _stop(self, news: Sequence[Event | Outcome]) -> Output:
        """No order of this tick is delivered, so no timer or command may move an item in it."""
        heard = (event for event in news if not isinstance(event, events.Stopping | Found | api.Call))
        _handle_each(self.game, heard)
        self.stopped = True
        _run_each(partial(self.game.fleet.save, vehicle) for vehicle in self.game.fleet)
        self.game.railway.archive.flush()
        self.game.ledger.close()
        self.game.railway.archive.close()
        return self._output(no_poses())

    def _offer_track_ids(self, edit: Edit) -> None:
        if self._track_ids != self.game.network.tracks.keys():
            self._track_ids = set(self.game.network.tracks)
            _publish_tables(self.game)

    def _output(self, poses: Poses) -> Output:
        orders, requests = self.game.outbox.take()
        return Output(
            self.game.particle_budget.thin(orders, len(self.game.vicinity.players)), poses, requests
        )


def _run_each(tasks: Iterable[Task]) -> None:
    for task in tasks:
        try:
            task()
        except Exception:
            log.exception(_RULE_FAILED)


def _handle_each(game: Game, news: Iterable[Event | Outcome]) -> None:
    for event in news:
        try:
            _handle(game, event)
        except Exception:
            log.exception(_RULE_FAILED)


def _handle(game: Game, event: Any) -> None:
    try:
        (doctor.on_answer if doctor.is_about_probe(game, event) else HANDLERS[type(event)])(game, event)
    except RefusalError as refusal:
        game.tell(event.player, refusal.key, **refusal.arguments)


def _publish(game: Game) -> None:
    game.outbox.order(GrantByDefault(_open_permissions(game)))
    _publish_tables(game)
    tools.publish(game)


def _open_permissions(game: Game) -> tuple[str, ...]:
    return *access.open_permissions(game.catalog), works.PERMISSION


def _publish_tables(game: Game) -> None:
    completions = *commands.completions(game.catalog), *track_commands.completions(game)
    languages = {**game.catalog.languages.by_code, "console": game.catalog.server_messages}
    granted, messages = (
        _open_permissions(game),
        {code: each.section("shim") for code, each in languages.items()},
    )
    permissions, missiles = access.PERMISSIONS + granted, tuple(strengths.MISSILES)
    game.outbox.order(Publish(permissions, completions, messages, *riding.RIDER_PROTECTION, missiles))


def _on_player_seen(game: Game, event: events.PlayerSeen) -> None:
    adoption.on_player_seen(game, event)
    holding.on_player_seen(game, event)


def _on_found(game: Game, event: Found) -> None:
    finders: dict[object, Callable[[Game, Found], None]] = {
        adoption.PURPOSE: adoption.on_found,
        mustering.PURPOSE: fetching.on_found,
        calls.PURPOSE: calls.on_found,
    }
    finders.get(event.search.purpose[0], registry.on_found)(game, event)


def _on_failed(game: Game, event: Failed) -> None:
    if isinstance(event.request, Search) and event.request.purpose[0] == calls.PURPOSE:
        calls.on_search_failed(game, event.request.purpose[1], event.reason)
    else:
        loading.on_failed(game, event)


def _on_plugins_allowed(game: Game, event: api.PluginsAllowed) -> None:
    if event.topic is api.Topic.FIRE:
        firing.on_shot_allowed(game, event)
    else:
        asking.repeat(game, event, _handle)


def _on_world_loaded(game: Game, event: events.WorldLoaded) -> None:
    lifecycle.add_world(game, event.world)
    worlds.on_world_loaded(game, event)


def _on_world_unloaded(game: Game, event: events.WorldUnloaded) -> None:
    worlds.on_world_unloaded(game, event)
    rails.forget_world(game, event.world)


def _on_stock_taken(game: Game, event: StockTaken) -> None:
    (works if event.purpose.startswith(works.PURPOSE) else loaders).on_stock_taken(game, event)


def _on_exploded(game: Game, event: harm.Exploded) -> None:
    vanilla.on_exploded(game, event)
    damage.on_exploded(game, event)


def _on_committed(game: Game, event: Committed) -> None:
    _run_each(game.ledger.committed(logged=game.catalog.config.persistence_logging))


def _on_reloaded(game: Game, event: Reloaded) -> None:
    trains = game.catalog.trains
    reload_report.on_reloaded(game, event)
    if game.catalog.trains != trains:
        rails.resync(game)
    _publish(game)


def _on_resume(game: Game, event: events.Resume) -> None:
    loading.on_resume(game, event)
    game.railway.archive.resume(event)
    telling.on_resume(game, event)
    for ride in game.rides.values():
        readout.show(game, ride.vehicle)


HANDLERS: dict[type, Callable[[Game, Any], None]] = {
    events.WorldLoaded: _on_world_loaded,
    events.WorldUnloaded: _on_world_unloaded,
    events.BlockState: worlds.on_block_state,
    events.SectionRead: worlds.on_section_read,
    events.BlockChanged: worlds.on_block_changed,
    events.ChunkUnloaded: worlds.on_chunk_unloaded,
    events.PlayerSeen: _on_player_seen,
    events.PlayerLeft: holding.on_player_left,
    events.KeysChanged: inputs.on_keys_changed,
    events.ButtonPressed: inputs.on_button_pressed,
    events.ViewChanged: driving.on_view_changed,
    events.ItemUsed: carrying.on_item_used,
    events.CommandTyped: commands.on_command_typed,
    events.VehicleClicked: clicks.on_vehicle_clicked,
    events.MenuClicked: menus.on_menu_clicked,
    events.Shown: spawning.on_shown,
    events.ShowRefused: spawning.on_show_refused,
    events.BodyLost: drawing.on_body_lost,
    ModelAttached: drawing.on_model_attached,
    **dict.fromkeys((Examined, SeatTried, BonesLocated, HostInspected, BoneAxesSaved), doctor.on_answer),
    Measured: stats.on_measured,
    CoreTimed: stats.on_core_timed,
    events.Mounted: inputs.on_mounted,
    events.MountRefused: riding.on_mount_refused,
    events.Dismounted: riding.on_dismounted,
    events.ItemTaken: answers.on_item_taken,
    StockTaken: _on_stock_taken,
    events.TextTyped: answers.on_text_typed,
    CargoChanged: cargo.on_cargo_changed,
    HeapChanged: heaps.on_heap_changed,
    ItemsMoved: transfers.on_items_moved,
    ReceiptsFound: transfers.on_receipts_found,
    PlayerSaved: transfers.on_player_saved,
    CargoTaken: tender.on_cargo_taken,
    creatures.CreaturesMoved: lambda game, event: game.creatures.update(event),
    creatures.MobPicked: answers.on_mob_picked,
    creatures.MobHeld: mobs.on_mob_held,
    creatures.MobLost: mobs.on_mob_lost,
    harm.VehicleStruck: vanilla.on_vehicle_struck,
    harm.MissileFlew: vanilla.on_missile_flew,
    harm.Exploded: _on_exploded,
    harm.BlocksBlown: lambda game, event: _on_exploded(game, strengths.explosion_behind(event)),
    harm.HarmAllowed: hits.on_harm_allowed,
    track.TrackClicked: tools.on_clicked,
    track.GroundAnswered: works.on_ground_answered,
    track.RailChunkChanged: rails.on_chunk_changed,
    TracksLoaded: lambda game, event: game.railway.archive.on_loaded(event),
    TracksSaved: lambda game, event: game.railway.archive.on_saved(succeeded=event.succeeded),
    api.Listening: telling.on_listening,
    api.PluginsAllowed: _on_plugins_allowed,
    api.ExplosionAllowed: blasts.on_explosion_allowed,
    **dict.fromkeys(get_args(api.Call), calls.on_call),
    events.Resume: _on_resume,
    Loaded: loading.on_loaded,
    Found: _on_found,
    Recalled: answers.on_recalled,
    Committed: _on_committed,
    Failed: _on_failed,
    Reloaded: _on_reloaded,
    VehicleWritten: authoring.on_vehicle_written,
    FilesChecked: authoring.on_files_checked,
}
