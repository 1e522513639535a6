"""The repair tool's menu: a button to mend each part, and one to throw water on each fire."""

from vehicleframework.game import access
from vehicleframework.game.api import asking
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.harm import fire, repairs
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.api import Topic
from vehicleframework.protocol.events import MenuClicked
from vehicleframework.ui.menus.menu import Menu


def open_menu(
    game: Game, vehicle: Vehicle, player: str, page: int = 0, *, only_if_open: bool = False
) -> None:
    menu, vitals = Menu(game, vehicle, "repairs"), vehicle.blueprint.vitals
    for part, vital in vitals.items():
        percent = vehicle.percent(part)
        colour = "green" if percent >= 80 else "yellow" if percent >= 40 else "red"
        lore = [game.text(player, "repair.hint", seconds=f"{vital.repair_ticks / SECOND:g}")] * (
            part in vehicle.damage
        )
        name = game.text(player, "repair.part", part=vital.label, percent=percent)
        menu.list(f"{colour}_concrete", name, lore, "mend", part, page)
    for part, progress in vehicle.fires.items():
        if part in vitals:
            name = game.text(player, "repair.douse", part=vitals[part].label, progress=progress)
            menu.list("water_bucket", name, (), "douse", part, page)
    menu.open(
        player, game.text(player, "repair.title", vehicle=vehicle.name), page, only_if_open=only_if_open
    )


def choose(game: Game, vehicle: Vehicle, click: MenuClicked, action: list[object]) -> None:
    player = click.player
    access.require(game, vehicle, click, access.Deed.REPAIR)
    repairs.require_footing(game, vehicle, player)
    match action:
        case ["mend", str(part), int(page)]:
            repairs.require_work(game, vehicle, player, part)
            if asking.allows(game, Topic.REPAIR, vehicle, click, part):
                repairs.begin(game, vehicle, player, part, lambda: _report(game, vehicle, player, part, page))
        case ["douse", str(part), int(page)]:
            fire.douse(game, vehicle, part)
            open_menu(game, vehicle, player, page)
        case ["page", int(page)]:
            open_menu(game, vehicle, player, page)


def _report(game: Game, vehicle: Vehicle, player: str, part: str, page: int) -> None:
    game.tell(player, "health.done", part=vehicle.blueprint.label(part), percent=vehicle.percent(part))
    open_menu(game, vehicle, player, page, only_if_open=True)
