import numpy as np
from pyquaternion import Quaternion
from pytest import approx

from vehicleframework.geometry.products import compose, cross, frames, into, out_of, rotated

RANDOM = np.random.default_rng(1)
TURNS = [Quaternion(parts).unit for parts in RANDOM.normal(size=(20, 4))]
ROTATIONS = np.array([turn.elements for turn in TURNS]).T
VECTORS = RANDOM.normal(size=(3, 20))


def test_the_cross_product_is_numpys():
    assert cross(VECTORS, VECTORS[:, ::-1]) == approx(np.cross(VECTORS, VECTORS[:, ::-1], axis=0))


def test_rotations_compose_as_in_pyquaternion():
    expected = [(outer * inner).elements for outer, inner in zip(TURNS, TURNS[::-1], strict=True)]
    assert approx(np.array(expected)) == compose(ROTATIONS, ROTATIONS[:, ::-1]).T


def test_vectors_turn_as_in_pyquaternion_and_back():
    expected = np.array([turn.rotate(vector) for turn, vector in zip(TURNS, VECTORS.T, strict=True)]).T
    assert rotated(ROTATIONS, VECTORS) == approx(expected)
    assert out_of(frames(ROTATIONS), VECTORS) == approx(expected)
    assert into(frames(ROTATIONS), expected) == approx(VECTORS)
