"""A mark on each game that was played on a device, and on its result."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table in ("games", "results"):
        op.add_column(
            table, sa.Column("on_device", sa.Boolean(), nullable=False, server_default=sa.false())
        )
