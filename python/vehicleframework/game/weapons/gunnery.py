"""The tick's turning of turrets, and flight of shots."""

import numpy as np

from vehicleframework.game.game import Game
from vehicleframework.game.weapons import aiming, lookouts, shots, strikes
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.protocol.frames import Poses, no_poses


def step(game: Game) -> Poses:
    if not (game.shots or len(game.turrets)):
        return no_poses()
    creatures, bodies = game.creatures.solids(game.aboard())
    scene = Scene(game.terrain, game.fleet.turret_boxes.topping(game.fleet.motion.solids()), bodies)
    aiming.follow_joints(game)
    lines_of_fire = lookouts.step(game, scene)
    aiming.step(game, scene)
    report = game.flight.step(scene)
    game.leases.renew(np.concatenate((lines_of_fire, report.needs), axis=1))
    for impact in report.impacts:
        strikes.strike(game, impact, creatures)
    return shots.follow(game, report)
