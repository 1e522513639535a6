"""The current schema. Every change to it comes with a migration in `migrations/versions`."""

from sqlalchemy import Column, Double, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

vehicles = Table(
    "vehicles",
    metadata,
    Column("uuid", String(36), primary_key=True),
    Column("type_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("owner", String(36)),
    Column("world", String(255), nullable=False),
    Column("x", Double, nullable=False),
    Column("y", Double, nullable=False),
    Column("z", Double, nullable=False),
    Column("chunk_x", Integer, nullable=False),
    Column("chunk_z", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Index("vehicles_by_chunk", "world", "chunk_x", "chunk_z"),
    Index("vehicles_by_owner", "owner"),
)
