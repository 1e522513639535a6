"""A parked vehicle near a player has a deck to stand on. It goes as soon as the vehicle moves."""

import math

from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.physics.solid.deck import deck_cubes
from vehicleframework.protocol.stage import Cube, SetDeck

NEAR = 48.0
"""Blocks that a player cannot run between two of `loading.sweep`'s looks, plus a chunk."""


def tend(game: Game, vehicle: Vehicle) -> None:
    """Call when it has come to rest, and now and then while it is parked."""
    if vehicle.stage is not Stage.DRAWN or vehicle.fate or game.fleet.is_awake(vehicle):
        return
    model, position = vehicle.blueprint.model, vehicle.parked_state.position
    players = game.vicinity.players_around(
        vehicle.world, position, NEAR + math.dist(model.low, model.high) / 2
    )
    if not any(game.is_within(vehicle, player, NEAR) for player in players):
        take_up(game, vehicle)
    elif vehicle.handle not in game.decked:
        blueprint, state = vehicle.blueprint, vehicle.parked_state
        cubes = deck_cubes(blueprint.model, list(blueprint.seats), state.position, state.attitude)
        game.decked.add(vehicle.handle)
        game.outbox.order(SetDeck(vehicle.uuid, vehicle.world, tuple(Cube(*cube) for cube in cubes)))


def take_up(game: Game, vehicle: Vehicle) -> None:
    if vehicle.handle in game.decked:
        game.decked.remove(vehicle.handle)
        game.outbox.order(SetDeck(vehicle.uuid, vehicle.world, ()))
