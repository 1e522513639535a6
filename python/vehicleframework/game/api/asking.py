"""A click that other plugins may cancel. It travels with the question, and is handled anew if they allow it.

So every rule is checked again a tick later, and a core that has never seen the question can take its answer.
"""

from collections.abc import Callable

from pydantic import TypeAdapter

from vehicleframework.game.api import snapshots
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.api import AskPlugins, PluginsAllowed, Topic
from vehicleframework.protocol.events import MenuClicked, VehicleClicked

Click = VehicleClicked | MenuClicked

_PURPOSE: TypeAdapter[tuple[Click, frozenset[Topic]]] = TypeAdapter(tuple[Click, frozenset[Topic]])
"""With all that has been allowed of it by the time of the answer."""


def allows(game: Game, topic: Topic, vehicle: Vehicle, click: Click, *details: str) -> bool:
    """False means that they are being asked. Change nothing before this is true."""
    if topic not in game.listened_to or topic in game.allowed:
        return True
    purpose = _PURPOSE.dump_json((click, game.allowed | {topic})).decode()
    game.outbox.order(AskPlugins(topic, snapshots.of_vehicle(game, vehicle), click.player, details, purpose))
    return False


def repeat(game: Game, event: PluginsAllowed, handle: Callable[[Game, Click], None]) -> None:
    if event.player not in game.vicinity.players:  # A listener has kicked them.
        return
    click, game.allowed = _PURPOSE.validate_json(event.purpose)
    try:
        handle(game, click)
    finally:
        game.allowed = frozenset()
