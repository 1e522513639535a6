import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyquaternion import Quaternion

from vehicleframework.geometry import batched
from vehicleframework.geometry.rotations import freeze, from_yaw, multiply, rotate, yaw_of

quick = settings(derandomize=True, deadline=None, max_examples=40)
numbers = st.floats(-1, 1)
vectors = st.tuples(numbers, numbers, numbers)
quaternions = (
    st.tuples(numbers, numbers, numbers, numbers)
    .filter(lambda parts: np.linalg.norm(parts) > 0.1)
    .map(lambda parts: Quaternion(parts).normalised)
)
angles = st.tuples(st.floats(-3.1, 3.1), st.floats(-1.5, 1.5), st.floats(-3.1, 3.1))


def stack(many):
    return np.array([quaternion.elements for quaternion in many])


@pytest.mark.parametrize(
    ("yaw", "nose"), [(0, (0, 0, 1)), (90, (-1, 0, 0)), (180, (0, 0, -1)), (-90, (1, 0, 0))]
)
def test_yaw_is_minecrafts(yaw, nose):
    assert rotate(from_yaw(yaw), (0, 0, 1)) == pytest.approx(nose)


@quick
@given(st.floats(-179, 179), st.floats(-80, 80), st.floats(-180, 180))
def test_yaw_is_read_back_through_any_tilt(yaw, pitch, roll):
    tilt = Quaternion(axis=(1, 0, 0), degrees=pitch) * Quaternion(axis=(0, 0, 1), degrees=roll)
    assert yaw_of(freeze(Quaternion(from_yaw(yaw)) * tilt)) == pytest.approx(yaw, abs=1e-6)


@quick
@given(quaternions, quaternions, vectors)
def test_single_rotations_match_pyquaternion(outer, inner, point):
    assert multiply(freeze(outer), freeze(inner)) == pytest.approx(freeze(outer * inner))
    assert rotate(freeze(2 * outer), point) == pytest.approx(outer.rotate(point), abs=1e-12)


@quick
@given(st.lists(st.tuples(quaternions, quaternions), min_size=1, max_size=4))
def test_batched_products_match_pyquaternion(pairs):
    outer, inner = zip(*pairs, strict=True)
    assert batched.multiply(stack(outer), stack(inner)) == pytest.approx(stack(a * b for a, b in pairs))


@quick
@given(st.lists(quaternions, min_size=1, max_size=4))
def test_batched_axes_match_pyquaternion(rotations):
    expected = np.array([rotation.rotation_matrix for rotation in rotations])
    assert pytest.approx(expected, abs=1e-9) == batched.axes(stack(rotations)).T


@quick
@given(st.lists(angles, min_size=1, max_size=4))
def test_batched_angles_match_pyquaternion_both_ways(triples):
    expected = stack(
        Quaternion(axis=(0, 1, 0), angle=heading)
        * Quaternion(axis=(-1, 0, 0), angle=pitch)
        * Quaternion(axis=(0, 0, 1), angle=roll)
        for heading, pitch, roll in triples
    )
    assert batched.from_angles(*np.array(triples).T) == pytest.approx(expected, abs=1e-9)
    assert pytest.approx(np.array(triples), abs=1e-9) == np.array(batched.to_angles(expected)).T
