"""The tick's turning of turrets, and flight of shots."""

from vehicleframework.game.game import Game
from vehicleframework.game.weapons import aiming, lookouts, shots, strikes, targets
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.protocol.frames import Poses, no_poses


def step(game: Game) -> Poses:
    if not (game.shots or len(game.turrets)):
        return no_poses()
    creatures, bodies = game.creatures.solids(game.aboard())
    scene = Scene(game.terrain, targets.solids(game), bodies)
    aiming.step(game, scene)
    lookouts.step(game)
    report = game.flight.step(scene)
    for impact in report.impacts:
        strikes.strike(game, impact, creatures)
    return shots.follow(game, report)
