"""Getting in and out. Another plugin can cancel either, so seats change hands on the shim's word."""

import logging
import math
from dataclasses import replace

from vehicleframework.content.states import StateKind
from vehicleframework.content.vehicle import SeatKind
from vehicleframework.game import access, driving, setting_off
from vehicleframework.game.api import snapshots, telling
from vehicleframework.game.exits import find_exit
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons import aiming
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.api import Departure, Topic
from vehicleframework.protocol.events import Dismounted, Mounted, MountRefused
from vehicleframework.protocol.screen import Hud
from vehicleframework.protocol.seats import AskToMount, Dismount, Mount
from vehicleframework.storage.records import SEAT_PREFIX, Note

REACH = 16.0
RIDER_PROTECTION = (("SUFFOCATION", "FALL", "FLY_INTO_WALL"), 0.5, 18.0)
"""The causes that a rider is immune to; the share that they take of other damage, and its cap."""

log = logging.getLogger(__name__)


def takes_players(vehicle: Vehicle, seat: str) -> bool:
    seats = vehicle.blueprint.seats
    return seat in seats and seats[seat].kind is not SeatKind.ENTITY and not vehicle.fate


def board(game: Game, vehicle: Vehicle, player: str, seat: str) -> None:
    ride = game.rides.get(player)
    if ride and ride.vehicle is not vehicle:
        game.tell(player, "riding.get-out-first")
    elif not _is_vacant(vehicle, seat):
        game.tell(player, "riding.seat-taken")
    else:
        _mount(game, vehicle, player, seat, forced=False)


def return_to(game: Game, vehicle: Vehicle, player: str, seat: str) -> None:
    """One who would otherwise be left in the air or the sea takes any free seat that they may."""
    if player in vehicle.boarding.values():
        return
    others = () if player in vehicle.left_at else vehicle.blueprint.seats
    free = (each for each in (seat, *others) if _is_vacant(vehicle, each))
    if found := next((each for each in free if _may_return(game, vehicle, player, each)), None):
        _mount(game, vehicle, player, found)
    else:
        give_up_on(game, vehicle, player)


def give_up_on(game: Game, vehicle: Vehicle, player: str) -> None:
    if vehicle.absent.pop(player, None):
        game.fleet.save(vehicle)


def seat_note(player: str, vehicle: str | None = None) -> Note:
    """Leads to a rider's vehicle, which after a crash may be far from where the server has the rider."""
    return Note(SEAT_PREFIX + player, SEAT_PREFIX + player, vehicle)


def get_out(game: Game, ride: Ride, reason: Departure) -> None:
    vehicle = ride.vehicle
    jumps = reason is Departure.CHOICE and vehicle.state is StateKind.FLYING
    _set_down(game, vehicle, ride.player, vehicle.blueprint.seat_offset(ride.seat), cushioned=not jumps)
    release(game, ride.player, reason)


def empty(game: Game, vehicle: Vehicle) -> None:
    for player in list(vehicle.riders.values()):
        get_out(game, game.rides[player], Departure.VEHICLE_GONE)


def reseat(game: Game, vehicle: Vehicle) -> None:
    """Fits the riders to a new blueprint. One whose seat has gone takes a free one, or gets out."""
    for seat, player in list(vehicle.riders.items()):
        if not takes_players(vehicle, seat):
            _end(game, game.rides[player], Departure.DISPLACED)
            _find_another_seat(game, vehicle, player)
            continue
        aiming.man(game, game.rides[player])
        if player not in vehicle.boarding.values():
            _mount(game, vehicle, player, seat)
    driving.update_controls(game, vehicle)


def release(game: Game, player: str, reason: Departure | None) -> None:
    """A change of seats has no `reason`."""
    if ride := game.rides.get(player):
        _end(game, ride, reason)
        driving.update_controls(game, ride.vehicle)
        game.fleet.save(ride.vehicle)
        if player not in ride.vehicle.absent:
            game.ledger.note(seat_note(player))


def on_mounted(game: Game, event: Mounted) -> None:
    vehicle = game.fleet.get(event.vehicle)
    if vehicle is None:
        return  # The order that removed it also set the rider down.
    vehicle.boarding.pop(event.seat, None)
    ride = game.rides.get(event.player)
    if ride and (ride.vehicle, ride.seat) == (vehicle, event.seat):
        return
    release(game, event.player, None)
    if not takes_players(vehicle, event.seat):
        _find_another_seat(game, vehicle, event.player)
        return
    moved = ride and ride.vehicle is vehicle and replace(ride, seat=event.seat)
    game.rides[event.player] = moved or Ride(event.player, vehicle, event.seat)
    vehicle.riders[event.seat], game.ridden[event.player] = event.player, vehicle.handle
    aiming.man(game, game.rides[event.player])
    game.fleet.keep_fresh(vehicle)
    if event.player in vehicle.captains:
        setting_off.take_the_controls(game, vehicle, event.player)
        if game.catalog.config.enable_logging and (seen := game.vicinity.players.get(event.player)):
            log.info("%s takes the controls of %s (%s).", seen.name, vehicle.uuid, vehicle.blueprint.type.id)
    driving.update_controls(game, vehicle)
    vehicle.absent.pop(event.player, None)
    vehicle.left_at.pop(event.player, None)
    game.fleet.save(vehicle)
    game.ledger.note(seat_note(event.player, vehicle.uuid))


def on_mount_refused(game: Game, event: MountRefused) -> None:
    if vehicle := game.fleet.get(event.vehicle):
        vehicle.boarding.pop(event.seat, None)
        give_up_on(game, vehicle, event.player)
    game.tell(event.player, "riding.mount-refused")


def on_dismounted(game: Game, event: Dismounted) -> None:
    release(game, event.player, Departure.DISPLACED)
    if event.teleport_refused:
        game.tell(event.player, "riding.teleport-refused")


def _may_return(game: Game, vehicle: Vehicle, player: str, seat: str) -> bool:
    """A stranger gets a passenger's seat, or their own unless the vehicle is locked and has landed."""
    known = _is_known(vehicle, player)
    if known or vehicle.blueprint.seats[seat].kind is SeatKind.PASSENGER:
        return True
    in_flight = vehicle.state is StateKind.FLYING
    return seat == vehicle.absent[player] and (in_flight or not access.is_locked(game, vehicle))


def _is_known(vehicle: Vehicle, player: str) -> bool:
    keeper = access.keeper_of(vehicle)
    return player == vehicle.owner or keeper.owner in (None, player) or player in keeper.whitelist


def _end(game: Game, ride: Ride, reason: Departure | None) -> None:
    del game.rides[ride.player], game.ridden[ride.player], ride.vehicle.riders[ride.seat]
    aiming.leave(game, ride)
    if reason:
        telling.of_departure(game, ride.vehicle, ride.player, ride.seat, reason)
    if ride.hud:
        game.outbox.order(Hud(ride.player, "", (), ""))
        ride.hud = None


def _is_vacant(vehicle: Vehicle, seat: str) -> bool:
    return takes_players(vehicle, seat) and seat not in vehicle.riders and seat not in vehicle.boarding


def _mount(game: Game, vehicle: Vehicle, player: str, seat: str, *, forced: bool = True) -> None:
    """One who was cut off is fetched back from wherever the server has them."""
    vehicle.boarding[seat] = player
    model = vehicle.blueprint.model
    reach = None if player in vehicle.absent else REACH + math.dist(model.low, model.high)
    mount = Mount(player, vehicle.uuid, seat, vehicle.blueprint.seat_offset(seat), reach)
    asks = Topic.ENTER in game.listened_to and vehicle.riders.get(seat) != player
    game.outbox.order(AskToMount(mount, snapshots.of_vehicle(game, vehicle), forced) if asks else mount)


def _find_another_seat(game: Game, vehicle: Vehicle, player: str) -> None:
    """In a locked vehicle, a stranger gets no more than a ticket would give."""
    known = _is_known(vehicle, player)
    seats, any_kind = vehicle.blueprint.seats, known or not access.is_locked(game, vehicle)
    allowed = (bone for bone in seats if any_kind or vehicle.blueprint.is_for_passengers(bone))
    free = (bone for bone in allowed if _is_vacant(vehicle, bone))
    if seat := next(free, None):
        _mount(game, vehicle, player, seat)
    else:
        _set_down(game, vehicle, player, (0.0, 0.0, 0.0), cushioned=True)
    game.tell(player, "riding.seat-gone")


def _set_down(game: Game, vehicle: Vehicle, player: str, seat: Vector, *, cushioned: bool) -> None:
    spot = find_exit(game.terrain, vehicle.world, vehicle.blueprint, game.fleet.state_of(vehicle), seat)
    game.outbox.order(Dismount(player, spot, cushioned))
