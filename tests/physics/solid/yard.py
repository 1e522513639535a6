"""The proving ground, with the game's part played too: parking what settles, and waking what is pushed."""

import numpy as np

from physics.proving_ground import Car, World
from vehicleframework.geometry.rotations import from_yaw, rotate
from vehicleframework.geometry.solids import NO_SOLIDS, Solids
from vehicleframework.physics.motion import Motion
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.terrain.keys import sections_of


class Yard(World):
    def __init__(self, **keys):
        super().__init__(**keys)
        self.motion = Motion(self.terrain)
        self.cars, self.creatures, self.wakes = [], NO_SOLIDS, True
        self.bumps, self.landings, self.run_over, self.unhitched, self.woken = [], [], [], [], []

    def place(self, resolved, at=(0, 64, 0), yaw=0, vehicle_type=None, **state):
        """Parked."""
        self.load(*(tuple(int(axis + way * 20) >> 4 for axis in at) for way in (-1, 1)))
        car = Vehicle(self, len(self.cars), resolved)
        car.parked_state = MotionState(at, from_yaw(yaw), **state)
        self.motion.stand(car.handle, "world", resolved, car.parked_state, vehicle_type)
        self.cars.append(car)
        return car

    def launch(self, resolved, at=(0, 64, 0), yaw=0, **state):
        return self.place(resolved, at, yaw, **state).press()

    def people(self, *feet):
        count = len(feet)
        boxes = (np.tile(np.array(part, float)[:, None], count) for part in _PERSON)
        worlds = np.full(count, self.terrain.world_id("world"))
        self.creatures = Solids(np.arange(count), worlds, np.array(feet, float).T, *boxes)

    def tick(self):
        self.last = self.motion.step(self.creatures)
        for error in self.last.failed.values():
            raise error
        for keys in self.last.reach.values():
            self.supply(sections_of(keys))
        for name in ("bumps", "landings", "run_over", "unhitched", "woken"):
            getattr(self, name).extend(getattr(self.motion.impacts, name))
        for handle in self.last.settled:
            self.cars[handle].parked_state = self.motion.remove(handle)
        for handle in self.motion.impacts.woken if self.wakes else ():
            self.cars[handle].wake(Controls())
        return self.last

    def come_to_rest(self, within=300):
        for _ in range(within):
            self.tick()
            if not len(self.motion):
                return
        raise AssertionError(f"still awake: {[car.state for car in self.cars if car.awake]}")


_PERSON = (1, 0, 0, 0), (-0.3, 0, -0.3), (0.3, 1.8, 0.3)


class Vehicle(Car):
    awake = property(lambda self: self.handle in self.world.motion)
    state = property(lambda self: self.world.motion.state(self.handle) if self.awake else self.parked_state)

    def wake(self, controls):
        self.world.motion.add(self.handle, "world", self.resolved, self.parked_state, controls)

    def press(self, **controls):
        if not self.awake:
            self.wake(Controls())
        return super().press(**controls)

    def abandon(self):
        if self.awake:
            self.world.motion.set_controls(self.handle, Controls(brake=True))

    def bump_ms(self):
        (bump,) = [bump for bump in self.world.bumps if bump.handle == self.handle]
        return bump.speed_change_ms


def overlap(first, second):
    """How deep a grid of points over each hull gets into the other, with none of the geometry under test."""
    deepest = 0.0
    for one, other in ((first, second), (second, first)):
        hull, grid = one.resolved.hull, np.indices((9, 5, 17)).reshape(3, -1).T / (8, 4, 16)
        points = (hull.low + grid * np.subtract(hull.high, hull.low)) @ _axes(one) + one.state.position
        local, hull = (points - other.state.position) @ _axes(other).T, other.resolved.hull
        deepest = max(deepest, np.minimum(local - hull.low, hull.high - local).min(axis=1).max())
    return deepest


def _axes(car):
    return np.array([rotate(car.state.attitude, axis) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))])
