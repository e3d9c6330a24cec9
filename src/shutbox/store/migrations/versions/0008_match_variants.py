"""A match may have a variant of its own, as only a challenge or an upload could."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("games", sa.Column("variant", sa.Text))
    op.execute(
        "UPDATE games SET variant = (SELECT variant FROM results WHERE game_id = games.id)"
        " WHERE on_device"
    )
