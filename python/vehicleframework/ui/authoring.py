"""`/vf new` and `/vf check`."""

import logging

from vehicleframework.content.diagnostics import Severity
from vehicleframework.content.new_vehicle import LONGEST_ID, VehicleClass, is_sound_id
from vehicleframework.content.text import plain
from vehicleframework.game.authoring import CheckFiles, FilesChecked, VehicleWritten, WriteVehicle
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.ui.reload_report import MOST_DIAGNOSTICS_IN_CHAT

log = logging.getLogger(__name__)


def new(game: Game, typed: CommandTyped, kind: str, id: str) -> None:
    if kind.lower() not in list(VehicleClass):
        raise RefusalError("new.unknown-class", classes=", ".join(VehicleClass))
    if not is_sound_id(id.lower()):
        raise RefusalError("new.bad-id", longest=LONGEST_ID)
    game.outbox.request(WriteVehicle(typed.player, VehicleClass(kind.lower()), id.lower()))


def on_vehicle_written(game: Game, event: VehicleWritten) -> None:
    player = event.request.player
    if event.obstacle:
        game.tell(player, "new.exists", obstacle=plain(event.obstacle))
    elif event.failure:
        game.tell(player, "new.failed", problem=plain(event.failure))
    else:
        game.tell(player, "new.done", files=", ".join(event.files), id=event.request.id)


def check(game: Game, typed: CommandTyped) -> None:
    game.outbox.request(CheckFiles(typed.player))


def on_files_checked(game: Game, event: FilesChecked) -> None:
    """The console is told everything. What does not fit in a player's chat goes to the log."""
    diagnostics = *event.errors, *event.warnings
    shown = len(diagnostics) if event.player is None else MOST_DIAGNOSTICS_IN_CHAT
    for found in diagnostics[:shown]:
        key = "reload.error" if found.severity is Severity.ERROR else "reload.warning"
        game.tell(event.player, key, problem=plain(str(found)))
    if rest := diagnostics[shown:]:
        log.warning("/vf check also found:\n%s", "\n".join(f"{found.severity}: {found}" for found in rest))
        game.tell(event.player, "reload.more", count=len(rest))
    game.tell(
        event.player,
        "check.done",
        vehicles=event.vehicles,
        errors=len(event.errors),
        warnings=len(event.warnings),
    )
