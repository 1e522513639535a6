"""Reads and writes vehicle records."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection

from vehicleframework.storage import notes
from vehicleframework.storage.database import DATABASE, open_database
from vehicleframework.storage.errors import StorageError, explained
from vehicleframework.storage.records import Note, VehicleRecord
from vehicleframework.storage.requests import (
    Commit,
    Committed,
    Failed,
    Found,
    Load,
    Loaded,
    Recall,
    Recalled,
    Search,
)
from vehicleframework.storage.rows import Changes, Rows
from vehicleframework.storage.tables import LOCAL

__all__ = ["DATABASE", "BaseStore", "Store"]


class BaseStore(ABC):
    """One thread at a time may use a store. All but `run` fail with a `StorageError`."""

    @abstractmethod
    def read(self, request: Load | Search) -> tuple[VehicleRecord, ...]: ...

    @abstractmethod
    def recall(self, subject: str) -> tuple[Note, ...]: ...

    @abstractmethod
    def write(self, changes: Changes) -> None:
        """All of them are durable when this returns, or else none is."""

    @abstractmethod
    def close(self) -> None: ...

    def records(self) -> tuple[VehicleRecord, ...]:
        return self.read(Search(()))

    def run(self, request: Load | Search | Recall | Commit) -> Loaded | Found | Recalled | Committed | Failed:
        try:
            match request:
                case Load():
                    return Loaded(self.read(request))
                case Search():
                    return Found(request, self.read(request))
                case Recall():
                    return Recalled(request, self.recall(request.subject))
                case Commit():
                    self.write(request.changes)
                    return Committed()
        except StorageError as error:
            return Failed(request, str(error))


class Store(BaseStore):
    """A plugin folder's SQLite file, and nothing more. `opening.open_store` opens what a server uses."""

    def __init__(self, folder: Path) -> None:
        self.rows = Rows(LOCAL)
        self._database = open_database(folder / DATABASE)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with explained(DATABASE.as_posix()), self._database.begin() as connection:
            yield connection

    def read(self, request: Load | Search) -> tuple[VehicleRecord, ...]:
        with self.transaction() as connection:
            return self.rows.read(connection, request)

    def recall(self, subject: str) -> tuple[Note, ...]:
        with self.transaction() as connection:
            return notes.read(connection, LOCAL, subject)

    def write(self, changes: Changes, number: int | None = None) -> None:
        """`number` is the journal's for this commit."""
        with self.transaction() as connection:
            self.rows.write(connection, changes)
            if number is not None:
                connection.exec_driver_sql(f"PRAGMA user_version = {number}")

    def last_commit(self) -> int:
        with self.transaction() as connection:
            return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())

    def close(self) -> None:
        self._database.dispose()
