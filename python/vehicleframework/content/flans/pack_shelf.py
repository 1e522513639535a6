"""What the packs define, by id, and the rule that a file's last good version stays live."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from vehicleframework.content.diagnostics import Place, Report, quoted
from vehicleframework.content.flans.lines import Line, last
from vehicleframework.content.flans.packs import PackFile, Packs
from vehicleframework.content.flans.text_file import read_lines
from vehicleframework.content.parsing.document import Section
from vehicleframework.content.parsing.shelf import Entry, Shelf, read_entry, survivor

T = TypeVar("T")


def read_packs(
    packs: Packs,
    readers: Mapping[str, Callable[[list[Line], str], T | None]],
    previous: Mapping[str, Entry[T]],
    report: Report,
) -> dict[str, Entry[T]]:
    """By file name. `readers` are by folder."""
    unreadable = tuple(f"{name}/" for name in packs.unreadable)
    entries = {name: entry for name, entry in previous.items() if f"{name}/".startswith(unreadable)}
    for file in packs.files:
        if file.folder in readers and (
            entry := _read(file, readers[file.folder], previous.get(file.name), report)
        ):
            entries[file.name] = entry
    return dict(sorted(entries.items()))


def _read(
    file: PackFile, read: Callable[[list[Line], str], T | None], previous: Entry[T] | None, report: Report
) -> Entry[T] | None:
    lines = read_lines(file.content, file.name)
    short_name = last(lines, "ShortName")
    source = Section((), short_name.place if short_name else Place(file.name))
    fresh: Entry[Any] = read_entry(partial(read, lines, file.name), source, previous, report)
    if fresh.value is None:
        return None if fresh.whole else previous
    return survivor(fresh, previous)


def by_id(
    entries: Mapping[str, Entry[T]], id_in: Callable[[T], str], noun: str, report: Report
) -> dict[str, Entry[T]]:
    """The later file wins."""
    chosen: dict[str, Entry[T]] = {}
    for entry in entries.values():
        id = id_in(entry.value)
        if earlier := chosen.get(id):
            where = f"{earlier.source.place.file}:{earlier.source.place.line}"
            report.warn(entry.source.place, f"replaces the {noun} {quoted(id)} at {where}; rename one")
        chosen[id] = entry
    return chosen


def beside(own: Shelf[Any], packed: Mapping[str, Entry[T]], report: Report) -> dict[str, T]:
    """Those whose ids the owner's `own` definitions leave free."""
    for id in packed.keys() & own.declared:
        home = own.entries[id].source.place.file if id in own.entries else own.home
        message = f"ignored, because {home} has the {own.noun} {quoted(id)} too; rename one"
        report.warn(packed[id].source.place, message)
    return {id: entry.value for id, entry in packed.items() if id not in own.declared}
