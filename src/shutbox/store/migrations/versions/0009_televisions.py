"""Televisions that are waiting to be given a table."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "televisions",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=True),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_televisions_game_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_televisions"),
        sa.UniqueConstraint("code", name="uq_televisions_code"),
    )
    op.create_index("ix_televisions_game_id", "televisions", ["game_id"])
    op.create_index("ix_televisions_expires_at", "televisions", ["expires_at"])
