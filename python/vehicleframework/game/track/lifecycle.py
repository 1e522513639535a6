"""What track does when the game starts, when a world comes, and at the end of each tick."""

from functools import partial

from vehicleframework.game.game import Game
from vehicleframework.game.track import drawing


def start(game: Game) -> None:
    game.network.listeners.append(partial(drawing.on_edit, game))


def add_world(game: Game, world: str) -> None:
    """Before its vehicles are asked for, so that a train from the database finds its track."""
    if not game.survey.has_world(world):
        game.railway.archive.load(world)
        drawing.forget_world(game, world)  # Its files may have come while it was away.
        drawing.watch_world(game, world)


def end_tick(game: Game) -> None:
    game.railway.archive.flush()
    drawing.draw_some(game)
