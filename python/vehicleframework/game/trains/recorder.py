"""Recording a lap, and the tape that holds it. Callers have checked who asks."""

import math
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from vehicleframework.game import items, senses, transfers
from vehicleframework.game.fittings import heaps
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.trains import autopilot, railing
from vehicleframework.game.trains.consist import Consist
from vehicleframework.game.trains.laps import SLACK, lap_of, laps_from
from vehicleframework.game.trains.recording import Recording
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.events import ItemTaken
from vehicleframework.protocol.values import Item
from vehicleframework.storage.records import awaited_owner
from vehicleframework.storage.trains import SavedTrain, Tape

PREFIX = "tape:"
_TAPE = TypeAdapter(Tape)


def tape_in(item: Item | None) -> Tape | None:
    if not (item and item.tag and item.tag.startswith(PREFIX)):
        return None
    try:
        return _TAPE.validate_json(item.tag.removeprefix(PREFIX))
    except ValidationError:
        return None


def start_or_cancel(game: Game, consist: Consist, player: str) -> None:
    head = consist.cars[0]
    if consist.recording:
        consist.recording = None
        game.tell(player, "recorder.cancelled")
        return
    if head.train and head.train.tape:
        raise RefusalError("recorder.occupied")
    state = game.fleet.state_of(head)
    if not (consist.rake and state.berth and game.network.tracks[state.berth.place.track].loop):
        raise RefusalError("recorder.not-a-loop")
    start, facing = game.network.point(state.berth.place), game.network.heading(state.berth.place)
    consist.recording = Recording(player, start, facing, state.position)
    game.fleet.later(head, 1, _listen, game, head)
    game.tell(player, "recorder.started")


def offer(game: Game, vehicle: Vehicle, player: str, item: Item) -> None:
    """A tape, or a blank recorder for the lap that was last recorded."""
    _require_usable(game, vehicle, item)
    transfers.take(game, player, item, "tape", vehicle.uuid)


def install(game: Game, event: ItemTaken, vehicle: Vehicle | None) -> bool:
    if vehicle is None or (consist := vehicle.consist) is None:
        return False
    tape, saved = _require_usable(game, vehicle, event.item), vehicle.train or SavedTrain()
    _load(game, vehicle, consist, replace(saved, tape=tape, recorded=None))
    game.tell_when_saved(event.player, "recorder.installed", vehicle=vehicle.name)
    return True


def eject(game: Game, vehicle: Vehicle, player: str) -> None:
    if item := _take_out(game, vehicle, player):
        transfers.give(game, player, item)
        game.tell_when_saved(player, "recorder.ejected", vehicle=vehicle.name)


def salvage(game: Game, vehicle: Vehicle) -> None:
    """The tape of a locomotive that is no more goes to its owner, or else falls to the ground."""
    if vehicle.owner and vehicle.owner != awaited_owner(vehicle.owner_name or ""):
        eject(game, vehicle, vehicle.owner)
    elif item := _take_out(game, vehicle, None):
        heaps.drop(game, senses.place_of(game, vehicle), item)


def _take_out(game: Game, vehicle: Vehicle, player: str | None) -> Item | None:
    if not (vehicle.consist and vehicle.train and (tape := vehicle.train.tape)):
        return None
    _load(game, vehicle, vehicle.consist, replace(vehicle.train, tape=None))
    name = game.text(player, "recorder.tape", blocks=round(tape.length), stops=len(tape.stops))
    material = items.item_for(game.catalog.trains.item_recorder).material
    return Item(material, PREFIX + _TAPE.dump_json(tape).decode(), name)


def _require_usable(game: Game, vehicle: Vehicle, item: Item) -> Tape:
    saved = vehicle.train or SavedTrain()
    if saved.tape:
        raise RefusalError("recorder.occupied")
    if (tape := tape_in(item) or saved.recorded) is None:
        raise RefusalError("recorder.blank")
    lap, berth = lap_of(game.network, vehicle.world, tape), game.fleet.state_of(vehicle).berth
    if not (lap and berth and lap.locate(berth.place)):
        raise RefusalError("recorder.elsewhere", vehicle=vehicle.name)
    return tape


def _load(game: Game, vehicle: Vehicle, consist: Consist, saved: SavedTrain) -> None:
    vehicle.train = saved
    consist.recording, consist.lap_sought, consist.stop, consist.departure_tick = None, False, None, 0
    game.fleet.save(vehicle)
    autopilot.engage(game, vehicle)


def _listen(game: Game, vehicle: Vehicle) -> None:
    consist = vehicle.consist
    if consist is None or consist.cars[0] is not vehicle or (recording := consist.recording) is None:
        return
    game.fleet.later(vehicle, 1, _listen, game, vehicle)
    state = game.fleet.state_of(vehicle)
    step, gone = recording.note(state), abs(recording.progress)
    back_at_start = math.dist(railing.points_of(game, [vehicle])[0], recording.start) <= step
    if not (state.berth and back_at_start and gone > 2 * (step + SLACK)):
        return
    slack = step + SLACK + gone / 100
    way = recording.start, recording.heading, recording.branches
    lap = next(laps_from(game.network, vehicle.world, *way, gone + slack), None)
    if lap is None or (found := lap.locate(state.berth.place)) is None:
        return
    consist.recording = None
    if lap.length < gone - slack:
        game.tell(recording.player, "recorder.tangled")
        return
    tape = recording.tape(lap, overrun=math.remainder(found[0], lap.length))
    vehicle.train = replace(vehicle.train or SavedTrain(), recorded=tape)
    game.fleet.save(vehicle)
    game.tell_when_saved(recording.player, "recorder.done", blocks=round(lap.length), stops=len(tape.stops))
