"""Loading a weapon from its gunner's inventory. The rounds count once the items have really been taken."""

import json
import math

from vehicleframework.content.senses import Cue
from vehicleframework.game import items, senses, transfers
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.vitals import weapon_key
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.protocol.gunnery import StockTaken, TakeStock
from vehicleframework.protocol.screen import Subtitle

RETRY_TICKS = SECOND


def reload(game: Game, ride: Ride, gun: Gun) -> None:
    vehicle, breech, weapon = ride.vehicle, ride.vehicle.breech(gun), gun.weapon
    busy = breech.fetching or game.clock.now < breech.loaded_at
    if busy or not game.is_ready(vehicle, f"reload {gun.id}", RETRY_TICKS):
        return
    if vehicle.round_in(gun):
        game.tell(ride.player, "weapons.loaded-already", weapon=weapon.name, rounds=breech.rounds)
    elif weapon.reload_states and vehicle.state not in weapon.reload_states:
        game.tell(ride.player, "weapons.wrong-state", weapon=weapon.name)
    else:
        breech.fetching = True
        choices = tuple(items.item_for(each.item, each.name) for each in gun.ammunition.values())
        purpose = json.dumps([vehicle.uuid, gun.id])
        game.outbox.order(TakeStock(game.new_id(), ride.player, purpose, choices, len(gun.mount.muzzles)))


def on_stock_taken(game: Game, event: StockTaken) -> None:
    uuid, gun_id = json.loads(event.purpose)
    vehicle = game.fleet.get(uuid)
    gun = vehicle.blueprint.guns.get(gun_id) if vehicle and not vehicle.fate else None
    if vehicle and gun:
        vehicle.breech(gun).fetching = False
        fitting = (key for key, each in gun.ammunition.items() if items.matches(each.item, event.item))
        if (ammunition := next(fitting, None)) and not vehicle.round_in(gun):
            _load(game, vehicle, gun, ammunition, event)
            return
    if event.item:
        transfers.give(game, event.player, event.item, event.amount)
    elif gun:
        names = ", ".join(f"{each.name}§r§c ({each.item})" for each in gun.ammunition.values())
        game.tell(event.player, "weapons.no-ammunition", count=event.amount, ammunition=names or "-")


def _load(game: Game, vehicle: Vehicle, gun: Gun, ammunition: str, event: StockTaken) -> None:
    breech, weapon = vehicle.breech(gun), gun.weapon
    wear = 1 - vehicle.health(weapon_key(gun.id))
    slowness = 1 + (game.catalog.config.weapon_degraded_reload_multiplier - 1) * wear
    seconds = max(1, math.ceil(round(weapon.reload_time * slowness, 6)))
    breech.ammunition, breech.rounds = ammunition, gun.ammunition[ammunition].rounds * event.amount
    breech.loaded_at, breech.wait_s = game.clock.now + seconds * SECOND, seconds
    game.fleet.save(vehicle)
    senses.play(game, senses.place_of(game, vehicle, weapon.seat), weapon.data.reload_start_sounds.values())
    for name in weapon.animations.get(Cue.RELOAD, ()):
        game.poser.play(vehicle.handle, name)
    _count_down(game, vehicle, gun, seconds)


def resume(game: Game, vehicle: Vehicle) -> None:
    """Goes on with the reloads that were under way when it was saved."""
    for id, breech in vehicle.breeches.items():
        if breech.wait_s and (gun := vehicle.blueprint.guns.get(id)):
            breech.loaded_at = game.clock.now + breech.wait_s * SECOND
            _count_down(game, vehicle, gun, breech.wait_s)


def _count_down(game: Game, vehicle: Vehicle, gun: Gun, seconds: int) -> None:
    vehicle.breech(gun).wait_s = seconds
    if gunner := vehicle.riders.get(gun.weapon.seat):
        text = (
            game.text(gunner, "weapons.reloading", seconds=seconds)
            if seconds
            else game.text(gunner, "weapons.loaded")
        )
        game.outbox.order(Subtitle(gunner, text, SECOND))
    if seconds:
        game.fleet.after(vehicle, SECOND, _count_down, game, vehicle, gun, seconds - 1)
        return
    game.fleet.save(vehicle)
    senses.play(game, senses.place_of(game, vehicle, gun.weapon.seat), gun.weapon.data.reload_sounds.values())
    for name in gun.weapon.animations.get(Cue.RELOAD, ()):
        game.poser.stop(vehicle.handle, name)
