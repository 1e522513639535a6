"""Everything that the plugin says: the bundled lang/en.yml, under the owner's."""

import re
from collections.abc import Iterator, KeysView, Mapping
from dataclasses import dataclass
from functools import lru_cache

from vehicleframework.content.diagnostics import Report, suggestion
from vehicleframework.content.parsing.document import Section, Text
from vehicleframework.content.parsing.files import File
from vehicleframework.content.parsing.yaml_file import read_yaml
from vehicleframework.content.starter import BUNDLED
from vehicleframework.content.text import colour

_PLACEHOLDER = re.compile(r"\{([\w-]+)\}")


@dataclass(frozen=True, slots=True)
class Messages:
    texts: Mapping[str, str]

    def text(self, key: str, /, **arguments: object) -> str:
        """Fills each `{name}` once, so braces in a player's own words stay as they are."""
        text, fields = _split(self.texts[key])
        for name, after in fields:
            text += f"{arguments[name]}{after}" if name in arguments else f"{{{name}}}{after}"
        return text

    def section(self, name: str) -> dict[str, str]:
        """The messages under `name`, unfilled, by the rest of their keys."""
        prefix = f"{name}."
        return {key.removeprefix(prefix): text for key, text in self.texts.items() if key.startswith(prefix)}

    def keys(self) -> KeysView[str]:
        return self.texts.keys()


@lru_cache(maxsize=1024)
def _split(text: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """What comes before the first placeholder, and then each one's name with what follows it."""
    start, *rest = _PLACEHOLDER.split(text)
    return start, tuple(zip(rest[::2], rest[1::2], strict=True))


def read_messages(owners: Section, report: Report) -> Messages:
    bundled = read_yaml(File(BUNDLED / "data/lang/en.yml", "(bundled) lang/en.yml"), report)
    texts = {key: colour(text) for key, text in _flattened(bundled, report)} if bundled else {}
    for key, text in _flattened(owners, report):
        if key not in texts:
            report.warn(text.place, f"unknown message, ignored; {suggestion(key, texts, 'remove it')}")
            continue
        offered = [found[0] for found in _PLACEHOLDER.finditer(texts[key])]
        for found in _PLACEHOLDER.finditer(text):
            if found[0] not in offered:
                advice = suggestion(found[0], offered) if offered else "this message has none"
                report.warn(text.place, f"unknown placeholder {found[0]}; {advice}")
        texts[key] = colour(text)
    return Messages(texts)


def _flattened(section: Section, report: Report) -> Iterator[tuple[str, Text]]:
    for value in section.values():
        if isinstance(value, Section):
            yield from _flattened(value, report)
        elif isinstance(value, Text):
            yield value.place.key, value
        elif value is not None:
            report.error(value.place, "must be one text, not a list; put it in quotes")
