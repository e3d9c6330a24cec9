"""Sorts the drivers' errors into ours."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

from shutbox.store.errors import DatabaseAwayError, LostRaceError, UnstorableTextError

OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)
# PgBouncer reports its own troubles as faults of protocol, in the class of failed connections.
CONNECTION_FAULTS = "08"
UNTRANSLATABLE = "22P05"
LOST_A_RACE = (
    "23505",  # a taken key
    "23503",  # a row just deleted
    "40P01",  # a deadlock
    "SQLITE_CONSTRAINT_PRIMARYKEY",
    "SQLITE_CONSTRAINT_UNIQUE",
    "SQLITE_CONSTRAINT_FOREIGNKEY",
)


def cause(error: Exception) -> str:
    """Only the first line: those after it may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


@contextmanager
def translating() -> Iterator[None]:
    try:
        yield
    except exc.SQLAlchemyError as error:
        original = getattr(error, "orig", None)
        code = getattr(original, "sqlstate", None) or getattr(original, "sqlite_errorname", "")
        # With no result, a row that was there a moment ago has been deleted.
        if code in LOST_A_RACE or isinstance(error, exc.NoResultFound):
            raise LostRaceError(cause(error)) from error
        if code == UNTRANSLATABLE:
            raise UnstorableTextError from error
        if isinstance(error, OUTAGES) or str(code).startswith(CONNECTION_FAULTS):
            raise DatabaseAwayError(cause(error)) from error
        raise
