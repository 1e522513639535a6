"""Putting a train on the track, and keeping it where it stands when the track changes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.trains import imports
from vehicleframework.game.trains.consist import Consist
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.geometry import batched
from vehicleframework.geometry.rotations import from_yaw, yaw_of
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.rail import layout as rails
from vehicleframework.physics.rail.layout import Layout, Rake
from vehicleframework.physics.resolved import Buffers
from vehicleframework.physics.state import Berth, MotionState
from vehicleframework.track.change import Edit
from vehicleframework.track.parts import Place

IN_PLACE = 0.25
"""Blocks within which a car counts as standing on the rails."""
_NO_BUFFERS = Buffers(None, None, 0.0, 0.0)
"""Of a car that a reload is turning into some other vehicle."""


def consists_of(game: Game) -> Iterator[Consist]:
    return (
        each.consist for each in game.fleet if each.consist and each.cars[0] is each and each.consist.whole
    )


def rake_of(game: Game, cars: Sequence[Vehicle]) -> Rake:
    ends = [car.blueprint.physics.buffers or _NO_BUFFERS for car in cars]
    gaps = ((ahead.back or 0) + (behind.front or 0) for ahead, behind in pairwise(ends))
    return Rake((ends[0].nose, *gaps, ends[-1].tail), game.catalog.trains.vehicle_y_offset)


def layout_of(game: Game, consist: Consist) -> Layout | None:
    berth = game.fleet.state_of(consist.cars[0]).berth
    return rails.lay_out(game.network, consist.rake, berth) if consist.rake and berth else None


def points_of(game: Game, cars: Sequence[Vehicle]) -> list[Vector]:
    """Where the track would be under each."""
    positions = (game.fleet.state_of(car).position for car in cars)
    return [(x, y - game.catalog.trains.vehicle_y_offset, z) for x, y, z in positions]


def snap(game: Game, vehicle: Vehicle) -> None:
    """For a new vehicle."""
    if vehicle.consist:
        bind(game, vehicle.consist, game.catalog.trains.snap_distance)


def set_off(game: Game, vehicle: Vehicle) -> None:
    """Its captain asks for power."""
    consist, reach = vehicle.consist, game.catalog.trains.snap_distance
    if consist is None or consist.rake or consist.cars[0] is not vehicle or not is_drawn(consist):
        return
    if not bind(game, consist, reach) and game.is_ready(vehicle, "off track", 3 * SECOND):
        game.tell_riders(vehicle, "trains.off-track", vehicle=vehicle.name, blocks=f"{reach:g}")


def is_drawn(consist: Consist) -> bool:
    return all(car.stage is Stage.DRAWN for car in consist.cars)


def bind(game: Game, consist: Consist, reach: float, track_id: str = "") -> bool:
    """To the nearest track whose id starts so. The other cars line up behind the first."""
    network, head, rake = game.network, consist.cars[0], rake_of(game, consist.cars)
    points = points_of(game, consist.cars)
    for place in rails.places_near(network, head.world, points[0], reach, _heading(game, head)):
        berth = Berth(rails.clear_of_ends(network, rake, place))
        layout = place.track.startswith(track_id) and rails.closest(network, rake, [berth], points, math.inf)
        if layout and not (
            rails.bites_its_tail(network, rake, layout) or is_taken(game, layout, consist.cars)
        ):
            stand(game, consist, rake, layout)
            return True
    return False


def is_taken(game: Game, layout: Layout, cars: list[Vehicle]) -> bool:
    own, height = {car.handle for car in cars}, game.catalog.trains.vehicle_y_offset
    points = (game.network.point(place) for place in layout.cars)
    near = (game.fleet.motion.near(cars[0].world, (x, y + height, z), 0.5) for x, y, z in points)
    return any(handle not in own for found in near for handle, _ in found)


def unbind(game: Game, consist: Consist) -> None:
    game.fleet.park(consist.cars[0])
    consist.rake = None
    for car in consist.cars:
        state = car.parked_state
        car.parked_state = MotionState(state.position, from_yaw(yaw_of(state.attitude)))
    for car in consist.cars:
        game.fleet.save(car)
        game.fleet.wake(car)


def settle(game: Game, consist: Consist) -> None:
    """Finds the rails under a train that was on track, without moving it. With none, it waits for some."""
    head = consist.cars[0]
    game.fleet.lift(head)
    consist.rake, consist.lap_sought = None, False
    berth, rake = head.parked_state.berth, rake_of(game, consist.cars)
    if berth and (layout := _find(game, consist, rake, berth)):
        stand(game, consist, rake, layout)
        imports.finish(game, consist)
        return
    for car in consist.cars:
        stale = berth and (car.parked_state.berth or berth)
        car.parked_state = replace(car.parked_state, berth=stale, speed_ms=0.0, throttle=0.0)
    game.fleet.save(head)


def stand(game: Game, consist: Consist, rake: Rake, layout: Layout) -> None:
    fleet, (positions, headings, pitches) = game.fleet, game.network.poses_of(layout.cars)
    attitudes = batched.from_angles(headings, pitches, np.zeros(len(headings))).tolist()
    for car, place, (x, y, z), (w, i, j, k) in zip(
        consist.cars, layout.cars, positions.tolist(), attitudes, strict=True
    ):
        fleet.lift(car)
        berth, position = Berth(place, layout.route), (x, y + rake.height, z)
        car.parked_state = replace(car.parked_state, position=position, attitude=(w, i, j, k), berth=berth)
        fleet.watch_surroundings(car)
        if car.stage is Stage.DRAWN:
            fleet.motion.stand(car.handle, car.world, car.blueprint.physics, car.parked_state)
    consist.rake = rake
    fleet.save(consist.cars[0])
    fleet.wake(consist.cars[0])


def settle_all(game: Game) -> None:
    for consist in consists_of(game):
        game.fleet.guarded(consist.cars[0], settle, game, consist)


def watch_the_track(game: Game) -> None:
    game.network.guards.append(lambda edit: _spares_trains(game, edit))
    game.network.listeners.append(lambda edit: _on_edit(game, edit))


def _spares_trains(game: Game, edit: Edit) -> bool:
    for consist in consists_of(game) if edit.lost else ():
        if consist.rake and (layout := layout_of(game, consist)):
            under = rails.stretches_under(game.network, consist.rake, layout)
            if any(stretch.overlaps(lost) for stretch in under for lost in edit.lost):
                return False
    return True


def _on_edit(game: Game, edit: Edit) -> None:
    """A lever alone matters to no train until it gets there."""
    if not (edit.tracks or edit.removed_tracks or edit.removed_junctions):
        return
    for consist in consists_of(game):
        if (head := consist.cars[0]).world == edit.world and head.parked_state.berth:
            game.fleet.guarded(head, settle, game, consist)


def _find(game: Game, consist: Consist, rake: Rake, berth: Berth) -> Layout | None:
    network, head, points = game.network, consist.cars[0], points_of(game, consist.cars)
    track = network.tracks.get(berth.place.track)
    saved = [berth.place._replace(s=min(berth.place.s, track.length))] if track else []
    if head.train and head.train.imported:
        heads = [replace(berth, place=rails.clear_of_ends(network, rake, place)) for place in saved]
        return rails.closest(network, rake, heads, points, math.inf)

    heading = _heading(game, head)
    places = [rails.facing(network, place, heading) for place in saved if _is_at(game, place, points[0])]
    places += rails.places_near(network, head.world, points[0], IN_PLACE, heading)
    # Connectors that a reload has moved are the one reason for the other cars to shift.
    spans = zip(pairwise(points), rake.gaps[1:], strict=False)
    respaced = any(abs(math.dist(*pair) - gap) > IN_PLACE / len(points) for pair, gap in spans)
    heads = [replace(berth, place=place) for place in places]
    return rails.closest(network, rake, heads, points, math.inf if respaced else IN_PLACE)


def _is_at(game: Game, place: Place, point: Vector) -> bool:
    """As seen from above, since a reload can change the height of trains."""
    return math.dist(game.network.point(place)[::2], point[::2]) <= IN_PLACE


def _heading(game: Game, vehicle: Vehicle) -> float:
    return -math.radians(yaw_of(game.fleet.state_of(vehicle).attitude))
