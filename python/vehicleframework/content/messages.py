"""Everything that the plugin says, in one language, and the reader of a language file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from vehicleframework.content.diagnostics import Report, suggestion
from vehicleframework.content.parsing.document import Section, Text
from vehicleframework.content.parsing.files import File
from vehicleframework.content.parsing.yaml_file import read_yaml
from vehicleframework.content.starter import BUNDLED
from vehicleframework.content.text import colour

_PLACEHOLDER = re.compile(r"\{([\w-]+)\}")
_LABELS = "labels."
_LABELLED = frozenset({"part", "component", "label"})
"""The placeholders that take an `alias` from a vehicle's file, for which `labels` may have a translation."""


@dataclass(frozen=True, slots=True, eq=False)
class Messages:
    """Compared by identity, so that what is made from its texts can be kept under it."""

    texts: Mapping[str, str]

    def text(self, key: str, /, **arguments: object) -> str:
        """Fills each `{name}` once, so braces in a player's own words stay as they are."""
        text, fields = _split(self.texts[key])
        for name, after in fields:
            value = arguments.get(name, f"{{{name}}}")
            if name in _LABELLED:
                value = self.texts.get(f"{_LABELS}{value}", value)
            text += f"{value}{after}"
        return text

    def section(self, name: str) -> dict[str, str]:
        """The messages under `name`, unfilled, by the rest of their keys."""
        prefix = f"{name}."
        return {key.removeprefix(prefix): text for key, text in self.texts.items() if key.startswith(prefix)}


@lru_cache(maxsize=4096)
def _split(text: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """What comes before the first placeholder, and then each one's name with what follows it."""
    start, *rest = _PLACEHOLDER.split(text)
    return start, tuple(zip(rest[::2], rest[1::2], strict=True))


def read_built_in(report: Report) -> dict[str, str]:
    bundled = read_yaml(File(BUNDLED / "data/lang/en.yml", "(bundled) lang/en.yml"), report)
    return {text.place.key: colour(text) for text in _texts(bundled, {}, report)} if bundled else {}


def read_messages(section: Section, built_in: Mapping[str, str], report: Report) -> dict[str, str]:
    """Only the sound messages of an owner's file."""
    texts = {}
    for text in _texts(section, built_in, report):
        if fault := _fault(text, built_in):
            report.warn(text.place, fault)
        else:
            texts[text.place.key] = colour(text)
    return texts


def _texts(section: Section, built_in: Mapping[str, str], report: Report) -> Iterator[Text]:
    for value in section.values():
        if isinstance(value, Text):
            yield value
        elif isinstance(value, Section) and value.place.key in built_in:
            report.warn(value.place, "is not one text, so it is ignored; put it in quotes")
        elif isinstance(value, Section):
            yield from _texts(value, built_in, report)
        elif value is not None:
            report.error(value.place, "must be one text, not a list; put it in quotes")


def _fault(text: Text, built_in: Mapping[str, str]) -> str | None:
    key = text.place.key
    if key.startswith(_LABELS):
        return None
    if key not in built_in:
        return f"unknown message, ignored; {suggestion(key, built_in, 'remove it')}"
    offered = [found[0] for found in _PLACEHOLDER.finditer(built_in[key])]
    for found in _PLACEHOLDER.finditer(text):
        if found[0] not in offered:
            advice = suggestion(found[0], offered) if offered else "this message has none"
            return f"unknown placeholder {found[0]}, so this text is ignored; {advice}"
    unused = [placeholder for placeholder in offered if placeholder not in text]
    if unused and re.search("[{}]", _PLACEHOLDER.sub("", text)):
        return f"broken placeholder, so this text is ignored; write exactly {' or '.join(unused)}"
    return None
