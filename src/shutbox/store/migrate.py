"""Brings a database up to date, once it is known to be ours."""

from pathlib import Path
from typing import Literal

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from shutbox.store.errors import UnusableDatabaseError

# Not Alembic's default name, so that another program's database is never taken for ours.
VERSION_TABLE = "shutbox_version"
MIGRATIONS = Path(__file__).with_name("migrations")

State = Literal["empty", "older", "current"]


def check_ours(connection: Connection, name: str) -> State:
    """Only reads, and says how it stands. An empty database counts as ours."""
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    versions = set(context.get_current_heads())
    if not versions and inspect(connection).get_table_names():
        raise UnusableDatabaseError(f"{name} is another program's database, not Shutbox's.")
    scripts = ScriptDirectory(MIGRATIONS)
    if versions - {script.revision for script in scripts.walk_revisions()}:
        raise UnusableDatabaseError(
            f"{name} was made by a newer release of Shutbox. Upgrade Shutbox to open it."
        )
    if not versions:
        return "empty"
    return "current" if versions == set(scripts.get_heads()) else "older"


def upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
