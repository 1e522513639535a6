"""The expected bytes follow the NBT specification, by hand."""

import base64
import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vehicleframework.storage.java.stacks import stack_of

START = b"\x0a\0\0" + b"\x08\0\x02id\0\x01x"


def document(item):
    return gzip.decompress(base64.b64decode(stack_of(item).removeprefix("paper:"), validate=True))


def end(data_version):
    return b"\x03\0\x0bDataVersion" + data_version.to_bytes(4) + b"\0"


@pytest.mark.parametrize(
    ("as_json", "as_snbt", "kind", "body"),
    [
        ("-1b", "-1b", 1, "ff"),
        (True, "true", 1, "01"),
        ("258s", "258s", 2, "0102"),
        (70000, "70000", 3, "00011170"),
        ("5L", "5L", 4, "0000000000000005"),
        ("1.5f", "1.5f", 5, "3fc00000"),
        ("1.0E10d", "1.0E10d", 6, "4202a05f20000000"),
        (0.5, "0.5", 6, "3fe0000000000000"),
        (["B", "1B", "-2B"], "[B;1B,-2B]", 7, "00000002 01fe"),
        ("3d", '"3d"', 8, "0002 3364"),
        ("300b", "'300b'", 8, "0004 33303062"),
        ("\"'\\\n", r"""'"\'\\\n'""", 8, "0004 22275c0a"),
        ("é\0😀", '"é\\x00😀"', 8, "000a c3a9 c080 eda0bd edb880"),
        ([], "[]", 9, "00 00000000"),
        (["1s", "2s"], "[1s, 2s]", 9, "02 00000002 0001 0002"),
        (["1s", "a"], '["1s",a]', 9, "08 00000002 00023173 000161"),
        (["I", "a"], '["I","a"]', 9, "08 00000002 000149 000161"),
        (["a", {"b": 1}], '["a",{b:1}]', 9, "0a 00000002 080000000161 00 03000162 00000001 00"),
        ({"a:b": {}}, '{"a:b":{}}', 10, "0a 0003613a62 00 00"),
        (["I", 1, -1], "[I;1,-1]", 11, "00000002 00000001 ffffffff"),
        (["I", None], "[I;]", 11, "00000000"),
        (["L", "2L"], "[L;2L]", 12, "00000001 0000000000000002"),
    ],
)
def test_both_forms_give_the_same_typed_value(as_json, as_snbt, kind, body):
    expected = START + bytes([kind]) + b"\0\x01v" + bytes.fromhex(body) + end(3837)
    assert document({"id": "x", "v": as_json}) == expected
    assert document(f'{{id:"x",v:{as_snbt}}}') == expected


def test_the_server_is_told_how_old_the_item_is():
    assert document({"id": "x", "Count": "5b"}) == START + b"\x01\0\x05Count\x05" + end(3463)
    assert document({"id": "x", "DataVersion": 4189}) == START + end(4189)


@pytest.mark.parametrize(
    "item",
    [None, 5, {}, {"id": None}, {"id": "x" * 70000}, "{id:x", "{id:x}}", "{id:300b}", "{id:" + "[" * 5000],
    ids=lambda item: str(item)[:12],
)
def test_what_cannot_be_read_is_kept(item):
    assert json.loads(stack_of(item).removeprefix("unreadable:")) == item


@settings(max_examples=200, derandomize=True, database=None)
@given(st.text("{}[];:,'\"\\BI1b.e-Ux", max_size=12))
def test_no_text_raises(text):
    assert stack_of(f"{{id:{text}}}").startswith(("paper:", "unreadable:"))
