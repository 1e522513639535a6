"""A vehicle has entities while the ground under it is loaded, and gets new ones when they are lost."""

from dataclasses import replace
from itertools import islice

import numpy as np

from vehicleframework.content.scripts import DeathKind
from vehicleframework.game.clock import SECOND
from vehicleframework.game.fittings import decks, lights, mobs
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.game.weapons import aiming, shot_models
from vehicleframework.protocol.events import BodyLost
from vehicleframework.protocol.frames import Poses
from vehicleframework.protocol.model_engine import ModelAttached
from vehicleframework.protocol.stage import Hide, Show
from vehicleframework.protocol.values import Pose

DRAWN_PER_TICK = 10
REFUSED_RETRY_TICKS = 10 * SECOND
CHARRED = "blackstone"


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
    pose, blocks = Pose(state.position, state.attitude), blueprint.blocks
    if vehicle.fate is DeathKind.EXPLODE:
        blocks = tuple(replace(block, block=CHARRED) for block in blocks)
    aiming.pose_all(game, vehicle)
    joints, model = game.poser.joints(vehicle.handle), blueprint.skeleton.engine_model
    game.poser.models.detach(vehicle.handle)
    game.detail.forget(vehicle.handle)
    game.outbox.order(
        Show(vehicle.uuid, vehicle.handle, vehicle.world, pose, blocks, blueprint.hitboxes, joints, model)
    )
    vehicle.stage = Stage.DRAWN
    decks.take_up(game, vehicle)
    if not game.fleet.is_awake(vehicle):
        game.fleet.motion.stand(vehicle.handle, vehicle.world, blueprint.physics, state, blueprint.type)
    game.fleet.wake(vehicle)  # The ground may have changed while nobody watched it.


def hide(game: Game, vehicle: Vehicle) -> None:
    game.fleet.park(vehicle)
    game.fleet.motion.forget(vehicle.handle)
    erase(game, vehicle)


def erase(game: Game, vehicle: Vehicle) -> None:
    """Takes all that there is of it out of the world."""
    game.outbox.order(Hide(vehicle.uuid))
    vehicle.stage = Stage.HIDDEN
    game.poser.models.detach(vehicle.handle)
    game.poser.stop_all(vehicle.handle)
    game.detail.forget(vehicle.handle)
    vehicle.playing = frozenset()
    decks.take_up(game, vehicle)
    lights.shine(game, vehicle)
    mobs.let_stray(game, vehicle)


def has_ground(game: Game, vehicle: Vehicle) -> bool:
    return game.terrain.knows_all(vehicle.world, game.fleet.sections_under(vehicle))


def try_again_later(game: Game, vehicle: Vehicle) -> None:
    hide(game, vehicle)
    game.fleet.later(vehicle, REFUSED_RETRY_TICKS, draw_soon, game, vehicle)


def with_bones(game: Game, bodies: Poses) -> Poses:
    """Adds to the tick's poses of whole bodies those of their joints, and of ModelEngine's bones."""
    game.poser.models.use(game.catalog.bone_axes)
    bones = game.poser.step(bodies)
    for order in game.poser.models.take_orders():
        game.outbox.order(order)
    return game.detail.thin(np.concatenate((bodies, bones)), game.clock.now)


def on_model_attached(game: Game, event: ModelAttached) -> None:
    if (vehicle := game.fleet.get(event.vehicle)) is None:
        shot_models.on_model_attached(game, event)
    elif vehicle.stage is Stage.DRAWN:
        game.poser.attach(vehicle.handle, event, game.fleet.state_of(vehicle).attitude)


def on_body_lost(game: Game, event: BodyLost) -> None:
    if (vehicle := game.fleet.get(event.vehicle)) and vehicle.stage is Stage.DRAWN:
        game.fleet.later(vehicle, SECOND // 2, _redraw, game, vehicle)


def _redraw(game: Game, vehicle: Vehicle) -> None:
    if vehicle.stage is Stage.DRAWN:
        vehicle.stage = Stage.HIDDEN
        draw_soon(game, vehicle)
