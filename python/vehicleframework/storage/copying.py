"""Copies a server's vehicles from one database to another."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection

from vehicleframework.storage import notes
from vehicleframework.storage.content import Content
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.guarded import GuardedStore
from vehicleframework.storage.identity import identify
from vehicleframework.storage.journal import JOURNAL, Journal, Span
from vehicleframework.storage.network import Remote, lease
from vehicleframework.storage.opening import configured_url, open_store, sole_use
from vehicleframework.storage.rows import Rows
from vehicleframework.storage.store import Store
from vehicleframework.storage.tables import LOCAL

PATIENCE_SECONDS = 300


def copy_store(folder: Path, content: Content, target: URL | None) -> int:
    """From the database that config.yml selects; None is the folder's own file. All is copied, or nothing."""
    with open_store(folder, content):
        pass  # For what an opening does: it restores, imports, and delivers the journal.
    with sole_use(folder):
        with _opened(folder, content, configured_url(folder, content)) as (rows, connection):
            copied, noted = rows.raw(connection), notes.read(connection, rows.server)
        with _opened(folder, content, target) as (rows, connection):
            if rows.raw(connection, most=1) or notes.read(connection, rows.server):
                raise StorageError("the target has vehicles of this server already, and is left untouched")
            if target is None:
                _part_from_snapshots(folder)
            rows.add_raw(connection, copied)
            notes.write(connection, rows.server, noted)
        if target is None:
            GuardedStore(folder).close()  # For the snapshot that it takes.
    return len(copied)


def _part_from_snapshots(folder: Path) -> None:
    with closing(Journal(folder, LOCAL)) as journal:
        if journal.changes():
            raise StorageError(
                f"{JOURNAL.as_posix()} has changes to an earlier vehicles.db. Move it away, to keep with that"
            )
        journal.add({}, Span(journal.span.last))


@contextmanager
def _opened(folder: Path, content: Content, url: URL | None) -> Iterator[tuple[Rows, Connection]]:
    if url is None:
        with closing(Store(folder)) as store, store.transaction() as connection:
            yield store.rows, connection
        return
    identity = identify(folder, content.config.storage.server_id)
    with closing(Remote(url, PATIENCE_SECONDS)) as remote:
        remote.prepare()
        with closing(Journal(folder, identity.server_id)) as journal:
            if journal.changes():
                raise StorageError(f"{JOURNAL.as_posix()} has changes that are not delivered yet")
        with remote.transaction() as connection:
            lease(connection, identity, 0)
            yield Rows(identity.server_id), connection
