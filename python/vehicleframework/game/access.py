"""Who may do what. The permissions are declared in plugin.yml."""

from collections.abc import Set

from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle

ADMIN = "vf.admin"
SPAWN = "vehicleframework.spawn"
PHYSICS = "vehicleframework.physics"
PERMISSIONS = (ADMIN, SPAWN, PHYSICS)


def may_manage(vehicle: Vehicle, player: str | None, permissions: Set[str]) -> bool:
    return vehicle.owner in (None, player) or ADMIN in permissions


def is_locked(game: Game, vehicle: Vehicle) -> bool:
    return vehicle.locked and game.catalog.config.allow_whitelist


def admit(game: Game, vehicle: Vehicle, player: str, permissions: Set[str]) -> bool:
    """Whether a player may board or refuel a vehicle. One who may not is told so."""
    if is_locked(game, vehicle) and not may_manage(vehicle, player, permissions):
        game.tell(player, "access.locked", vehicle=vehicle.name, owner=vehicle.owner_name)
        return False
    return True


def set_lock(game: Game, vehicle: Vehicle, locked: bool) -> None:
    vehicle.locked = locked
    game.fleet.save(vehicle)
