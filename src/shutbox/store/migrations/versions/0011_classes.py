"""Live classes, with their tablets and facts."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("teacher_id", sa.Text(), nullable=False),
        sa.Column("link_key", sa.Text(), nullable=False),
        sa.Column("projector", sa.Text(), nullable=False),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("pairs", sa.Boolean(), nullable=False),
        sa.Column("open", sa.Boolean(), nullable=False),
        sa.Column("shown", sa.JSON(), nullable=True),
        sa.Column("ends_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["visitors.id"], name="fk_classes_teacher_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("code", name="pk_classes"),
        sa.UniqueConstraint("link_key", name="uq_classes_link_key"),
        sa.UniqueConstraint("projector", name="uq_classes_projector"),
    )
    op.create_index("ix_classes_ends_at", "classes", ["ends_at"])
    op.create_index("ix_classes_teacher_id", "classes", ["teacher_id"])
    op.create_table(
        "class_tablets",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("animal", sa.Integer(), nullable=False),
        sa.Column("token_hash", sa.LargeBinary(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("heard_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["code"], ["classes.code"], name="fk_class_tablets_code", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("code", "animal", name="pk_class_tablets"),
    )
    op.create_table(
        "class_facts",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("animal", sa.Integer(), nullable=False),
        sa.Column("key_hash", sa.LargeBinary(), nullable=False),
        sa.Column("dice", sa.Text(), nullable=False),
        sa.Column("operation", sa.Text(), nullable=False),
        sa.Column("help", sa.Integer(), nullable=False),
        sa.Column("done", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["code", "animal"],
            ["class_tablets.code", "class_tablets.animal"],
            name="fk_class_facts_code",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("code", "animal", "key_hash", name="pk_class_facts"),
    )
    op.add_column("televisions", sa.Column("projector", sa.Text(), nullable=True))
