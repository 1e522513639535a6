"""Getting in and out. Another plugin can cancel either, so seats change hands on the shim's word."""

from vehicleframework.content.vehicle import SeatKind
from vehicleframework.game import driving
from vehicleframework.game.exits import find_exit
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.events import Dismounted, Mounted, MountRefused, PlayerLeft
from vehicleframework.protocol.orders import Dismount, Mount

RIDER_IMMUNITIES = ("SUFFOCATION", "FALL", "FLY_INTO_WALL")


def takes_players(vehicle: Vehicle, seat: str) -> bool:
    seats = vehicle.blueprint.seats
    return seat in seats and seats[seat].kind is not SeatKind.ENTITY


def board(game: Game, vehicle: Vehicle, player: str, seat: str) -> None:
    ride = game.rides.get(player)
    if ride and ride.vehicle is not vehicle:
        game.tell(player, "riding.get-out-first")
    elif not (takes_players(vehicle, seat) and vehicle.is_free(seat)):
        game.tell(player, "riding.seat-taken")
    else:
        _mount(game, vehicle, player, seat)


def get_out(game: Game, ride: Ride) -> None:
    vehicle = ride.vehicle
    _set_down(game, vehicle, ride.player, vehicle.blueprint.seat_offset(ride.seat))
    release(game, ride.player)


def empty(game: Game, vehicle: Vehicle) -> None:
    for player in list(vehicle.riders.values()):
        get_out(game, game.rides[player])


def reseat(game: Game, vehicle: Vehicle) -> None:
    """Fits the riders to a new blueprint. One whose seat has gone takes a free one, or gets out."""
    for seat, player in list(vehicle.riders.items()):
        if not takes_players(vehicle, seat):
            del vehicle.riders[seat], game.rides[player]
            _find_another_seat(game, vehicle, player)
        elif player not in vehicle.boarding.values():
            _mount(game, vehicle, player, seat)
    driving.update_controls(game, vehicle)


def release(game: Game, player: str) -> None:
    if ride := game.rides.pop(player, None):
        del ride.vehicle.riders[ride.seat]
        driving.update_controls(game, ride.vehicle)


def on_mounted(game: Game, event: Mounted) -> None:
    vehicle = game.fleet.get(event.vehicle)
    if vehicle is None:
        return  # The order that removed it also set the rider down.
    vehicle.boarding.pop(event.seat, None)
    ride = game.rides.get(event.player)
    if ride and (ride.vehicle, ride.seat) == (vehicle, event.seat):
        return
    release(game, event.player)
    if not takes_players(vehicle, event.seat):
        _find_another_seat(game, vehicle, event.player)
        return
    game.rides[event.player] = Ride(event.player, vehicle, event.seat)
    if ride:
        game.rides[event.player].held = ride.held
    vehicle.riders[event.seat] = event.player
    driving.update_controls(game, vehicle)


def on_mount_refused(game: Game, event: MountRefused) -> None:
    if vehicle := game.fleet.get(event.vehicle):
        vehicle.boarding.pop(event.seat, None)
    game.tell(event.player, "riding.mount-refused")


def on_dismounted(game: Game, event: Dismounted) -> None:
    release(game, event.player)
    if event.teleport_refused:
        game.tell(event.player, "riding.teleport-refused")


def on_player_left(game: Game, event: PlayerLeft) -> None:
    release(game, event.player)
    game.vicinity.lose(event.player)


def _mount(game: Game, vehicle: Vehicle, player: str, seat: str) -> None:
    vehicle.boarding[seat] = player
    game.outbox.order(Mount(player, vehicle.uuid, seat, vehicle.blueprint.seat_offset(seat)))


def _find_another_seat(game: Game, vehicle: Vehicle, player: str) -> None:
    free = (
        seat for seat in vehicle.blueprint.seats if takes_players(vehicle, seat) and vehicle.is_free(seat)
    )
    if seat := next(free, None):
        _mount(game, vehicle, player, seat)
    else:
        _set_down(game, vehicle, player, (0.0, 0.0, 0.0))
    game.tell(player, "riding.seat-gone")


def _set_down(game: Game, vehicle: Vehicle, player: str, seat: Vector) -> None:
    spot = find_exit(game.terrain, vehicle.world, vehicle.blueprint, game.fleet.state_of(vehicle), seat)
    game.outbox.order(Dismount(player, spot))
