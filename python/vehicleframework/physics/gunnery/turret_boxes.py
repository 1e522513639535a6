"""The turret of a vehicle that has no `SetupPart` boxes: a target, and a part with plates of its own."""

from dataclasses import fields, replace

import numpy as np

from vehicleframework.content.figures import Figures, Part
from vehicleframework.content.model import Model
from vehicleframework.content.models.shapes import MIN_THICKNESS, bounds, corners_of
from vehicleframework.geometry.batched import from_angles, multiply
from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.gunnery.armour import TURRET
from vehicleframework.physics.gunnery.vectors import out_of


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


def topped(hulls: Solids, index: Ints, boxes: Floats, yaws: Floats) -> Solids:
    """The hulls, and then a turret for each index. Each of the `[2, 3, n]` boxes turns about its middle."""
    (low, high), attitude, level = boxes, hulls.attitude[:, index], np.zeros_like(yaws)
    turrets = Solids(
        hulls.handle[index],
        hulls.world[index],
        hulls.position[:, index] + out_of(attitude, (low + high) / 2),
        multiply(attitude.T, from_angles(yaws, level, level)).T,
        (low - high) / 2,
        (high - low) / 2,
    )
    columns = ((getattr(hulls, field.name), getattr(turrets, field.name)) for field in fields(Solids))
    return Solids(*(np.concatenate(column, axis=-1) for column in columns))
