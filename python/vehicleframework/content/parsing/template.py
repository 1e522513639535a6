"""The base of every template, and the step from pydantic's errors to diagnostics."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic_core import ErrorDetails

from vehicleframework.content.diagnostics import Place, Report, quoted, suggestion
from vehicleframework.content.parsing.document import Node, Section, Text, merged, place_at, place_of, pruned
from vehicleframework.content.parsing.shelf import Shelf
from vehicleframework.content.parsing.values import Id, Label
from vehicleframework.content.vocabulary import Vocabulary

T = TypeVar("T")
Settings = TypeVar("Settings", bound="Template")

EMPTY: Mapping[Any, Any] = {}
"""The default of a section of labelled entries."""

_NEEDS_SECTION = 'must be a section, with "key: value" lines indented under it'
_ADVICE = {
    "missing": "is required; add it",
    "dict_type": _NEEDS_SECTION,
    "model_type": _NEEDS_SECTION,
    "tuple_type": 'must be a list, with "- " before each entry',
}


@dataclass(slots=True)
class Reading:
    """What validators may consult: all that has been loaded so far."""

    report: Report = field(default_factory=Report)
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    fuels: Shelf[Any] = field(default_factory=lambda: Shelf("fuel", "fuel.yml"))
    ammunition: Shelf[Any] = field(default_factory=lambda: Shelf("ammunition", "ammunition/"))
    armor: Shelf[Any] = field(default_factory=lambda: Shelf("armor", "templates/armor/"))
    roles: Shelf[Any] = field(default_factory=lambda: Shelf("role", "templates/roles/"))
    weapons: Shelf[Any] = field(default_factory=lambda: Shelf("weapon template", "templates/weapons/"))
    deaths: Shelf[Any] = field(default_factory=lambda: Shelf("death template", "templates/death/"))
    vehicles: Shelf[Any] = field(default_factory=lambda: Shelf("vehicle", "vehicles/"))
    definitions: Shelf[Any] = field(default_factory=lambda: Shelf("definition", "packs/"))
    engines: Shelf[Any] = field(default_factory=lambda: Shelf("engine", "engines.yml"))
    categories: dict[str, Any] = field(default_factory=dict)
    """By the kind of vehicle that they apply to."""
    plugins_folder: Path | None = None
    """Where other plugins that are installed have their folders."""

    def leave_out(self, node: object, message: str) -> None:
        """Reports an error that costs a definition only one of its parts."""
        self.report.error(place_of(node, Place("")), message)

    def defined_among(
        self, written: object, names: tuple[str, ...], shelf: Shelf[Any], defined: Collection[str]
    ) -> tuple[str, ...]:
        """The names that are defined. Each of the others is reported where it was written."""
        for node, name in zip(written if isinstance(written, list) else [written], names, strict=False):
            if name not in defined:
                self.leave_out(node, shelf.absence(name))
        return tuple(name for name in names if name in defined)


def reading_of(info: ValidationInfo) -> Reading:
    """A template that is built in code has an empty folder behind it."""
    return info.context if isinstance(info.context, Reading) else Reading()


def fold_key(key: str) -> str:
    """For keys that ignore case, `-` and `_`."""
    return key.lower().replace("-", "").replace("_", "")


class Template(BaseModel):
    """A frozen section of a file. Field `repair_time` is key `repair-time`; a key with no value is absent."""

    model_config = ConfigDict(
        frozen=True,
        defer_build=True,  # Most templates are only ever validated as part of another.
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
        validate_by_name=True,
    )
    inert_keys: ClassVar[Collection[str]] = ()

    @classmethod
    def known_keys(cls, reading: Reading) -> Collection[str]:
        return _aliases(cls)

    @classmethod
    def spelling(cls, key: str) -> str:
        """Keys that this makes equal are the same key."""
        return key

    @classmethod
    def home_of(cls, key: str) -> str | None:
        """The section further in that knows a key which this one does not."""
        return None

    @model_validator(mode="before")
    @classmethod
    def _keep_known_keys(cls, value: object, info: ValidationInfo) -> object:
        if not isinstance(value, Section):
            return value
        reading = reading_of(info)
        known = cls.known_keys(reading)
        return known_part(value, known, reading.report, cls.spelling, cls.inert_keys, cls.home_of)


class Definition(Template):
    """A template that stands at the left margin of a file, under its id. Its name defaults to that id."""

    id: Id
    name: Label

    @classmethod
    def read(cls, id: str, section: Section, reading: Reading) -> Self | None:
        named = Section([("name", Text(id, section.place))], section.place)
        whole = merged(named, section)
        whole["id"] = Text(id, section.place)
        return validated(cls.model_validate, whole, reading)


@cache
def _aliases(template: type[Template]) -> tuple[str, ...]:
    return tuple(about.alias or name for name, about in template.model_fields.items())


def known_part(
    section: Section,
    known: Collection[str],
    report: Report,
    spelling: Callable[[str], str],
    inert: Collection[str] = (),
    home_of: Callable[[str], str | None] = Template.home_of,
) -> Section:
    """The known keys that have values, respelt. Each of the others draws a warning."""
    spellings = {spelling(key): key for key in known}
    present = {spelling(key) for key in section if isinstance(key, Text)}  # As written, without defaults.
    kept: dict[str, Node] = {}
    empty_key = None
    for key, value in section.items():
        place = place_of(key, section.place)
        if proper := spellings.get(spelling(key)):
            empty_key = key if value is None else None
            if proper in kept:
                report.error(place, f"duplicate key: another spelling of {quoted(proper)} is above; keep one")
            elif value is not None:
                kept[proper] = value
        elif home := home_of(key):
            report.warn(place, f"ignored here; indent it under {quoted(home)}")
        elif key not in inert:
            advice = f"indent it further if it belongs under {quoted(empty_key)}" if empty_key else None
            report.unknown_key(
                place, spelling(key), spellings.keys() - present, advice or suggestion(key, known)
            )
    return Section(kept.items(), section.place)


def keyed_by(kind: type[StrEnum]) -> BeforeValidator:
    """For a section whose keys are the members of `kind`, in any case."""

    def keep_members(value: object, info: ValidationInfo) -> object:
        if isinstance(value, Section):
            return known_part(value, list(kind), reading_of(info).report, str.lower)
        return value

    return BeforeValidator(keep_members)


def validated(validate: Callable[..., T], section: Section, reading: Reading) -> T | None:
    """Runs a pydantic validator. When that fails, it reports every error and gives None."""
    try:
        return validate(section, context=reading)
    except ValidationError as failure:
        for place, message in _explain(failure.errors(), section):
            reading.report.error(place, message)
        return None


def salvaged(settings: type[Settings], section: Section, reading: Reading) -> Settings:
    """Reads a template whose every key has a default. A faulty key is reported, and takes that default."""
    try:
        return settings.model_validate(section, context=reading)
    except ValidationError as failure:
        faults = list(_explain(failure.errors(), section))
    for place, message in faults:
        reading.report.error(place, message)
    rest = pruned(section, {place for place, _ in faults})
    return validated(settings.model_validate, rest, reading) or settings()


def _explain(errors: Iterable[ErrorDetails], section: Section) -> Iterable[tuple[Place, str]]:
    """An error's input knows its own place, which may be in a template's file."""
    for error in errors:
        place = place_of(error["input"], place_at(section, *error["loc"]))
        if error["type"] == "missing":
            parent = place if len(error["loc"]) > 1 else Place(place.file)
            place = parent.child(str(error["loc"][-1]), place.line)
        yield place, _ADVICE.get(error["type"], error["msg"].removeprefix("Value error, "))
