"""The turret of a vehicle that has no `SetupPart` boxes: a target, and a part with plates of its own."""

from dataclasses import replace

import numpy as np

from vehicleframework.content.figures import Figures, Part
from vehicleframework.content.model import Model
from vehicleframework.content.models.shapes import MIN_THICKNESS, bounds, corners_of
from vehicleframework.geometry.batched import multiply
from vehicleframework.geometry.products import frames, out_of
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.gunnery.armour import TURRET
from vehicleframework.physics.gunnery.vectors import joined
from vehicleframework.physics.table import Column, Table

_TIMES_UP = multiply(np.eye(4), np.array((0.0, 0.0, 1.0, 0.0))).T
"""Multiplies a quaternion by that of half a turn about its own y."""


def turret_box(figures: Figures | None, model: Model) -> Part | None:
    """Around the boxes of the `turret` bone, but for thin ones such as aerials."""
    if figures is None or figures.parts:
        return None
    thick = [corners_of(box) for box in model.boxes if box.bone == TURRET and min(box.size) >= MIN_THICKNESS]
    return Part(0, *bounds(thick)) if thick else None


def with_turret(figures: Figures, model: Model, turret: Part) -> Figures:
    """The hull is the body up to the turret's ring."""
    x, y, z = model.high
    return replace(figures, parts={"core": Part(0, model.low, (x, min(y, turret.low[1]), z)), TURRET: turret})


class _Boxes(Table):
    handle = Column()
    yaw = Column()
    middle = Column(3)
    half = Column(3)


class TurretBoxes:
    """Those of the whole fleet, in the order of their vehicles' handles. Each turns about its middle."""

    def __init__(self) -> None:
        self._rows = _Boxes(np.empty((_Boxes.width, 0)))

    def add(self, handle: int, box: Part, yaw: float) -> None:
        low, high = np.array((box.low, box.high))
        row = handle, yaw, *(low + high) / 2, *(high - low) / 2
        place = self._rows.handle.searchsorted(handle)
        self._rows = _Boxes(np.insert(self._rows.data, place, row, axis=1))

    def discard(self, handle: int) -> None:
        if (kept := self._rows.handle != handle).sum() < len(kept):
            self._rows = _Boxes(self._rows.data.compress(kept, axis=1))

    def turn(self, handles: Floats, yaws: Floats) -> None:
        """Each of these vehicles must have a box."""
        self._rows.yaw[self._rows.handle.searchsorted(handles)] = yaws

    def topping(self, hulls: Solids) -> Solids:
        """The hulls, and then the turrets of those that have one."""
        if not len(known := self._rows.handle):
            return hulls
        place = known.searchsorted(hulls.handle)
        hull = (known.take(place, mode="clip") == hulls.handle).nonzero()[0]
        boxes, attitude = _Boxes(self._rows.data.take(place[hull], axis=1)), hulls.attitude.take(hull, axis=1)
        position = hulls.position.take(hull, axis=1) + out_of(frames(attitude), boxes.middle)
        turned = attitude * np.cos(boxes.yaw / 2) + _TIMES_UP.dot(attitude) * np.sin(boxes.yaw / 2)
        turrets = Solids(hulls.handle[hull], hulls.world[hull], position, turned, -boxes.half, boxes.half)
        return joined(hulls, turrets)
