"""The SQLite file as a server uses it: backed up as it changes, and replaced when it is found damaged."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from vehicleframework.storage import backups
from vehicleframework.storage.database import DATABASE, SQLITE_MAGIC, header, is_ours, verify
from vehicleframework.storage.errors import DamageError, StorageError
from vehicleframework.storage.journal import JOURNAL, Journal
from vehicleframework.storage.records import Change, Note, VehicleRecord
from vehicleframework.storage.requests import Load, Search
from vehicleframework.storage.rows import Changes
from vehicleframework.storage.store import BaseStore, Store
from vehicleframework.storage.tables import LOCAL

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
        self._unbacked: dict[str, Change] = {}
        """Committed since the last snapshot began, and so written again over one that is restored."""
        self._unsaved: dict[str, Change] = {}
        self._backed_up = False
        self._damage: str | None = None
        self._books = threading.Lock()
        self._snapshot = threading.Lock()
        self._closing = threading.Event()
        try:
            self._replay()
        except StorageError:
            self._let_go()
            raise
        self._thread = threading.Thread(target=self._keep_backing_up, name="backups", daemon=True)
        self._thread.start()

    def read(self, request: Load | Search) -> tuple[VehicleRecord, ...]:
        return self._guarded(lambda store: store.read(request))

    def recall(self, subject: str) -> tuple[Note, ...]:
        return self._guarded(lambda store: store.recall(subject))

    def write(self, changes: Changes) -> None:
        self._unsaved.update(changes)
        self._guarded(lambda store: store.write(changes))
        for uuid in changes:
            del self._unsaved[uuid]
        with self._books:
            self._unbacked.update(changes)

    def close(self) -> None:
        self._closing.set()
        self._leave_for_next_start(self._unsaved)
        self._thread.join()
        if self._unbacked:
            self.back_up()
        if self._damage or self._store is None:  # The next start restores a backup, which lacks these.
            self._leave_for_next_start(self._unbacked | self._unsaved)
        self._let_go()

    def back_up(self) -> None:
        with self._snapshot:
            if self._store is None:
                return
            with self._books:
                covered = dict(self._unbacked)
            try:
                backups.take(self._folder)
            except StorageError as error:
                log.warning("%s.", error)
                if isinstance(error, DamageError):
                    self._examine()
                return
            self._backed_up = True
            with self._books:
                self._unbacked = {
                    uuid: record
                    for uuid, record in self._unbacked.items()
                    if uuid not in covered or covered[uuid] is not record
                }

    def _keep_backing_up(self) -> None:
        while True:
            if (self._unbacked or not self._backed_up) and backups.is_due(self._folder):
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
                store.write(self._unbacked)
            except StorageError:
                store.close()
                raise
            log.warning("The changes since the last backup are written again: %d.", len(self._unbacked))
            self._store = store
            return store

    def _let_go(self) -> None:
        if self._store:
            self._store.close()
        self._store = None

    def _leave_for_next_start(self, changes: Changes) -> None:
        if not changes:
            return
        try:
            with closing(Journal(self._folder, LOCAL)) as journal:
                journal.add(changes)
            log.warning("%d changes wait in %s for the next start.", len(changes), JOURNAL.as_posix())
        except StorageError as error:
            log.error("The last changes to %d vehicles are lost: %s.", len(changes), error)

    def _replay(self) -> None:
        if (self._folder / JOURNAL).exists():
            with closing(Journal(self._folder, LOCAL)) as journal:
                changes = journal.changes()
                self.write(changes)
                journal.strike(changes)
                if waiting := journal.count_of_others():
                    log.warning("%d changes wait in the journal for a database at storage.url.", waiting)
