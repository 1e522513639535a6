"""Mending is free, and takes time. A player works on one part at once."""

from collections.abc import Callable

from vehicleframework.content.states import StateKind
from vehicleframework.content.vehicle import SeatKind
from vehicleframework.game.game import Game
from vehicleframework.game.harm import hits
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle import Vehicle

SLOW_MS = 4.0


def require_footing(game: Game, vehicle: Vehicle, player: str) -> None:
    ride = game.rides.get(player)
    if ride and ride.vehicle is vehicle:
        if vehicle.blueprint.seats[ride.seat].kind is not SeatKind.MECHANIC:
            raise RefusalError("repair.needs-mechanic")
    elif vehicle.state is StateKind.FLYING or abs(game.fleet.state_of(vehicle).speed_ms) > SLOW_MS:
        raise RefusalError("repair.moving")


def require_work(game: Game, vehicle: Vehicle, player: str, part: str) -> None:
    if part not in vehicle.blueprint.vitals or not vehicle.damage.get(part):
        raise RefusalError("repair.whole")
    if game.clock.now < vehicle.ready_ticks.get(f"repair {player}", 0):
        raise RefusalError("repair.busy")


def begin(game: Game, vehicle: Vehicle, player: str, part: str, then: Callable[[], None]) -> None:
    ticks = vehicle.blueprint.vitals[part].repair_ticks
    vehicle.ready_ticks[f"repair {player}"] = game.clock.now + ticks
    game.fleet.after(vehicle, ticks, _finish, game, vehicle, player, part, then)


def _finish(game: Game, vehicle: Vehicle, player: str, part: str, then: Callable[[], None]) -> None:
    vital = vehicle.blueprint.vitals.get(part)
    if vital is None or vehicle.fate or not game.can_reach(vehicle, player):
        return
    lost = min(vehicle.damage.pop(part, 0.0), vital.health) - game.random.randint(7, 14) * vital.repair_scale
    if lost > 0:
        vehicle.damage[part] = lost
    hits.take_stock(game, vehicle)
    then()
