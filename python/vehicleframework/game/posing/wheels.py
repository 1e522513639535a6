"""Wheels that roll by the distance travelled, and steer along the path that their vehicle takes."""

import math
from collections.abc import Mapping

import numpy as np

from vehicleframework.content.model import Model
from vehicleframework.game.posing.joint_table import INVERSE, JointTable, Rows, match, rotate
from vehicleframework.geometry.batched import from_angles, multiply
from vehicleframework.protocol.frames import Poses

MOST_ROLL = math.radians(45)
"""In a tick. Clients move a box's corner in a straight line, so a faster wheel would wobble."""
MOST_STEERING = math.radians(8)
"""In a tick."""
LEAST_STEP = 0.005
"""Blocks. A shorter move says nothing of the path's curve."""

ROW = np.dtype(
    [
        ("owner", np.int64),
        ("joint", np.int64),
        ("radius", np.float64),
        ("lock", np.float64),
        ("left", np.float64),  # Of the vehicle's origin.
        ("ahead", np.float64),  # Of the wheels that do not steer.
        ("rolled", np.float64),
        ("steered", np.float64),
        ("position", np.float64, 3),  # With `attitude`, the vehicle's last pose.
        ("attitude", np.float64, 4),
    ],
    align=True,
)


def wheels_at_rest(model: Model, joints: Mapping[str, int]) -> Rows:
    wheels = {bone: wheel for bone, wheel in model.wheels.items() if bone in joints}
    fixed = [model.bones[bone].position[2] for bone, wheel in wheels.items() if not wheel.lock_degrees]
    rows = np.zeros(len(wheels), ROW)
    for row, (bone, wheel) in zip(rows, wheels.items(), strict=True):
        x, _, z = model.bones[bone].position
        row["joint"], row["radius"] = joints[bone], wheel.radius
        row["lock"] = math.radians(wheel.lock_degrees)
        row["left"], row["ahead"] = x, z - (np.mean(fixed) if fixed else 0)
    rows["position"] = np.nan
    return rows


class Wheels:
    def __init__(self, joints: JointTable) -> None:
        self._joints = joints
        self._rows: Rows = np.zeros(0, ROW)
        self._added: dict[int, Rows] = {}
        self._removed: set[int] = set()
        """These two wait for the next step, so that the table is copied once."""
        self._aloft: set[int] = set()

    def add(self, owner: int, first_joint: int, wheels: Rows) -> None:
        rows = self._added[owner] = wheels.copy()
        rows["owner"] = owner
        rows["joint"] += first_joint

    def remove(self, owner: int) -> None:
        self._added.pop(owner, None)
        self._removed.add(owner)
        self._aloft.discard(owner)

    def lift(self, owner: int, aloft: bool) -> None:
        (self._aloft.add if aloft else self._aloft.discard)(owner)

    def step(self, bodies: Poses) -> None:
        if self._added or self._removed:
            kept = self._rows[~np.isin(self._rows["owner"], list(self._removed))]
            self._rows = np.concatenate([kept, *self._added.values()], dtype=ROW)
            self._added, self._removed = {}, set()
        if not len(bodies) or not len(self._rows):
            return
        table = self._rows
        rows, body = match(table["owner"], bodies)
        wheels = table.take(rows)
        position, attitude = bodies["position"][body], bodies["attitude"][body].astype(np.float64)
        table["position"][rows], table["attitude"][rows] = position, attitude

        undo = attitude * INVERSE
        forward = rotate(undo, position - wheels["position"])[:, 2]
        w, _, y, _ = multiply(undo, wheels["attitude"]).T
        leftward = -2 * w * y
        rolling = ~np.isin(wheels["owner"], list(self._aloft)) & np.isfinite(forward)
        rows, wheels, forward, leftward = rows[rolling], wheels[rolling], forward[rolling], leftward[rolling]

        roll = (forward - leftward * wheels["left"]) / wheels["radius"]
        rolled = wheels["rolled"] + roll.clip(-MOST_ROLL, MOST_ROLL)
        moving = np.abs(forward) > LEAST_STEP
        wanted = np.arctan(leftward * wheels["ahead"] / np.where(moving, forward, 1))
        change = wanted.clip(-wheels["lock"], wheels["lock"]) - wheels["steered"]
        steered = wheels["steered"] + moving * change.clip(-MOST_STEERING, MOST_STEERING)
        table["rolled"][rows], table["steered"][rows] = rolled, steered
        self._joints.put("turn", wheels["joint"], from_angles(steered, -rolled, np.zeros(len(rows))))
