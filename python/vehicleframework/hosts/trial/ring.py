"""Level track on which a locomotive never runs out of rail."""

import math

import numpy as np

from vehicleframework.hosts.headless.blocks import GROUND_Y
from vehicleframework.hosts.headless.shim import WORLD
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.track import edits
from vehicleframework.track.parts import Track


def lay_ring(world: HeadlessWorld, length: float) -> None:
    """It leaves the origin along +Z, and curves left. No file is written."""
    turns, radius = np.linspace(0, math.tau, round(length) + 1), length / math.tau
    points = np.stack(
        (radius * (1 - np.cos(turns)), np.full(len(turns), GROUND_Y), radius * np.sin(turns)), 1
    )
    points[-1] = points[0]
    world.engine.game.network.apply(edits.lay(Track.through("ring", WORLD, points, loop=True)))
