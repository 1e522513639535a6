"""A gunner's keys: aiming, shooting and changing weapons."""

import json
from collections.abc import Set

import numpy as np

from vehicleframework.content.controls import Action, Input
from vehicleframework.content.senses import Cue
from vehicleframework.game import driving, senses
from vehicleframework.game.api import snapshots
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.keybinds import inputs_of
from vehicleframework.game.survey import block_at
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons import aiming, loaders, shots
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.geometry.rotations import carried
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.gunnery.blocks import Met, first_block
from vehicleframework.physics.gunnery.mount import Ray
from vehicleframework.physics.gunnery.rounds import Round, RoundKind
from vehicleframework.physics.gunnery.vectors import column
from vehicleframework.physics.marine.depth import weapons_are_free
from vehicleframework.protocol.api import AskPlugins, PluginsAllowed, Topic
from vehicleframework.protocol.values import Place

SWITCH_TICKS = 6
NAGGING_TICKS = 2 * SECOND
ASK_AGAIN_TICKS = 10
"""The longest that a cancelled shot holds up the next."""
SKIN = 0.05
"""How far inside its body a point is clear of a wall that the body touches."""

_TRIGGERS = frozenset({Action.WEAPON_SHOOT, Action.WEAPON_RELOAD, Action.WEAPON_RELOAD_AND_SHOOT})


def working_actions(ride: Ride, gun: Gun) -> set[Action]:
    working = set(_TRIGGERS)
    if not (gun.weapon.fixed or gun.mount.cursor_range):
        working |= {Action.WEAPON_LEFT, Action.WEAPON_RIGHT, Action.WEAPON_UP, Action.WEAPON_DOWN}
    if len(ride.vehicle.blueprint.guns_at(ride.seat)) > 1:
        working.add(Action.WEAPON_SWITCH)
    return working


def press(game: Game, ride: Ride, pressed: Set[Input]) -> None:
    """Call whenever a rider's inputs have changed. `pressed` are those that have just gone down."""
    if (gun := ride.gun) is None:
        return
    if Action.WEAPON_SWITCH in gun.actions(pressed):
        _switch(game, ride)
    _work(game, ride.vehicle)


def _work(game: Game, vehicle: Vehicle) -> None:
    """Goes on for as long as any gunner holds a trigger, and until a tapped key has come up."""
    for player in list(vehicle.riders.values()):
        ride = game.rides[player]
        if (gun := ride.gun) is None or ride not in game.turrets:
            continue
        held = gun.actions(ride.inputs)
        aiming.hold(game, ride, held)
        if triggered := not held.isdisjoint(_TRIGGERS):
            both = Action.WEAPON_RELOAD_AND_SHOOT in held
            if Action.WEAPON_RELOAD in held or (both and not vehicle.round_in(gun)):
                loaders.reload(game, ride, gun)
            else:
                _pull_the_trigger(game, ride, gun)
        if triggered or ride.inputs != inputs_of(ride.held):
            game.fleet.later(vehicle, 1, _work, game, vehicle)


def _switch(game: Game, ride: Ride) -> None:
    guns = list(ride.vehicle.blueprint.guns_at(ride.seat).values())
    if len(guns) > 1 and ride.gun and game.is_ready(ride.vehicle, f"switch {ride.seat}", SWITCH_TICKS):
        chosen = guns[(guns.index(ride.gun) + 1) % len(guns)]
        ride.weapon = chosen.id
        aiming.man(game, ride)
        driving.update_controls(game, ride.vehicle)
        game.tell(ride.player, "weapons.chosen", weapon=chosen.weapon.name)


def _pull_the_trigger(game: Game, ride: Ride, gun: Gun) -> None:
    vehicle, breech, now = ride.vehicle, ride.vehicle.breech(gun), game.clock.now
    if now < max(breech.cool_at, breech.loaded_at) or breech.fetching:
        return
    round_ = vehicle.round_in(gun)
    if round_ is None:
        if game.is_ready(vehicle, f"empty {gun.id}", NAGGING_TICKS):
            game.tell(ride.player, "weapons.empty", weapon=gun.weapon.name)
    elif _is_too_shallow(game, vehicle):
        if game.is_ready(vehicle, f"shallow {gun.id}", NAGGING_TICKS):
            game.tell(ride.player, "weapons.too-shallow")
    elif Topic.FIRE in game.listened_to:
        _ask_to_shoot(game, ride, gun)
    else:
        _shoot(game, ride, gun, round_, now)


def _ask_to_shoot(game: Game, ride: Ride, gun: Gun) -> None:
    """The answer comes in the next tick, perhaps after a held trigger has been pulled again."""
    vehicle, breech, now = ride.vehicle, ride.vehicle.breech(gun), game.clock.now
    if breech.rounds > 1 or breech.asked_at != now - 1:
        breech.asked_at, breech.cool_at = now, now + min(_interval(gun), ASK_AGAIN_TICKS)
        details, purpose = (gun.id, breech.ammunition or ""), json.dumps([vehicle.uuid, gun.id])
        snapshot = snapshots.of_vehicle(game, vehicle)
        game.outbox.order(AskPlugins(Topic.FIRE, snapshot, ride.player, details, purpose))


def on_shot_allowed(game: Game, event: PluginsAllowed) -> None:
    """The cooldown runs from the question, so that asking does not slow the weapon."""
    (uuid, gun_id), ride = json.loads(event.purpose), game.rides.get(event.player)
    if ride is None or ride.vehicle.uuid != uuid:
        return
    gun = ride.vehicle.blueprint.guns_at(ride.seat).get(gun_id)
    if gun and (round_ := ride.vehicle.round_in(gun)):
        _shoot(game, ride, gun, round_, game.clock.now - 1)


def _shoot(game: Game, ride: Ride, gun: Gun, round_: Round, pulled_at: int) -> None:
    vehicle, breech = ride.vehicle, ride.vehicle.breech(gun)
    breech.rounds -= 1
    breech.cool_at = max(breech.cool_at, pulled_at + _interval(gun))
    if animations := gun.weapon.animations.get(Cue.SHOOT, ()):
        own = len(animations) == len(gun.weapon.bones)
        for name in [animations[breech.fired % len(animations)]] if own else animations:
            game.poser.play(vehicle.handle, name)
    if gun.weapon.delay:
        game.fleet.after(vehicle, gun.weapon.delay, _launch, game, vehicle, gun, round_, ride.player)
    else:
        _launch(game, vehicle, gun, round_, ride.player)
    game.fleet.later(vehicle, SECOND, game.fleet.save, vehicle)


def _interval(gun: Gun) -> int:
    return max(1, gun.weapon.cooldown + gun.weapon.delay)


def _is_too_shallow(game: Game, vehicle: Vehicle) -> bool:
    physics = vehicle.blueprint.physics
    if physics.flotation is None or not physics.flotation.epic:
        return False
    return not weapons_are_free(game.terrain, vehicle.world, physics, game.fleet.state_of(vehicle))


def _launch(game: Game, vehicle: Vehicle, gun: Gun, round_: Round, shooter: str) -> None:
    if vehicle.fate:
        return
    breech = vehicle.breech(gun)
    muzzle = aiming.muzzle_of(game, vehicle, gun, breech.fired)
    breech.fired += 1
    place = Place(vehicle.world, muzzle.position)
    senses.play(game, place, gun.weapon.data.shoot_sounds.values())
    senses.spray(game, place, muzzle.direction, gun.weapon.data.particles.values())
    start, dropped = before_any_wall(game, vehicle, gun, round_, muzzle), round_.kind is RoundKind.BOMB
    shots.fire(
        game, vehicle, round_, start, shooter, _velocity(game, vehicle) if dropped else (0.0, 0.0, 0.0)
    )


def before_any_wall(game: Game, vehicle: Vehicle, gun: Gun, round_: Round, muzzle: Ray) -> Ray:
    """A barrel is not solid. One that pokes through a wall fires from over the body, and so hits the wall."""
    state, model = game.fleet.gauges(vehicle), vehicle.blueprint.model
    pivot = game.poser.position_of(vehicle.handle, gun.mount.head.bone or gun.weapon.seat) or model.high
    x, z = (min(max(pivot[axis], model.low[axis] + SKIN), model.high[axis] - SKIN) for axis in (0, 2))
    breech = carried(state.position, state.attitude, (x, pivot[1], z))
    (x0, y0, z0), (x1, y1, z1) = block_at(breech), block_at(muzzle.position)
    first, last = (min(x0, x1), min(y0, y1), min(z0, z1)), (max(x0, x1), max(y0, y1), max(z0, z1))
    if game.terrain.is_clear(vehicle.world, first, last):
        return muzzle
    worlds, bullet = np.array([game.terrain.world_id(vehicle.world)]), round_.kind is RoundKind.BULLET
    way = first_block(game.terrain, worlds, column(breech), column(muzzle.position), pierces=bullet)
    return muzzle if way.met.item() == Met.NOTHING else Ray(breech, muzzle.direction)


def _velocity(game: Game, vehicle: Vehicle) -> Vector:
    """In blocks per tick."""
    x, y, z = senses.velocity_ms(game.fleet.state_of(vehicle))
    return x / SECOND, y / SECOND, z / SECOND
