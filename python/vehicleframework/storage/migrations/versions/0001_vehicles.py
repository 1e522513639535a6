"""Create the vehicles table."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "vehicles",
        sa.Column("uuid", sa.String(36), primary_key=True),
        sa.Column("type_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("owner", sa.String(36)),
        sa.Column("world", sa.String(255), nullable=False),
        sa.Column("x", sa.Double, nullable=False),
        sa.Column("y", sa.Double, nullable=False),
        sa.Column("z", sa.Double, nullable=False),
        sa.Column("chunk_x", sa.Integer, nullable=False),
        sa.Column("chunk_z", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_index("vehicles_by_chunk", "vehicles", ["world", "chunk_x", "chunk_z"])
    op.create_index("vehicles_by_owner", "vehicles", ["owner"])
