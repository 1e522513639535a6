"""The frames that the shim's `FrameTest` reads too. JSON is compared by value, and all else by the byte."""

import base64
import json
from pathlib import Path
from typing import get_args

import pytest

from vehicleframework.protocol import frames
from vehicleframework.protocol.creatures import CreaturesMoved, unpack_places
from vehicleframework.protocol.events import Event, SectionRead
from vehicleframework.protocol.orders import Order


def golden(name):
    return json.loads(Path(__file__).with_name(f"golden_{name}.json").read_bytes())


def assembled(parts):
    records = json.dumps(parts["records"], ensure_ascii=False).encode()
    header = bytes.fromhex(parts["numbers_hex"]) + len(records).to_bytes(4, "little")
    return base64.b64encode(header + records + bytes.fromhex(parts["poses_hex"])).decode()


def taken_apart(text):
    data = base64.b64decode(text)
    end = 16 + int.from_bytes(data[12:16], "little")
    return {
        "numbers_hex": data[:12].hex(),
        "records": json.loads(data[16:end]),
        "poses_hex": data[end:].hex(),
    }


@pytest.mark.parametrize(("name", "family"), [("events", Event), ("orders", Order)])
def test_the_golden_frame_holds_every_kind(name, family):
    assert {kind for kind, _ in golden(name)["records"]} == {kind.__name__ for kind in get_args(family)}


@pytest.mark.parametrize("name", ["events", "orders"])
def test_every_field_is_read_and_written_under_its_golden_name(name):
    assert taken_apart(frames.encode(frames.decode(assembled(golden(name))))) == golden(name)


def test_the_header_and_the_poses_mean_what_they_do_to_the_shim():
    frame = frames.decode(assembled(golden("orders")))
    assert (frame.epoch, frame.number, frame.acknowledged) == (7, 259, 258)
    assert frame.poses["handle"].tolist() == [9, 70000]
    assert frame.poses["position"][0].tolist() == [1.5, 64, -29999999.25]
    assert frame.poses["attitude"][0].tolist() == [0.5, -0.25, 0.75, 0.125]


def test_the_cells_of_a_section_run_by_y_then_z_then_x():
    events = frames.decode(assembled(golden("events"))).records
    cells = frames.unpack_cells(next(event.cells for event in events if isinstance(event, SectionRead)))
    assert cells[1, 2, 3] == cells.sum() == 300


def test_a_creatures_place_is_its_number_and_then_x_y_and_z():
    events = frames.decode(assembled(golden("events"))).records
    places = unpack_places(next(event.places for event in events if isinstance(event, CreaturesMoved)))
    assert (places["number"].tolist(), places["position"].tolist()) == ([300], [[1.5, 64, -29999999.25]])
