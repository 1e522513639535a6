"""The sounds and particles of trains.yml."""

from vehicleframework.content.trains import TrackEffects
from vehicleframework.game.game import Game
from vehicleframework.game.senses import MOST_PARTICLES, RENAMED
from vehicleframework.geometry.types import Vector
from vehicleframework.protocol.orders import PlaySound
from vehicleframework.protocol.track import Scatter
from vehicleframework.protocol.values import Place


def scatter(game: Game, world: str, point: Vector, effects: TrackEffects) -> None:
    if effects.particle and effects.count:
        name, count = RENAMED.get(effects.particle, effects.particle), min(effects.count, MOST_PARTICLES)
        position, block = (
            (point[0], point[1] + effects.y_offset, point[2]),
            effects.particle_block or "gravel",
        )
        game.outbox.order(Scatter(world, position, name, block, count, effects.width, effects.extra))


def sound(game: Game, world: str, point: Vector, effects: TrackEffects) -> None:
    if effects.sound:
        game.outbox.order(
            PlaySound(Place(world, point), effects.sound, effects.sound_volume, effects.sound_pitch)
        )


def of_building(game: Game, world: str, point: Vector) -> None:
    build = game.catalog.trains.build
    scatter(game, world, point, build)
    sound(game, world, point, build)
    if build.sound_2:
        game.outbox.order(
            PlaySound(Place(world, point), build.sound_2, build.sound_2_volume, build.sound_2_pitch)
        )
