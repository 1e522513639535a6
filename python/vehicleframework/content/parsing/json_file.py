"""Reads the text of a JSON file into a document."""

import json
import re
from collections.abc import Iterator

from vehicleframework.content.diagnostics import Place, Report, quoted
from vehicleframework.content.parsing.document import Items, Node, Section, Text
from vehicleframework.content.parsing.files import UnreadableError
from vehicleframework.content.parsing.yaml_file import MAX_DEPTH

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[{}\[\]\n]|[^\s,:{}\[\]]+')
_TOO_DEEP = f"nests deeper than the limit of {MAX_DEPTH} levels"

_Token = tuple[str, int]


def parse_json(text: str, name: str, report: Report) -> Section:
    """Raises UnreadableError. The library judges the syntax, and a second pass finds each value's line."""
    text = re.sub(r"\r\n?", "\n", text)
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        advice = "check the commas, straight quotes and brackets here and just above; JSON has no comments"
        raise UnreadableError(Place(name, error.lineno), f"not valid JSON ({error.msg}); {advice}") from error
    except RecursionError as error:
        raise UnreadableError(Place(name), _TOO_DEEP) from error
    tokens = _tokens(text)
    first, line = next(tokens)
    if first != "{":
        raise UnreadableError(Place(name, line), "must hold one object, from { to }")
    return _object(tokens, Place(name), report, depth=0)


def _tokens(text: str) -> Iterator[_Token]:
    line = 1
    for token in _TOKEN.findall(text):
        if token == "\n":
            line += 1
        else:
            yield token, line


def _value(token: str, tokens: Iterator[_Token], place: Place, report: Report, depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise UnreadableError(place, _TOO_DEEP)
    if token == "{":
        return _object(tokens, place, report, depth)
    if token != "[":
        return None if token == "null" else Text(_unquoted(token), place)
    items = Items((), place)
    for token, line in tokens:
        if token == "]":
            break
        items.append(_value(token, tokens, Place(place.file, line, place.key), report, depth + 1))
    return items


def _object(tokens: Iterator[_Token], place: Place, report: Report, depth: int) -> Section:
    section = Section((), place)
    lines: dict[str, int] = {}
    for token, line in tokens:
        if token == "}":
            break
        key = _unquoted(token)
        here = place.child(key, line)
        if key in lines:
            report.warn(here, f"replaces {quoted(key)} on line {lines[key]}; keep one")
            del section[key]
        lines[key] = line
        section[Text(key, here)] = _value(next(tokens)[0], tokens, here, report, depth + 1)
    return section


def _unquoted(token: str) -> str:
    """An escape may spell half of a character, which nothing could encode later."""
    return str(json.loads(token)).encode(errors="replace").decode() if token[0] == '"' else token
