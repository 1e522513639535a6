"""What each command does. `commands.py` has checked its permission and the number of its arguments."""

import math
import re
from collections.abc import Iterable

from vehicleframework.content.controls import Input
from vehicleframework.content.text import plain
from vehicleframework.game import driving, engine_swaps, refuelling, spawning
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.keybinds import keybinds_of, name_of
from vehicleframework.game.outbox import Reload
from vehicleframework.game.vehicle_items import Crate, crate_in, item_of
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.protocol.orders import GiveItem, Tell
from vehicleframework.protocol.values import Place
from vehicleframework.ui import physics_report

MOST_FUEL_ITEMS = 640


class RefusalError(Exception):
    """Ends a command with a message from the language file."""

    def __init__(self, key: str, /, **arguments: object) -> None:
        self.key, self.arguments = key, arguments


def spawn(game: Game, typed: CommandTyped, type_id: str) -> None:
    player, place = _in_game(typed)
    blueprint = _blueprint(game, type_id)
    spawning.spawn(game, blueprint, player, place, Crate.new(blueprint))


def give(game: Game, typed: CommandTyped, type_id: str, name: str | None = None) -> None:
    blueprint, online = _blueprint(game, type_id), game.vicinity.players
    named = {seen.name.lower(): seen for seen in online.values()}
    receiver = named.get(name.lower()) if name else online.get(_in_game(typed)[0])
    if receiver is None:
        raise RefusalError("give.no-player", name=plain(name or ""))
    game.outbox.order(GiveItem(receiver.player, item_of(game, blueprint, Crate.new(blueprint)), 1))
    game.tell(typed.player, "give.done", vehicle=blueprint.type.name, player=receiver.name)


def engine(game: Game, typed: CommandTyped, engine_id: str) -> None:
    player, _ = _in_game(typed)
    found = game.catalog.engines.get(engine_id.lower())
    if found is None:
        raise RefusalError("engine-part.unknown", id=plain(engine_id), known=_listed(game.catalog.engines))
    game.outbox.order(GiveItem(player, engine_swaps.item_of(game, found.id), 1))
    game.tell(player, "engine-part.given", engine=found.name)


def health(game: Game, typed: CommandTyped, part: str, percent: str) -> None:
    vehicle = _ride(game, typed).vehicle
    parts = vehicle.blueprint.physics.health
    if (key := part.lower()) not in parts:
        raise RefusalError("health.unknown", part=plain(part), known=_listed(parts))
    share = _number(percent, least=0, most=100) / 100
    vehicle.damage[key] = parts[key] * (1 - share)
    driving.update_controls(game, vehicle)
    game.fleet.save(vehicle)
    game.tell(typed.player, "health.done", part=vehicle.blueprint.label(key), percent=f"{100 * share:g}")


def kill(game: Game, typed: CommandTyped, radius: str) -> None:
    player, place = _in_game(typed)
    blocks = _number(radius, most=game.catalog.config.despawn_distance)
    spawning.kill(game, player, typed.permissions, place, blocks)


def fuel(game: Game, typed: CommandTyped, fuel_id: str, amount: str = "16") -> None:
    player, _ = _in_game(typed)
    found = game.catalog.fuels.get(fuel_id.lower())
    if found is None:
        raise RefusalError("fuel.unknown", id=plain(fuel_id), known=_listed(game.catalog.fuels))
    count = int(_number(amount, most=MOST_FUEL_ITEMS))
    game.outbox.order(GiveItem(player, refuelling.item_of(found), count))
    game.tell(player, "fuel.given", count=count, fuel=found.name)


def reload(game: Game, typed: CommandTyped) -> None:
    game.outbox.request(Reload(typed.player))


def keybinds(game: Game, typed: CommandTyped) -> None:
    vehicle = _ride(game, typed).vehicle
    game.tell(typed.player, "keybinds.title", vehicle=vehicle.name)
    keybinds, working = keybinds_of(vehicle), driving.working_actions(vehicle)
    for key, action in keybinds.items():
        bare = re.sub(r"^(SHIFT|SPACE)_", "", key)
        if action in working and (bare == key or keybinds.get(Input(bare)) is not action):
            game.tell(typed.player, "keybinds.line", keys=name_of(key), action=game.text(f"actions.{action}"))


def vehicle_physics(game: Game, typed: CommandTyped) -> None:
    ride = game.rides.get(_in_game(typed)[0])
    held = (game.blueprint(crate.type_id, crate.engine) for crate in map(crate_in, typed.hands) if crate)
    blueprint = ride.vehicle.blueprint if ride else next(filter(None, held), None)
    if blueprint is None:
        raise RefusalError("command.nothing-to-report")
    for line in physics_report.lines(game.catalog, blueprint):
        game.outbox.order(Tell(typed.player, line))


def _in_game(typed: CommandTyped) -> tuple[str, Place]:
    if typed.player is None or typed.place is None:
        raise RefusalError("command.players-only")
    return typed.player, typed.place


def _ride(game: Game, typed: CommandTyped) -> Ride:
    if ride := game.rides.get(_in_game(typed)[0]):
        return ride
    raise RefusalError("command.not-riding")


def _blueprint(game: Game, type_id: str) -> Blueprint:
    if blueprint := game.blueprint(type_id.lower()):
        return blueprint
    raise RefusalError("spawn.unknown", id=plain(type_id), known=_listed(game.catalog.vehicles))


def _number(text: str, most: float, least: float = 1) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not least <= number <= most:
        raise RefusalError("command.bad-number", text=plain(text), least=least, most=f"{most:g}")
    return number


def _listed(ids: Iterable[str]) -> str:
    return ", ".join(sorted(ids)[:30])
