"""What each command does. `commands.py` has checked its permission and the number of its arguments."""

from collections.abc import Set

from vehicleframework.content.controls import Action
from vehicleframework.content.text import plain
from vehicleframework.game import access, carrying, driving, engine_swaps, items, spawning
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.harm import hits
from vehicleframework.game.keybinds import Keybinds, keybinds_of, meanings, name_of
from vehicleframework.game.outbox import Reload
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle_items import crate_in
from vehicleframework.game.weapons import firing
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.protocol.screen import Tell
from vehicleframework.protocol.transfers import GiveItem
from vehicleframework.ui import physics_report
from vehicleframework.ui.arguments import in_game, listed, number, ride_of
from vehicleframework.ui.clicks import TAKEOVER

MOST_FUEL_ITEMS = 640
TAKEOVER_SECONDS = 15
STACK = 64


def spawn(game: Game, typed: CommandTyped, type_id: str) -> None:
    player, place = in_game(typed)
    blueprint = _blueprint(game, type_id)
    access.require_type(typed.permissions, blueprint.type)
    access.require_room_for_another(game, player, unlimited=access.is_unlimited(typed.permissions))
    spawning.spawn(game, blueprint, player, place)


def give(game: Game, typed: CommandTyped, type_id: str, name: str | None = None) -> None:
    blueprint = _blueprint(game, type_id)
    access.require_type(typed.permissions, blueprint.type)
    receiver = game.vicinity.named(name) if name else game.vicinity.players.get(in_game(typed)[0])
    if receiver is None:
        raise RefusalError("give.no-player", name=plain(name or ""))
    carrying.give_new(game, blueprint, receiver.player)
    game.tell_when_saved(typed.player, "give.done", vehicle=blueprint.type.name, player=receiver.name)


def engine(game: Game, typed: CommandTyped, engine_id: str) -> None:
    player, _ = in_game(typed)
    found = game.catalog.engines.get(engine_id.lower())
    if found is None:
        raise RefusalError("engine-part.unknown", id=plain(engine_id), known=listed(game.catalog.engines))
    game.outbox.order(GiveItem(player, engine_swaps.item_of(game, found.id, player), 1))
    game.tell(player, "engine-part.given", engine=found.name)


def health(game: Game, typed: CommandTyped, part: str, percent: str) -> None:
    vehicle = ride_of(game, typed).vehicle
    parts = vehicle.blueprint.vitals
    if (key := part.lower()) not in parts:
        raise RefusalError("health.unknown", part=plain(part), known=listed(parts))
    share = number(percent, least=0, most=100) / 100
    vehicle.damage[key] = parts[key].health * (1 - share)
    if share == 1:
        del vehicle.damage[key]
    game.tell(typed.player, "health.done", part=parts[key].label, percent=f"{100 * share:g}")
    hits.take_stock(game, vehicle)


def kill(game: Game, typed: CommandTyped, radius: str) -> None:
    player, place = in_game(typed)
    blocks = number(radius, most=game.catalog.config.despawn_distance)
    spawning.kill(game, player, typed.permissions, place, blocks)


def fuel(game: Game, typed: CommandTyped, fuel_id: str, amount: str = "16") -> None:
    player, _ = in_game(typed)
    found = game.catalog.fuels.get(fuel_id.lower())
    if found is None:
        raise RefusalError("fuel.unknown", id=plain(fuel_id), known=listed(game.catalog.fuels))
    count = int(number(amount, most=MOST_FUEL_ITEMS))
    game.outbox.order(GiveItem(player, items.item_for(found.item, found.name), count))
    game.tell(player, "fuel.given", count=count, fuel=found.name)


def ammo(game: Game, typed: CommandTyped, ammunition_id: str | None = None) -> None:
    player, defined = in_game(typed)[0], game.catalog.ammunition
    if ammunition_id and ammunition_id.lower() not in defined:
        raise RefusalError("weapons.unknown-ammunition", id=plain(ammunition_id), known=listed(defined))
    for each in [defined[ammunition_id.lower()]] if ammunition_id else defined.values():
        game.outbox.order(GiveItem(player, items.item_for(each.item, each.name), STACK))
        game.tell(player, "weapons.given", count=STACK, ammunition=each.name, item=each.item)


def tools(game: Game, typed: CommandTyped) -> None:
    player, config = in_game(typed)[0], game.catalog.config
    paths = {"repair": config.repair_item, "skin": config.skin_item}
    paths |= {"destroy": config.destroy_item, "ticket": config.ticket_item}
    for tool, path in paths.items():
        game.outbox.order(GiveItem(player, items.item_for(path, game.text(player, f"tools.names.{tool}")), 1))
        game.tell(player, "tools.given", tool=game.text(player, f"tools.names.{tool}"), item=path)


def takeover(game: Game, typed: CommandTyped) -> None:
    game.intents[in_game(typed)[0]] = game.clock.now + TAKEOVER_SECONDS * SECOND, TAKEOVER
    game.tell(typed.player, "settings.takeover", seconds=TAKEOVER_SECONDS)


def reload(game: Game, typed: CommandTyped) -> None:
    game.outbox.request(Reload(typed.player))


def keybinds(game: Game, typed: CommandTyped) -> None:
    ride = ride_of(game, typed)
    game.tell(typed.player, "keybinds.title", vehicle=ride.vehicle.name)
    _tell_keys(game, ride.player, keybinds_of(ride.vehicle), driving.working_actions(ride.vehicle))
    if gun := ride.gun:
        game.tell(typed.player, "keybinds.title", vehicle=gun.weapon.name)
        _tell_keys(game, ride.player, gun.keybinds, firing.working_actions(ride, gun), gun.mount.elevation)


def _tell_keys(game: Game, player: str, keybinds: Keybinds, working: Set[Action], elevation: int = 0) -> None:
    for key, meaning in meanings(keybinds, working, elevation):
        keys = name_of(game.messages(player), key)
        game.tell(player, "keybinds.line", keys=keys, action=game.text(player, meaning))


def vehicle_physics(game: Game, typed: CommandTyped) -> None:
    ride = game.rides.get(in_game(typed)[0])
    held = (
        game.blueprint(crate.type_id, crate.engine, crate.skin)
        for crate in map(crate_in, typed.hands)
        if crate
    )
    blueprint = ride.vehicle.blueprint if ride else next(filter(None, held), None)
    if blueprint is None:
        raise RefusalError("command.nothing-to-report")
    for line in physics_report.lines(game.catalog, game.messages(typed.player), blueprint):
        game.outbox.order(Tell(typed.player, line))


def _blueprint(game: Game, type_id: str) -> Blueprint:
    if blueprint := game.blueprint(type_id.lower()):
        return blueprint
    raise RefusalError("spawn.unknown", id=plain(type_id), known=listed(game.catalog.vehicles))
