"""Harm that somebody does to a vehicle waits for the word of the server's protection plugins."""

import json

from vehicleframework.game import senses
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.harm import HarmVehicle


def ask_to_hit(
    game: Game,
    vehicle: Vehicle,
    amount: float,
    cause: str,
    attacker: str | None,
    *,
    server_cause: str | None = None,
    parts: list[str] | None = None,
) -> None:
    """`server_cause` is what Bukkit would call a `cause` of the plugin's own, such as `torpedo`."""
    if amount > 0:
        _ask(game, vehicle, server_cause or cause, attacker, amount, cause, parts)


def ask_to_ignite(game: Game, vehicle: Vehicle, attacker: str | None) -> None:
    _ask(game, vehicle, "entity_explosion", attacker)


def _ask(game: Game, vehicle: Vehicle, server_cause: str, attacker: str | None, *harm: object) -> None:
    if not vehicle.fate:
        purpose, place = json.dumps([vehicle.uuid, attacker, *harm]), senses.place_of(game, vehicle)
        game.outbox.order(HarmVehicle(place.world, place.position, server_cause, attacker, purpose))
