"""A model to which bones and boxes are being added."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from vehicleframework.content.model import BlockBox, Bone, Model
from vehicleframework.content.models.shapes import as_vector
from vehicleframework.content.parsing.values import BonePair
from vehicleframework.geometry.types import UPRIGHT, Floats, Rotation

FORWARD = np.array([0.0, 0.0, 1.0])
PAIR_LENGTH = 0.5


class Draft:
    """Adding a bone that is there already does nothing, so a model's own bones always win."""

    def __init__(self, model: Model) -> None:
        self.bones = dict(model.bones)
        self._boxes = list(model.boxes)
        self._model = replace(model, bones=self.bones)
        self.body = model.rotator or model.root
        (right, self.floor, self.back), (left, self.top, self.front) = model.low, model.high
        self.middle_x = (left + right) / 2
        self.deck = self.floor + 0.6 * (self.top - self.floor)

    def finished(self) -> Model:
        return replace(self._model, boxes=tuple(self._boxes))

    def place_of(self, bone: str) -> Floats:
        return np.array(self.bones[bone].position)

    def add(self, name: str, at: ArrayLike, parent: str | None = None, rotation: Rotation = UPRIGHT) -> bool:
        """Whether it was missing."""
        if missing := name not in self.bones:
            self.bones[name] = Bone(name, parent or self.body, as_vector(at), rotation)
        return missing

    def add_pair(self, pair: BonePair, at: ArrayLike, toward: Floats, parent: str | None = None) -> None:
        """Where the model has one of the two, the other joins it."""
        if pair.align in self.bones:
            self.add(pair.base, self.place_of(pair.align) - PAIR_LENGTH * toward, pair.align)
        self.add(pair.base, at, parent)
        self.add(pair.align, self.place_of(pair.base) + PAIR_LENGTH * toward, pair.base)

    def add_box(self, bone: str, block: str, centre: ArrayLike, size: ArrayLike) -> None:
        corner = np.subtract(centre, np.divide(size, 2))
        self._boxes.append(BlockBox(bone, block, as_vector(corner), as_vector(size)))

    def hang(self, bone: str, parent: str) -> None:
        """Has `parent` carry the bone, unless it does already, or the bone carries it or the body."""
        carriers = {*self._model.lineage(parent), *self._model.lineage(self.body)}
        if bone not in carriers and parent not in self._model.lineage(bone):
            self.bones[bone] = replace(self.bones[bone], parent=parent)
