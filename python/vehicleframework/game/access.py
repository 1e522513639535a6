"""Who may do what, by permission and by their standing with the vehicle's owner.

A train's lock, whitelist and tickets are those of its first car, if that has an owner.
"""

import math
from collections.abc import Iterator, Set
from enum import StrEnum, auto
from typing import Protocol

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.vehicle import Seat, SeatKind, VehicleType
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle import Vehicle

ADMIN = "vf.admin"
SPAWN = "vehicleframework.spawn"
PHYSICS = "vehicleframework.physics"
UNLIMITED = "vehicleframework.unlimited"
PERMISSIONS = (ADMIN, SPAWN, PHYSICS, UNLIMITED)
"""Those that plugin.yml gives to operators."""


class Asker(Protocol):
    """Any event that comes with its player's permissions."""

    @property
    def player(self) -> str: ...

    @property
    def permissions(self) -> Set[str]: ...


class Deed(StrEnum):
    RIDE = auto()
    DRIVE = auto()
    SHOOT = auto()
    REFUEL = auto()
    REPAIR = auto()
    CARGO = auto()
    TOW = auto()
    MOBS = auto()
    RENAME = auto()
    SKIN = auto()
    DESTROY = auto()
    ENGINE = auto()
    SETTINGS = auto()
    PICKUP = auto()
    PLACE = auto()
    CLAIM = auto()

    @property
    def permission(self) -> str:
        return f"vehicleframework.action.{self}"


FOR_ALL_UNLESS_LOCKED = (Deed.RIDE, Deed.DRIVE, Deed.SHOOT, Deed.REFUEL, Deed.REPAIR)
FOR_THE_OWNER = (Deed.ENGINE, Deed.SETTINGS, Deed.PICKUP, Deed.CLAIM)
"""The deeds that neither list has are for the owner and the whitelist."""


def open_permissions(catalog: Catalog) -> Iterator[str]:
    """Those that everybody has until a permissions plugin says otherwise."""
    yield from (deed.permission for deed in Deed)
    yield from map(_type_permission, catalog.vehicles.values())


def keeper_of(vehicle: Vehicle) -> Vehicle:
    """The vehicle whose lock, whitelist and tickets it goes by."""
    return head if (head := vehicle.cars[0]).owner else vehicle


def may_manage(vehicle: Vehicle, player: str | None, permissions: Set[str]) -> bool:
    """A car that is nobody's counts as its locomotive's owner's."""
    return (vehicle.owner or vehicle.cars[0].owner) in (None, player) or ADMIN in permissions


def is_trusted(game: Game, vehicle: Vehicle, asker: Asker) -> bool:
    """A name that was listed while its player was away becomes theirs for good when they first come."""
    seen, head = game.vicinity.players.get(asker.player), keeper_of(vehicle)
    if seen and head.whitelist.pop(seen.name.lower(), None):
        head.whitelist[seen.player] = seen.name
        game.fleet.save(head)
    listed = asker.player == head.owner or asker.player in head.whitelist
    return listed or may_manage(vehicle, asker.player, asker.permissions)


def is_locked(game: Game, vehicle: Vehicle) -> bool:
    return keeper_of(vehicle).locked and game.catalog.config.allow_whitelist


def require(game: Game, vehicle: Vehicle, asker: Asker, deed: Deed) -> None:
    require_permission(asker.permissions, deed.permission)
    if deed in FOR_ALL_UNLESS_LOCKED:
        require_entry(game, vehicle, asker, frozenset())
        return
    manages = may_manage(vehicle, asker.player, asker.permissions)
    if not (manages if deed in FOR_THE_OWNER else is_trusted(game, vehicle, asker)):
        owner = vehicle.owner_name or vehicle.cars[0].owner_name
        raise RefusalError("access.not-yours", vehicle=vehicle.name, owner=owner)


def require_entry(game: Game, vehicle: Vehicle, asker: Asker, tags: Set[str]) -> None:
    if is_locked(game, vehicle) and not (has_ticket(vehicle, tags) or is_trusted(game, vehicle, asker)):
        raise RefusalError("access.locked", vehicle=vehicle.name, owner=keeper_of(vehicle).owner_name)


def require_seat(game: Game, vehicle: Vehicle, asker: Asker, tags: Set[str], seat: Seat) -> None:
    """A ticket is good for a passenger's seat without a weapon, and for no other."""
    kind = vehicle.blueprint.type
    if (wait := vehicle.ready_ticks.get(asker.player, 0) - game.clock.now) > 0:
        raise RefusalError("access.ejected-wait", seconds=math.ceil(wait / SECOND))
    require_permission(asker.permissions, Deed.RIDE.permission)
    if seat.kind is SeatKind.CAPTAIN:
        require_permission(asker.permissions, Deed.DRIVE.permission)
        require_type(asker.permissions, kind)
    if vehicle.blueprint.guns_at(seat.bone):
        require_permission(asker.permissions, Deed.SHOOT.permission)
    ticketed = keeper_of(vehicle).ticketed and seat.kind is SeatKind.PASSENGER
    if not (ticketed and vehicle.blueprint.is_for_passengers(seat.bone)):
        require_entry(game, vehicle, asker, frozenset())
    if ticketed and not (has_ticket(vehicle, tags) or is_trusted(game, vehicle, asker)):
        raise RefusalError("tickets.needed", vehicle=vehicle.name)


def require_permission(granted: Set[str], permission: str) -> None:
    if permission not in granted and ADMIN not in granted:
        raise RefusalError("command.not-permitted", permission=permission)


def require_type(granted: Set[str], kind: VehicleType) -> None:
    require_permission(granted, _type_permission(kind))


def is_unlimited(permissions: Set[str]) -> bool:
    return not permissions.isdisjoint((UNLIMITED, ADMIN))


def require_room_for_another(game: Game, player: str, *, unlimited: bool) -> None:
    if (limit := game.catalog.config.max_vehicles_per_player) and not unlimited:
        count = game.ledger.roster.count(player)
        if count is None:
            raise RefusalError("access.not-counted")
        if count >= limit:
            raise RefusalError("access.limit", limit=limit)


def ticket_tag(vehicle: Vehicle) -> str:
    head = keeper_of(vehicle)
    return f"ticket:{head.ticket_id or head.uuid}"


def has_ticket(vehicle: Vehicle, tags: Set[str]) -> bool:
    return keeper_of(vehicle).ticketed and ticket_tag(vehicle) in tags


def _type_permission(kind: VehicleType) -> str:
    return f"vehicleframework.type.{kind.id}"
