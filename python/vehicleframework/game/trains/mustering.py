"""A train comes into memory whole. Each car fetches its neighbours, and none is drawn until all are there."""

from dataclasses import replace

from vehicleframework.game import drawing
from vehicleframework.game.game import Game
from vehicleframework.game.trains import coupling, imports, railing
from vehicleframework.game.trains.consist import Consist
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.storage.requests import Search

PURPOSE = "train"


def arrive(game: Game, vehicle: Vehicle) -> None:
    """It has just been loaded."""
    if vehicle.consist is None:
        vehicle.train, vehicle.parked_state = None, replace(vehicle.parked_state, berth=None)
        return
    if vehicle.train is None:
        imports.begin(vehicle)
    vehicle.stage, vehicle.consist.whole = Stage.PLACING, False
    _gather(game, vehicle)
    if not vehicle.consist.whole:
        game.fleet.later(vehicle, 1, _fetch_neighbours, game, vehicle)


def hear_of(game: Game, vehicle: Vehicle, neighbour: str) -> None:
    """A neighbour that is not in memory by now has no row, or no type."""
    if game.fleet.get(neighbour) is None and (saved := vehicle.train):
        links = {"ahead": saved.ahead, "behind": saved.behind}
        coupling.relink(vehicle, **{end: None for end, uuid in links.items() if uuid == neighbour})
    _gather(game, vehicle)


def _fetch_neighbours(game: Game, vehicle: Vehicle) -> None:
    _gather(game, vehicle)
    for uuid in (vehicle.train.ahead, vehicle.train.behind) if vehicle.train else ():
        if uuid and game.fleet.get(uuid) is None:
            game.outbox.request(Search((PURPOSE, vehicle.uuid), uuid_start=uuid, most=1))


def _gather(game: Game, vehicle: Vehicle) -> None:
    if vehicle.consist is None or vehicle.consist.whole:
        return
    while ahead := game.fleet.get(_ahead_of(first := vehicle.cars[0]) or ""):
        if not _joined(ahead, first):
            coupling.relink(first, ahead=None)
    while behind := game.fleet.get(_behind(last := vehicle.cars[-1]) or ""):
        if not _joined(last, behind):
            coupling.relink(last, behind=None)
    if _ahead_of(vehicle.cars[0]) is None and _behind(vehicle.cars[-1]) is None:
        _complete(game, vehicle.consist)


def _joined(ahead: Vehicle, behind: Vehicle) -> bool:
    """Joins them if they agree. The Java plugin could save a ring, which opens where it would close."""
    front, back = ahead.consist, behind.consist
    agreed = (_behind(ahead), _ahead_of(behind), ahead.world) == (behind.uuid, ahead.uuid, behind.world)
    if not (front and back and agreed) or front is back or front.whole or back.whole:
        return False
    if joins := coupling.can_join(ahead, behind):
        coupling.join(front, back)
    return joins


def _complete(game: Game, consist: Consist) -> None:
    consist.whole = True
    railing.settle(game, consist)
    for car in consist.cars:
        car.stage = Stage.HIDDEN
        drawing.draw_soon(game, car)
    coupling.put_to_work(game, consist)


def _ahead_of(vehicle: Vehicle) -> str | None:
    return vehicle.train.ahead if vehicle.train else None


def _behind(vehicle: Vehicle) -> str | None:
    return vehicle.train.behind if vehicle.train else None
