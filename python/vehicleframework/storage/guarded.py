"""The SQLite file as a server uses it: backed up as it changes, and replaced when it is found damaged."""

import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from vehicleframework.storage import backups, notes
from vehicleframework.storage.database import DATABASE, SQLITE_MAGIC, header, is_ours, verify
from vehicleframework.storage.errors import DamageError, StorageError
from vehicleframework.storage.records import Note, VehicleRecord
from vehicleframework.storage.requests import Load, Search
from vehicleframework.storage.rows import Changes
from vehicleframework.storage.store import BaseStore, Store
from vehicleframework.storage.unbacked import Unbacked

POLL_SECONDS = 60.0

T = TypeVar("T")

log = logging.getLogger(__name__)


def repair(folder: Path, *, java_plugins_too: bool) -> None:
    """Restores a backup if the file is damaged, or gone. Another program's database is left alone."""
    path = folder / DATABASE
    try:
        if not (start := header(path)):
            wal = path.with_name(f"{path.name}-wal")
            if backups.snapshots(folder) or (wal.exists() and wal.stat().st_size):
                raise DamageError(f"{path} is missing or empty")
        elif not start.startswith(SQLITE_MAGIC):
            raise DamageError(f"{path} is not a database")
        elif is_ours(path):
            verify(path)
    except DamageError as damage:
        backups.restore(folder, str(damage), java_plugins_too=java_plugins_too)
    except StorageError:
        pass  # A lock, or a transaction that a crash left. Opening it reports the one and undoes the other.


class GuardedStore(BaseStore):
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._store: Store | None = Store(folder)
        self._damage: str | None = None
        self._snapshot = threading.Lock()
        self._closing = threading.Event()
        with ExitStack() as unless_opened:
            unless_opened.callback(self._let_go)
            self._unbacked = Unbacked(folder)
            unless_opened.callback(self._unbacked.close)
            self._guarded(self._unbacked.catch_up)
            unless_opened.pop_all()
        self._thread = threading.Thread(target=self._keep_backing_up, name="backups", daemon=True)
        self._thread.start()

    def read(self, request: Load | Search) -> tuple[VehicleRecord, ...]:
        return self._guarded(lambda store: store.read(request))

    def recall(self, subject: str) -> tuple[Note, ...]:
        stored = self._guarded(lambda store: store.recall(subject))
        return notes.amended(stored, self._unbacked.unwritten, subject)

    def write(self, changes: Changes) -> None:
        with self._unbacked.writing(changes) as (lacking, number):
            self._guarded(lambda store: store.write(lacking, number))

    def close(self) -> None:
        self._closing.set()
        self._thread.join()
        if self._unbacked.has_gap or self._unbacked.changes():
            self.back_up()
        self._unbacked.close()
        self._let_go()

    def back_up(self) -> None:
        with self._snapshot:
            if self._store is None:
                return
            try:
                with self._unbacked.snapshotting():
                    backups.take(self._folder)
            except StorageError as error:
                log.warning("%s.", error)
                if isinstance(error, DamageError):
                    self._examine()

    def _keep_backing_up(self) -> None:
        while True:
            at_once = self._unbacked.has_gap or not backups.snapshots(self._folder)
            if at_once or (self._unbacked.changes() and backups.is_due(self._folder)):
                self.back_up()
            if self._closing.wait(POLL_SECONDS):
                return

    def _examine(self) -> None:
        """A bad snapshot may be the disk's fault, or the database's."""
        try:
            verify(self._folder / DATABASE)
        except StorageError as error:
            self._damage = str(error) if isinstance(error, DamageError) else None

    def _guarded(self, use: Callable[[Store], T]) -> T:
        if self._store and not self._damage:
            try:
                return use(self._store)
            except DamageError as damage:
                self._damage = str(damage)
        return use(self._recover())

    def _recover(self) -> Store:
        """Until it has succeeded, nothing more is written to the file."""
        with self._snapshot:
            if self._damage:
                backups.restore(self._folder, self._damage, self._let_go)
                self._damage = None
            store = Store(self._folder)
            try:
                self._unbacked.catch_up(store)
            except StorageError:
                store.close()
                raise
            log.warning(
                "The changes since the last backup are written again: %d.", len(self._unbacked.changes())
            )
            self._store = store
            return store

    def _let_go(self) -> None:
        if self._store:
            self._store.close()
        self._store = None
