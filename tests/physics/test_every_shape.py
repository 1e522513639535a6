"""One lane for each of the game's collision shapes, all driven at once."""

import json

import numpy as np

from physics.garage import car
from physics.proving_ground import AT_THE_WHEEL, CUBE
from vehicleframework.geometry.products import frames
from vehicleframework.geometry.types import UPRIGHT
from vehicleframework.physics.motion import Motion
from vehicleframework.physics.state import MotionState
from vehicleframework.terrain.cache import Terrain

STONE = 60_000
LANES_ABREAST = 200
UNDERSIDE = [(x, 0, z) for x in (-0.45, -0.2, 0, 0.2, 0.45) for z in np.linspace(-1.05, 1.05, 15)]
BUMPERS = [(x, 0.7, z) for x in (-0.45, 0, 0.45) for z in (-1.35, 1.35)]


def lay_out(shapes):
    """Each shape stands alone on the ground, at the returned cell."""
    terrain = Terrain()
    terrain.set_world("world", 48, 80, (-1e6, -1e6, 1e6, 1e6))
    for number, boxes in enumerate(shapes):
        terrain.define_state(number, f"shape_{number}", boxes)
    terrain.define_state(STONE, "stone", CUBE)
    rows, across = np.divmod(np.arange(len(shapes)), LANES_ABREAST)
    for x in range(-1, LANES_ABREAST // 4 + 1):
        for z in range(-1, rows.max() + 2):
            terrain.set_section("world", (x, 3, z), np.full((16, 16, 16), STONE, np.uint16))
            terrain.set_section("world", (x, 4, z), np.zeros((16, 16, 16), np.uint16))
    cells = np.column_stack((across * 4, np.full_like(rows, 64), rows * 16 + 8))
    for number, cell in enumerate(cells.tolist()):
        terrain.set_block("world", cell, number)
    return terrain, cells


def test_drives_over_every_shape_below_its_step_and_into_none(corpus):
    table = json.loads((corpus / "blocks/collision-shapes-1.21.4.json").read_text(encoding="utf-8"))["shapes"]
    shapes = [table[str(number)] for number in range(len(table))]
    assert (len(shapes), shapes[0]) == (4989, [])
    terrain, cells = lay_out(shapes)
    motion, resolved = Motion(terrain), car(0.4)
    positions, attitudes = np.add(cells, (0.5, 0, -2.5)), np.tile(UPRIGHT, (len(shapes), 1))
    for lane, position in enumerate(positions.tolist()):
        motion.add(lane, "world", resolved, MotionState(position, UPRIGHT, throttle=1), AT_THE_WHEEL)

    owner = np.repeat(np.arange(len(shapes)), [len(boxes) for boxes in shapes])
    boxes = np.array([box for boxes in shapes for box in boxes]) + np.tile(cells[owner], 2)
    for _ in range(16):
        step = motion.step()
        assert not step.failed
        positions[step.handles], attitudes[step.handles] = step.positions, step.attitudes
        axes = frames(attitudes.T).transpose(2, 0, 1)
        points = np.array(UNDERSIDE + BUMPERS) @ axes + positions[:, None]
        assert points[:, :, 1].min() > 64 - 1e-5
        inside = (points[owner] > boxes[:, None, :3] + 1e-5) & (points[owner] < boxes[:, None, 3:] - 1e-5)
        assert owner[inside.all(axis=2).any(axis=1)].tolist() == []

    crossed = positions[:, 2] - cells[:, 2] > 3
    low = np.array([all(box[4] <= 1 for box in boxes) for boxes in shapes])
    tall = np.array([bool(boxes) and all(box[4] > 1 for box in boxes) for boxes in shapes])
    assert crossed[low].all()
    assert tall.any()
    assert not crossed[tall].any()
