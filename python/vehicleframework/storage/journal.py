"""Changes that are safe on this disk until a database on the network has them, or a snapshot."""

import sqlite3
import threading
from pathlib import Path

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
"""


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
            except BaseException:
                self._connection.close()
                raise

    def changes(self) -> Changes:
        with self._lock:
            return dict(self._changes)

    def add(self, changes: Changes) -> None:
        rows = [(self._server, uuid, _CHANGE.dump_json(record)) for uuid, record in changes.items()]
        with self._lock:
            with explained(JOURNAL.as_posix()), self._connection:
                self._connection.executemany("REPLACE INTO changes VALUES (?, ?, ?)", rows)
            self._changes.update(changes)

    def strike(self, delivered: Changes) -> None:
        """Leaves any that has been changed again since `changes` gave it."""
        with self._lock:
            done = [uuid for uuid, record in delivered.items() if self._changes[uuid] is record]
            with explained(JOURNAL.as_posix()), self._connection:
                keys = [(self._server, uuid) for uuid in done]
                self._connection.executemany("DELETE FROM changes WHERE server = ? AND uuid = ?", keys)
            for uuid in done:
                del self._changes[uuid]

    def count_of_others(self) -> int:
        with self._lock, explained(JOURNAL.as_posix()):
            query = "SELECT count(*) FROM changes WHERE server != ?"
            return int(self._connection.execute(query, [self._server]).fetchone()[0])

    def close(self) -> None:
        with self._lock:
            self._connection.close()


def _read(record: bytes) -> Change:
    try:
        return _CHANGE.validate_json(record)
    except ValidationError as error:
        raise DamageError(f"{JOURNAL.as_posix()} holds a change that cannot be read") from error
