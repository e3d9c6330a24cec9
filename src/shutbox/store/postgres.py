"""Opens a PostgreSQL database so that an outage is noticed quickly, and outlived."""

from sqlalchemy import Connection, Engine, create_engine, func, make_url, select
from sqlalchemy.exc import ArgumentError

from shutbox.store.database_errors import UnusableDatabaseError

CONNECTIONS = 10
WAIT_SECONDS = 2
SILENCE_SECONDS = 10
MIGRATION_LOCK = 0x5368757462  # any number that no other program would pick


def open_engine(location: str, deadline: int | None) -> Engine:
    try:
        url = make_url(location).set(drivername="postgresql+psycopg")
        waits = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": SILENCE_SECONDS * 1000}
        options = f"-c statement_timeout={deadline or 0}s {url.query.get('options', '')}"
        return create_engine(
            url,
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args=waits | {"options": options},
        )
    except ImportError as error:
        raise UnusableDatabaseError(
            "PostgreSQL needs the extra: pip install '.[postgres]'"
        ) from error
    except (ArgumentError, ValueError) as error:
        raise UnusableDatabaseError(
            "The database's URL should be postgresql://USER:PASSWORD@HOST/NAME."
        ) from error


def take_turn_to_migrate(connection: Connection) -> None:
    """Of servers that start together, one migrates, and the rest then find nothing to do."""
    connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
    connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
