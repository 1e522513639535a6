"""Track whose lengths can be worked out by hand, and plain rolling stock to put on it."""

import math
from itertools import pairwise

import numpy as np

from game.yard import overlaid
from vehicleframework.track import edits
from vehicleframework.track.parts import Junction, Side, Track

MODEL = """
bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  seat: [0, 1, 0]
  front: [0, 0.5, 2.2]
  back: [0, 0.5, -2.8]
boxes:
  - {block: iron_block, from: [-1, 0, -2], to: [1, 2, 2]}
"""
SPACING = 2.2 + 2.8
TOP_MS = 12
KEYS = {
    "W": "THROTTLE_UP",
    "S": "THROTTLE_DOWN",
    "A": "JUNCTION_LEFT",
    "D": "JUNCTION_RIGHT",
    "SPACE": "BRAKE",
}
CAR = {
    "name": "Car",
    "model": "stock",
    "skins": {"stock": {"model": "stock"}},
    "behaviour": {"train": {"front-connector": "front", "back-connector": "back"}},
    "states": {"ground": {"keybinds": KEYS}},
    "components": {"hull": {"health": 100, "damage-chance": 1}},
    "seats": ["passenger(seat)"],
    "death": {"explode": {"duration": 20}},
}
ENGINE = {"health": 50, "max": 100, "min": -100, "speed": TOP_MS / 20, "fuel": "coal", "fuel-capacity": 200}
LOCO = overlaid(
    CAR,
    {
        "name": "Loco",
        "behaviour": {"train": {"front-connector": None, "fuel-cars": ["tender"]}},
        "components": {"engine": ENGINE | {"fuel-burn-rate": 0}},
        "seats": ["captain(seat)"],
    },
)
GEARS = {
    "back": {"min": -100, "max": 0, "speed": 0.2, "acceleration": 5},
    "low": {"min": 0, "max": 100, "speed": 0.3, "acceleration": 5},
    "high": {"min": 40, "max": 100, "speed": 0.75, "acceleration": 5},
}
FIGURES = {"RealMassKg": 20_000, "RealEnginePowerKw": 400, "RealMaxSpeedKmh": 54, "DriveType": "AWD"}
STOCK = {
    "loco": LOCO,
    "geared": overlaid(
        LOCO, {"components": {"engine": None, "geared_engine": {"gears": GEARS, "start-gear": 1}}}
    ),
    "real": overlaid(LOCO, {"physics": FIGURES}),
    "car": CAR,
    "heavy": overlaid(CAR, {"physics": {"RealMassKg": 60_000}}),
    "tender": overlaid(CAR, {"containers": {"bunker": {"seat": "seat", "size": 9}}}),
}
STOCK_FILE = "vehicles/stock.yml"


def line(start, end):
    return np.linspace(start, end, round(math.dist(start, end)) + 1)


def ring(radius):
    """It starts at the origin, along +Z, and turns left."""
    turns = np.linspace(0, math.tau, round(math.tau * radius) + 1)
    points = np.stack(
        (radius * (1 - np.cos(turns)), np.full(len(turns), 64.0), radius * np.sin(turns)), axis=1
    )
    points[-1] = points[0]
    return points


def gaps(cars):
    return [math.dist(ahead.position, behind.position) for ahead, behind in pairwise(cars)]


def places(cars):
    return np.array([car.position for car in cars])


class Depot:
    def __init__(self, yard):
        self.yard, self.world, self.admin = yard, yard.world, yard.admin

    @property
    def game(self):
        return self.world.engine.game

    def define(self, **changes):
        self.yard.write(STOCK_FILE, overlaid(STOCK, changes))

    def edit(self, edit):
        self.game.railway.archive.commit(edit)
        self.world.tick(3)

    def lay(self, points, name="main", *, loop=False):
        self.edit(edits.lay(Track.through(name, "world", points, loop=loop)))

    def straight(self, first=-40, last=200):
        self.lay(line((0, 64, first), (0, 64, last)))

    def loop(self, radius=16):
        self.lay(ring(radius), loop=True)

    def branch(self, s, to, *, facing=1, side=Side.LEFT, thrown=False):
        track = Track.through("branch", "world", line(self.game.network.tracks["main"].point_at(s), to))
        self.edit(
            edits.lay(track, Junction("points", "world", "main", s, facing, side, "branch", 10, thrown))
        )

    def throw(self, *, thrown):
        self.edit(edits.throw(self.game.network.junctions["points"], thrown=thrown))

    def put(self, type_id, z=0.0, yaw=0, fuel=200):
        """On the track at x = 0."""
        vehicle = self.world.spawn(type_id, (0, 64, z), yaw, fuel)
        self.command("bind", at=(0, 64, z))
        return vehicle

    def command(self, words, at):
        home = self.admin.position
        self.world.shim.put(self.admin.avatar, at)
        answer = self.admin.type(f"/vf track {words}")
        self.world.shim.put(self.admin.avatar, home)
        return answer

    def couple(self, behind, ahead, player=None):
        player = player or self.admin
        return player.click(behind, 1, sneaking=True).click(ahead, 5, sneaking=True).chat[-1]

    def train(self, *type_ids, z=0.0, fuel=200):
        """Each car is put down a little to the side of where the last one ends."""
        cars = [self.put(type_ids[0], z, fuel=fuel)]
        for type_id in type_ids[1:]:
            (x, _, z), (east, _, south) = cars[-1].position, map(float, cars[-1].nose)
            cars.append(self.world.spawn(type_id, (x - 6 * east, 64, z - 6 * south), cars[-1].yaw))
            assert self.couple(cars[-1], cars[-2]).startswith("Coupled")
        return cars

    def speed_ms(self, car):
        before = car.position
        self.world.tick()
        return 20 * math.dist(before, car.position)

    def stop(self, driver):
        driver.press("SPACE")
        self.world.until(lambda: not len(self.game.fleet.motion), seconds=30)
        driver.press()

    def rejoin(self, at=(4.5, 64, 0.5)):
        self.world.restart_server()
        self.admin = self.yard.admin = self.world.player("Alex", at)
        self.world.tick(30)
