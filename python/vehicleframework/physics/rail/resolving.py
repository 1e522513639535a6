"""Resolves what a vehicle with `behaviour.train` has besides its engine."""

from vehicleframework.content.behaviour import Train
from vehicleframework.content.model import Model
from vehicleframework.physics.resolved import Buffers, Hull


def buffers_of(train: Train, model: Model, hull: Hull) -> Buffers:
    def reach(bone: str | None) -> float | None:
        return abs(model.bones[bone].position[2]) if bone and bone in model.bones else None

    front, back = reach(train.front_connector), reach(train.back_connector)
    return Buffers(front, back, nose=max(hull.high[2], 0.0), tail=max(-hull.low[2], 0.0))
