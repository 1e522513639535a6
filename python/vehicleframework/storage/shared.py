"""A store in a database on the network. A commit goes to the journal, and a courier thread delivers it."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from pydantic_core import to_json
from sqlalchemy import URL

from vehicleframework.storage import notes
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.identity import Identity
from vehicleframework.storage.journal import JOURNAL, Journal
from vehicleframework.storage.network import CONNECT_SECONDS, LEASE_SECONDS, Remote, lease
from vehicleframework.storage.records import Change, Note, VehicleRecord
from vehicleframework.storage.requests import Load, Search
from vehicleframework.storage.rows import Changes, Rows, in_order, matches
from vehicleframework.storage.store import BaseStore

READ_SECONDS = 3.0
"""Commits queue behind a read, and at a shutdown have 10 s in all."""
WRITE_SECONDS = 30.0
RETRY_SECONDS = 2.0
LAST_DELIVERY_SECONDS = 3.0
PARCEL_BYTES = 2**20

log = logging.getLogger(__name__)


class SharedReader(BaseStore):
    """Sees the rows as they will be once the journal is delivered. It leaves delivering to another."""

    def __init__(self, folder: Path, url: URL, identity: Identity) -> None:
        self._rows = Rows(identity.server_id)
        self._journal = Journal(folder, identity.server_id)
        self._reader = Remote(url, READ_SECONDS)

    def read(self, request: Load | Search) -> tuple[VehicleRecord, ...]:
        waiting = self._journal.changes()  # First, so that a change delivered meanwhile is not missed.
        wider, page = request, slice(None)
        if isinstance(request, Search) and waiting:
            end = None if request.most is None else request.skip + request.most
            wider = replace(request, skip=0, most=None if end is None else end + len(waiting))
            page = slice(request.skip, end)
        with self._reader.transaction() as connection:
            stored = self._rows.read(connection, wider)
        newest = {record.uuid: record for record in stored} | dict(waiting)
        records = (record for record in newest.values() if isinstance(record, VehicleRecord))
        return in_order(record for record in records if matches(record, request))[page]

    def recall(self, subject: str) -> tuple[Note, ...]:
        waiting = self._journal.changes()
        with self._reader.transaction() as connection:
            stored = notes.read(connection, self._rows.server, subject)
        return notes.amended(stored, waiting, subject)

    def write(self, changes: Changes) -> None:
        raise StorageError("the folder is in use by a running server")

    def close(self) -> None:
        self._reader.close()
        self._journal.close()


class SharedStore(SharedReader):
    def __init__(self, folder: Path, url: URL, identity: Identity) -> None:
        super().__init__(folder, url, identity)
        self._identity = identity
        self._writer = Remote(url, WRITE_SECONDS)
        self._outage: str | None = f"{self._writer.name} has not answered yet"
        """While there is one, reads fail at once."""
        self._tried = threading.Event()
        self._news = threading.Event()
        self._closing = threading.Event()
        self._courier = threading.Thread(target=self._keep_delivering, name="courier", daemon=True)
        self._courier.start()
        self._tried.wait(2 * CONNECT_SECONDS)

    def read(self, request: Load | Search) -> tuple[VehicleRecord, ...]:
        with self._unless_out():
            return super().read(request)

    def recall(self, subject: str) -> tuple[Note, ...]:
        with self._unless_out():
            return super().recall(subject)

    @contextmanager
    def _unless_out(self) -> Iterator[None]:
        if outage := self._outage:
            raise StorageError(outage)
        try:
            yield
        except StorageError as error:
            self._outage = str(error)
            self._news.set()
            raise

    def write(self, changes: Changes) -> None:
        self._journal.add(changes)
        self._news.set()

    def close(self) -> None:
        self._closing.set()
        self._news.set()
        self._courier.join(LAST_DELIVERY_SECONDS)
        if waiting := len(self._journal.changes()):
            log.warning("%d changes wait in %s for the next start.", waiting, JOURNAL.as_posix())
        super().close()

    def _keep_delivering(self) -> None:
        complaint = None
        while True:
            self._news.clear()
            last_round = self._closing.is_set()
            try:
                self._deliver()
            except StorageError as error:
                if complaint is None:
                    line = "Changes cannot be delivered: %s. They are safe in %s, and are tried again."
                    log.error(line, error, JOURNAL.as_posix())
                complaint = error
            else:
                if complaint:
                    log.info("The %s has every change again.", self._writer.name)
                complaint = None
            self._tried.set()
            if last_round:
                break
            if complaint:
                self._closing.wait(RETRY_SECONDS)
            else:
                self._news.wait(LEASE_SECONDS / 4)
        if not self._outage:
            with suppress(StorageError), self._writer.transaction() as connection:
                lease(connection, self._identity, 0)
        self._writer.close()

    def _deliver(self) -> None:
        try:
            if self._outage:
                self._reader.close()
                self._writer.prepare()
            with self._writer.transaction() as connection:
                lease(connection, self._identity, LEASE_SECONDS)
        except StorageError as error:
            self._outage = str(error)
            raise
        self._outage = None
        self._tried.set()
        for parcel in _parcels(self._journal.changes()):
            with self._writer.transaction() as connection:
                lease(connection, self._identity, LEASE_SECONDS)
                self._rows.write(connection, parcel)
            self._journal.strike(parcel)


def _parcels(changes: Changes) -> Iterator[Changes]:
    """The smallest first, so that a record which the database refuses as too large holds up no other."""
    sizes = {uuid: len(to_json(change)) for uuid, change in changes.items()}
    parcel: dict[str, Change] = {}
    filled = 0
    for uuid in sorted(changes, key=sizes.__getitem__):
        if parcel and filled + sizes[uuid] > PARCEL_BYTES:
            yield parcel
            parcel, filled = {}, 0
        parcel[uuid] = changes[uuid]
        filled += sizes[uuid]
    if parcel:
        yield parcel
