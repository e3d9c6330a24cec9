"""The tables as they are today. A test holds the migrations to them.

Times are whole seconds since 1970, in UTC.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

visitors = Table(
    "visitors",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", LargeBinary, primary_key=True),
    Column("visitor_id", ForeignKey(visitors.c.id, ondelete="CASCADE"), nullable=False, index=True),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("host_id", ForeignKey(visitors.c.id, ondelete="SET NULL")),
    Column("request_key", Text),
    Column("setup", JSON, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    UniqueConstraint("host_id", "request_key"),
)

# Who plays each seat that is not a computer's.
seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("visitor_id", ForeignKey(visitors.c.id, ondelete="CASCADE"), nullable=False, index=True),
)

# Append-only. `seq` is the game's once the action is done, and the key settles every race.
actions = Table(
    "actions",
    metadata,
    Column("game_id", ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("action", JSON, nullable=False),
    Column("events", JSON, nullable=False),
    Column("at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)
