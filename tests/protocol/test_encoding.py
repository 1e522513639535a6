from dataclasses import is_dataclass
from types import UnionType
from typing import get_args, get_origin, get_type_hints

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from vehicleframework.protocol import frames
from vehicleframework.protocol.events import Event
from vehicleframework.protocol.frames import Frame
from vehicleframework.protocol.orders import Order

seeded = settings(
    derandomize=True, deadline=None, max_examples=25, suppress_health_check=[HealthCheck.too_slow]
)
counters = st.integers(0, 2**31 - 1)


def values_of(kind):
    """Any value of a protocol type but NaN, which equals nothing. Fields with defaults vary too."""
    origin, arguments = get_origin(kind), get_args(kind)
    if is_dataclass(kind):
        return st.builds(kind, **{name: values_of(hint) for name, hint in get_type_hints(kind).items()})
    if origin is UnionType:
        return st.one_of(*map(values_of, arguments))
    if origin is dict:
        return st.dictionaries(*map(values_of, arguments), max_size=3)
    if origin is tuple and arguments[-1] is ...:
        return st.lists(values_of(arguments[0]), max_size=3).map(tuple)
    if origin is tuple:
        return st.tuples(*map(values_of, arguments))
    return st.floats(allow_nan=False) if kind is float else st.from_type(kind)


@pytest.mark.parametrize("kind", get_args(Event | Order), ids=lambda kind: kind.__name__)
@settings(seeded, max_examples=6)
@given(data=st.data())
def test_records_survive_the_trip(kind, data):
    records = data.draw(st.lists(values_of(kind), max_size=3))
    assert frames.decode(frames.encode(Frame(1, 1, 0, records))).records == records


@seeded
@given(
    counters,
    counters,
    counters,
    st.lists(values_of(Order), max_size=3),
    arrays(frames.POSE, st.integers(0, 9)),
)
def test_the_header_and_the_poses_survive_beside_any_orders(epoch, number, acknowledged, orders, poses):
    frame = frames.decode(frames.encode(Frame(epoch, number, acknowledged, orders, poses)))
    assert (frame.epoch, frame.number, frame.acknowledged) == (epoch, number, acknowledged)
    assert frame.records == orders
    assert frame.poses.tobytes() == poses.tobytes()


@seeded
@given(arrays(np.uint16, (16, 16, 16)))
def test_cells_survive_packing(cells):
    assert np.array_equal(frames.unpack_cells(frames.pack_cells(cells)), cells)
