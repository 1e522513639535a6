"""New vehicles, and the end of old ones. The player is told once the database agrees."""

import math
from collections.abc import Iterator, Set

from vehicleframework.game import access, drawing, loading
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.geometry.rotations import from_yaw, rotate
from vehicleframework.physics.motion import fits
from vehicleframework.physics.state import MotionState
from vehicleframework.protocol.events import Shown, ShowRefused
from vehicleframework.protocol.values import Place

GAP = 1.5
"""Blocks between the player and the tail of their new vehicle."""
LIFTS = (0.0, 0.5, 1.0, 2.0)
PATIENCE_TICKS = 10 * SECOND


def spawn(game: Game, blueprint: Blueprint, player: str, place: Place) -> None:
    """In front of the player, facing their way; failing that, where they stand."""
    distance = GAP - blueprint.model.low[2]
    choices = list(_choices(blueprint, place, distance))
    seen, config, engine = game.vicinity.players.get(player), game.catalog.config, blueprint.engine
    vehicle = Vehicle(
        game.new_id(),
        game.fleet.new_handle(),
        blueprint,
        place.world,
        choices[0],
        owner=player,
        owner_name=seen.name if seen else None,
        locked=config.allow_whitelist and config.whitelisted_by_default,
        fuel=engine.start_fuel if engine else 0.0,
        stage=Stage.PLACING,
        spawner=player,
    )
    game.fleet.add(vehicle)
    game.fleet.watch_surroundings(vehicle, margin=distance + max(LIFTS))
    game.fleet.save(vehicle)
    _place(game, vehicle, choices, game.clock.now + PATIENCE_TICKS)


def kill(game: Game, player: str, permissions: Set[str], place: Place, radius: float) -> None:
    nearby = [
        vehicle
        for vehicle in game.fleet
        if vehicle.world == place.world
        and math.dist(game.fleet.state_of(vehicle).position, place.position) <= radius
    ]
    doomed = [vehicle for vehicle in nearby if access.may_manage(vehicle, player, permissions)]
    for vehicle in doomed:
        loading.delete(game, vehicle)
    if spared := len(nearby) - len(doomed):
        game.tell(player, "kill.spared", count=spared)
    game.ledger.when_committed(
        lambda: game.tell(player, "kill.done", count=len(doomed), radius=f"{radius:g}")
    )


def on_shown(game: Game, event: Shown) -> None:
    if (vehicle := game.fleet.get(event.vehicle)) and (player := vehicle.spawner):
        vehicle.spawner = None
        game.ledger.when_committed(lambda: game.tell(player, "spawn.done", vehicle=vehicle.name))


def on_show_refused(game: Game, event: ShowRefused) -> None:
    if (vehicle := game.fleet.get(event.vehicle)) and vehicle.spawner:
        _give_up(game, vehicle, "spawn.refused")
    elif vehicle:
        drawing.try_again_later(game, vehicle)


def _choices(blueprint: Blueprint, place: Place, distance: float) -> Iterator[MotionState]:
    heading = from_yaw(place.yaw)
    x, y, z = place.position
    for ahead in (distance, 0.0):
        east, _, south = rotate(heading, (0.0, 0.0, ahead))
        for lift in LIFTS:
            yield MotionState((x + east, y + lift - blueprint.model.low[1], z + south), heading)


def _place(game: Game, vehicle: Vehicle, choices: list[MotionState], deadline: int) -> None:
    for choice in choices:
        room = fits(game.terrain, vehicle.world, vehicle.blueprint.physics, choice)
        if room is None and game.clock.now < deadline:
            game.fleet.later(vehicle, 1, _place, game, vehicle, choices, deadline)
            return
        if room:
            vehicle.parked_state = choice
            game.fleet.park(vehicle)
            drawing.draw(game, vehicle)
            return
    _give_up(game, vehicle, "spawn.no-room")


def _give_up(game: Game, vehicle: Vehicle, message: str) -> None:
    loading.delete(game, vehicle)
    game.tell(vehicle.spawner, message, vehicle=vehicle.name)
