"""`/vf` and `/vehiclephysics`. A subcommand is one function, and one line in `SUBCOMMANDS`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.new_vehicle import VehicleClass
from vehicleframework.content.text import plain
from vehicleframework.game.access import ADMIN, PHYSICS, SPAWN
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.protocol.orders import Completion
from vehicleframework.ui import authoring, carried, doctor, registry, stats, subcommands, track_commands

PHYSICS_PERMISSIONS = (PHYSICS, ADMIN)


def help_(game: Game, typed: CommandTyped) -> None:
    game.tell(typed.player, "help.title")
    for name, subcommand in SUBCOMMANDS.items():
        if _permitted(typed, subcommand.permissions):
            game.tell(typed.player, f"help.{name}")
    if _permitted(typed, PHYSICS_PERMISSIONS):
        game.tell(typed.player, "help.vehiclephysics")


@dataclass(frozen=True, slots=True)
class Subcommand:
    run: Callable[..., None]
    permissions: tuple[str, ...] = ()
    """Any one of these will do."""
    argument_counts: tuple[int, ...] = (0,)
    first_argument: Callable[[Catalog], Iterable[str]] = lambda _: ()


SUBCOMMANDS = {
    "spawn": Subcommand(subcommands.spawn, (SPAWN, ADMIN), (1,), lambda catalog: catalog.vehicles),
    "give": Subcommand(subcommands.give, (SPAWN, ADMIN), (1, 2), lambda catalog: catalog.vehicles),
    "kill": Subcommand(subcommands.kill, (SPAWN, ADMIN), (1,), lambda _: ("5", "10")),
    "fuel": Subcommand(subcommands.fuel, (SPAWN, ADMIN), (1, 2), lambda catalog: catalog.fuels),
    "engine": Subcommand(subcommands.engine, (SPAWN, ADMIN), (1,), lambda catalog: catalog.engines),
    "ammo": Subcommand(subcommands.ammo, (SPAWN, ADMIN), (0, 1), lambda catalog: catalog.ammunition),
    "tools": Subcommand(subcommands.tools, (SPAWN, ADMIN)),
    "list": Subcommand(registry.list_, (ADMIN,), (0, 1, 2)),
    "tp": Subcommand(registry.teleport, (ADMIN,), (1,)),
    "remove": Subcommand(registry.remove, (ADMIN,), (1,)),
    "carried": Subcommand(carried.list_, (ADMIN,), (0, 1, 2)),
    "reissue": Subcommand(carried.reissue, (ADMIN,), (1, 2)),
    "takeover": Subcommand(subcommands.takeover, (ADMIN,)),
    "health": Subcommand(subcommands.health, (ADMIN,), (2,)),
    "track": Subcommand(track_commands.run, (ADMIN,), (0, 1, 2), lambda _: track_commands.COMMANDS),
    "new": Subcommand(authoring.new, (ADMIN,), (2,), lambda _: map(str, VehicleClass)),
    "check": Subcommand(authoring.check, (ADMIN,)),
    "reload": Subcommand(subcommands.reload, (ADMIN,)),
    "stats": Subcommand(stats.ask, (ADMIN,)),
    "doctor": Subcommand(doctor.examine, (ADMIN,)),
    "findvehicles": Subcommand(registry.find_own, (), (0, 1)),
    "keybinds": Subcommand(subcommands.keybinds),
    "help": Subcommand(help_),
}
VEHICLE_PHYSICS = Subcommand(subcommands.vehicle_physics, PHYSICS_PERMISSIONS)


def on_command_typed(game: Game, typed: CommandTyped) -> None:
    words = [word for word in typed.arguments if word]
    if typed.command == "vehiclephysics":
        _run(game, typed, "vehiclephysics", VEHICLE_PHYSICS, words)
    elif (name := words[0].lower() if words else "help") in SUBCOMMANDS:
        _run(game, typed, name, SUBCOMMANDS[name], words[1:])
    else:
        raise RefusalError("command.unknown", name=plain(words[0]))


def completions(catalog: Catalog) -> Iterator[Completion]:
    for name, subcommand in SUBCOMMANDS.items():
        yield Completion(("vf",), (name,), subcommand.permissions)
        if options := sorted(subcommand.first_argument(catalog)):
            yield Completion(("vf", name), tuple(options), subcommand.permissions)


def _run(game: Game, typed: CommandTyped, name: str, subcommand: Subcommand, arguments: list[str]) -> None:
    if not _permitted(typed, subcommand.permissions):
        raise RefusalError("command.not-permitted", permission=subcommand.permissions[0])
    if len(arguments) not in subcommand.argument_counts:
        raise RefusalError(f"help.{name}")
    subcommand.run(game, typed, *arguments)


def _permitted(typed: CommandTyped, permissions: tuple[str, ...]) -> bool:
    return not permissions or not typed.permissions.isdisjoint(permissions)
