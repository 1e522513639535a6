"""Records and folders for the storage tests."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

from vehicleframework.content.config import StorageSettings
from vehicleframework.storage.database import DATABASE
from vehicleframework.storage.records import SavedFlight, SavedLoad, SavedState, VehicleRecord
from vehicleframework.storage.requests import Commit

FULL = VehicleRecord(
    "0b1d5c2e-7f3a-4c58-9e61-2a4b6c8d0e1f",
    "tank",
    "Işık 戦車 🚂",
    "5f0c3a77-1111-4222-8333-944455566677",
    "Wörld",
    (-0.01, 70.25, 1 / 3),
    SavedState(
        (0.6, 0.0, 0.8, 0.0),
        fuel=12.5,
        damage={"hull": 3.0, "weapons.main_gun": 40.0},
        owner_name="Alex",
        locked=True,
        engine="v8",
        flipped=("lights",),
        flight=SavedFlight((1.0, -2.0, 30.5), 0.75),
        crew={"5f0c3a77-1111-4222-8333-944455566677": "driver"},
        name="Işık 戦車 🚂",
        skin="desert",
        whitelist={"sam": "Sam", "6a1d4b88-1111-4222-8333-944455566677": "Kim"},
        ticketed=True,
        fires={"engine": 35},
        flooding=20.0,
        cargo={"hold": {0: "paper:AAAA", 26: "bukkit:BBBB"}},
        mobs={"harness_1": "7b2e5c99-1111-4222-8333-944455566677"},
        towed_by="8c3f6daa-1111-4222-8333-944455566677",
        loads={"main_gun": SavedLoad("ap_shell", 1)},
        hinges={"body turret": 0.5, "head barrel": -0.125},
        ticket_id="old-ticket",
        java_payload='{"id": "tank", "s": 12.5}',
    ),
)


def record(uuid, x=0.0, z=0.0, world="world", owner="an-owner", **state):
    usual = {"fuel": 12.5, "damage": {"hull": 3.0}, "owner_name": "Alex", "locked": True}
    saved = SavedState((0.6, 0.0, 0.8, 0.0), **usual | state)
    return VehicleRecord(uuid, "jeep", "Işık 戦車'; --", owner, world, (x, 64.0, z), saved)


def save(store, *records):
    return store.run(Commit({each.uuid: each for each in records}))


def uuids(records):
    return [each.uuid for each in records]


def execute(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE)) as connection, connection:
        return connection.execute(statement).fetchall()


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def crash(folder, left):
    """Leaves the files as they were while the store was open."""
    for path in contents(folder).keys() - left.keys():
        (folder / path).unlink()
    for path, content in left.items():
        (folder / path).write_bytes(content)


def spoil(path):
    """Every page but the first."""
    content = path.read_bytes()
    path.write_bytes(content[:4096].ljust(len(content), b"\xff"))
    return path.read_bytes()


def using(catalog, url, server_id=None):
    storage = StorageSettings.model_construct(url=url, server_id=server_id)
    return replace(catalog, config=catalog.config.model_copy(update={"storage": storage}))


def write_java_database(folder, payloads, *, deleted=(), owner_column=True, at=(8.5, 64.0, 3.5)):
    """As a crash leaves it: all but the header is in the write-ahead log. A text payload goes in as it is."""
    path, scratch = folder / DATABASE, folder / "java.db"
    path.parent.mkdir(parents=True, exist_ok=True)
    owner = "owner TEXT NOT NULL DEFAULT 'none'," if owner_column else ""
    with closing(sqlite3.connect(scratch, isolation_level=None)) as java:
        java.executescript(
            f"""PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL;
            CREATE TABLE schema_metadata (key TEXT PRIMARY KEY, value TEXT);
            INSERT INTO schema_metadata VALUES ('schema_version', '{1 + owner_column}');
            CREATE TABLE vehicles (uuid TEXT PRIMARY KEY, type_id TEXT, name TEXT DEFAULT '', {owner}
                world TEXT, x REAL, y REAL, z REAL, yaw REAL, chunk_x INTEGER, chunk_z INTEGER,
                payload_json TEXT, schema_version INTEGER, revision INTEGER, deleted INTEGER,
                updated_at INTEGER);"""
        )
        for uuid, payload in payloads.items():
            java.execute(
                """INSERT INTO vehicles (uuid, type_id, world, x, y, z, yaw, payload_json, deleted)
                VALUES (?, 'jeep', 'world', ?, ?, ?, 0, ?, ?)""",
                (uuid, *at, payload if isinstance(payload, str) else json.dumps(payload), uuid in deleted),
            )
        for ending in ("", "-wal", "-shm"):
            path.with_name(path.name + ending).write_bytes((folder / f"java.db{ending}").read_bytes())
    scratch.unlink()


def write_java_files(root, uuid, payload, x=-20.5):
    place = {"world": "world", "xPos": x, "yPos": 65.0, "zPos": 7.0, "file": f"{uuid}.json"}
    for name, fields in ((f"vehicles/{uuid}.json", payload), (f"locations/world/-2.0/{uuid}.json", place)):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(json.dumps(fields), encoding="utf-8")
