"""The skin tool's menu."""

from vehicleframework.game import access
from vehicleframework.game.fittings import skins
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.events import MenuClicked
from vehicleframework.ui.menus.menu import Menu


def open_menu(game: Game, vehicle: Vehicle, player: str, page: int = 0) -> None:
    menu = Menu(game, vehicle, "skins")
    for key, skin in vehicle.blueprint.type.skins.items():
        worn = key == skins.worn_by(vehicle)
        lore = [game.text(player, "skins.worn")] if worn else []
        name = game.text(player, "skins.skin", skin=skin.name or key)
        menu.list("lime_dye" if worn else "gray_dye", name, lore, "wear", key, page)
    menu.open(player, game.text(player, "skins.title", vehicle=vehicle.name), page)


def choose(game: Game, vehicle: Vehicle, click: MenuClicked, action: list[object]) -> None:
    access.require(game, vehicle, click, access.Deed.SKIN)
    match action:
        case ["wear", str(skin), int(page)] if skin in vehicle.blueprint.type.skins:
            skins.change(game, vehicle, skin)
            open_menu(game, vehicle, click.player, page)
        case ["page", int(page)]:
            open_menu(game, vehicle, click.player, page)
