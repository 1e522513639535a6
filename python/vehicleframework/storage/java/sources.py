"""Reads the Java plugin's database and its older JSON files, and changes neither."""

import json
import logging
import shutil
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from pydantic import AliasChoices, BaseModel, Field, FiniteFloat, ValidationError

from vehicleframework.storage import files
from vehicleframework.storage.database import verify
from vehicleframework.storage.errors import explained

Coordinate = Annotated[float, Field(ge=-(2**30), le=2**30)]

log = logging.getLogger(__name__)


class Stored(BaseModel):
    """A row, or a vehicle's file together with the file of its place."""

    uuid: str = Field(min_length=1, max_length=36)
    world: str = Field(min_length=1, max_length=255)
    x: Coordinate = Field(validation_alias=AliasChoices("x", "xPos"))
    y: Coordinate = Field(validation_alias=AliasChoices("y", "yPos"))
    z: Coordinate = Field(validation_alias=AliasChoices("z", "zPos"))
    payload_json: str
    type_id: str = ""
    name: str = ""
    owner: str = ""
    yaw: FiniteFloat = 0.0


def is_java_database(path: Path) -> bool:
    """Raises `DamageError` if it cannot tell, or if it is one and is damaged."""
    with _opened_copy(path) as (copy, connection):
        columns = {row["name"] for row in connection.execute("PRAGMA table_info(vehicles)")}
        if found := {"uuid", "type_id", "world", "payload_json", "deleted"} <= columns:
            verify(copy, known_as=path)
        return found


def read_database(path: Path) -> tuple[list[Stored], set[str]]:
    """The living vehicles, and the UUIDs of all rows, tombstones included."""
    with _opened_copy(path) as (_, connection):
        rows = [dict(row) for row in connection.execute("SELECT * FROM vehicles")]
    living = (_stored(row, f"Row {row['uuid']} of {path}") for row in rows if not row["deleted"])
    return list(filter(None, living)), {str(row["uuid"]) for row in rows}


def read_files(data: Path, skipped: Collection[str]) -> list[Stored]:
    """After a crash the Java plugin went back to `backup`, since it deleted each file that it had read."""
    root = data / "backup" if _is_dirty(data) and (data / "backup").is_dir() else data
    paths = [path for path in sorted(root.glob("vehicles/*.json")) if path.stem not in skipped]
    places = _newest_by_name(root.glob("locations/**/*.json")) if paths else {}
    return list(filter(None, (_read_file(path, places.get(path.name)) for path in paths)))


@contextmanager
def _opened_copy(path: Path) -> Iterator[tuple[Path, sqlite3.Connection]]:
    """Beside the original, since a host's folder for temporary files can be small."""
    with explained(f"{path} cannot be read"), TemporaryDirectory(dir=path.parent) as scratch:
        for each in files.with_logs(path):
            shutil.copyfile(each, Path(scratch, each.name))
        with closing(sqlite3.connect(Path(scratch, path.name))) as connection:
            connection.row_factory = sqlite3.Row
            connection.text_factory = lambda text: text.decode(errors="replace")
            yield Path(scratch, path.name), connection


def _is_dirty(data: Path) -> bool:
    """A flag that is itself cut short tells of a crash too."""
    try:
        return bool(json.loads((data / "data.json").read_bytes())["dirty"])
    except (FileNotFoundError, KeyError):
        return False
    except (ValueError, TypeError):
        return True


def _newest_by_name(paths: Iterable[Path]) -> dict[str, Path]:
    return {path.name: path for path in sorted(paths, key=lambda path: (path.stat().st_mtime, path))}


def _read_file(path: Path, place: Path | None) -> Stored | None:
    if place is None:
        log.warning("%s is not imported, and stays: no file under locations/ says where it is.", path)
        return None
    try:
        fields = dict(json.loads(_text(place.read_bytes())))
    except (ValueError, TypeError) as error:
        log.warning("%s is not imported, and stays: %s is not JSON: %s.", path, place, error)
        return None
    return _stored(fields | {"uuid": path.stem, "payload_json": _text(path.read_bytes())}, str(path))


def _text(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), errors="replace")


def _stored(fields: dict[str, object], source: str) -> Stored | None:
    try:
        return Stored.model_validate({key: value for key, value in fields.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        log.warning("%s is not imported, and stays: %s: %s.", source, fault["loc"][0], fault["msg"])
        return None
