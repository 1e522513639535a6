"""The current schema. Every change to it comes with a migration in `migrations/versions`."""

from typing import Any

from sqlalchemy import Column, Double, Index, Integer, MetaData, String, Table, Text
from sqlalchemy.dialects.mysql import LONGTEXT

LOCAL = ""
"""The `server` of every row in a plugin folder's own file."""
LONGEST_ID = 64

_MARIADB: dict[str, Any] = {
    "mysql_engine": "InnoDB",
    "mysql_charset": "utf8mb4",
    "mysql_collate": "utf8mb4_bin",
}

metadata = MetaData()

vehicles = Table(
    "vehicles",
    metadata,
    Column("server", String(LONGEST_ID), primary_key=True),
    Column("uuid", String(36).with_variant(String(36, collation="C"), "postgresql"), primary_key=True),
    Column("type_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("owner", String(36)),
    Column("owner_name", String(LONGEST_ID)),
    Column("world", String(255), nullable=False),
    Column("x", Double, nullable=False),
    Column("y", Double, nullable=False),
    Column("z", Double, nullable=False),
    Column("chunk_x", Integer, nullable=False),
    Column("chunk_z", Integer, nullable=False),
    Column("state", Text().with_variant(LONGTEXT(), "mysql"), nullable=False),
    Index("vehicles_by_chunk", "server", "world", "chunk_x", "chunk_z"),
    Index("vehicles_by_owner", "server", "owner", "uuid"),
    Index("vehicles_by_owner_name", "server", "owner_name", "uuid"),
    **_MARIADB,
)

notes = Table(
    "vehicle_notes",
    metadata,
    Column("server", String(LONGEST_ID), primary_key=True),
    Column("id", String(LONGEST_ID), primary_key=True),
    Column("subject", String(LONGEST_ID), nullable=False),
    Column("text", Text().with_variant(LONGTEXT(), "mysql"), nullable=False),
    Index("vehicle_notes_by_subject", "server", "subject"),
    **_MARIADB,
)

leases = Table(
    "vehicle_leases",
    metadata,
    Column("server", String(LONGEST_ID), primary_key=True),
    Column("holder", String(LONGEST_ID), nullable=False),
    Column("ends", Double, nullable=False),
    **_MARIADB,
)
