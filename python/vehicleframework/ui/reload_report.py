"""What a reload tells whoever asked for it: every error, and the warnings that are new."""

from vehicleframework.content.diagnostics import Severity
from vehicleframework.content.text import plain
from vehicleframework.game import reloading
from vehicleframework.game.game import Game
from vehicleframework.game.outbox import Reloaded

MOST_DIAGNOSTICS_IN_CHAT = 10


def on_reloaded(game: Game, event: Reloaded) -> None:
    catalog = event.catalog
    known = {(found.file, found.key, found.message) for found in game.catalog.warnings}
    news = [found for found in catalog.warnings if (found.file, found.key, found.message) not in known]
    shown = [*catalog.errors, *news][:MOST_DIAGNOSTICS_IN_CHAT]
    reloading.apply(game, catalog)
    reloading.log_content(catalog)
    if event.player is not None:  # The console has just had them in the log.
        for found in shown:
            key = "reload.error" if found.severity is Severity.ERROR else "reload.warning"
            game.tell(event.player, key, problem=plain(str(found)))
        if more := len(catalog.diagnostics) - len(shown):
            game.tell(event.player, "reload.more", count=more)
    counts = {
        "vehicles": len(catalog.vehicles),
        "errors": len(catalog.errors),
        "warnings": len(catalog.warnings),
    }
    game.tell(event.player, "reload.done-with-errors" if catalog.errors else "reload.done", **counts)
