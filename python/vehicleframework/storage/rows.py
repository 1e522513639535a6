"""One server's vehicles in SQL, the same on every kind of database."""

import logging
import math
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, Executable, bindparam, delete, insert, select

from vehicleframework.storage import notes
from vehicleframework.storage.records import STATE, Change, Note, VehicleRecord
from vehicleframework.storage.requests import Load, Search
from vehicleframework.storage.tables import LONGEST_ID, vehicles

LONGEST_TEXT = 4096

Changes = Mapping[str, Change]

_OWN = select(vehicles).where(vehicles.c.server == bindparam("own"))
_IN_AREA = _OWN.where(  # With ORDER BY, a planner may walk the primary key instead of the chunks.
    vehicles.c.world == bindparam("world"),
    vehicles.c.chunk_x.between(bindparam("west"), bindparam("east")),
    vehicles.c.chunk_z.between(bindparam("north"), bindparam("south")),
)
_DELETE = delete(vehicles).where(vehicles.c.server == bindparam("own"), vehicles.c.uuid == bindparam("old"))

log = logging.getLogger(__name__)


class Rows:
    def __init__(self, server: str) -> None:
        self.server = server
        self._unreadable: set[str] = set()

    def read(self, connection: Connection, request: Load | Search) -> tuple[VehicleRecord, ...]:
        """A row that cannot be read is reported once, and left as it is."""
        query, values = _area(request) if isinstance(request, Load) else (_search(request), {})
        records = []
        for row in connection.execute(query, {"own": self.server, **values}):
            try:
                state = STATE.validate_json(row.state)
            except ValidationError:
                if row.uuid not in self._unreadable:
                    log.error("The stored state of vehicle %s cannot be read; its row is kept.", row.uuid)
                    self._unreadable.add(row.uuid)
                continue
            position = (row.x, row.y, row.z)
            records.append(
                VehicleRecord(row.uuid, row.type_id, row.name, row.owner, row.world, position, state)
            )
        return in_order(records)

    def write(self, connection: Connection, changes: Changes) -> None:
        records = {uuid: change for uuid, change in changes.items() if not isinstance(change, Note)}
        if records:
            connection.execute(_DELETE, [{"own": self.server, "old": uuid} for uuid in records])
        self.add_raw(connection, (_row(record) for record in records.values() if record))
        notes.write(connection, self.server, [each for each in changes.values() if isinstance(each, Note)])

    def raw(self, connection: Connection, most: int | None = None) -> list[dict[str, Any]]:
        """Readable or not."""
        return [dict(row) for row in connection.execute(_OWN.limit(most), {"own": self.server}).mappings()]

    def add_raw(self, connection: Connection, rows: Iterable[dict[str, Any]]) -> None:
        if own := [row | {"server": self.server} for row in rows]:
            connection.execute(insert(vehicles), own)


def in_order(records: Iterable[VehicleRecord]) -> tuple[VehicleRecord, ...]:
    return tuple(sorted(records, key=lambda record: record.uuid))


def matches(record: VehicleRecord, request: Load | Search) -> bool:
    """Whether the request would find it, if it were a row."""
    if isinstance(request, Load):
        (west, north), (east, south), (x, z) = request.low, request.high, _chunk(record)
        return record.world == request.world and west <= x <= east and north <= z <= south
    return (
        (not request.owner or record.owner == request.owner)
        and (not request.owner_name or _folded(record.state.owner_name) == _folded(request.owner_name))
        and record.uuid.startswith(request.uuid_start)
    )


def _area(area: Load) -> tuple[Executable, dict[str, object]]:
    (west, north), (east, south) = area.low, area.high
    return _IN_AREA, {"world": area.world, "west": west, "east": east, "north": north, "south": south}


def _search(search: Search) -> Executable:
    query = _OWN.order_by(vehicles.c.uuid).offset(search.skip or None).limit(search.most)
    if search.owner:
        query = query.where(vehicles.c.owner == search.owner)
    if search.owner_name:
        query = query.where(vehicles.c.owner_name == _folded(search.owner_name))
    if search.uuid_start:
        query = query.where(vehicles.c.uuid.between(search.uuid_start, f"{search.uuid_start}~"))
    return query


def _folded(name: str | None) -> str | None:
    return name and _printable(name).lower()[:LONGEST_ID]


def _printable(text: str) -> str:
    """A row that its database refused would hold up the journal: for a NUL, or for MariaDB's 64 kB."""
    return text.replace("\0", "")[:LONGEST_TEXT]


def _chunk(record: VehicleRecord) -> tuple[int, int]:
    x, _, z = record.position
    return math.floor(x) >> 4, math.floor(z) >> 4


def _row(record: VehicleRecord) -> dict[str, Any]:
    (x, y, z), (chunk_x, chunk_z) = record.position, _chunk(record)
    return {
        "uuid": record.uuid,
        "type_id": _printable(record.type_id),
        "name": _printable(record.name),
        "owner": record.owner and _printable(record.owner),
        "owner_name": _folded(record.state.owner_name),
        "world": _printable(record.world),
        "x": x,
        "y": y,
        "z": z,
        "chunk_x": chunk_x,
        "chunk_z": chunk_z,
        "state": STATE.dump_json(record.state).decode(),
    }
