"""A challenge may have a name, and a box of its own."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("challenges", sa.Column("name", sa.Text(), nullable=True))
    op.add_column("challenges", sa.Column("variant", sa.Text(), nullable=True))
    op.add_column("challenges", sa.Column("rules", sa.JSON(), nullable=True))
    op.add_column("results", sa.Column("variant", sa.Text(), nullable=True))
