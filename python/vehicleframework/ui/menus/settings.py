"""The owner's menu: the lock, the whitelist, tickets, and giving the vehicle up."""

import json

from vehicleframework.game import access, ownership
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.events import MenuClicked
from vehicleframework.protocol.screen import AskText, CloseMenu
from vehicleframework.ui.menus.menu import Menu

TYPING_TICKS = 30 * SECOND


def open_menu(game: Game, vehicle: Vehicle, player: str, *, giving_up: bool = False) -> None:
    menu = Menu(game, vehicle, "settings")
    if (head := access.keeper_of(vehicle)) is vehicle:
        _add_access(game, vehicle, player, menu)
    else:
        menu.fix(1, "minecart", game.text(player, "settings.coupled", vehicle=head.name), "train")
    if giving_up:
        menu.fix(7, "tnt", game.text(player, "settings.really-give-up"), "give-up")
    else:
        menu.fix(8, "barrier", game.text(player, "settings.give-up"), "ask")
    menu.open(player, game.text(player, "settings.title", vehicle=vehicle.name))


def _add_access(game: Game, vehicle: Vehicle, player: str, menu: Menu) -> None:
    for entry, name in vehicle.whitelist.items():
        listed = game.text(player, "settings.listed", name=name)
        menu.list("player_head", listed, [game.text(player, "settings.unlist")], "unlist", entry)
    if game.catalog.config.allow_whitelist and vehicle.locked:
        menu.fix(1, "iron_door", game.text(player, "settings.unlock"), "lock", False)
    elif game.catalog.config.allow_whitelist:
        menu.fix(1, "oak_door", game.text(player, "settings.lock"), "lock", True)
    menu.fix(2, "writable_book", game.text(player, "settings.list"), "list")
    tickets = game.text(player, "settings.tickets-on" if vehicle.ticketed else "settings.tickets-off")
    menu.fix(3, "paper", tickets, "tickets", not vehicle.ticketed)


def choose(game: Game, vehicle: Vehicle, click: MenuClicked, action: list[object]) -> None:
    access.require(game, vehicle, click, access.Deed.SETTINGS)
    if vehicle.owner is None:
        return
    match action:
        case ["train"]:
            access.require(game, head := access.keeper_of(vehicle), click, access.Deed.SETTINGS)
            if not game.can_reach(head, click.player):
                raise RefusalError("menu.out-of-reach")
            open_menu(game, head, click.player)
            return
        case ["list"]:
            game.outbox.order(CloseMenu(click.player))
            ask(game, vehicle, click.player, "list")
            game.tell(click.player, "whitelist.ask")
            return
        case ["give-up"]:
            game.outbox.order(CloseMenu(click.player))
            ownership.hand_over(game, vehicle, None)
            game.tell_when_saved(click.player, "settings.given-up", vehicle=vehicle.name)
            return
        case ["unlist", str(entry)]:
            ownership.remove_from_whitelist(game, vehicle, entry)
        case ["lock", bool(locked)]:
            vehicle.locked = locked
        case ["tickets", bool(ticketed)]:
            vehicle.ticketed = ticketed
    game.fleet.save(vehicle)
    open_menu(game, vehicle, click.player, giving_up=action == ["ask"])


def ask(game: Game, vehicle: Vehicle, player: str, question: str) -> None:
    game.outbox.order(AskText(player, json.dumps([vehicle.uuid, question]), TYPING_TICKS))
