"""Reads `Figures` from the lines of a Flan's definition."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from vehicleframework.content.diagnostics import LONGEST_QUOTE, Report, quoted, suggestion
from vehicleframework.content.figures import Figures, Kind
from vehicleframework.content.flans.armour import ARMOUR_KEYS, read_armour
from vehicleframework.content.flans.keys import BY_SPELLING, KEYS, Key, read_drive_type
from vehicleframework.content.flans.layout import LIST_KEYS, Layout, Surveyor
from vehicleframework.content.flans.lines import Line
from vehicleframework.content.parsing.template import fold_key
from vehicleframework.content.parsing.values import read_flag

_BOAT = {
    "float_on_water": True,
    "placeable_on_water": True,
    "placeable_on_land": False,
    "wheel_step_height": 0.0,
}
_KNOWN = (*(key.name for key in KEYS), *LIST_KEYS, *ARMOUR_KEYS, "Boat", "ModelScale", "Type")
_KNOWN_SPELLINGS = {*BY_SPELLING, *map(fold_key, _KNOWN)}
INERT_KEYS = ("fueltanksize",)
_REAL_SPELLINGS = [spelling for spelling, key in BY_SPELLING.items() if key.real]
_UNIT = re.compile(r"(Kg|T|LongTons|Kmh|Kn|Kw|Hp|PS|DegPerSec|M|M2|Ms)$")
_JAVA_SUFFIX = re.compile(r"(?<=[0-9.])[fFdD]$")


def read_figures(lines: Sequence[Line], report: Report, kind: Kind = Kind.VEHICLE) -> Figures:
    """A malformed value is reported and dropped."""
    _check_keys(lines, report)
    given = _values(lines, report)
    fields: dict[str, Any] = dict(_BOAT) if _is_boat(lines, report) else {}
    authored: dict[str, float] = {}
    for key in KEYS:
        # The Real spelling wins over its alias even when it is blank or malformed.
        value = given.get(fold_key(key.name), given.get(fold_key(key.name.removeprefix("Real"))))
        if value is not None and key.real:
            authored[key.name] = value
            fields[key.field] = value * key.factor
        elif value is not None:
            fields[key.field] = value
    figures = Figures(kind=kind, armour=read_armour(lines, report), authored=authored, **fields)
    if figures.power_kw and figures.thrust_kn:
        thrust = [line for line in lines if line.spelling.endswith("enginethrustkn")][-1]
        used = "an aircraft uses the thrust" if kind is Kind.PLANE else "only an aircraft uses thrust"
        report.warn(thrust.place, f"both power and thrust are given, and {used}; keep one")
    return with_layout(figures, Surveyor(lines, report).layout())


def with_layout(figures: Figures, layout: Layout) -> Figures:
    return replace(
        figures,
        parts=dict(layout.boxes),
        wheels=layout.wheels,
        propellers=tuple(mount.part for mount in layout.propellers),
        heli_propellers=tuple(mount.part for mount in layout.rotors),
        heli_tail_propellers=tuple(mount.part for mount in layout.tail_rotors),
    )


def _values(lines: Sequence[Line], report: Report) -> dict[str, Any]:
    """By spelling. A key that is there with no sound value holds None."""
    given: dict[str, Any] = {}
    for line in lines:
        if not (key := BY_SPELLING.get(line.spelling)):
            continue
        if not line.text:
            given.setdefault(line.spelling, None)
            continue
        try:
            given[line.spelling] = key.read(_tidied(key, line) if line.lenient else line.text)
        except ValueError as problem:
            given[line.spelling] = None
            if key.real:
                report.error(line.place, str(problem))
            else:
                line.reject(problem, report)
    return given


def _tidied(key: Key, line: Line) -> str:
    """A real-world figure is forgiven little, since 1,113 kg must never be read as 1.113."""
    first, *rest = line.words
    if key.read is read_flag:
        return line.flag(first)
    if key.read is read_drive_type:
        return line.text if line.text.lower().endswith(("drive", "track")) else first
    if not key.real:
        return first if key.field == "flight_mode" else line.number(first)
    if rest and rest[0][0].isdigit():
        raise ValueError(f"must be one number, with no spaces in it, not {quoted(line.text)}")
    return _JAVA_SUFFIX.sub("", first)


def _is_boat(lines: Sequence[Line], report: Report) -> bool:
    """In Flan's own formats the key counts by its presence, even as `Boat false`."""
    boat = False
    for line in lines:
        if line.spelling == "boat":
            try:
                boat = line.lenient or not line.text or read_flag(line.text)
            except ValueError as problem:
                line.reject(problem, report)
    return boat


def _check_keys(lines: Sequence[Line], report: Report) -> None:
    lacking = _KNOWN_SPELLINGS - {line.spelling for line in lines}
    for line in lines:
        if line.spelling in _KNOWN_SPELLINGS or line.spelling.startswith(INERT_KEYS):
            continue
        if not line.lenient:
            advice = suggestion(line.key, _KNOWN, "remove it")
        elif meant := _real_key_near(line.spelling[:LONGEST_QUOTE]):
            advice = f'did you mean "{meant}"?'
        else:
            continue
        report.unknown_key(line.place, line.spelling, lacking, _lacking_unit(line.spelling) or advice)


def _lacking_unit(spelling: str) -> str | None:
    """The nearest key to `RealMaxSpeed` is the one in knots, so no unit is guessed."""
    stem = "real" + spelling.removeprefix("real")
    names = [key.name for key in KEYS if fold_key(_UNIT.sub("", key.name)) == stem]
    return f"name its unit, as in {' or '.join(names)}" if names else None


@lru_cache(maxsize=4096)
def _real_key_near(spelling: str) -> str | None:
    near = get_close_matches(spelling, _REAL_SPELLINGS, 1, 0.6 if spelling.startswith("real") else 0.85)
    return BY_SPELLING[near[0]].name if near else None
