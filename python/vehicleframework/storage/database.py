"""The SQLite file: whose it is, whether it is sound, and opening it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event

from vehicleframework.storage.errors import DamageError, StorageError, explained
from vehicleframework.storage.schema import bring_up_to_date

DATABASE = Path("data/vehicles.db")
SQLITE_MAGIC = b"SQLite format 3\0"
APPLICATION_ID = b"VFpy"
APPLICATION_ID_BYTES = slice(68, 72)  # Its place in SQLite's file header.
LOCK_SECONDS = 2.0
"""How long a statement waits for another program's lock."""


def open_database(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    database = create_engine(url, connect_args={"timeout": LOCK_SECONDS})
    event.listen(database, "connect", _prepare)
    event.listen(database, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        with explained(f"{path} cannot be opened"):
            if header(path) and not is_ours(path):
                raise StorageError(
                    f"{path} is not a database of this plugin, and is left untouched. "
                    "To start without it, move it away with any -wal and -shm files beside it."
                )
            path.parent.mkdir(parents=True, exist_ok=True)
            with database.begin() as connection:
                bring_up_to_date(connection, str(path))
    except StorageError:
        database.dispose()
        raise
    return database


def header(path: Path) -> bytes:
    """Read by hand, because SQLite rewrites a write-ahead-logged file that it merely opens."""
    if not path.exists():
        return b""
    with path.open("rb") as file:
        return file.read(APPLICATION_ID_BYTES.stop)


def is_ours(path: Path) -> bool:
    return header(path)[APPLICATION_ID_BYTES] == APPLICATION_ID


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """Such a connection never folds the write-ahead log into the file."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=LOCK_SECONDS))


def fold_log(path: Path) -> None:
    """Moves the write-ahead log's commits into the file itself, and holds up no other."""
    with closing(
        sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=LOCK_SECONDS)
    ) as own:
        own.execute("PRAGMA wal_checkpoint(PASSIVE)")


def verify(path: Path, known_as: Path | None = None) -> None:
    """Reads every page, and raises `DamageError` if one is wrong."""
    with explained(f"{known_as or path} cannot be read"), read_only(path) as connection:
        connection.text_factory = lambda text: text.decode(errors="replace")
        try:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        except UnicodeDecodeError:  # SQLite's complaint quotes a mangled schema.
            verdict = "its schema is mangled"
    if verdict != "ok":
        raise DamageError(f"{known_as or path} is malformed: {verdict.splitlines()[-1]}")


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # The driver's own transactions leave schema changes out.
    if connection.execute("PRAGMA application_id").fetchone() == (0,):
        connection.execute(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
