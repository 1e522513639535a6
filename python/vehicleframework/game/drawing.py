"""A vehicle has entities while the ground under it is loaded, and gets new ones when they are lost."""

from itertools import islice

from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.protocol.events import BodyLost
from vehicleframework.protocol.orders import Hide, Show
from vehicleframework.protocol.values import Pose

DRAWN_PER_TICK = 10
REFUSED_RETRY_TICKS = 10 * SECOND


def draw_soon(game: Game, vehicle: Vehicle) -> None:
    """Nothing comes of it while its ground is unknown; each section that arrives asks again."""
    if vehicle.stage is Stage.HIDDEN:
        game.to_draw[vehicle.uuid] = vehicle


def draw_some(game: Game) -> None:
    for uuid in list(islice(game.to_draw, DRAWN_PER_TICK)):
        vehicle = game.to_draw.pop(uuid)
        if vehicle.stage is Stage.HIDDEN and has_ground(game, vehicle):
            draw(game, vehicle)


def draw(game: Game, vehicle: Vehicle) -> None:
    state, blueprint = game.fleet.state_of(vehicle), vehicle.blueprint
    pose = Pose(state.position, state.attitude)
    game.outbox.order(
        Show(vehicle.uuid, vehicle.handle, vehicle.world, pose, blueprint.blocks, blueprint.hitboxes)
    )
    vehicle.stage = Stage.DRAWN
    game.fleet.wake(vehicle)  # The ground may have changed while nobody watched it.


def hide(game: Game, vehicle: Vehicle) -> None:
    game.outbox.order(Hide(vehicle.uuid))
    game.fleet.park(vehicle)
    vehicle.stage = Stage.HIDDEN


def has_ground(game: Game, vehicle: Vehicle) -> bool:
    return all(game.terrain.knows(vehicle.world, section) for section in game.fleet.sections_under(vehicle))


def try_again_later(game: Game, vehicle: Vehicle) -> None:
    hide(game, vehicle)
    game.fleet.later(vehicle, REFUSED_RETRY_TICKS, draw_soon, game, vehicle)


def on_body_lost(game: Game, event: BodyLost) -> None:
    if (vehicle := game.fleet.get(event.vehicle)) and vehicle.stage is Stage.DRAWN:
        game.fleet.later(vehicle, SECOND // 2, _redraw, game, vehicle)


def _redraw(game: Game, vehicle: Vehicle) -> None:
    if vehicle.stage is Stage.DRAWN:
        vehicle.stage = Stage.HIDDEN
        draw_soon(game, vehicle)
