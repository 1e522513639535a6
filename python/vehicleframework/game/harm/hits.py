"""A hit is not divided: each component takes all of it, times its own factor, by its own chance."""

import json

from vehicleframework.content.scripts import DeathKind
from vehicleframework.game import driving
from vehicleframework.game.game import Game
from vehicleframework.game.harm import deaths, fire, flooding
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.protocol.harm import HarmAllowed

IGNITING = 15.0
"""A scaled hit must be harder than this to start a fire."""


def on_harm_allowed(game: Game, event: HarmAllowed) -> None:
    uuid, attacker, *harm = json.loads(event.purpose)
    if vehicle := game.fleet.get(uuid):
        if attacker:
            deaths.blame(game, vehicle, attacker)
        if harm:
            hit(game, vehicle, *harm)
        else:
            fire.ignite_anywhere(game, vehicle)


def hit(game: Game, vehicle: Vehicle, amount: float, cause: str, parts: list[str] | None = None) -> None:
    """`parts` are those of a Flan's definition that it meets; None is all of them."""
    if amount <= 0 or vehicle.fate or vehicle.stage is Stage.PLACING:
        return
    if parts and not all(part in vehicle.blueprint.vitals and vehicle.health(part) for part in parts):
        parts = [vehicle.blueprint.hull]  # What is behind a part that has been shot away, or has no health.
    for key, vital in vehicle.blueprint.vitals.items():
        if parts is not None and key in vehicle.blueprint.parts and key not in parts:
            continue
        scaled = amount * vital.factors.get(cause, 1.0)
        if scaled and game.random.random() < vital.chance:
            vehicle.damage[key] = min(vital.health, vehicle.damage.get(key, 0.0) + scaled)
        chance_of_fire = (100 - vehicle.percent(key)) / 1000 * (1 + scaled / 100)
        if scaled > IGNITING and game.random.random() < chance_of_fire:
            fire.ignite(game, vehicle, key)
    take_stock(game, vehicle)


def take_stock(game: Game, vehicle: Vehicle) -> None:
    """Call whenever its health has changed."""
    if any(vital.fatal and not vehicle.percent(key) for key, vital in vehicle.blueprint.vitals.items()):
        deaths.die(game, vehicle, DeathKind.EXPLODE)
    driving.update_controls(game, vehicle)
    flooding.watch(game, vehicle)
    game.fleet.save(vehicle)
