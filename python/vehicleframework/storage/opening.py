"""Opens a plugin folder's store as a server does: restored if need be, with the Java plugin's vehicles."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import URL

from vehicleframework.content.diagnostics import Severity
from vehicleframework.storage import backups, guarded
from vehicleframework.storage.content import Content
from vehicleframework.storage.database import DATABASE
from vehicleframework.storage.errors import DamageError, StorageError, explained
from vehicleframework.storage.identity import IDENTITY, identify, last_identity
from vehicleframework.storage.java import importing
from vehicleframework.storage.network import name_of, parse_url
from vehicleframework.storage.shared import SharedReader, SharedStore
from vehicleframework.storage.store import BaseStore, Store

LOCK = Path("data/store.lock")

log = logging.getLogger(__name__)


class InUseError(StorageError):
    """Another process has the folder's store open."""


@contextmanager
def open_store(folder: Path, content: Content, patience_seconds: float = 0) -> Iterator[BaseStore]:
    url = configured_url(folder, content)
    with sole_use(folder, patience_seconds), ExitStack() as stack:
        _set_in_order(folder, local=url is None)
        store: BaseStore
        if url:
            identity = identify(folder, content.config.storage.server_id)
            log.info("Vehicles are kept in the %s, as server %s.", name_of(url), identity.server_id)
            if (folder / DATABASE).exists():
                log.info("%s is not in use. `vf copy` copies its vehicles.", DATABASE.as_posix())
            store = SharedStore(folder, url, identity)
        else:
            store = guarded.GuardedStore(folder)
        stack.callback(store.close)
        importing.finish(folder, content, store)
        yield store


def open_beside_server(folder: Path, content: Content) -> closing[BaseStore]:
    """For reading while another process has the store. It restores and imports nothing."""
    if url := configured_url(folder, content):
        identity = last_identity(folder) or identify(folder, content.config.storage.server_id)
        return closing(SharedReader(folder, url, identity))
    return closing(Store(folder))


def configured_url(folder: Path, content: Content) -> URL | None:
    """A slip in config.yml must not put a server on another database, where all would seem lost."""
    written = content.config.storage.url
    may_hide_url = not written and (folder / IDENTITY).exists()
    for slip in content.diagnostics:
        about_storage = slip.key.partition(".")[0] == "storage" or '"storage"' in slip.message
        if slip.file == "config.yml" and (
            about_storage or (may_hide_url and slip.severity is Severity.ERROR)
        ):
            raise StorageError(f"it is not clear which database to use, until this is mended: {slip}")
    return parse_url(written) if written else None


@contextmanager
def sole_use(folder: Path, patience_seconds: float = 0) -> Iterator[None]:
    """SQLite's locks work on every system, and end with their process."""
    with explained(f"{LOCK.as_posix()} cannot be made"):
        (folder / LOCK).parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / LOCK, timeout=patience_seconds, isolation_level=None)
    with closing(lock):
        with explained(f"{LOCK.as_posix()} cannot be locked"):
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise InUseError(f"a running server or `vf` is using {folder.resolve()}") from error
                raise
        yield


def _set_in_order(folder: Path, *, local: bool) -> None:
    """Afterwards the file is sound and ours, or another program's, or not there."""
    with explained(f"{DATABASE.as_posix()} cannot be examined"):
        first_start = not importing.has_run(folder)
        try:
            importing.put_away(folder)
        except DamageError as damage:
            backups.restore(folder, str(damage), java_plugins_too=first_start)
            importing.put_away(folder)
        if local:
            guarded.repair(folder, java_plugins_too=first_start)
            importing.put_away(folder)  # The backup that was restored may be the Java plugin's.
