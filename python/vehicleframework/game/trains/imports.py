"""The couplings, the place and the tape of a train that the Java plugin saved."""

import logging
from dataclasses import replace

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from vehicleframework.game.game import Game
from vehicleframework.game.trains.consist import Consist
from vehicleframework.game.trains.laps import lap_from
from vehicleframework.game.trains.recording import thinned
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.state import Berth
from vehicleframework.physics.units import KMH_PER_MS
from vehicleframework.storage.trains import SavedTrain, Tape
from vehicleframework.track.parts import Place

log = logging.getLogger(__name__)


class _Json(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, allow_inf_nan=False)


class _Sample(_Json):
    s: float
    sign: int = 1
    throttle: float = 0.0
    hold: int = 0
    spline_id: str | None = None
    junction: str | None = None


class _Tape(_Json):
    spline_id: str
    samples: list[_Sample] = Field(min_length=1)


class _Links(_Json):
    parent: str | None = None
    child: str | None = None
    spline_id: str | None = None
    s: float = 0.0
    travel_sign: int = 1
    junction: str | None = None
    diverge: bool = False


class _Taped(_Json):
    throttle_tape: _Tape | None = None


def begin(vehicle: Vehicle) -> None:
    """The Java plugin hung the cars behind the way of travel, so a train that was backing is turned round."""
    try:
        links = _Links.model_validate_json(vehicle.java_payload or "{}")
    except ValidationError:
        log.warning(
            "The couplings and the place of vehicle %s cannot be read. It stands alone.", vehicle.uuid
        )
        links = _Links()
    vehicle.train = SavedTrain(links.parent or None, links.child or None, imported=bool(links.spline_id))
    if links.spline_id:
        place = Place(links.spline_id, max(links.s, 0.0), -1 if links.travel_sign < 0 else 1)
        route = {links.junction: links.diverge} if links.junction else {}
        vehicle.parked_state = replace(vehicle.parked_state, berth=Berth(place, route))


def finish(game: Game, consist: Consist) -> None:
    """Call once it is on its track."""
    for car in consist.cars:
        if car.train and car.train.imported:
            car.train = replace(car.train, imported=False, tape=_tape_of(game, car))
            game.fleet.save(car)


def _tape_of(game: Game, vehicle: Vehicle) -> Tape | None:
    try:
        written = _Taped.model_validate_json(vehicle.java_payload or "{}").throttle_tape
    except ValidationError:
        log.warning("The tape of vehicle %s cannot be read.", vehicle.uuid)
        return None
    if written is None:
        return None
    network, samples = game.network, written.samples
    on_branches = {each.spline_id for each in samples} - {written.spline_id, None}
    branches = tuple(key for key, junction in network.junctions.items() if junction.branch in on_branches)
    start = Place(written.spline_id, 0.0, -1 if sum(each.sign for each in samples) < 0 else 1)
    longest = 2 * sum(track.length for track in network.tracks.values())
    if start.track not in network.tracks or not (lap := lap_from(network, start, branches, longest)):
        log.warning("The tape of vehicle %s follows no loop, and is not installed.", vehicle.uuid)
        return None
    top_ms = (vehicle.blueprint.physics.top_speed_kmh or 0) / KMH_PER_MS
    found = ((lap.locate(Place(each.spline_id or written.spline_id, each.s)), each) for each in samples)
    along = sorted(((where[0], each) for where, each in found if where), key=lambda pair: pair[0])
    speeds = thinned([(gone, top_ms * min(abs(each.throttle), 100) / 100) for gone, each in along])
    stops = tuple((round(gone, 2), each.hold) for gone, each in along if each.hold > 0)
    return Tape(network.point(start), network.heading(start), lap.length, branches, speeds, stops)
