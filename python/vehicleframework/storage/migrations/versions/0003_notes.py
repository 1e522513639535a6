"""Create the table of notes."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.mysql import LONGTEXT

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "vehicle_notes",
        sa.Column("server", sa.String(64), primary_key=True),
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("subject", sa.String(64), nullable=False),
        sa.Column("text", sa.Text().with_variant(LONGTEXT(), "mysql"), nullable=False),
        mysql_engine="InnoDB",
        mysql_charset="utf8mb4",
        mysql_collate="utf8mb4_bin",
        if_not_exists=True,  # MariaDB commits each step by itself.
    )
    op.create_index("vehicle_notes_by_subject", "vehicle_notes", ["server", "subject"], if_not_exists=True)
