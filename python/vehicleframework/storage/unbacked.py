"""What the newest snapshot may lack. The journal holds it, so that a damaged database costs no change."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from vehicleframework.storage import backups, files
from vehicleframework.storage.errors import DamageError, explained
from vehicleframework.storage.journal import JOURNAL, Journal
from vehicleframework.storage.rows import Changes
from vehicleframework.storage.tables import LOCAL

log = logging.getLogger(__name__)


class Unbacked:
    """One thread may write while another takes a snapshot."""

    def __init__(self, folder: Path) -> None:
        self.has_gap = not (folder / JOURNAL).exists()
        """Whether the database may differ from the newest snapshot by more than these changes."""
        self._folder = folder
        self._unwritten: set[str] = set()
        self._in_snapshot: set[str] = set()
        self._lock = threading.Lock()
        self._damage: DamageError | None = None
        try:
            self._journal = Journal(folder, LOCAL)
        except DamageError as damage:
            self.has_gap = True
            self._journal = self._new_journal(damage)
        if waiting := self._journal.count_of_others():
            log.warning("%d changes wait in the journal for a database at storage.url.", waiting)

    def changes(self) -> Changes:
        return self._journal.changes()

    @contextmanager
    def writing(self, changes: Changes) -> Iterator[None]:
        """The journal comes first, so it is never behind the database, and can always be written over it."""
        with self._lock:
            self._unwritten.update(changes)
            self._in_snapshot.difference_update(changes)
            self._add(changes)
        yield
        with self._lock:
            self._unwritten.difference_update(changes)

    @contextmanager
    def snapshotting(self) -> Iterator[None]:
        with self._lock:
            self._in_snapshot = self.changes().keys() - self._unwritten
        yield
        with self._lock:
            self.has_gap = False
            self._journal.strike(
                {key: each for key, each in self.changes().items() if key in self._in_snapshot}
            )

    def close(self) -> None:
        if waiting := self._unwritten & self.changes().keys():
            log.warning("%d changes wait in %s for the next start.", len(waiting), JOURNAL.as_posix())
        self._journal.close()

    def _add(self, changes: Changes) -> None:
        if not self._damage:
            try:
                self._journal.add(changes)
                return
            except DamageError as damage:
                self._damage = damage
        known = self.changes()
        self._journal.close()
        journal = self._new_journal(self._damage)
        try:
            journal.add({**known, **changes})
        except BaseException:
            journal.close()
            raise
        self._journal, self._damage = journal, None

    def _new_journal(self, damage: DamageError) -> Journal:
        with explained(f"{damage}. It cannot be set aside"):
            aside = backups.copy_aside(self._folder, JOURNAL)
            for path in files.with_logs(self._folder / JOURNAL):
                path.unlink()
        log.warning("%s. It is kept in %s, and a new one is begun.", damage, aside)
        return Journal(self._folder, LOCAL)
