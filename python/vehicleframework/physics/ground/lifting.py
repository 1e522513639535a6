"""Holding a hull off the ground, as water or a jump does, by giving it a floor of its own."""

import numpy as np

from vehicleframework.geometry.boxes import Boxes
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.bodies import Bodies, clamp
from vehicleframework.physics.ground.contacts import Contacts
from vehicleframework.physics.ground.surroundings import Surroundings


def lift_onto_rafts(rows: Bodies, boxes: Boxes, lift: Floats, low: Floats, high: Floats) -> Boxes:
    """Raises each hull as far as its ceiling allows. Returns a box, as wide as its region, to bear each."""
    rising = lift > 0
    if rising.any():
        room = Surroundings(Contacts(rows, boxes.of(rising))).ceiling - rows.position[1]
        rows.position[1] += np.maximum(clamp(lift, 0, room), 0)
    top = rows.position[1] + rows.floor - rows.dip + np.minimum(lift, 0)
    borne = np.isfinite(lift).nonzero()[0]
    return Boxes(borne, np.array((low[0], top - 1, low[2], high[0], top, high[2]))[:, borne])
