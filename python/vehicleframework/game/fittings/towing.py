"""A towed vehicle remembers its tower, and the two are coupled whenever both are drawn."""

import math

from vehicleframework.game import senses
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.vehicle import Stage, Vehicle

HITCHING_REACH = 4.0
SLACK = 16.0
"""Two vehicles that come back further apart than this are no longer hitched."""


def hitch(game: Game, tower: Vehicle, towed: Vehicle) -> None:
    ahead: Vehicle | None = tower
    while ahead and ahead is not towed:
        ahead = game.fleet.get(ahead.towed_by or "")
    if ahead or towed.towed_by or tower.uuid in game.trailers:
        raise RefusalError("towing.hitched-already")
    if _gap(game, tower, towed) > HITCHING_REACH:
        raise RefusalError("towing.too-far", vehicle=towed.name, blocks=f"{HITCHING_REACH:g}")
    towed.towed_by = tower.uuid
    game.fleet.save(towed)
    couple(game, towed)


def unhitch(game: Game, towed: Vehicle) -> None:
    if towed.towed_by:
        uncouple(game, towed)
        towed.towed_by = None
        game.fleet.save(towed)
        game.fleet.wake(towed)


def unhitch_both_ends(game: Game, vehicle: Vehicle) -> None:
    unhitch(game, vehicle)
    if trailer := game.trailers.get(vehicle.uuid):
        unhitch(game, trailer)


def break_loose(game: Game, towed: Vehicle) -> None:
    if tower := game.fleet.get(towed.towed_by or ""):
        game.tell_riders(tower, "towing.lost", vehicle=towed.name)
    unhitch(game, towed)


def couple_both_ends(game: Game, vehicle: Vehicle) -> None:
    """Call when it has been drawn."""
    couple(game, vehicle)
    if trailer := game.trailers.get(vehicle.uuid):
        couple(game, trailer)


def couple(game: Game, towed: Vehicle) -> None:
    if towed.towed_by is None:
        return
    tower, rival = game.fleet.get(towed.towed_by), game.trailers.setdefault(towed.towed_by, towed)
    if tower is None or tower.stage is not Stage.DRAWN:
        return
    hook = tower.blueprint.type.towing
    if hook and rival is towed and towed.blueprint.type.towable and _gap(game, tower, towed) <= SLACK:
        offset = tower.blueprint.seat_offset(hook.bone)
        game.fleet.motion.couple(towed.handle, tower.handle, offset, hook.reversed)
        game.fleet.wake(towed)
    else:
        unhitch(game, towed)


def uncouple(game: Game, towed: Vehicle) -> None:
    if towed.towed_by and game.trailers.get(towed.towed_by) is towed:
        del game.trailers[towed.towed_by]
        game.fleet.motion.uncouple(towed.handle)


def _gap(game: Game, tower: Vehicle, towed: Vehicle) -> float:
    hook = tower.blueprint.type.towing
    if hook is None or tower.world != towed.world:
        return math.inf
    return math.dist(senses.place_of(game, tower, hook.bone).position, game.fleet.state_of(towed).position)
