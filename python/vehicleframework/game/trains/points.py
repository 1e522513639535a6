"""Throwing the next switch from the cab."""

from vehicleframework.content.controls import Action
from vehicleframework.game.game import Game
from vehicleframework.game.keybinds import actions_of
from vehicleframework.game.track import levers
from vehicleframework.game.trains import railing
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.track.parts import Side
from vehicleframework.track.walking import junctions_ahead

SIDES = {Action.JUNCTION_LEFT: Side.LEFT, Action.JUNCTION_RIGHT: Side.RIGHT}


def mind(game: Game, vehicle: Vehicle) -> None:
    """While the key is held. In reverse it is the switch behind, and still the captain's own left."""
    inputs = {each for player in vehicle.captains for each in game.rides[player].inputs}
    sides = [SIDES[action] for action in actions_of(vehicle, inputs) & SIDES.keys()]
    if len(sides) != 1 or vehicle.consist is None or vehicle.cars[0] is not vehicle:
        return
    game.fleet.later(vehicle, 1, mind, game, vehicle)
    if (layout := railing.layout_of(game, vehicle.consist)) is None:
        return
    backing, arm = game.fleet.state_of(vehicle).speed_ms < 0, game.catalog.trains.junction_arm_distance
    passages = junctions_ahead(game.network, *((layout.tail, -arm) if backing else (layout.nose, arm)))
    if junction := next((each.junction for each in passages if each.junction.id not in layout.route), None):
        thrown = (junction.side is sides[0]) != backing
        if thrown != junction.thrown and levers.throw(game, junction.id, thrown=thrown):
            game.tell_riders(vehicle, "trains.to-branch" if thrown else "trains.straight-on")
