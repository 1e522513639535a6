"""Mobs in entity seats, and animals in harness. A place is taken from when it is asked for."""

import math

from vehicleframework.content.vehicle import SeatKind
from vehicleframework.game import driving
from vehicleframework.game.clock import SECOND
from vehicleframework.game.exits import find_exit
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.creatures import HoldMob, Mob, MobHeld, MobLost, ReleaseMob

DRAUGHT_ANIMALS = frozenset({"v.horse", "v.donkey", "v.mule"})
REACH = 12.0
STRAYING = 48.0
"""How far a mob may have wandered while its vehicle was not drawn."""
RETRY_TICKS = 5 * SECOND


def is_draught_animal(mob: Mob) -> bool:
    return not DRAUGHT_ANIMALS.isdisjoint(mob.kinds)


def harness(game: Game, vehicle: Vehicle, mob: Mob) -> None:
    free = [bone for bone in vehicle.blueprint.harness_bones if bone not in vehicle.mobs]
    if not free:
        raise RefusalError("mobs.harness-full")
    _take(game, vehicle, free[0], mob)


def seat(game: Game, vehicle: Vehicle, bone: str, mob: Mob) -> None:
    if not _is_entity_seat(vehicle, bone) or bone in vehicle.mobs:
        raise RefusalError("riding.seat-taken")
    if set(mob.kinds).isdisjoint(vehicle.blueprint.type.entity_seat_whitelist):
        raise RefusalError("mobs.not-allowed", vehicle=vehicle.name)
    _take(game, vehicle, bone, mob)


def release(game: Game, vehicle: Vehicle, bone: str) -> None:
    blueprint, state = vehicle.blueprint, game.fleet.state_of(vehicle)
    found = blueprint.model.bones.get(bone)
    spot = find_exit(game.terrain, vehicle.world, blueprint, state, found.position if found else (0, 0, 0))
    game.outbox.order(ReleaseMob(vehicle.mobs[bone], spot))
    _vacate(game, vehicle, vehicle.mobs[bone])


def release_all(game: Game, vehicle: Vehicle) -> None:
    for bone in list(vehicle.mobs):
        release(game, vehicle, bone)


def take_again(game: Game, vehicle: Vehicle) -> None:
    """Call when it has been drawn. A mob whose place a reload has removed is let go."""
    for bone, creature in list(vehicle.mobs.items()):
        if game.held_mobs.setdefault(creature, vehicle) is not vehicle:
            _vacate(game, vehicle, creature)
        elif bone in vehicle.blueprint.harness_bones or _is_entity_seat(vehicle, bone):
            _hold(game, vehicle, bone, STRAYING)
        else:
            release(game, vehicle, bone)


def let_stray(game: Game, vehicle: Vehicle) -> None:
    """Call when it is hidden, which is when the shim lets go."""
    for creature in vehicle.mobs.values():
        if game.held_mobs.get(creature) is vehicle:
            del game.held_mobs[creature]
    vehicle.mob_speeds.clear()


def on_mob_held(game: Game, event: MobHeld) -> None:
    if (vehicle := game.fleet.get(event.vehicle)) and event.mob.creature in vehicle.mobs.values():
        vehicle.mob_speeds[event.mob.creature] = event.mob.speed
        driving.update_controls(game, vehicle)


def on_mob_lost(game: Game, event: MobLost) -> None:
    vehicle = game.fleet.get(event.vehicle)
    if vehicle and event.for_good:
        _vacate(game, vehicle, event.creature)
    elif vehicle:
        vehicle.mob_speeds.pop(event.creature, None)
        driving.update_controls(game, vehicle)
        game.fleet.later(vehicle, RETRY_TICKS, _try_again, game, vehicle)


def _try_again(game: Game, vehicle: Vehicle) -> None:
    for bone, creature in vehicle.mobs.items():
        waiting = game.held_mobs.get(creature) is vehicle and creature not in vehicle.mob_speeds
        if waiting and bone in vehicle.blueprint.model.bones:
            _hold(game, vehicle, bone, STRAYING)


def _take(game: Game, vehicle: Vehicle, bone: str, mob: Mob) -> None:
    if mob.creature in game.held_mobs:
        raise RefusalError("mobs.taken")
    vehicle.mobs[bone], game.held_mobs[mob.creature] = mob.creature, vehicle
    model = vehicle.blueprint.model
    _hold(game, vehicle, bone, REACH + math.dist(model.low, model.high))
    game.fleet.save(vehicle)
    game.fleet.wake(vehicle)


def _hold(game: Game, vehicle: Vehicle, bone: str, reach: float) -> None:
    game.outbox.order(HoldMob(vehicle.mobs[bone], vehicle.uuid, vehicle.blueprint.seat_offset(bone), reach))


def _vacate(game: Game, vehicle: Vehicle, creature: str) -> None:
    vehicle.mobs = {bone: held for bone, held in vehicle.mobs.items() if held != creature}
    vehicle.mob_speeds.pop(creature, None)
    if game.held_mobs.get(creature) is vehicle:
        del game.held_mobs[creature]
    driving.update_controls(game, vehicle)
    game.fleet.save(vehicle)
    game.fleet.wake(vehicle)


def _is_entity_seat(vehicle: Vehicle, bone: str) -> bool:
    return bone in vehicle.blueprint.seats and vehicle.blueprint.seats[bone].kind is SeatKind.ENTITY
