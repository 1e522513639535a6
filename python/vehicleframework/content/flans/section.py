"""A YAML vehicle's `physics:` section, which takes the keys of a Flan's definition."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import PlainValidator, ValidationInfo

from vehicleframework.content.diagnostics import Place, Report, quoted
from vehicleframework.content.figures import Figures, Kind
from vehicleframework.content.flans.armour import PART_KEYS
from vehicleframework.content.flans.figure_reader import read_figures
from vehicleframework.content.flans.keys import BY_SPELLING
from vehicleframework.content.flans.layout import LIST_KEYS
from vehicleframework.content.flans.lines import Line, last, named
from vehicleframework.content.parsing.document import Items, Section, place_of
from vehicleframework.content.parsing.template import fold_key, reading_of
from vehicleframework.content.parsing.values import read_choice, read_text

_REPEATABLE = set(map(fold_key, LIST_KEYS + PART_KEYS))
_SHAPE_KEYS = (*LIST_KEYS, "ModelScale", "Type")
_LAYOUT_FIELDS = ("parts", "wheels", "propellers", "heli_propellers", "heli_tail_propellers")
_WINGS_AND_ROTORS = ("WingSpanM", "WingAreaM2", "RotorDiameterM", "RotorCount")
_AIRCRAFT_KEYS = (
    *("Mode", "WingArea", "HeliPropeller", "HeliTailPropeller"),
    *(prefix + key for key in _WINGS_AND_ROTORS for prefix in ("", "Real")),
)


def _read_section(section: object, info: ValidationInfo) -> Figures:
    if not isinstance(section, Section):
        raise ValueError('must be a section, with lines like "RealMassKg: 1113" indented under it')
    reading = reading_of(info)
    lines = list(_lines(section, reading.report))
    base = reading.definitions.values().get(info.data.get("definition") or "")
    kind = base.type.physics.kind if base else _kind(lines, reading.report)
    if categories := reading.categories.get(kind):
        lines = categories.applied(lines, info.data.get("id", ""))
    figures = read_figures(lines, reading.report, kind)
    return _laid_over(base.type.physics, base.lines, lines, reading.report) if base else figures


def _laid_over(base: Figures, inherited: Sequence[Line], own: list[Line], report: Report) -> Figures:
    """A figure replaces the definition's in any spelling or unit. Both have had their faults reported."""
    for line in named(own, *_SHAPE_KEYS):
        if not line.lenient:
            report.error(line.place, "comes from the definition, as its model does; change it there")
    replaced = {key.field for line in own if line.text and (key := BY_SPELLING.get(line.spelling))}
    kept = [
        line for line in inherited if not ((key := BY_SPELLING.get(line.spelling)) and key.field in replaced)
    ]
    figures = read_figures([*kept, *own], Report(), base.kind)
    return replace(figures, **{name: getattr(base, name) for name in _LAYOUT_FIELDS})


def _lines(section: Section, report: Report) -> Iterator[Line]:
    seen: dict[str, Place] = {}
    for key, value in section.items():
        place = place_of(key, section.place)
        if earlier := seen.get(fold_key(key)):
            report.error(place, f"duplicate key {quoted(key)}, also on line {earlier.line}; keep one")
        seen[fold_key(key)] = place
        for entry in value if isinstance(value, Items) and fold_key(key) in _REPEATABLE else [value]:
            try:
                yield Line(key, "" if entry is None else read_text(entry).strip(), place_of(entry, place))
            except ValueError as problem:
                report.error(place_of(entry, place), str(problem))


def _kind(lines: list[Line], report: Report) -> Kind:
    if line := last(lines, "Type"):
        try:
            return read_choice(Kind, line.text)
        except ValueError as problem:
            line.reject(problem, report)
    return Kind.PLANE if any(named(lines, *_AIRCRAFT_KEYS)) else Kind.VEHICLE


PhysicsSection = Annotated[Figures, PlainValidator(_read_section)]
