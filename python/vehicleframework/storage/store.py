"""Reads and writes vehicle records."""

import json
import logging
import math
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Executable, bindparam, delete, insert, select
from sqlalchemy.exc import DBAPIError

from vehicleframework.storage.database import StorageError, open_database
from vehicleframework.storage.records import STATE, VehicleRecord
from vehicleframework.storage.requests import Commit, Committed, Failed, Found, Load, Loaded, Search
from vehicleframework.storage.tables import vehicles

DATABASE = Path("data/vehicles.db")

_ALL = select(vehicles).order_by(vehicles.c.uuid)
_IN_AREA = _ALL.where(
    vehicles.c.world == bindparam("world"),
    vehicles.c.chunk_x.between(bindparam("west"), bindparam("east")),
    vehicles.c.chunk_z.between(bindparam("north"), bindparam("south")),
)

log = logging.getLogger(__name__)


class Store:
    def __init__(self, folder: Path) -> None:
        self._database = open_database(folder / DATABASE)
        self._unreadable: set[str] = set()

    def close(self) -> None:
        self._database.dispose()

    def run(self, request: Load | Search | Commit) -> Loaded | Found | Committed | Failed:
        try:
            match request:
                case Load():
                    return self._load(request)
                case Search():
                    return self._search(request)
                case Commit():
                    return self._commit(request)
        except DBAPIError as error:
            return Failed(request, str(error.orig))
        except StorageError as error:
            return Failed(request, str(error))

    def records(self) -> tuple[VehicleRecord, ...]:
        return self._read(_ALL, {})

    def _read(self, query: Executable, values: dict[str, object]) -> tuple[VehicleRecord, ...]:
        """A row that cannot be read is reported once, and left as it is."""
        try:
            with self._database.connect() as connection:
                rows = connection.execute(query, values).all()
        except DBAPIError as error:
            raise StorageError(f"{DATABASE} cannot be read: {error.orig}") from error
        records = []
        for row in rows:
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
        return tuple(records)

    def _load(self, area: Load) -> Loaded:
        (west, north), (east, south) = area.low, area.high
        edges = {"west": west, "east": east, "north": north, "south": south}
        return Loaded(self._read(_IN_AREA, {"world": area.world, **edges}))

    def _search(self, search: Search) -> Found:
        query = _ALL.offset(search.skip).limit(search.most)
        if search.owner:
            query = query.where(vehicles.c.owner == search.owner)
        if search.owner_name:
            written = f'"owner_name":{json.dumps(search.owner_name, ensure_ascii=False)}'
            query = query.where(vehicles.c.state.icontains(written, autoescape=True))
        if search.uuid_start:
            query = query.where(vehicles.c.uuid.startswith(search.uuid_start, autoescape=True))
        return Found(search, self._read(query, {}))

    def _commit(self, commit: Commit) -> Committed:
        rows = [_row(record) for record in commit.changes.values() if record]
        with self._database.begin() as connection:
            connection.execute(
                delete(vehicles).where(vehicles.c.uuid == bindparam("old")),
                [{"old": uuid} for uuid in commit.changes],
            )
            if rows:
                connection.execute(insert(vehicles), rows)
        return Committed()


def _row(record: VehicleRecord) -> dict[str, Any]:
    x, y, z = record.position
    return {
        "uuid": record.uuid,
        "type_id": record.type_id,
        "name": record.name,
        "owner": record.owner,
        "world": record.world,
        "x": x,
        "y": y,
        "z": z,
        "chunk_x": math.floor(x) >> 4,
        "chunk_z": math.floor(z) >> 4,
        "state": STATE.dump_json(record.state).decode(),
    }
