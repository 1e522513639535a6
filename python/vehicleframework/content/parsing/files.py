"""Finding and opening an owner's files."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from vehicleframework.content.diagnostics import Place, Report

YAML_SUFFIXES = (".yml", ".yaml")


class UnreadableError(Exception):
    """A fault after which the rest of the file cannot be read."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


@dataclass(frozen=True, slots=True)
class File:
    """`name` is what diagnostics call it."""

    path: Path
    name: str

    def read(self, max_mib: int) -> bytes:
        limit = max_mib * 2**20
        try:
            with self.path.open("rb") as stream:
                content = stream.read(limit + 1)
        except OSError as error:
            raise UnreadableError(Place(self.name), f"cannot be read: {error.strerror}") from error
        if len(content) > limit:
            raise UnreadableError(Place(self.name), f"is larger than the limit of {max_mib} MiB")
        return content


def find_files(
    folder: Path, under: str, pattern: str, report: Report, suffixes: Collection[str] = YAML_SUFFIXES
) -> list[File]:
    """The files in `folder/under` that match, in order of name. Hidden files are passed over."""
    start = folder / under
    try:
        paths = sorted(path for path in start.glob(pattern) if path.is_file())
    except OSError as error:
        report.error(Place(under), f"cannot be read: {error.strerror}")
        return []
    return [
        File(path, (under / path.relative_to(start)).as_posix())
        for path in paths
        if path.suffix.lower() in suffixes and not path.name.startswith(".")
    ]
