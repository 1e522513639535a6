"""Finds the definitions in `packs/`, where a pack is a folder, a .zip or a .jar."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from vehicleframework.content.diagnostics import Place, Report
from vehicleframework.content.parsing.files import File, UnreadableError, find_files

MAX_DEFINITION_MIB = 1
MAX_ARCHIVE_MIB = 1024
MAX_ARCHIVED_DEFINITIONS = 5000
MAX_ARCHIVED_TEXT_MIB = 64
ARCHIVE_SUFFIXES = (".zip", ".jar")

_MIB = 2**20
# Packing or unpacking a pack often wraps it in one more folder.
_DEFINITION = re.compile(
    r"(?:[^./][^/]*/)?(?:definitions/)?(vehicles|planes|mechas|parts)/[^./][^/]*\.txt", re.IGNORECASE
)
_NOTHING_FOUND = (
    "nothing is loaded from this; a pack is a folder, .zip or .jar "
    "that holds vehicles/, planes/, mechas/ or parts/ with .txt files in them"
)
_DAMAGED = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)


class PackFile(NamedTuple):
    """`name` is what diagnostics call it. `folder` is `vehicles`, `planes`, `mechas` or `parts`."""

    name: str
    folder: str
    content: bytes


@dataclass(slots=True)
class Packs:
    """`unreadable` names the files and archives that are there but could not be read."""

    files: list[PackFile] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)


def find_packs(folder: Path, report: Report) -> Packs:
    packs = Packs()
    loose = find_files(folder, "packs", "[!.]*/**/*", report, (".txt",))
    for file in loose + find_files(folder, "packs", "*", report, ARCHIVE_SUFFIXES):
        try:
            packs.files += list(_definitions_in(file))
        except UnreadableError as error:
            report.error(error.place, str(error))
            packs.unreadable.append(file.name)
    heard = {name.split("/")[1] for name in (*packs.unreadable, *(file.name for file in packs.files))}
    others = find_files(folder, "packs", "*", report, (*ARCHIVE_SUFFIXES, ".txt", ".rar", ".7z"))
    for pack in {file.name.split("/")[1] for file in loose + others} - heard:
        report.warn(Place(f"packs/{pack}"), _NOTHING_FOUND)
    return packs


def _definitions_in(file: File) -> Iterator[PackFile]:
    if file.path.suffix.lower() in ARCHIVE_SUFFIXES:
        yield from _unpacked(file)
    elif found := _DEFINITION.fullmatch(file.name.split("/", 2)[2]):
        yield PackFile(file.name, found[1].lower(), file.read(MAX_DEFINITION_MIB))


def _unpacked(file: File) -> Iterator[PackFile]:
    """The sizes that an archive declares bound what is read from it."""

    def check(sound: bool, problem: str, name: str = file.name) -> None:
        if not sound:
            raise UnreadableError(Place(name), problem)

    try:
        size = file.path.stat().st_size
        check(size <= MAX_ARCHIVE_MIB * _MIB, f"is larger than the limit of {MAX_ARCHIVE_MIB} MiB; unpack it")
        with ZipFile(file.path) as archive:
            matches = ((m, _DEFINITION.fullmatch(m.filename.replace("\\", "/"))) for m in archive.infolist())
            members = {member: found for member, found in matches if found}
            check(
                len(members) <= MAX_ARCHIVED_DEFINITIONS
                and sum(member.file_size for member in members) <= MAX_ARCHIVED_TEXT_MIB * _MIB,
                f"holds more than the limit of {MAX_ARCHIVED_DEFINITIONS:,} definitions, "
                f"or of {MAX_ARCHIVED_TEXT_MIB} MiB of them; unpack it",
            )
            for member, found in members.items():
                name = f"{file.name}/{found[0]}"
                too_large = f"is larger than the limit of {MAX_DEFINITION_MIB} MiB"
                check(member.file_size <= MAX_DEFINITION_MIB * _MIB, too_large, name)
                check(member.compress_type in (ZIP_STORED, ZIP_DEFLATED), "is not Deflate; unpack it", name)
                with archive.open(member) as stream:
                    yield PackFile(name, found[1].lower(), stream.read(member.file_size))
    except _DAMAGED as error:
        message = f"cannot be opened as a zip archive ({error}); copy it again, or unpack it"
        raise UnreadableError(Place(file.name), message) from error
