from itertools import product

import numpy as np
import pytest

from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.keys import section_key
from vehicleframework.terrain.lanes import Lanes
from vehicleframework.terrain.materials import LIQUID, Surface, holds_water, surface_of
from vehicleframework.terrain.obstacles import obstacles

AIR, STONE, FENCE, LAVA, ROD = range(5)
SHAPES = {
    "air": [],
    "stone": [(0, 0, 0, 1, 1, 1)],
    "oak_fence[north=false]": [(0.375, 0, 0.375, 0.625, 1.5, 0.625)],
    "lava[level=0]": [],
    "piston_head": [(0, 0, 0.75, 1, 1, 1), (0.375, 0.375, -0.25, 0.625, 0.625, 0.75)],
}


def uniform(state):
    return np.broadcast_to(np.uint16(state), (16, 16, 16))


def jumble(seed):
    return (
        np.random.default_rng(seed).choice(5, (16, 16, 16), p=(0.4, 0.4, 0.1, 0.05, 0.05)).astype(np.uint16)
    )


@pytest.fixture
def terrain():
    terrain = Terrain()
    terrain.set_world("world", -64, 320, (-1000, -1000, 1000, 1000))
    for number, (name, boxes) in enumerate(SHAPES.items()):
        terrain.define_state(number, f"minecraft:{name}", boxes)
    for section in product((-1, 0), repeat=3):
        terrain.set_section("world", section, uniform(AIR))
    return terrain


def test_cells_are_indexed_by_y_z_x(terrain):
    cells = np.zeros((16, 16, 16), np.uint16)
    cells[1, 2, 3] = STONE
    terrain.set_section("world", (-1, 0, 0), cells)
    assert terrain.solids("world", (-16, 0, 0), (0, 16, 16)).tolist() == [[-13, 1, 2, -12, 2, 3]]


def test_a_touching_box_does_not_overlap(terrain):
    terrain.set_block("world", (0, 0, 0), STONE)
    assert terrain.solids("world", (0, 1, 0), (1, 2, 1)).shape == (0, 6)


def test_a_fence_reaches_into_the_section_above(terrain):
    terrain.set_block("world", (0, -1, 0), FENCE)
    assert terrain.solids("world", (0, 0.4, 0), (1, 1, 1)).tolist() == [[0.375, -1, 0.375, 0.625, 0.5, 0.625]]


def test_a_piston_rod_reaches_into_the_next_cell(terrain):
    terrain.set_block("world", (0, 0, 0), ROD)
    assert len(terrain.solids("world", (0, 0, -1), (1, 1, -0.1))) == 1


def test_unknown_is_not_air(terrain):
    assert terrain.solids("world", (15, 0, 0), (17, 1, 1)) is None
    assert terrain.solids("nether", (0, 0, 0), (1, 1, 1)) is None


def test_above_and_below_the_world_is_known_air(terrain):
    assert [terrain.knows("world", (9, y, 9)) for y in (-5, -4, 19, 20)] == [True, False, False, True]
    assert len(terrain.solids("world", (0, 320, 0), (1, 9000, 1))) == 0


def test_a_block_in_an_unknown_section_is_ignored(terrain):
    terrain.set_block("world", (100, 0, 0), STONE)
    assert not terrain.knows("world", (6, 0, 0))


def test_changing_a_shared_section_leaves_its_twins_alone(terrain):
    terrain.set_block("world", (1, 1, 1), STONE)
    assert len(terrain.solids("world", (-16, -16, -16), (16, 16, 16))) == 1
    terrain.set_block("world", (1, 1, 1), AIR)
    assert len(terrain.solids("world", (-16, -16, -16), (16, 16, 16))) == 0


def test_a_section_has_the_traits_of_its_own_blocks(terrain):
    def traits():
        keys = np.array([section_key(0, x, 0, 0) for x in (-1, 0)])
        return terrain.sections.traits[terrain.sections.slots(keys)].tolist()

    terrain.set_block("world", (3, 3, 3), LAVA)
    assert traits() == [0, LIQUID]
    terrain.set_section("world", (0, 0, 0), uniform(STONE))
    terrain.set_section("world", (-1, 0, 0), jumble(1))
    assert traits() == [LIQUID, 0]


def test_a_dropped_section_is_unknown(terrain):
    terrain.drop_section("world", (0, 0, 0))
    terrain.drop_section("world", (0, 0, 0))
    assert terrain.solids("world", (1, 1, 1), (2, 2, 2)) is None


def test_dropping_a_world_spares_the_others(terrain):
    corners = [(-1_875_000, -4, -1_875_000), (1_874_999, 19, 1_874_999)]
    for world, section in product(("nether", "end"), corners):
        terrain.set_section(world, section, uniform(STONE))
    terrain.drop_world("nether")
    assert not any(terrain.knows("nether", section) for section in corners)
    assert all(terrain.knows("end", section) for section in corners)
    assert terrain.knows("world", (-1, -1, -1))


def test_worlds_may_come_and_go_without_end(terrain):
    """A server that makes a world for each match goes through more than a key has room for."""
    for match in range(1100):
        terrain.set_world(arena := f"arena_{match}", 0, 256, (-99, -99, 99, 99))
        assert not terrain.knows(arena, (0, 0, 0))
        terrain.set_section(arena, (0, 0, 0), uniform(STONE))
        assert terrain.solids(arena, (1, 1, 1), (2, 2, 2)).size
        terrain.drop_world(arena)
    assert terrain.solids("world", (-2, -2, -2), (-1, -1, -1)).size == 0


def test_names_are_bare_and_only_of_known_blocks(terrain):
    terrain.set_block("world", (15, 0, 0), LAVA)
    assert terrain.names_in("world", (14.5, 0, 0), (17, 1, 1)) == {"air", "lava"}
    assert terrain.names_in("world", (14, 0, 0), (15, 1, 1)) == {"air"}


def test_memory_stays_level_as_sections_come_and_go(terrain):
    sections, cells, sizes = terrain.sections, jumble(0), []
    for x in range(300):
        terrain.set_section("world", (x, 2, 0), uniform(STONE))
        terrain.set_block("world", (16 * x, 32, 0), AIR)
        terrain.set_section("world", (x, 1, 0), cells)
        terrain.set_section("world", (x, 1, 0), cells)
        for y in (1, 2):
            terrain.drop_section("world", (x - 4, y, 0))
        sizes.append(sections.layers.cells.nbytes + sections.columns.nbytes)
    assert sizes[-1] == sizes[10]


def test_every_cell_reads_back_through_edits_of_shared_layers(terrain):
    rng, expected = np.random.default_rng(3), {}
    for _ in range(400):
        x = int(rng.integers(6))
        if x not in expected or rng.random() < 0.2:
            expected[x] = np.where(rng.random((16, 1, 1)) < rng.random() - 0.4, jumble(x), uniform(x % 2))
            terrain.set_section("world", (x, 1, 0), expected[x])
        (y, z, within), state = rng.integers(16, size=3).tolist(), int(rng.integers(5))
        expected[x][y, z, within] = state
        terrain.set_block("world", (16 * x + within, 16 + y, z), state)
    y, z, x = np.indices((16, 16, 96))
    read = terrain.states(np.zeros_like(x), np.array((x, y + 16, z)))
    assert (read == np.concatenate([expected[each] for each in range(6)], axis=2)).all()


def test_growing_keeps_every_section(terrain):
    for x in range(60):
        terrain.set_section("world", (x, 1, 0), uniform(AIR))
        terrain.set_block("world", (x * 16, 16 + x % 16, 0), STONE)
    boxes = terrain.solids("world", (0, 16, 0), (960, 32, 1))
    assert sorted(boxes[:, :2].tolist()) == [[x * 16, 16 + x % 16] for x in range(60)]


@pytest.mark.parametrize("seed", range(5))
def test_gathered_boxes_match_a_walk_through_the_cells(terrain, seed):
    rng = np.random.default_rng(seed)
    sections = {section: jumble(rng.integers(99)) for section in product((-1, 0), repeat=3)}
    for section, cells in sections.items():
        terrain.set_section("world", section, cells)
    low, high = rng.uniform(-4, 0, 3), rng.uniform(0, 4, 3)
    everything = np.array(
        [
            np.add(box, (x, y, z, x, y, z))
            for x, y, z in product(range(-6, 6), repeat=3)
            for box in list(SHAPES.values())[sections[x >> 4, y >> 4, z >> 4][y & 15, z & 15, x & 15]]
        ]
    )
    expected = everything[((everything[:, :3] < high) & (everything[:, 3:] > low)).all(axis=1)]
    assert sorted(terrain.solids("world", low, high).tolist()) == sorted(expected.tolist())

    def solid(boxes):
        points = np.random.default_rng(0).uniform(low, high, (500, 1, 3))
        return ((boxes[:, :3] < points) & (points < boxes[:, 3:])).all(axis=2).any(axis=1).tolist()

    merged, _ = obstacles(terrain, np.array([0]), np.zeros((3, 1)), low[:, None], high[:, None])
    assert solid(merged.corners.T) == solid(expected)


@pytest.mark.parametrize("seed", range(12))
def test_within_a_lane_the_few_boxes_fill_what_the_blocks_do(terrain, seed):
    rng, slab = np.random.default_rng(seed), len(SHAPES)
    terrain.define_state(slab, "minecraft:oak_slab", [(0, 0, 0, 1, 0.5, 1)])
    ground = rng.integers(-3, 2) + rng.integers(0, 3, (32, 32))
    height = np.arange(-16, 16)[:, None, None]
    cells = np.select(
        [height < ground, height == ground], [STONE, rng.choice((AIR, slab, FENCE), (32, 32))], AIR
    )
    cells = np.where(rng.random(cells.shape) < 0.01 * (seed % 3), rng.choice(6, cells.shape), cells)
    for x, y, z in product((0, 1), repeat=3):
        part = cells[16 * y :, 16 * z :, 16 * x :][:16, :16, :16]
        terrain.set_section("world", (x - 1, y - 1, z - 1), part.astype(np.uint16))
    low, high, heading = np.array((-7, -4.5, -7)), np.array((7, 4.5, 7)), rng.uniform(-4, 4) * (seed > 1)
    half = np.array([[1.5], [4.0]])
    lanes = Lanes(np.array([[0.3], [-0.6]]), np.array([heading]), -half - 0.4, half + 0.4)

    few, known = obstacles(terrain, np.array([0]), np.zeros((3, 1)), low[:, None], high[:, None], lanes)

    across, along = rng.uniform(-half, half, (2, 1500))
    x = 0.3 + across * np.cos(heading) + along * np.sin(heading)
    z = -0.6 + along * np.cos(heading) - across * np.sin(heading)
    points = np.column_stack((x, rng.uniform(-4.5, 4.5, 1500), z))[:, None]
    blocks = terrain.solids("world", low, high)
    solid = [
        ((b[:, :3] < points) & (points < b[:, 3:])).all(axis=2).any(axis=1) for b in (few.corners.T, blocks)
    ]
    assert known.all()
    assert solid[0].tolist() == solid[1].tolist()
    assert len(few) < len(blocks) / 3


@pytest.mark.parametrize(
    ("state", "surface", "wet"),
    [
        ("minecraft:sandstone", Surface.FIRM, False),
        ("minecraft:snow[layers=3]", Surface.LOOSE, False),
        ("minecraft:soul_sand", Surface.SOFT, False),
        ("minecraft:blue_ice", Surface.SLIPPERY, False),
        ("minecraft:water[level=0]", Surface.FIRM, True),
        ("minecraft:kelp_plant", Surface.FIRM, True),
        ("minecraft:oak_slab[type=top,waterlogged=true]", Surface.FIRM, True),
        ("minecraft:oak_slab[type=top,waterlogged=false]", Surface.FIRM, False),
        ("minecraft:water_cauldron[level=3]", Surface.FIRM, False),
    ],
)
def test_material_comes_from_the_name(state, surface, wet):
    assert (surface_of(state), holds_water(state)) == (surface, wet)
