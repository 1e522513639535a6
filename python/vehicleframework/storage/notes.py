"""One server's notes in SQL."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

from sqlalchemy import Connection, bindparam, delete, insert, select

from vehicleframework.storage.records import CARRIED, SEAT_PREFIX, Change, Note
from vehicleframework.storage.tables import notes

_OWN = select(notes.c.id, notes.c.subject, notes.c.text).where(notes.c.server == bindparam("own"))
_ON_SUBJECT = _OWN.where(notes.c.subject == bindparam("wanted"))
_CARRIED = _OWN.where(notes.c.subject == notes.c.id, ~notes.c.id.startswith(SEAT_PREFIX))
_DELETE = delete(notes).where(notes.c.server == bindparam("own"), notes.c.id == bindparam("old"))


def read(connection: Connection, server: str, subject: str | None = None) -> tuple[Note, ...]:
    """None is every subject."""
    query = _OWN if subject is None else _CARRIED if subject == CARRIED else _ON_SUBJECT
    rows = connection.execute(query, {"own": server, "wanted": subject})
    return tuple(Note(*row) for row in sorted(rows))


def amended(stored: Iterable[Note], changes: Mapping[str, Change], subject: str) -> tuple[Note, ...]:
    """The notes on a subject, as they will be once the changes are in."""
    newest = {note.id: note for note in stored} | dict(changes)
    found = (note for note in newest.values() if isinstance(note, Note))
    return tuple(note for note in found if note.is_about(subject) and note.text)


def write(connection: Connection, server: str, changed: Sequence[Note]) -> None:
    if changed:
        connection.execute(_DELETE, [{"own": server, "old": note.id} for note in changed])
    if rows := [asdict(note) | {"server": server} for note in changed if note.text]:
        connection.execute(insert(notes), rows)
