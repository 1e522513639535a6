"""A vehicle's menus. Each button names its whole action, so a menu outlives a core."""

import json
from collections.abc import Callable

from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.protocol.events import MenuClicked
from vehicleframework.protocol.screen import CloseMenu
from vehicleframework.ui.menus import repairs, seats, settings, skins

MENUS: dict[str, Callable[..., None]] = {
    "seats": seats.choose,
    "settings": settings.choose,
    "repairs": repairs.choose,
    "skins": skins.choose,
}


def on_menu_clicked(game: Game, event: MenuClicked) -> None:
    uuid, menu, *action = json.loads(event.action)
    vehicle = game.fleet.get(uuid)
    if vehicle is None or vehicle.fate or not game.can_reach(vehicle, event.player):
        game.outbox.order(CloseMenu(event.player))
        raise RefusalError("menu.out-of-reach")
    MENUS[menu](game, vehicle, event, action)
