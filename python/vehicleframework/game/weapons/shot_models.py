"""Shots that ModelEngine draws. A shot's id, for the shim, is its handle as a UUID."""

from uuid import UUID

from vehicleframework.content.ammunition import Look, LookKind
from vehicleframework.content.model import Model
from vehicleframework.game.game import Game
from vehicleframework.game.posing import Skeleton
from vehicleframework.geometry.types import UPRIGHT
from vehicleframework.protocol.gunnery import ShowProjectile
from vehicleframework.protocol.model_engine import EngineModel, ModelAttached, ShowShotModel
from vehicleframework.protocol.stage import Hide

_RIGID = Skeleton.of(Model({}, (), (0, 0, 0), (0, 0, 0)), (), ())


def show(game: Game, look: Look, item: ShowProjectile) -> None:
    if look.type is not LookKind.MEG or not look.model:
        game.outbox.order(item)
        return
    game.outbox.order(ShowShotModel(str(UUID(int=item.handle)), EngineModel((look.model,), ()), item))
    game.poser.add(item.handle, _RIGID, game.fleet.new_handle)
    if look.animation:
        game.poser.play(item.handle, look.animation)


def hide(game: Game, handle: int) -> None:
    if handle in game.poser:
        game.poser.remove(handle)
        game.outbox.order(Hide(str(UUID(int=handle))))


def on_model_attached(game: Game, event: ModelAttached) -> None:
    """Its true attitude comes with this tick's poses."""
    if (handle := UUID(event.vehicle).int) in game.poser:
        game.poser.attach(handle, event, UPRIGHT)
