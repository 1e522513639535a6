"""An armed wagon and its gunner, seen only through what the shim is told."""

import math

import numpy as np
import yaml
from pyquaternion import Quaternion

from game.yard import MODEL, among, dashed, overlaid
from vehicleframework.protocol.gunnery import ShowProjectile
from vehicleframework.protocol.values import Item

FLINT = Item("flint")
GUN = {
    "name": "Gun",
    "seat": "mate",
    "body-bone": "turret",
    "head-bone": "gun",
    "bones": ["muzzle.muzzle_aim"],
    "accepted-ammunition": ["shot"],
    "reload-time": 1,
}
SHOT = {"type": "bullet", "input": "v.flint", "rounds": 5, "damage": 9, "gravity": 0, "speed": 4}
SHOT |= {"model": {"material": "iron_block"}}
EYE = np.array((0, 66.02, 0))
"""Of the gunner, in a wagon at the origin."""


def heading(direction):
    """Degrees to the left of south, and up."""
    x, y, z = direction
    return math.degrees(math.atan2(x, z)), math.degrees(math.atan2(y, math.hypot(x, z)))


def miss_deg(ray, target):
    start, along = ray
    way = np.subtract(target, start)
    return math.degrees(math.atan2(np.linalg.norm(np.cross(along, way)), np.dot(along, way)))


def look_at(player, target, eye=EYE):
    left, up = heading(np.subtract(target, eye))
    return player.look(-left, -up)


class Battery:
    def __init__(self, yard):
        self.yard, self.world, self.gunner = yard, yard.world, yard.admin
        self.model = yaml.safe_load(MODEL)

    def write(self, file, content):
        """It counts from the next `define`."""
        (self.yard.folder / file).write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")

    def reshape(self, **bones):
        self.model["bones"] |= bones
        self.write("models/plank.yml", self.model)

    def define(self, shot=None, others=None, wagon=None, **keys):
        """`shot` changes the ammunition, `keys` the gun, and `others` are further weapons."""
        self.write("ammunition/shot.yml", {"shot": overlaid(SHOT, shot or {})})
        weapons = {"gun": overlaid(GUN, dashed(keys))}
        weapons |= {id: overlaid(GUN, other) for id, other in (others or {}).items()}
        self.yard.define(weapons=weapons, **(wagon or {}))

    def man(self, at=(0, 64, 0), **keys):
        self.define(**keys)
        self.wagon = self.world.spawn("wagon", at)
        self.gunner.board(self.wagon, "mate")
        self.orders = self.yard.record()
        return self

    def load(self, item=FLINT, amount=1):
        self.gunner.wield(item, amount).button("RIGHT_CLICK").world.tick(22)
        return self

    def fire(self, ticks=0):
        self.gunner.button("LEFT_CLICK").world.tick(ticks)
        return self

    def trace(self):
        """Fires, and returns where the shot starts and its first tick's travel."""
        start = self.fire().shots[-1]
        return np.array(start.pose.position), np.subtract(self.where(start), start.pose.position)

    def where(self, shot):
        return self.world.shim.poses[shot.handle].position

    @property
    def shots(self):
        return among(self.orders, ShowProjectile)

    @property
    def rounds(self):
        return sum(load.rounds for load in self.yard.stored(self.wagon).state.loads.values())

    def barrel(self, joint="gun", pair=("muzzle", "muzzle_aim")):
        """Its start and direction, as a renderer draws it from the hull's pose and the joint's."""
        body = self.world.shim.bodies[self.wagon.uuid]
        (handle,) = (each.handle for each in body.joints if each.bone == joint)
        points = [self.model["bones"][bone]["at"] for bone in pair]
        for pose in (self.world.shim.poses[handle], body.pose):
            points = [np.add(pose.position, Quaternion(pose.attitude).rotate(point)) for point in points]
        return points[0], (points[1] - points[0]) / math.dist(*points)

    @property
    def lay(self):
        return heading(self.barrel()[1])
