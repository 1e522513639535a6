"""A world of stone below y = 64 that sends sections as vehicles ask for them, and drivers for it."""

from itertools import product

import numpy as np

from vehicleframework.geometry.rotations import from_yaw, rotate, yaw_of
from vehicleframework.physics.motion import Motion, fits
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.keys import sections_of

CUBE = [(0, 0, 0, 1, 1, 1)]


def layer(sixteenths):
    return [(0, 0, 0, 1, sixteenths / 16, 1)]


BLOCKS = {
    "air": [],
    "stone": CUBE,
    "water": [],
    "sand": CUBE,
    "ice": CUBE,
    "mud": layer(14),
    "soul_sand": layer(14),
    "dirt_path": layer(15),
    "farmland": layer(15),
    "white_carpet": layer(1),
    "stone_slab[type=bottom]": layer(8),
    "stone_slab[type=bottom,waterlogged=true]": layer(8),
    "stone_slab[type=top]": [(0, 0.5, 0, 1, 1, 1)],
    "stone_slab[type=double]": CUBE,
    "oak_fence": [(0, 0, 0.375, 1, 1.5, 0.625)],
    "glass_pane": [(0, 0, 0.4375, 1, 1, 0.5625)],
    "piston_head": [(0, 0, 0.75, 1, 1, 1), (0.375, 0.375, -0.25, 0.625, 0.625, 0.75)],
    "stairs[facing=south]": [*layer(8), (0, 0.5, 0.5, 1, 1, 1)],
    "stairs[facing=north]": [*layer(8), (0, 0.5, 0, 1, 1, 0.5)],
    "stairs[facing=east]": [*layer(8), (0.5, 0.5, 0, 1, 1, 1)],
    "stairs[facing=west]": [*layer(8), (0, 0.5, 0, 0.5, 1, 1)],
    "snow[layers=1]": [],
    **{f"snow[layers={layers}]": layer(2 * layers - 2) for layers in range(2, 9)},
}
AT_THE_WHEEL = Controls(powered=True, driven=True)


class World:
    def __init__(self, border=(-1e6, -1e6, 1e6, 1e6), ground="stone"):
        self.terrain = Terrain()
        self.terrain.set_world("world", -64, 320, border)
        self.motion = Motion(self.terrain, collide=False)
        self.withheld = lambda section: False
        self.last = None
        self._numbers = {}
        self._fills = []
        self._sent = set()
        self._reach = {}
        for name, boxes in BLOCKS.items():
            self.define(name, boxes)
        self.fill((-(10**6), -64, -(10**6)), (10**6, 63, 10**6), ground)

    def define(self, name, boxes):
        self._numbers[name] = len(self._numbers)
        self.terrain.define_state(self._numbers[name], f"minecraft:{name}", boxes)

    def fill(self, low, high, block):
        """Both corners are included."""
        self._fills.append((low, high, self._numbers[block]))
        for section in self._sent:
            self._send(section)

    def hill(self, run, height, start=6):
        """Rises toward +Z by one block in `run`, to a plateau."""
        for level in range(height):
            self.fill((-60, 64 + level, start + level * run), (60, 64 + level, 200), "stone")

    def spawn(self, resolved, at=(0, 64, 0), yaw=0, **state):
        x, y, z = map(int, at)
        around = 8 + int(state.get("speed_ms", 0) ** 2 / 20)
        self.load(
            *(((x + way * around) >> 4, (y + way * 8) >> 4, (z + way * around) >> 4) for way in (-1, 1))
        )
        handle = len(self.motion)
        self.motion.add(handle, "world", resolved, MotionState(at, from_yaw(yaw), **state), AT_THE_WHEEL)
        return Car(self, handle, resolved)

    def load(self, first, last):
        self.supply(product(*(range(a, b + 1) for a, b in zip(first, last, strict=True))))

    def supply(self, sections):
        for section in sections:
            if section not in self._sent and not self.withheld(section):
                self._sent.add(section)
                self._send(section)

    def release(self):
        self.withheld = lambda section: False
        for reach in self._reach.values():
            self.supply(reach)

    def tick(self):
        self.last = self.motion.step()
        for error in self.last.failed.values():
            raise error
        self.last.reach = {handle: set(sections_of(keys)) for handle, keys in self.last.reach.items()}
        self._reach |= self.last.reach
        for reach in self.last.reach.values():
            self.supply(reach)
        return self.last

    def _send(self, section):
        cells = np.zeros((16, 16, 16), np.uint16)
        for low, high, number in self._fills:
            x, y, z = (
                slice(max(low[i] - section[i] * 16, 0), max(high[i] - section[i] * 16 + 1, 0))
                for i in range(3)
            )
            cells[y, z, x] = number
        self.terrain.set_section("world", section, cells)


class Car:
    def __init__(self, world, handle, resolved):
        self.world, self.handle, self.resolved = world, handle, resolved
        self.controls = AT_THE_WHEEL

    state = property(lambda self: self.world.motion.state(self.handle))
    x = property(lambda self: self.state.position[0])
    y = property(lambda self: self.state.position[1])
    z = property(lambda self: self.state.position[2])
    kmh = property(lambda self: self.state.speed_ms * 3.6)
    yaw = property(lambda self: yaw_of(self.state.attitude))
    pitch = property(lambda self: np.degrees(np.arcsin(rotate(self.state.attitude, (0, 0, 1))[1])))
    roll = property(lambda self: np.degrees(np.arcsin(rotate(self.state.attitude, (1, 0, 0))[1])))
    fits = property(lambda self: fits(self.world.terrain, "world", self.resolved, self.state))

    def press(self, **controls):
        self.controls = AT_THE_WHEEL._replace(**controls)
        self.world.motion.set_controls(self.handle, self.controls)
        return self

    def run(self, ticks, **controls):
        """Holds the controls, and returns the state after each tick."""
        self.press(**controls)
        states = []
        for _ in range(ticks):
            self.world.tick()
            states.append(self.state)
        return states

    def drive(self, ticks, **controls):
        """As `run`, and the body must be out of every box after each tick."""
        states = self.run(ticks, **controls)
        for state in states:
            assert not buried_points(self.world.terrain, self.resolved, state), state
        return states

    def park(self, within=200, **controls):
        """Ticks until the vehicle settles, and returns how many ticks that took."""
        self.press(**controls)
        for tick in range(1, within + 1):
            if self.handle in self.world.tick().settled:
                return tick
        raise AssertionError(f"still moving: {self.state}")


def buried_points(terrain, resolved, state):
    """A check that shares no geometry with the product: points of the drawn body that lie inside boxes.

    They are a grid over the underside between the wheels, and over a waistline out to the bumpers.
    """
    hull, grid = resolved.hull, np.linspace(0, 1, 7)
    w, x, y, z = state.attitude
    turned = np.array(
        [
            [1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)],
            [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)],
            [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)],
        ]
    )
    # The solid body stays upright over its footprint, while a drawn one leans out of it.
    lean = np.hypot(turned[1, 0], turned[1, 2])
    across, along = (axis.ravel() for axis in np.meshgrid(grid, grid))
    layers = ((hull.wheels_low, hull.wheels_high, 0, 0.3 * lean), (hull.low[::2], hull.high[::2], 0.8, lean))
    points = np.vstack(
        [
            np.column_stack(
                (
                    low[0] + inset + across * (high[0] - low[0] - 2 * inset),
                    np.full(len(across), hull.low[1] + height),
                    low[1] + inset + along * (high[1] - low[1] - 2 * inset),
                )
            )
            for low, high, height, inset in layers
        ]
    )
    points = points @ turned + state.position
    boxes = terrain.solids("world", tuple(points.min(axis=0)), tuple(points.max(axis=0)))
    inside = (points[:, None] > boxes[:, :3] + 1e-5) & (points[:, None] < boxes[:, 3:] - 1e-5)
    return points[inside.all(axis=2).any(axis=1)].tolist()
