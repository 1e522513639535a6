"""Joining and parting trains. Each car's row names its two neighbours."""

import math
from dataclasses import replace
from itertools import pairwise

from vehicleframework.game import driving
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.trains import autopilot, railing, recorder, tender
from vehicleframework.game.trains.consist import Consist
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.rail.layout import Layout, bites_its_tail, closest
from vehicleframework.storage.trains import SavedTrain

COUPLING_REACH = 4.0
STILL_MS = 0.5


def can_join(ahead: Vehicle, behind: Vehicle) -> bool:
    front, back = ahead.blueprint.physics.buffers, behind.blueprint.physics.buffers
    return bool(front and back and front.back is not None and back.front is not None)


def couple(game: Game, ahead: Vehicle, behind: Vehicle) -> None:
    """The car, and any that hang on it, are drawn up to the one ahead."""
    front, back = ahead.consist, behind.consist
    if not (front and back and can_join(ahead, behind)):
        raise RefusalError("trains.no-connector", vehicle=ahead.name)
    if front is back:
        raise RefusalError("trains.same-train")
    if front.cars[-1] is not ahead or back.cars[0] is not behind:
        raise RefusalError("trains.coupled-already")
    require_still(game, front)
    require_still(game, back)
    if not (front.rake or railing.bind(game, front, game.catalog.trains.snap_distance)):
        raise RefusalError("trains.not-on-track", vehicle=ahead.name)

    cars = front.cars + back.cars
    rake, berth = railing.rake_of(game, cars), game.fleet.state_of(cars[0]).berth
    heads, points = [berth] if berth and ahead.world == behind.world else [], railing.points_of(game, cars)
    layout = closest(game.network, rake, heads, points, COUPLING_REACH)
    if layout is None or _too_far(game, layout, cars):
        raise RefusalError("trains.too-far", vehicle=behind.name, blocks=f"{COUPLING_REACH:g}")
    if bites_its_tail(game.network, rake, layout) or railing.is_taken(game, layout, cars):
        raise RefusalError("trains.no-room", vehicle=behind.name)

    for car in cars:
        game.fleet.park(car)
    relink(ahead, behind=behind.uuid)
    relink(behind, ahead=ahead.uuid)
    behind.parked_state = replace(behind.parked_state, cruise=None)
    join(front, back)
    railing.stand(game, front, rake, layout)
    put_to_work(game, front)


def require_still(game: Game, consist: Consist) -> None:
    if not railing.is_drawn(consist):
        raise RefusalError("trains.not-loaded")
    if abs(game.fleet.state_of(consist.cars[0]).speed_ms) > STILL_MS:
        raise RefusalError("trains.moving")


def join(front: Consist, back: Consist) -> None:
    front.cars = front.cars + back.cars
    for car in back.cars:
        car.consist = front


def uncouple(game: Game, behind: Vehicle) -> None:
    """From the car ahead of it, if any. Both parts stay where they are."""
    front = behind.consist
    if front is None or (index := front.cars.index(behind)) == 0:
        return
    game.fleet.lift(behind)
    back = Consist(front.cars[index:], whole=front.whole)
    front.cars = front.cars[:index]
    for car in back.cars:
        car.consist = back
    relink(front.cars[-1], behind=None)
    relink(behind, ahead=None)
    for part in (front, back):
        if part.whole:
            railing.settle(game, part)
            put_to_work(game, part)


def part_both_ends(game: Game, vehicle: Vehicle) -> None:
    cars = vehicle.cars
    if cars[-1] is not vehicle:
        uncouple(game, cars[cars.index(vehicle) + 1])
    uncouple(game, vehicle)


def write_off(game: Game, vehicle: Vehicle) -> None:
    if vehicle.consist:
        part_both_ends(game, vehicle)
        recorder.salvage(game, vehicle)


def leave_memory(game: Game, vehicle: Vehicle) -> None:
    """The others of its train follow in this tick, unless it goes because its type has."""
    if vehicle.blueprint.type.id not in game.catalog.vehicles:
        part_both_ends(game, vehicle)
    if consist := vehicle.consist:
        game.fleet.lift(vehicle)
        consist.whole, consist.rake = False, None


def refit(game: Game, vehicle: Vehicle) -> None:
    """It has a new blueprint, whose connectors may be elsewhere or gone, and is out of the motion arrays."""
    cars, buffers = vehicle.cars, vehicle.blueprint.physics.buffers
    if vehicle.consist:
        vehicle.consist.rake = None
    if buffers is None:
        vehicle.parked_state = replace(vehicle.parked_state, berth=None, cruise=None)
    for ahead, behind in pairwise(cars):
        if not can_join(ahead, behind):
            uncouple(game, behind)
    if buffers is None:
        recorder.salvage(game, vehicle)
        vehicle.consist = vehicle.train = None
    elif vehicle.consist is None:
        vehicle.consist = Consist([vehicle])
    elif vehicle.consist.whole:
        railing.settle(game, vehicle.consist)
        put_to_work(game, vehicle.consist)


def put_to_work(game: Game, consist: Consist) -> None:
    """Call whenever a train has been made up anew."""
    autopilot.engage(game, consist.cars[0])
    for car in consist.cars:
        tender.feed_soon(game, car)
        driving.update_controls(game, car)


def relink(vehicle: Vehicle, **links: str | None) -> None:
    saved = vehicle.train or SavedTrain()
    vehicle.train = replace(
        saved, ahead=links.get("ahead", saved.ahead), behind=links.get("behind", saved.behind)
    )


def _too_far(game: Game, layout: Layout, cars: list[Vehicle]) -> bool:
    """Height counts too."""
    places = zip(layout.cars, railing.points_of(game, cars), strict=True)
    return any(math.dist(game.network.point(place), point) > COUPLING_REACH for place, point in places)
