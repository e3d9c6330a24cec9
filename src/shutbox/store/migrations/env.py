from alembic import context

from shutbox.store.migrate import VERSION_TABLE
from shutbox.store.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    version_table=VERSION_TABLE,
)
context.run_migrations()
