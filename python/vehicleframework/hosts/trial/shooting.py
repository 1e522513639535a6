"""A gunner tries each of a vehicle's weapons on a dummy."""

from dataclasses import dataclass, replace

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.controls import Action, Input
from vehicleframework.content.states import State, StateKind
from vehicleframework.content.vehicle import VehicleType
from vehicleframework.game import items, riding
from vehicleframework.game.clock import SECOND
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons import aiming, firing
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.hosts.headless.actors import Player
from vehicleframework.hosts.headless.creatures import HEIGHT
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.hosts.trial.rig import LONGEST_TICKS, proving_ground, wait_for_rest

_KEYS = {
    Input.SPACE: Action.WEAPON_SHOOT,
    Input.RIGHT_CLICK: Action.WEAPON_RELOAD,
    Input.LEFT_CLICK: Action.WEAPON_SWITCH,
}
_SHOTS = 2


@dataclass(frozen=True, slots=True)
class WeaponTrial:
    """None for a weapon that nobody can man, load or fire."""

    damage: float | None = None
    cooldown_ticks: int | None = None


def try_weapons(catalog: Catalog, kind: VehicleType, *, at_sea: bool) -> dict[str, WeaponTrial]:
    ammunition = {id: each.model_copy(update={"rounds": _SHOTS}) for id, each in catalog.ammunition.items()}
    catalog = replace(catalog, vehicles={kind.id: _ready_to_fire(kind)}, ammunition=ammunition)
    with proving_ground(catalog, at_sea=at_sea) as world:
        gunner = world.player("gunner")
        world.spawn(kind.id)
        (vehicle,) = world.engine.game.fleet
        wait_for_rest(world, vehicle)
        return {
            id: _fire(world, gunner, vehicle, gun) if _load(world, gunner, vehicle, gun) else WeaponTrial()
            for id, gun in vehicle.blueprint.guns.items()
        }


def _ready_to_fire(kind: VehicleType) -> VehicleType:
    """Its weapons have known keys, hold still, and reload anywhere in a second. No key drives."""
    known = {"keybinds": _KEYS, "turn_rate": 0, "reload_time": 1, "reload_states": ()}
    weapons = {id: weapon.model_copy(update=known) for id, weapon in kind.weapons.items()}
    present = {StateKind.GROUND: State()} | kind.states.present()
    states = {name.value: state.model_copy(update={"keybinds": {}}) for name, state in present.items()}
    return kind.model_copy(update={"weapons": weapons, "states": kind.states.model_copy(update=states)})


def _load(world: HeadlessWorld, gunner: Player, vehicle: Vehicle, gun: Gun) -> bool:
    game, first = world.engine.game, next(iter(gun.ammunition.values()), None)
    if not (first and riding.takes_players(vehicle, gun.weapon.seat)):
        return False
    if gunner.seat != gun.weapon.seat:
        riding.board(game, vehicle, gunner.avatar.uuid, gun.weapon.seat)
        world.tick(3)
    for _ in vehicle.blueprint.guns:
        if (ride := game.rides.get(gunner.avatar.uuid)) and ride.weapon != gun.id:
            gunner.button(Input.LEFT_CLICK).world.tick(firing.SWITCH_TICKS)
    gunner.wield(items.item_for(first.item, first.name), len(gun.mount.muzzles)).button(Input.RIGHT_CLICK)
    world.tick(SECOND + 2)
    return vehicle.round_in(gun) is not None


def _fire(world: HeadlessWorld, gunner: Player, vehicle: Vehicle, gun: Gun) -> WeaponTrial:
    """All but the dummy is guarded, as by a protection plugin, so that no blast ends the trial."""
    game, creatures, breech = world.engine.game, world.shim.creatures, vehicle.breech(gun)
    muzzle, round_ = aiming.muzzle_of(game, vehicle, gun, 0), next(iter(gun.rounds.values()))
    x, y, z = firing.before_any_wall(game, vehicle, gun, round_, muzzle).position
    creatures.animals.clear()
    dummy = world.mob("armor_stand", (x, y - HEIGHT / 2, z))
    creatures.is_guarded = lambda position: position != dummy.position
    world.tick(SECOND // 2)
    shots: list[int] = []
    gunner.press("SPACE")
    for tick in range(LONGEST_TICKS):
        world.tick()
        shots += [tick] * (breech.fired - len(shots))
        if len(shots) == _SHOTS:
            break
    gunner.press()
    world.tick(SECOND // 2)
    hits = [harm.amount for harm in creatures.harm_done if harm.creature == dummy.mob.creature]
    damage = next(iter(hits), 0.0) if shots else None
    return WeaponTrial(damage, shots[1] - shots[0] if len(shots) == _SHOTS else None)
