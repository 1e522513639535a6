"""Minecraft's binary NBT: just enough to write it. What does not fit raises `ValueError`."""

import struct
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple


class Kind(IntEnum):
    END = 0
    BYTE = 1
    SHORT = 2
    INT = 3
    LONG = 4
    FLOAT = 5
    DOUBLE = 6
    BYTE_ARRAY = 7
    STRING = 8
    LIST = 9
    COMPOUND = 10
    INT_ARRAY = 11
    LONG_ARRAY = 12


class Tag(NamedTuple):
    kind: Kind
    body: bytes


SUFFIXES = {"b": Kind.BYTE, "s": Kind.SHORT, "l": Kind.LONG, "f": Kind.FLOAT, "d": Kind.DOUBLE}
ARRAYS = {
    "B": (Kind.BYTE_ARRAY, Kind.BYTE),
    "I": (Kind.INT_ARRAY, Kind.INT),
    "L": (Kind.LONG_ARRAY, Kind.LONG),
}

_FORMATS = {Kind.BYTE: "b", Kind.SHORT: "h", Kind.INT: "i", Kind.LONG: "q", Kind.FLOAT: "f", Kind.DOUBLE: "d"}


def number(kind: Kind, digits: str) -> Tag:
    value = float(digits) if kind in (Kind.FLOAT, Kind.DOUBLE) else int(digits)
    return Tag(kind, _packed(_FORMATS[kind], value))


def string(text: str) -> Tag:
    """In Java's modified UTF-8, which encodes each half of a surrogate pair, and has no zero byte."""
    halves = struct.iter_unpack(">H", text.encode("utf-16-be", "surrogatepass"))
    encoded = "".join(chr(half) for (half,) in halves).encode("utf-8", "surrogatepass")
    encoded = encoded.replace(b"\0", b"\xc0\x80")
    return Tag(Kind.STRING, _packed("H", len(encoded)) + encoded)


def array(letter: str, numbers: Sequence[str]) -> Tag:
    kind, element = ARRAYS[letter]
    bodies = (number(element, digits.rstrip("bBlL")).body for digits in numbers)
    return Tag(kind, _packed("i", len(numbers)) + b"".join(bodies))


def list_of(tags: Sequence[Tag]) -> Tag:
    """In a list of several kinds, Minecraft wraps what is not a compound in one, under an empty key."""
    if len({tag.kind for tag in tags}) > 1:
        tags = [tag if tag.kind is Kind.COMPOUND else compound({"": tag}) for tag in tags]
    start = bytes([tags[0].kind if tags else Kind.END]) + _packed("i", len(tags))
    return Tag(Kind.LIST, start + b"".join(tag.body for tag in tags))


def compound(tags: Mapping[str, Tag]) -> Tag:
    return Tag(Kind.COMPOUND, b"".join(named(key, tag) for key, tag in tags.items()) + bytes([Kind.END]))


def named(name: str, tag: Tag) -> bytes:
    """With an empty name and a compound, a whole document."""
    return bytes([tag.kind]) + string(name).body + tag.body


def _packed(code: str, value: float) -> bytes:
    try:
        return struct.pack(f">{code}", value)
    except (struct.error, OverflowError) as error:
        raise ValueError(f"{value} is out of range") from error
