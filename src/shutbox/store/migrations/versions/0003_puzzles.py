"""Each day's puzzles, and visitors' answers."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "puzzle_days",
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("puzzles", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["day"], ["challenges.id"], name="fk_puzzle_days_day"),
        sa.PrimaryKeyConstraint("day", name="pk_puzzle_days"),
    )
    op.create_table(
        "puzzle_answers",
        sa.Column("visitor_id", sa.Text(), nullable=False),
        sa.Column("puzzle_id", sa.Text(), nullable=False),
        sa.Column("day", sa.Text(), nullable=True),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("puzzle", sa.JSON(), nullable=False),
        sa.Column("tiles", sa.JSON(), nullable=False),
        sa.Column("right", sa.Boolean(), nullable=False),
        sa.Column("answered_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["visitor_id"], ["visitors.id"], name="fk_puzzle_answers_visitor_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("visitor_id", "puzzle_id", name="pk_puzzle_answers"),
    )
