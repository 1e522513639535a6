"""A locomotive with a tape and no captain drives itself. It goes by where it is, so it cannot drift."""

import math
from dataclasses import replace
from functools import partial
from itertools import filterfalse

import numpy as np

from vehicleframework.game import driving
from vehicleframework.game.fleet import SURROUNDINGS
from vehicleframework.game.game import Game
from vehicleframework.game.trains import railing
from vehicleframework.game.trains.consist import Consist
from vehicleframework.game.trains.laps import Lap, lap_of
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.rail.layout import roll
from vehicleframework.physics.state import Cruise
from vehicleframework.storage.trains import Tape

LOOK_TICKS = 4
LOOK_AHEAD = 1.0
CREEP_MS = 1.0
"""It is never slower, so that it always gets to the next stop."""
_ARRIVED, _LEFT = 1e-3, 0.1
"""Blocks from a stop."""


def engage(game: Game, vehicle: Vehicle) -> None:
    """Call when its tape or its train has changed. Goes on for as long as it leads with a tape."""
    consist, tape = vehicle.consist, vehicle.train.tape if vehicle.train else None
    if consist is None or consist.cars[0] is not vehicle:
        return
    last, consist.cruise = consist.cruise, _cruise(game, consist, tape) if tape else None
    if consist.cruise or last:
        game.fleet.cruise(vehicle, consist.cruise)
    if _phase(last) != _phase(consist.cruise):
        driving.update_controls(game, vehicle)
    if tape:
        game.fleet.later(vehicle, LOOK_TICKS, engage, game, vehicle)


def _phase(cruise: Cruise | None) -> bool | None:
    return cruise.halt > 0 if cruise else None


def _cruise(game: Game, consist: Consist, tape: Tape) -> Cruise | None:
    head = consist.cars[0]
    if head.captains or head.dry or head.fate or not consist.rake:
        return None
    if not railing.is_drawn(consist):
        game.fleet.wake(head)  # For its passengers, that loads the chunks which it lacks.
        return None
    if not consist.lap_sought:
        consist.lap, consist.lap_sought = lap_of(game.network, head.world, tape), True
    berth = game.fleet.state_of(head).berth
    if not (berth and consist.lap and (found := consist.lap.locate(berth.place))):
        return None
    (gone, way), lap = found, consist.lap
    distances, speeds_ms = zip(*tape.speeds_ms or ((0.0, 0.0),), strict=True)
    speed_ms = float(np.interp(gone + LOOK_AHEAD, distances, speeds_ms))
    cruise = Cruise(way * max(speed_ms, CREEP_MS), _to_next_stop(game, consist, tape, lap, gone), lap.route)
    waits = game.clock.now < consist.departure_tick or _lacks_ground(game, consist)
    return replace(cruise, halt=0.0) if waits or _is_barred(game, consist, cruise) else cruise


def _lacks_ground(game: Game, consist: Consist) -> bool:
    """From when it pulls in vain at an unloaded chunk, until one is loaded or a rider comes to load it."""
    head = consist.cars[0]
    state, knows = game.fleet.state_of(head), partial(game.terrain.knows, head.world)
    if consist.manned or any(map(knows, consist.awaited)):
        consist.awaited = frozenset()
    elif state.throttle and not state.speed_ms:
        around = (section for car in consist.cars for section in game.fleet.sections_under(car, SURROUNDINGS))
        consist.awaited = frozenset(filterfalse(knows, around))
    return bool(consist.awaited)


def _is_barred(game: Game, consist: Consist, cruise: Cruise) -> bool:
    """It stands at a break in the track."""
    if game.fleet.state_of(consist.cars[0]).speed_ms:
        return False
    layout, step = railing.layout_of(game, consist), math.copysign(_LEFT, cruise.speed_ms)
    return not (layout and consist.rake and roll(game.network, consist.rake, layout, step, cruise.route)[1])


def _to_next_stop(game: Game, consist: Consist, tape: Tape, lap: Lap, gone: float) -> float:
    """On arriving at one, it also sets the time to leave."""
    gaps = [(place - gone + _ARRIVED) % lap.length - _ARRIVED for place, _ in tape.stops]
    if consist.stop is not None and _LEFT < gaps[consist.stop] < lap.length - _LEFT:
        consist.stop = None
    if here := [index for index, gap in enumerate(gaps) if gap < _ARRIVED]:
        if consist.stop != here[0]:
            consist.stop = here[0]
            consist.departure_tick = game.clock.now + sum(tape.stops[index][1] for index in here)
        gaps = [gap + lap.length * (gap < _ARRIVED) for gap in gaps]
    return min(gaps, default=lap.length)
