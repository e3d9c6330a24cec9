"""Clubs, with their weeks, nights and seasons."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("link", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("open", sa.Boolean(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("first_week", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_clubs"),
        sa.UniqueConstraint("link", name="uq_clubs_link"),
    )
    op.create_table(
        "club_members",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("club_id", sa.Text(), nullable=False),
        sa.Column("visitor_id", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("current", sa.Boolean(), nullable=False),
        sa.Column("added", sa.Integer(), nullable=False),
        sa.Column("joined", sa.Integer(), nullable=False),
        sa.Column("made_keeper", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["club_id"], ["clubs.id"], name="fk_club_members_club_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["visitor_id"], ["visitors.id"], name="fk_club_members_visitor_id"),
        sa.PrimaryKeyConstraint("id", name="pk_club_members"),
    )
    op.create_index("ix_club_members_club_id", "club_members", ["club_id"])
    op.create_index("ix_club_members_visitor_id", "club_members", ["visitor_id"])
    op.create_table(
        "club_seasons",
        sa.Column("club_id", sa.Text(), nullable=False),
        sa.Column("starts", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club_id"], ["clubs.id"], name="fk_club_seasons_club_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("club_id", "starts", name="pk_club_seasons"),
    )
    op.create_table(
        "club_scores",
        sa.Column("club_id", sa.Text(), nullable=False),
        sa.Column("night", sa.Text(), nullable=False),
        sa.Column("member_id", sa.Text(), nullable=False),
        sa.Column("arrived", sa.Integer(), nullable=False),
        sa.Column("penalties", sa.JSON(), nullable=False),
        sa.Column("request_keys", sa.JSON(), nullable=False),
        sa.Column("boxes", sa.Integer(), nullable=False),
        sa.Column("total", sa.BigInteger(), nullable=False),
        sa.Column("shut", sa.Integer(), nullable=False),
        sa.Column("rank", sa.Integer(), nullable=True),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club_id"], ["clubs.id"], name="fk_club_scores_club_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["member_id"], ["club_members.id"], name="fk_club_scores_member_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("club_id", "night", "member_id", name="pk_club_scores"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_club_scores_member_id", "club_scores", ["member_id"])
    op.create_table(
        "club_stays",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("member_id", sa.Text(), nullable=False),
        sa.Column("visitor_id", sa.Text(), nullable=True),
        sa.Column("from_week", sa.Text(), nullable=False),
        sa.Column("until_week", sa.Text(), nullable=True),
        sa.Column("pinned_for", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["member_id"], ["club_members.id"], name="fk_club_stays_member_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["visitor_id"], ["visitors.id"], name="fk_club_stays_visitor_id"),
        sa.PrimaryKeyConstraint("id", name="pk_club_stays"),
    )
    op.create_index("ix_club_stays_member_id", "club_stays", ["member_id"])
    op.create_index("ix_club_stays_visitor_id", "club_stays", ["visitor_id"])
    op.create_table(
        "club_pinned_days",
        sa.Column("stay_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("amount", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["stay_id"], ["club_stays.id"], name="fk_club_pinned_days_stay_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("stay_id", "kind", "day", name="pk_club_pinned_days"),
    )
    op.add_column("televisions", sa.Column("club_link", sa.Text(), nullable=True))
