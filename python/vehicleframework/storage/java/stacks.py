"""Turns the Java plugin's cargo into the form in which Paper writes a stack: gzipped NBT with a data version.

That is the one form which the server's API upgrades as it reads.
"""

import base64
import gzip
import json
import re
from collections.abc import Mapping

from vehicleframework.storage.java import nbt, snbt
from vehicleframework.storage.java.nbt import Kind, Tag

PAPER, UNREADABLE = "paper:", "unreadable:"
MINECRAFT_1_20, MINECRAFT_1_20_5 = 3463, 3837
"""The oldest data versions that the Java plugin ran on: with `Count` and `tag`, and with components."""

_TYPED = re.compile(r"-?(?:0|[1-9]\d*)[bsL]|-?\d+\.\d+(?:E-?\d+)?[fd]", re.ASCII)
"""Just as a server prints a number, so that text such as "3d" or "007b" stays text."""


def stack_of(item: object) -> str:
    """The shim keeps a stack that it cannot read in its slot, as it is."""
    try:
        tags = snbt.read_compound(item) if isinstance(item, str) else _entries(item)
        if "id" not in tags:
            raise ValueError("it is no item")
        version = MINECRAFT_1_20 if {"Count", "tag"} & tags.keys() else MINECRAFT_1_20_5
        tags.setdefault("DataVersion", nbt.number(Kind.INT, str(version)))
        document = nbt.named("", nbt.compound(tags))
    except (ValueError, OverflowError, RecursionError):
        return UNREADABLE + json.dumps(item)
    return PAPER + base64.b64encode(gzip.compress(document, mtime=0)).decode()


def _entries(value: object) -> dict[str, Tag]:
    if not isinstance(value, Mapping):
        raise ValueError("it is no compound")
    return {key: _restored(each) for key, each in value.items()}


def _restored(value: object) -> Tag:
    """Read as lenient JSON, SNBT's `1b` became "1b", `[I;1]` ["I",1] and `[I;]` ["I",null]."""
    match value:
        case bool():
            return nbt.number(Kind.BYTE, str(int(value)))
        case int():
            return nbt.number(Kind.INT if -(2**31) <= value < 2**31 else Kind.LONG, str(value))
        case float():
            return nbt.number(Kind.DOUBLE, str(value))
        case str():
            return _number_or_text(value)
        case ["B" | "I" | "L" as letter, None]:
            return nbt.array(letter, [])
        case ["B" | "I" | "L" as letter, *rest] if rest and all(_is_element(letter, each) for each in rest):
            return nbt.array(letter, [str(each) for each in rest])
        case list():
            tags = [_restored(each) for each in value]
            if len({tag.kind for tag in tags}) > 1 and all(isinstance(each, str) for each in value):
                tags = [nbt.string(each) for each in value]
            return nbt.list_of(tags)
    return nbt.compound(_entries(value))


def _number_or_text(text: str) -> Tag:
    try:
        if _TYPED.fullmatch(text):
            return nbt.number(nbt.SUFFIXES[text[-1].lower()], text[:-1])
    except ValueError:
        pass  # No byte is "300b".
    return nbt.string(text)


def _is_element(letter: str, value: object) -> bool:
    if letter == "I":
        return isinstance(value, int)
    return isinstance(value, str) and re.fullmatch(rf"-?\d+{letter}", value, re.I) is not None
