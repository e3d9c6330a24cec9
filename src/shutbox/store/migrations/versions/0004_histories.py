"""What joining two histories, and listing a whole one, need."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", sa.Column("set_aside", sa.Boolean(), nullable=True))
    op.add_column("results", sa.Column("decisions", sa.Integer(), nullable=True))
    op.add_column("results", sa.Column("cost_per_decision", sa.Double(), nullable=True))
    op.create_table(
        "endings",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("ending", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_endings_game_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", name="pk_endings"),
    )
