"""Changes that are safe on this disk until a database on the network has them, or a snapshot."""

import sqlite3
import threading
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from vehicleframework.storage.errors import DamageError, explained
from vehicleframework.storage.records import Change
from vehicleframework.storage.rows import Changes

JOURNAL = Path("data/journal.db")

_CHANGE: TypeAdapter[Change] = TypeAdapter(Change)
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS changes (server TEXT, uuid TEXT, record BLOB NOT NULL, PRIMARY KEY (server, uuid));
CREATE TABLE IF NOT EXISTS spans (server TEXT PRIMARY KEY, last INTEGER NOT NULL, backed_up INTEGER);
"""


class Span(NamedTuple):
    """Which commits to the folder's own database a journal holds, by their numbers."""

    last: int = 0
    backed_up: int | None = None
    """It holds all after this one, which a snapshot has. None if it joins up with no snapshot."""


class Journal:
    """The last change to each of one server's vehicles. Any thread may use it."""

    def __init__(self, folder: Path, server: str) -> None:
        self._server = server
        self._lock = threading.Lock()
        with explained(f"{JOURNAL.as_posix()} cannot be opened"):
            self._connection = sqlite3.connect(folder / JOURNAL, check_same_thread=False)
            try:
                self._connection.executescript(_SCHEMA)
                rows = self._connection.execute("SELECT uuid, record FROM changes WHERE server = ?", [server])
                self._changes = {uuid: _read(record) for uuid, record in rows}
                query = "SELECT last, backed_up FROM spans WHERE server = ?"
                self.span = Span(*self._connection.execute(query, [server]).fetchone() or ())
            except BaseException:
                self._connection.close()
                raise

    def changes(self) -> Changes:
        with self._lock:
            return dict(self._changes)

    def add(self, changes: Changes, span: Span | None = None) -> None:
        rows = [(self._server, uuid, _CHANGE.dump_json(record)) for uuid, record in changes.items()]
        with self._lock:
            with explained(JOURNAL.as_posix()), self._connection:
                self._connection.executemany("REPLACE INTO changes VALUES (?, ?, ?)", rows)
                self._write(span)
            self.span = span or self.span
            self._changes.update(changes)

    def strike(self, delivered: Changes, span: Span | None = None) -> None:
        """Leaves any that has been changed again since `changes` gave it."""
        with self._lock:
            done = [uuid for uuid, record in delivered.items() if self._changes[uuid] is record]
            with explained(JOURNAL.as_posix()), self._connection:
                keys = [(self._server, uuid) for uuid in done]
                self._connection.executemany("DELETE FROM changes WHERE server = ? AND uuid = ?", keys)
                self._write(span)
            self.span = span or self.span
            for uuid in done:
                del self._changes[uuid]

    def count_of_others(self) -> int:
        with self._lock, explained(JOURNAL.as_posix()):
            query = "SELECT count(*) FROM changes WHERE server != ?"
            return int(self._connection.execute(query, [self._server]).fetchone()[0])

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _write(self, span: Span | None) -> None:
        if span:
            self._connection.execute("REPLACE INTO spans VALUES (?, ?, ?)", [self._server, *span])


def _read(record: bytes) -> Change:
    try:
        return _CHANGE.validate_json(record)
    except ValidationError as error:
        raise DamageError(f"{JOURNAL.as_posix()} holds a change that cannot be read") from error
