import numpy as np
import pytest
from pytest import approx

from vehicleframework.content.model import BlockBox, Bone, Model
from vehicleframework.geometry.rotations import from_yaw, rotate
from vehicleframework.physics.solid.deck import deck_cubes

AT = (100.3, 64.0, -20.7)


def built(seats, *spans):
    boxes = tuple(BlockBox("body", "oak_planks", low, tuple(np.subtract(high, low))) for low, high in spans)
    bones = {f"seat{number}": Bone(f"seat{number}", None, at) for number, at in enumerate(seats)}
    return Model(bones, boxes, tuple(np.min(spans, axis=(0, 1))), tuple(np.max(spans, axis=(0, 1))))


CAR = built(
    [(0.4, 0.7, 0)],
    ((-0.8, 0.2, -1.7), (0.8, 0.45, 1.7)),
    ((-0.7, 0.45, 0.7), (0.7, 1, 1.7)),
    ((0.1, 0.45, -0.3), (0.7, 0.65, 0.3)),
)
SHIP = built(
    [(0, 3.6, -5), (1, 2.4, 3)],
    ((-2.5, -1, -7), (2.5, 2, 7)),
    ((-0.6, 2, -1), (0.6, 7, 1)),
    ((-1.5, 2, -6), (1.5, 3.2, -4)),
)
AIRSHIP = built([(0, 0.7, 1)], ((-1.2, 0, -3), (1.2, 0.3, 3)), ((-4, 3, -10), (4, 10, 10)))


def cubes_of(model, yaw):
    """As least and greatest corners."""
    cubes = deck_cubes(model, list(model.bones), AT, from_yaw(yaw))
    feet, sides = np.array([foot for foot, _ in cubes]), np.array([[side] for _, side in cubes])
    assert ((sides >= 0.25) & (sides <= 3)).all()
    return feet - sides * (0.5, 0, 0.5), feet + sides * (0.5, 1, 0.5)


def axes(yaw):
    return np.array([rotate(from_yaw(yaw), axis) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))])


@pytest.mark.parametrize("yaw", [0, 17, 45, 90, 212])
@pytest.mark.parametrize(
    ("model", "floor", "most", "overhang"),
    [(CAR, (0.8, 0.45, 1.7), 2, 0.7), (SHIP, (2.5, 2, 7), 24, 1.2), (AIRSHIP, (1.2, 0.3, 3), 24, 0.7)],
    ids=["car", "ship", "airship"],
)
def test_the_cubes_bear_a_player_anywhere_on_the_floor_and_little_beyond(model, floor, most, overhang, yaw):
    low, high = cubes_of(model, yaw)
    assert len(low) <= most
    assert high[:, 1] == approx(64 + floor[1], abs=1e-4)

    spots = np.random.default_rng(0).uniform(-0.97, 0.97, (2000, 1, 3)) * floor @ axes(yaw) + AT
    assert ((spots > low - 0.3) & (spots < high + 0.3))[..., ::2].all(axis=2).any(axis=1).all()
    corners = np.vstack([np.where(pick, low, high) for pick in ((0, 0, 0), (0, 0, 1), (1, 0, 0), (1, 0, 1))])
    assert (np.abs((corners - AT) @ axes(yaw).T) - floor)[:, ::2].max() < overhang


def test_no_cube_holds_the_head_of_a_rider_below_deck():
    model = built([(0, 2.4, 4), (0, 0.2, -4)], ((-2.5, -1, -7), (2.5, 2, 7)))
    low, high = cubes_of(model, 0)
    head_room = np.array((0.25, 0, 0.25))
    for height in (0.5, 0.9, 1.2):
        head = np.add(AT, (0, 0.2 + height, -4))
        assert not ((head > low - head_room) & (head < high + head_room)).all(axis=1).any()
    assert np.median(high[:, 1]) == approx(66)


def test_a_deck_too_large_for_the_cubes_is_covered_around_its_seats():
    low, high = cubes_of(built([(0, 2.4, 30)], ((-8, 0, -40), (8, 2, 40))), 0)
    assert len(low) == 24
    assert ((low[:, 2] > AT[2] + 15) & (high[:, 2] < AT[2] + 40.01)).all()


def test_seats_within_a_solid_model_put_the_floor_just_under_them():
    _, high = cubes_of(built([(0, 1, 0)], ((-1, 0, -2), (1, 3, 2))), 0)
    assert high[:, 1] == approx(64.75)
