"""Changes on their way to the database. None is dropped until it has been committed."""

import logging
from collections.abc import Iterable, Iterator

from pydantic import TypeAdapter

from vehicleframework.game.clock import SECOND, Clock, Task
from vehicleframework.game.outbox import Outbox
from vehicleframework.game.roster import Roster
from vehicleframework.protocol.orders import Keep
from vehicleframework.storage.notes import amended
from vehicleframework.storage.records import Change, Note, VehicleRecord
from vehicleframework.storage.requests import Commit, Recalled

RETRY_TICKS = 5 * SECOND
KEPT: TypeAdapter[Change] = TypeAdapter(Change)
"""How the shim keeps a change for the next core; None is a vehicle that has been removed."""

log = logging.getLogger(__name__)


class Ledger:
    """One commit is under way at a time, and the changes made meanwhile form the next."""

    def __init__(self, outbox: Outbox, clock: Clock) -> None:
        self.roster = Roster()
        self._outbox = outbox
        self._clock = clock
        self._waiting: dict[str, Change] = {}
        self._writing: dict[str, Change] = {}
        self._after_waiting: list[Task] = []
        self._after_writing: list[Task] = []
        self._released: set[str] = set()
        self._retry_at: int | None = None

    def keep(self, uuid: str, record: Change) -> None:
        """Hands the shim a vehicle's record, which it holds until `release`."""
        self._released.discard(uuid)
        self._outbox.order(Keep(uuid, KEPT.dump_json(record).decode()))

    def write(self, uuid: str, record: VehicleRecord | None) -> None:
        self.keep(uuid, record)
        self._waiting[uuid] = record
        self.roster.note(uuid, record)

    def note(self, note: Note) -> None:
        self.keep(note.id, note)
        self._waiting[note.id] = note
        self.release(note.id)

    def release(self, uuid: str) -> None:
        """The vehicle has left memory, so the shim may forget it as soon as the database has it."""
        if uuid in self._waiting or uuid in self._writing:
            self._released.add(uuid)
        else:
            self._released.discard(uuid)
            self._outbox.order(Keep(uuid, None))

    def when_committed(self, task: Task) -> None:
        """Runs `task` once every change so far is in the database."""
        if self._waiting:
            self._after_waiting.append(task)
        elif self._writing:
            self._after_writing.append(task)
        else:
            task()

    def corrected(self, loaded: Iterable[VehicleRecord]) -> Iterator[VehicleRecord]:
        """Rows as they will be once the uncommitted changes are in, wherever those may lie."""
        newest = {record.uuid: record for record in loaded} | self._writing | self._waiting
        return (record for record in newest.values() if isinstance(record, VehicleRecord))

    def corrected_notes(self, recalled: Recalled) -> list[Note]:
        return list(amended(recalled.notes, self._writing | self._waiting, recalled.recall.subject))

    def flush(self) -> None:
        if self._waiting and not self._writing and self._clock.now >= (self._retry_at or 0):
            self._writing, self._waiting = self._waiting, {}
            self._after_writing, self._after_waiting = self._after_waiting, []
            self._outbox.request(Commit(self._writing))

    def close(self) -> None:
        """Asks for all that is not known to be committed, since no outcome will be heard."""
        if changes := self._writing | self._waiting:
            self._outbox.request(Commit(changes))

    def committed(self, *, logged: bool) -> list[Task]:
        """Returns the tasks that waited for this commit."""
        for uuid, record in self._writing.items() if logged else ():
            if not isinstance(record, Note):
                log.info("%s vehicle %s.", "Saved" if record else "Deleted", uuid)
        if self._retry_at is not None:
            log.info("Vehicles are being saved again.")
        written, self._writing, self._retry_at = self._writing, {}, None
        for uuid in written:
            if uuid in self._released:
                self.release(uuid)
        tasks, self._after_writing = self._after_writing, []
        return tasks

    def failed(self, reason: str) -> None:
        if self._retry_at is None:
            log.error("Vehicles cannot be saved: %s. The changes are kept, and tried again.", reason)
        self._retry_at = self._clock.now + RETRY_TICKS
        self._waiting, self._writing = self._writing | self._waiting, {}
        self._after_waiting, self._after_writing = self._after_writing + self._after_waiting, []
