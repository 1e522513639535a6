"""Changes to files that outlast a power cut, and are whole or not there."""

import os
import shutil
from itertools import count
from pathlib import Path


def with_logs(database: Path) -> list[Path]:
    """An SQLite file, and then those of its companions that exist."""
    paths = (database.with_name(database.name + ending) for ending in ("", "-wal", "-shm", "-journal"))
    return [path for path in paths if path.exists()]


def draft_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.draft")


def unused(path: Path) -> Path:
    """`path`, with a number after it if it is taken."""
    paths = (path.with_name(f"{path.name}-{number}") if number > 1 else path for number in count(1))
    return next(each for each in paths if not each.exists())


def publish(path: Path) -> None:
    """Puts its finished draft in the place of `path`."""
    with draft_of(path).open("rb+") as draft:
        os.fsync(draft.fileno())
    draft_of(path).replace(path)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft_of(path).write_text(text, encoding="utf-8")
    publish(path)


def copy(source: Path, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, draft_of(path))
    publish(path)
