"""The definitions of one kind, by id, and the rule that the last good one stays live."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from vehicleframework.content.diagnostics import Report, quoted, suggestion
from vehicleframework.content.parsing.document import Section, place_of
from vehicleframework.content.parsing.files import File
from vehicleframework.content.parsing.yaml_file import read_yaml

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Entry(Generic[T]):
    """An entry that is not `whole` loaded with a faulty part left out."""

    value: T
    source: Section
    whole: bool = True
    misspelt: frozenset[str] = frozenset()


def read_entry(read: Callable[[], T], source: Section, last: Entry[Any] | None, report: Report) -> Entry[T]:
    """A key that an edit has just misspelt is an error, since ignoring it would change a live vehicle."""
    errors, misspellings = report.errors_met, len(report.misspellings)
    value = read()
    slips = report.misspellings[misspellings:]
    for place, advice in slips:
        if last and last.whole and place.key not in last.misspelt:
            report.hold_back(place, advice)
    return Entry(value, source, report.errors_met == errors, frozenset(place.key for place, _ in slips))


def survivor(fresh: Entry[T] | None, last: Entry[T] | None) -> Entry[T] | None:
    """A whole definition beats a partial one, and a new one beats an old one."""
    candidates = [entry for entry in (fresh, last) if entry]
    return max(candidates, key=lambda entry: entry.whole, default=None)


@dataclass(slots=True)
class Shelf(Generic[T]):
    """`declared` holds every id in the files, whether or not it loaded."""

    noun: str = "definition"
    home: str = "the plugin's folder"
    entries: dict[str, Entry[T]] = field(default_factory=dict)
    declared: set[str] = field(default_factory=set)

    def values(self) -> dict[str, T]:
        return {name: entry.value for name, entry in self.entries.items()}

    def find(self, name: object) -> Entry[T]:
        """Raises ValueError, with what to tell the owner."""
        if not isinstance(name, str):
            raise ValueError(f"must be the id of one {self.noun}")
        if entry := self.entries.get(name.lower()):
            return entry
        raise ValueError(self.absence(name))

    def absence(self, name: str) -> str:
        if name.lower() in self.declared:
            return f"the {self.noun} {quoted(name)} has errors; mend it in {self.home}"
        advice = suggestion(name, sorted(self.declared), "define it there")
        return f"no {self.noun} {quoted(name)} in {self.home}; {advice}"

    def stock(
        self,
        files: Iterable[File],
        read: Callable[[str, Section], T | None],
        last: dict[str, Entry[T]],
        report: Report,
    ) -> None:
        """Every id is declared before any is read, so definitions may name each other."""
        sources: list[tuple[str, Section, bool]] = []
        for file in files:
            errors = report.errors_met
            document = read_yaml(file, report, of_ids=True)
            found = list(self._definitions(document, report)) if document else []
            sound = report.errors_met == errors
            sources += [(name, section, sound) for name, section in found]
            if not sound:
                self.entries |= {name: e for name, e in last.items() if e.source.place.file == file.name}
        self.declared = {name for name, _, _ in sources} | set(self.entries)

        seen: dict[str, Section] = {}
        for name, section, sound in sources:
            if earlier := seen.get(name):
                where = f"{earlier.place.file}:{earlier.place.line}"
                report.warn(section.place, f"replaces the {self.noun} of the same id at {where}; rename one")
            seen[name] = section
            fresh: Entry[Any] = read_entry(partial(read, name, section), section, last.get(name), report)
            if entry := survivor(fresh if sound and fresh.value is not None else None, last.get(name)):
                self.entries[name] = entry

    def _definitions(self, document: Section, report: Report) -> Iterable[tuple[str, Section]]:
        for name, body in document.items():
            if isinstance(body, Section):
                yield name.lower(), body
            else:
                report.error(
                    place_of(name, document.place),
                    f"a key at the left margin is the id of a {self.noun}; indent its keys under it",
                )
