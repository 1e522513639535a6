"""New vehicles, and the end of old ones. The player is told once the database agrees."""

import math
from collections.abc import Iterator, Set
from dataclasses import replace

from vehicleframework.game import access, drawing, driving, holding, loading, ownership, transfers
from vehicleframework.game.api import telling
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.clock import SECOND
from vehicleframework.game.exits import is_open_between, liquid_below
from vehicleframework.game.fittings import mobs, towing
from vehicleframework.game.game import Game
from vehicleframework.game.harm import fire, flooding
from vehicleframework.game.trains import railing
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.game.vehicle_items import Crate, built_from, crate_in, pack
from vehicleframework.game.weapons import loaders
from vehicleframework.geometry.rotations import from_yaw, rotate
from vehicleframework.physics.motion import fits
from vehicleframework.physics.state import MotionState
from vehicleframework.protocol.api import Removal
from vehicleframework.protocol.events import Shown, ShowRefused
from vehicleframework.protocol.values import Item, Place
from vehicleframework.storage.records import VehicleRecord

GAP = 1.5
"""Blocks between the player and the tail of their new vehicle."""
LIFTS = (0.0, 0.5, 1.0, 2.0)
WATER_DEPTH = 4.0
"""How far under a new vehicle the water may lie."""
READING_TICKS = 3
"""For terrain that is known already to be read again: an unchanged section gets no answer."""
PATIENCE_TICKS = 10 * SECOND


def spawn(
    game: Game,
    blueprint: Blueprint,
    player: str,
    place: Place,
    packed: VehicleRecord | None = None,
    paid: Item | None = None,
) -> None:
    """A new or `packed` vehicle: facing the player's way, in front of them or else where they stand."""
    distance = GAP - blueprint.model.low[2]
    choices = list(_choices(blueprint, place, distance))
    record = packed or built_from(game, blueprint, Crate.new(blueprint))
    vehicle = Vehicle.restored(replace(record, world=place.world), game.fleet.new_handle(), blueprint)
    # Should a restart cut the search short, it is left where the player stood.
    vehicle.parked_state, vehicle.saved = choices[len(LIFTS)], None
    vehicle.stage, vehicle.spawner, vehicle.paid = Stage.PLACING, player, paid
    if vehicle.owner != player:
        ownership.hand_over(game, vehicle, player)
    game.fleet.add(vehicle)
    loaders.resume(game, vehicle)
    game.fleet.watch_surroundings(vehicle, margin=distance + WATER_DEPTH)
    game.fleet.save(vehicle)
    game.fleet.keep_fresh(vehicle)
    game.fleet.later(
        vehicle, READING_TICKS, _place, game, vehicle, place, choices, game.clock.now + PATIENCE_TICKS
    )


def kill(game: Game, player: str, permissions: Set[str], place: Place, radius: float) -> None:
    nearby = [
        vehicle
        for vehicle in game.fleet
        if vehicle.world == place.world
        and math.dist(game.fleet.state_of(vehicle).position, place.position) <= radius
    ]
    doomed = [vehicle for vehicle in nearby if access.may_manage(vehicle, player, permissions)]
    for vehicle in doomed:
        loading.delete(game, vehicle, Removal.ADMIN_KILL)
    if spared := len(nearby) - len(doomed):
        game.tell(player, "kill.spared", count=spared)
    game.tell_when_saved(player, "kill.done", count=len(doomed), radius=f"{radius:g}")


def on_shown(game: Game, event: Shown) -> None:
    if vehicle := game.fleet.get(event.vehicle):
        telling.of_spawn(game, vehicle)
        holding.recall_crew(game, vehicle)
        mobs.take_again(game, vehicle)
        towing.couple_both_ends(game, vehicle)
        fire.watch(game, vehicle)
        flooding.watch(game, vehicle)
        if player := vehicle.spawner:
            game.tell_when_saved(player, "spawn.done", vehicle=vehicle.name)
            vehicle.spawner = vehicle.paid = None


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


def _place(game: Game, vehicle: Vehicle, place: Place, choices: list[MotionState], deadline: int) -> None:
    refusal = "spawn.no-room"
    for choice in choices:
        room = fits(game.terrain, vehicle.world, vehicle.blueprint.physics, choice)
        wet = liquid_below(game.terrain, vehicle.world, choice.position, WATER_DEPTH)
        if None in (room, wet) and game.clock.now < deadline:
            game.fleet.later(vehicle, 1, _place, game, vehicle, place, choices, deadline)
            return
        room = room and is_open_between(game.terrain, place.world, place.position, choice.position)
        if room and not _suits(vehicle, wet=bool(wet)):
            refusal = "spawn.needs-land" if wet else "spawn.needs-water"
        elif room:
            vehicle.parked_state = choice
            railing.snap(game, vehicle)
            game.fleet.park(vehicle)
            driving.update_controls(game, vehicle)
            drawing.draw(game, vehicle)
            return
    _give_up(game, vehicle, refusal)


def _suits(vehicle: Vehicle, *, wet: bool) -> bool:
    """An item goes only where its definition allows; a command puts a vehicle anywhere."""
    figures = vehicle.blueprint.type.physics
    if not (figures and vehicle.paid):
        return True
    return figures.placeable_on_water if wet else figures.placeable_on_land


def _give_up(game: Game, vehicle: Vehicle, message: str) -> None:
    loading.delete(game, vehicle)
    if vehicle.spawner and (crate := crate_in(vehicle.paid)):
        record = vehicle.record(vehicle.parked_state)
        transfers.give(
            game, vehicle.spawner, pack(game, vehicle.spawner, vehicle.blueprint, record, crate.id)
        )
    game.tell(vehicle.spawner, message, vehicle=vehicle.name)
