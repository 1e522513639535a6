"""Clicks on a locomotive or a car, and `/vf track bind` and `unbind`."""

from vehicleframework.game import access, items
from vehicleframework.game.access import Deed
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.trains import coupling, railing, recorder
from vehicleframework.game.trains.consist import Consist
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.resolved import Propulsion
from vehicleframework.protocol.events import CommandTyped, VehicleClicked
from vehicleframework.ui.arguments import in_game

COUPLING_TICKS = 30 * SECOND
COMMAND_REACH = 8.0
NAMED_TRACK_REACH = 64.0
_CHOSEN = "couple "


def work_recorder(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    """A click with the recorder starts a lap, a sneak-click installs it, and a bare sneak-click ejects it."""
    consist, item = vehicle.consist, click.item
    if (
        not consist
        or consist.cars[0] is not vehicle
        or vehicle.blueprint.physics.propulsion is Propulsion.NONE
    ):
        return False
    blank = items.matches(game.catalog.trains.item_recorder, item)
    bare = item is None and click.player not in game.rides and not _chosen(game, click.player)
    ejecting = bare and vehicle.train and vehicle.train.tape
    if not (blank or (click.sneaking and (ejecting or recorder.tape_in(item)))):
        return False
    access.require(game, vehicle, click, Deed.SETTINGS)
    if item is None:
        recorder.eject(game, vehicle, click.player)
    elif click.sneaking:
        recorder.offer(game, vehicle, click.player, item)
    else:
        recorder.start_or_cancel(game, consist, click.player)
    return True


def couple(game: Game, vehicle: Vehicle, click: VehicleClicked) -> bool:
    """A sneak-click chooses a car, the next couples it, and one on a coupled car uncouples it."""
    consist, buffers, player = vehicle.consist, vehicle.blueprint.physics.buffers, click.player
    if not (consist and buffers and click.sneaking) or player in game.rides:
        return False
    chosen, leads = _chosen(game, player), consist.cars[0] is vehicle
    if not (chosen or buffers.front is not None or len(consist.cars) > 1):
        return False
    access.require(game, vehicle, click, Deed.TOW)
    if chosen and chosen is not vehicle:
        del game.intents[player]
        for each in (*vehicle.cars, *chosen.cars):
            access.require(game, each, click, Deed.TOW)
        coupling.couple(game, vehicle, chosen)
        game.tell_when_saved(player, "trains.coupled", vehicle=chosen.name, ahead=vehicle.name)
    elif leads and buffers.front is not None:
        game.intents[player] = game.clock.now + COUPLING_TICKS, _CHOSEN + vehicle.uuid
        game.tell(player, "trains.chosen", vehicle=vehicle.name)
    else:
        coupling.require_still(game, consist)
        coupling.uncouple(game, car := consist.cars[1] if leads else vehicle)
        game.tell_when_saved(player, "trains.uncoupled", vehicle=car.name)
    return True


def bind(game: Game, typed: CommandTyped, track_id: str = "") -> None:
    consist, reach = _train_at_hand(game, typed), NAMED_TRACK_REACH if track_id else COMMAND_REACH
    if not railing.bind(game, consist, reach, track_id.lower()):
        raise RefusalError("trains.off-track", vehicle=consist.cars[0].name, blocks=f"{reach:g}")
    game.tell_when_saved(typed.player, "trains.bound", vehicle=consist.cars[0].name)


def unbind(game: Game, typed: CommandTyped) -> None:
    consist = _train_at_hand(game, typed)
    railing.unbind(game, consist)
    game.tell_when_saved(typed.player, "trains.unbound", vehicle=consist.cars[0].name)


def _chosen(game: Game, player: str) -> Vehicle | None:
    until, intent = game.intents.get(player, (0, ""))
    car = game.fleet.get(intent.removeprefix(_CHOSEN)) if intent.startswith(_CHOSEN) else None
    return car if car and not car.fate and game.clock.now <= until else None


def _train_at_hand(game: Game, typed: CommandTyped) -> Consist:
    """The one that the player rides, or else the nearest."""
    player, place = in_game(typed)
    near = game.fleet.motion.near(place.world, place.position, COMMAND_REACH)
    ridden = [ride.vehicle] if (ride := game.rides.get(player)) else []
    for vehicle in (*ridden, *(game.fleet.by_handle(handle) for handle, _ in near)):
        if vehicle.consist and not vehicle.fate:
            if not railing.is_drawn(vehicle.consist):
                raise RefusalError("trains.not-loaded")
            return vehicle.consist
    raise RefusalError("trains.none-near", blocks=f"{COMMAND_REACH:g}")
