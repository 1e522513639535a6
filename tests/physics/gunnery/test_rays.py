import numpy as np
import pytest
from pyquaternion import Quaternion
from pytest import approx

from physics.gunnery.firing_range import STATES, attitude, box, columns, land, solids
from vehicleframework.geometry.rotations import from_yaw
from vehicleframework.geometry.solids import NO_SOLIDS
from vehicleframework.physics.gunnery.blocks import Met, first_block
from vehicleframework.physics.gunnery.rays import first_solid

HERE = np.zeros(1, np.int64)


def cast(targets, start, end, **options):
    return first_solid(targets, HERE, columns(start), columns(end), **options)


def trace(terrain, start, end, **options):
    return first_block(terrain, HERE, columns(start), columns(end), **options)


def test_the_nearest_solid_is_hit_on_its_own_face():
    targets = solids(box(7, (0, 0, 50)), box(8, (0, 0, 21), attitude=from_yaw(90)))
    hits = cast(targets, (0, 1, 0), (0, 1, 100))
    assert (hits.index[0], hits.share[0]) == (1, approx(0.2))
    assert hits.normal[:, 0] == approx((-1, 0, 0))


def test_an_ignored_solid_and_other_worlds_are_passed():
    targets = solids(box(7, (0, 0, 0)), box(8, (0, 0, 9), world=1), box(9, (0, 0, 20)))
    assert cast(targets, (0, 1, 0), (0, 1, 30)).share[0] == 0
    assert cast(targets, (0, 1, 0), (0, 1, 30), ignored=np.array([7])).index[0] == 2
    assert cast(NO_SOLIDS, (0, 1, 0), (0, 1, 30)).index[0] == -1


def test_a_radius_turns_a_near_miss_into_a_hit():
    targets = solids(box(7, (0, 0, 10)))
    assert cast(targets, (1.3, 1, 0), (1.3, 1, 30)).index[0] == -1
    assert cast(targets, (1.3, 1, 0), (1.3, 1, 30), radius=0.4).index[0] == 0


@pytest.mark.parametrize(("largest", "copies"), [(2.5, 1), (6, 1), (2.5, 5), (6, 5)])
def test_solids_are_met_where_small_steps_first_find_one(largest, copies):
    """Many copies of the segments make so many pairs that the solids are first sorted into cubes."""
    random = np.random.default_rng(1)
    boxes = [
        box(
            n,
            random.uniform(-30, 30, 3),
            -random.uniform(1, largest, 3),
            random.uniform(1, largest, 3),
            attitude(random),
        )
        for n in range(30)
    ]
    starts, ends = random.uniform(-40, 40, (2, 3, 60))
    hits = first_solid(solids(*boxes), np.zeros(60 * copies, np.int64), *np.tile((starts, ends), copies), 0.4)
    shares = np.linspace(0, 1, 1001)
    points = starts.T[:, None] + (ends - starts).T[:, None] * shares[:, None]
    inside = np.zeros((60, 1001), bool)
    for _, _, position, turn, low, high in boxes:
        local = (points - position) @ Quaternion(turn).rotation_matrix
        inside |= ((local >= low - 0.4) & (local <= high + 0.4)).all(axis=2)
    assert 3 < inside.any(axis=1).sum() < 60
    expected = np.where(inside.any(axis=1), shares[inside.argmax(axis=1)], 1)
    assert hits.share == approx(np.tile(expected, copies), abs=0.0011)


def test_in_a_crowd_each_segment_meets_what_it_would_alone():
    random = np.random.default_rng(4)
    far = columns((-2.9e7, 0, 1e6))
    places, sizes = (
        far + random.uniform(-60, 60, (3, 300)),
        random.choice((0.5, 2, 9), 300, p=(0.5, 0.45, 0.05)),
    )
    crowd = solids(
        *(
            box(n, place, [-size] * 3, [size] * 3, attitude(random), world=n % 2)
            for n, (place, size) in enumerate(zip(places.T, sizes, strict=True))
        )
    )
    worlds, starts = np.arange(150) % 2, far + random.uniform(-60, 60, (3, 150))
    ends = starts + random.normal(size=(3, 150)) * random.choice((0, 3, 80), 150)
    alone = [first_solid(crowd, worlds[[n]], starts[:, [n]], ends[:, [n]], 2).index[0] for n in range(150)]
    assert first_solid(crowd, worlds, starts, ends, 2).index.tolist() == alone
    assert 10 < np.count_nonzero(np.array(alone) >= 0) < 130


def test_blocks_are_met_where_small_steps_first_find_a_box():
    random = np.random.default_rng(2)
    names = ["stone", "stone_slab[type=top]", "stairs[facing=east]", "stairs[facing=north]"]
    blocks = {tuple(random.integers(-5, 5, 3) + np.array((0, 70, 0))): names[n % 4] for n in range(120)}
    terrain = land(*((cell, cell, name) for cell, name in blocks.items()), low=(-1, 4, -1), high=(0, 4, 0))
    starts, ends = random.uniform(-5, 5, (2, 3, 40)) + columns((0, 70, 0))
    hits = first_block(terrain, np.zeros(40, np.int64), starts, ends)
    shares = np.linspace(0, 1, 1001)
    points = starts.T[:, None] + (ends - starts).T[:, None] * shares[:, None]
    inside = np.zeros((40, 1001), bool)
    for cell, name in blocks.items():
        for corners in STATES[name]:
            inside |= ((points >= np.add(cell, corners[:3])) & (points <= np.add(cell, corners[3:]))).all(2)
    assert 10 < inside.any(axis=1).sum() < 40
    assert hits.share == approx(np.where(inside.any(axis=1), shares[inside.argmax(axis=1)], 1), abs=0.0011)


def test_a_slab_is_hit_on_its_top():
    hits = trace(land(((0, 64, 0), (0, 64, 0), "stone_slab[type=bottom]")), (0.5, 66, 0.5), (0.5, 64, 0.5))
    assert (hits.met[0], hits.share[0]) == (Met.BLOCK, 0.75)
    assert (hits.normal[:, 0].tolist(), hits.cell[:, 0].tolist()) == ([0, 1, 0], [0, 64, 0])


def test_nothing_slips_between_blocks_that_touch_at_an_edge():
    terrain = land(((1, 64, 0), (1, 64, 0), "stone"), ((0, 64, 1), (0, 64, 1), "stone"))
    assert trace(terrain, (0.5, 64.5, 0.5), (1.5, 64.5, 1.5)).met[0] == Met.BLOCK


@pytest.mark.parametrize(
    ("block", "options", "met"),
    [
        ("glass", {}, Met.BLOCK),
        ("glass", {"pierces": True}, Met.NOTHING),
        ("glass_pane", {"pierces": True}, Met.NOTHING),
        ("oak_leaves", {"pierces": True}, Met.NOTHING),
        ("stone", {"pierces": True}, Met.BLOCK),
        ("water", {}, Met.NOTHING),
        ("water", {"liquids": True}, Met.LIQUID),
        ("lava", {"liquids": True}, Met.LIQUID),
    ],
)
def test_what_stops_a_segment(block, options, met):
    terrain = land(((0, 64, 3), (0, 64, 3), block), low=(0, 4, 0), high=(0, 4, 0))
    assert trace(terrain, (0.5, 64.5, 0), (0.5, 64.5, 9), **options).met[0] == met


def test_unknown_terrain_is_not_air_but_the_sky_is():
    terrain = land(low=(0, 4, 0), high=(0, 4, 0))
    hits = trace(terrain, (1, 70, 6), (1, 70, 26))
    assert (hits.met[0], hits.share[0]) == (Met.UNKNOWN, 0.5)
    assert trace(terrain, (1, 330, 6), (1, 330, 26)).met[0] == Met.NOTHING
