"""Joins and deletions that are under way, and devices that have been signed out."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "identity_changes",
        sa.Column("visitor_id", sa.Text(), nullable=False),
        sa.Column("newcomer_id", sa.Text(), nullable=True),
        _to_a_visitor("identity_changes", "visitor_id"),
        _to_a_visitor("identity_changes", "newcomer_id"),
        sa.PrimaryKeyConstraint("visitor_id", name="pk_identity_changes"),
    )
    op.create_table(
        "signed_out",
        sa.Column("token_hash", sa.LargeBinary(), nullable=False),
        sa.Column("visitor_id", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        _to_a_visitor("signed_out", "visitor_id"),
        sa.PrimaryKeyConstraint("token_hash", name="pk_signed_out"),
    )
    op.create_index("ix_signed_out_visitor_id", "signed_out", ["visitor_id"])


def _to_a_visitor(table: str, column: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], ["visitors.id"], name=name, ondelete="CASCADE")
