"""What the newest snapshot may lack. The journal holds it, so that a damaged database costs no change."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from vehicleframework.storage import backups, files
from vehicleframework.storage.errors import DamageError, explained
from vehicleframework.storage.journal import JOURNAL, Journal, Span
from vehicleframework.storage.records import Change
from vehicleframework.storage.rows import Changes
from vehicleframework.storage.store import Store
from vehicleframework.storage.tables import LOCAL

log = logging.getLogger(__name__)


class Unbacked:
    """One thread may write while another takes a snapshot."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.unwritten: dict[str, Change] = {}
        """What the journal has taken, and the database has not."""
        self._last_written = 0
        self._in_snapshot: set[str] = set()
        self._lock = threading.Lock()
        self._damage: DamageError | None = None
        try:
            self._journal = Journal(folder, LOCAL)
        except DamageError as damage:
            self._journal = self._new_journal(damage)
        if waiting := self._journal.count_of_others():
            log.warning("%d changes wait in the journal for a database at storage.url.", waiting)

    @property
    def has_gap(self) -> bool:
        """Whether the database may differ from the newest snapshot by more than these changes."""
        return self._journal.span.backed_up is None

    def changes(self) -> Changes:
        return self._journal.changes()

    def catch_up(self, store: Store) -> None:
        """Writes the journal over the database, unless that would take it back in time."""
        reached = store.last_commit()
        with self._lock:
            last, backed_up = self._journal.span
            if reached > last:
                if self.changes():
                    self._journal.close()
                    damage = DamageError(f"{JOURNAL.as_posix()} is older than the database")
                    self._journal = self._new_journal(damage)
                self._add({}, Span(reached))
            elif backed_up is not None and reached < backed_up:
                log.warning("The database is older than its last backup. The changes in between are missing.")
                self._add({}, Span(last))
        if (changes := self.changes()) or reached < last:
            store.write(changes, self._journal.span.last)
        self._note_written()

    @contextmanager
    def writing(self, changes: Changes) -> Iterator[tuple[Changes, int]]:
        """The journal comes first. Yields all that the database lacks, and the number of that commit."""
        with self._lock:
            last, backed_up = self._journal.span
            self._add(changes, Span(last + 1, backed_up))
            self.unwritten.update(changes)
            self._in_snapshot.difference_update(changes)
        yield dict(self.unwritten), last + 1
        self._note_written()

    @contextmanager
    def snapshotting(self) -> Iterator[None]:
        with self._lock:
            self._in_snapshot, backed_up = self.changes().keys() - self.unwritten, self._last_written
        yield
        with self._lock:
            covered = {key: each for key, each in self.changes().items() if key in self._in_snapshot}
            self._journal.strike(covered, Span(self._journal.span.last, backed_up))

    def close(self) -> None:
        if self.unwritten:
            log.warning("%d changes wait in %s for the next start.", len(self.unwritten), JOURNAL.as_posix())
        self._journal.close()

    def _note_written(self) -> None:
        with self._lock:
            self.unwritten.clear()
            self._last_written = self._journal.span.last

    def _add(self, changes: Changes, span: Span) -> None:
        if not self._damage:
            try:
                self._journal.add(changes, span)
                return
            except DamageError as damage:
                self._damage = damage
        known = self.changes()
        self._journal.close()
        journal = self._new_journal(self._damage)
        try:
            journal.add({**known, **changes}, span)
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
