"""A vehicle that nothing drives. It still falls, and rests on the ground."""

import numpy as np

from vehicleframework.geometry.types import Bools
from vehicleframework.physics.bodies import Bodies
from vehicleframework.terrain.cache import Terrain


class Unpropelled(Bodies):
    def drive(self, terrain: Terrain) -> None:
        still = np.zeros(len(self))
        self.throttle = still
        self.set_velocity(still, still, still)

    def wants_to_move(self) -> Bools:
        return np.zeros(len(self), np.bool_)
