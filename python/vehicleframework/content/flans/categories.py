"""Category files, which add lines to the definitions that they name."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from pydantic import ConfigDict
from pydantic.alias_generators import to_camel

from vehicleframework.content.diagnostics import Report, quoted, suggestion
from vehicleframework.content.figures import Kind
from vehicleframework.content.flans.figure_reader import read_figures
from vehicleframework.content.flans.keys import BY_SPELLING
from vehicleframework.content.flans.lines import Line
from vehicleframework.content.flans.text_file import decode, id_of
from vehicleframework.content.parsing.document import Items, Section, Text, place_at, place_of
from vehicleframework.content.parsing.files import File, UnreadableError
from vehicleframework.content.parsing.json_file import parse_json
from vehicleframework.content.parsing.template import EMPTY, Reading, Template, fold_key, validated
from vehicleframework.content.parsing.values import Many, Name, one_of, read_text, read_with

MAX_MIB = 8
MAX_ANCESTORS = 32
_BUILT_IN = "default:"


class Mode(StrEnum):
    APPEND = "append"
    REPLACE = "replace"
    IF_ABSENT = "ifAbsent"


def _same_key(key: str) -> str:
    """`MassKg` is `RealMassKg`."""
    known = BY_SPELLING.get(fold_key(key))
    return fold_key(known.name if known else key)


Key = Annotated[str, read_with(lambda key: _same_key(read_text(key)))]
ShortNames = Many[Annotated[str, read_with(lambda name: id_of(read_text(name)))]]


def _read_properties(section: object) -> dict[str, list[Line]]:
    if not isinstance(section, Section):
        raise ValueError('must be an object, like {"RealMassKg": 2400}')
    properties: dict[str, list[Line]] = {}
    for key, value in section.items():
        for entry in value if isinstance(value, Items) else [value]:
            if not isinstance(entry, Text | None):
                raise ValueError(f"{quoted(key)} must be a number, a text or a list of those")
            line = Line(key.strip(), (entry or "").strip(), place_of(entry, section.place), lenient=True)
            properties.setdefault(_same_key(line.key), []).append(line)
    return properties


class Category(Template):
    model_config = ConfigDict(alias_generator=to_camel)

    inherits: Name | None = None
    properties: Annotated[Mapping[str, Sequence[Line]], read_with(_read_properties)] = EMPTY
    property_modes: Mapping[Key, Annotated[Mode, one_of(Mode)]] = EMPTY
    exceptions: Mapping[Key, ShortNames] = EMPTY
    items: ShortNames = ()

    @classmethod
    def spelling(cls, key: str) -> str:
        return fold_key(key)

    def over(self, parent: "Category") -> "Category":
        return Category.model_construct(
            properties={**parent.properties, **self.properties},
            property_modes={**parent.property_modes, **self.property_modes},
            exceptions={**parent.exceptions, **self.exceptions},
            items=(*parent.items, *self.items),
        )

    def applied(self, lines: list[Line], names: Collection[str]) -> list[Line]:
        for key, added in self.properties.items():
            if any(name in self.exceptions.get(key, ()) for name in names):
                continue
            mode = self.property_modes.get(key, Mode.APPEND)
            if mode is Mode.APPEND:
                lines = [*lines, *added]
            elif mode is Mode.REPLACE or not any(_gives(line, key) for line in lines):
                lines = [*(line for line in lines if _same_key(line.key) != key), *added]
        return lines


def _gives(line: Line, key: str) -> bool:
    return bool(line.text) and _same_key(line.key) == key


@dataclass(frozen=True, slots=True)
class Categories:
    """Those of one file, in its order. `members` holds the indices of each short name's categories."""

    categories: Sequence[Category] = ()
    members: Mapping[str, Collection[int]] = field(default_factory=dict)

    def applied(self, lines: list[Line], short_name: str) -> list[Line]:
        """Flan's Mod knows a short name by its first word, so that matches as well as the whole."""
        names = {id_of(name) for name in (short_name, *short_name.split()[:1])}
        for index in sorted({index for name in names for index in self.members.get(name, ())}):
            lines = self.categories[index].applied(lines, names)
        return lines


def parse_categories(file: File, report: Report) -> Section | None:
    try:
        return parse_json(decode(file.read(MAX_MIB)), file.name, report)
    except UnreadableError as error:
        report.error(error.place, str(error))
        return None


def read_categories(kind: Kind, document: Section, report: Report) -> Categories:
    """Each is checked by itself, so its faults show even while none of its items is installed."""
    written: dict[str, Category | None] = {}
    for name, body in document.items():
        if not isinstance(body, Section):
            report.error(place_at(document, name), 'must be an object with "properties" and "items"')
        written[name] = (
            validated(Category.model_validate, body, Reading(report)) if isinstance(body, Section) else None
        )
        if category := written[name]:
            read_figures([line for lines in category.properties.values() for line in lines], report, kind)
    categories = list(_with_ancestors(written, document, report))
    members: dict[str, set[int]] = {}
    for index, category in enumerate(categories):
        for item in category.items:
            members.setdefault(item, set()).add(index)
    return Categories(categories, members)


def _with_ancestors(
    written: Mapping[str, Category | None], document: Section, report: Report
) -> Iterator[Category]:
    names = {name.lower(): name for name in written}
    for name, category in written.items():
        try:
            if category:
                yield _inherited([name], category, written, names)
        except ValueError as problem:
            place = place_at(document, name, "inherits")
            report.error(place, f"this category is skipped: {problem}")


def _inherited(
    line: list[str], category: Category, written: Mapping[str, Category | None], names: Mapping[str, str]
) -> Category:
    """`line` runs from the first heir up to `category`."""
    if not category.inherits:
        return category
    built_in = category.inherits.lower().startswith(_BUILT_IN)
    wanted = category.inherits[len(_BUILT_IN) :].strip() if built_in else category.inherits
    name = wanted if wanted in written else names.get(wanted.lower())
    if built_in and name in (None, line[-1]):
        raise ValueError(f"there are no built-in categories; copy {quoted(wanted)} into this file")
    if name is None:
        raise ValueError(
            f"no category {quoted(wanted)}; {suggestion(wanted, written, 'add it to this file')}"
        )
    if name in line:
        raise ValueError(f"{' inherits '.join(map(quoted, [*line, name]))}; break the circle")
    if len(line) > MAX_ANCESTORS:
        raise ValueError(f"it has more than the limit of {MAX_ANCESTORS} ancestors")
    if not (parent := written[name]):
        raise ValueError(f"the category {quoted(name)} has errors; mend it")
    return category.over(_inherited([*line, name], parent, written, names))
