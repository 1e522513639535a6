"""Reads SNBT, the text form of NBT, as a server writes it. Anything else raises `ValueError`."""

import re
from collections import deque
from collections.abc import Iterator

from vehicleframework.storage.java import nbt
from vehicleframework.storage.java.nbt import Kind, Tag

_TOKEN = re.compile(r""" "(?:[^"\\]|\\.)*" | '(?:[^'\\]|\\.)*' | \[[BIL]; | [\w.+-]+ | \S""", re.X | re.S)
_WORD = re.compile(r"[\w.+-]+")
_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)([bslfd]?)", re.ASCII)
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)", re.S)
_ESCAPED = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "s": " ", "t": "\t"}
_FLAGS = {"true": "1b", "false": "0b"}


def read_compound(text: str) -> dict[str, Tag]:
    reader = _Reader(text)
    reader.expect("{")
    tags = reader.entries()
    if reader.tokens:
        raise ValueError("there is more after its end")
    return tags


class _Reader:
    def __init__(self, text: str) -> None:
        self.tokens = deque[str](_TOKEN.findall(text))

    def expect(self, wanted: str) -> None:
        if (token := self._next()) != wanted:
            raise ValueError(f"{token} stands where {wanted} should")

    def entries(self) -> dict[str, Tag]:
        tags = {}
        for _ in self._until("}"):
            key = _text(self._next())
            self.expect(":")
            tags[key] = self._value()
        return tags

    def _value(self) -> Tag:
        match token := self._next():
            case "{":
                return nbt.compound(self.entries())
            case "[":
                return nbt.list_of([self._value() for _ in self._until("]")])
            case "[B;" | "[I;" | "[L;":
                return nbt.array(token[1], [self._next() for _ in self._until("]")])
        if found := _NUMBER.fullmatch(_FLAGS.get(token, token).lower()):
            plain = Kind.INT if found[1].lstrip("+-").isdigit() else Kind.DOUBLE
            return nbt.number(nbt.SUFFIXES.get(found[2], plain), found[1])
        return nbt.string(_text(token))

    def _until(self, end: str) -> Iterator[None]:
        """Yields before each element, and takes the commas and the end."""
        while self.tokens and self.tokens[0] != end:
            yield
            if self.tokens and self.tokens[0] != end:
                self.expect(",")
        self.expect(end)

    def _next(self) -> str:
        if not self.tokens:
            raise ValueError("it is cut short")
        return self.tokens.popleft()


def _text(token: str) -> str:
    if _WORD.fullmatch(token):
        return token
    if len(token) < 2 or token[0] not in "\"'":
        raise ValueError(f"{token} is out of place")
    return _ESCAPE.sub(lambda escape: _unescaped(escape[1]), token[1:-1])


def _unescaped(code: str) -> str:
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, code)
