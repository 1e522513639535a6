"""A vehicle that nothing drives. It still falls, floats, and turns to its targets."""

import numpy as np

from vehicleframework.geometry.types import Bools
from vehicleframework.physics.craft.craft import Craft
from vehicleframework.terrain.cache import Terrain


class Unpropelled(Craft):
    def drive(self, terrain: Terrain) -> None:
        still = np.zeros(len(self))
        self.throttle = still
        self.set_velocity(still, still, still)
        self.swing(still, still)

    def wants_to_move(self) -> Bools:
        return self.swinging
