"""Give each row a server, and a column for its owner's name. Only SQLite files were ever at 0001."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.drop_index("vehicles_by_chunk")
    op.drop_index("vehicles_by_owner")
    op.rename_table("vehicles", "vehicles_0001")
    op.create_table(
        "vehicles",
        sa.Column("server", sa.String(64), primary_key=True),
        sa.Column("uuid", sa.String(36), primary_key=True),
        sa.Column("type_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("owner", sa.String(36)),
        sa.Column("owner_name", sa.String(64)),
        sa.Column("world", sa.String(255), nullable=False),
        sa.Column("x", sa.Double, nullable=False),
        sa.Column("y", sa.Double, nullable=False),
        sa.Column("z", sa.Double, nullable=False),
        sa.Column("chunk_x", sa.Integer, nullable=False),
        sa.Column("chunk_z", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.execute(
        """INSERT INTO vehicles SELECT '', uuid, type_id, name, owner,
        CASE WHEN json_valid(state) THEN lower(json_extract(state, '$.owner_name')) END,
        world, x, y, z, chunk_x, chunk_z, state FROM vehicles_0001"""
    )
    op.drop_table("vehicles_0001")
    op.create_index("vehicles_by_chunk", "vehicles", ["server", "world", "chunk_x", "chunk_z"])
    op.create_index("vehicles_by_owner", "vehicles", ["server", "owner", "uuid"])
    op.create_index("vehicles_by_owner_name", "vehicles", ["server", "owner_name", "uuid"])
    op.create_table(
        "vehicle_leases",
        sa.Column("server", sa.String(64), primary_key=True),
        sa.Column("holder", sa.String(64), nullable=False),
        sa.Column("ends", sa.Double, nullable=False),
    )
