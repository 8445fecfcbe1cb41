"""Alembic's entry point. `database.py` hands it a connection that is already in a transaction."""

from alembic import context

from starhall.table.storage.schema import VERSION_TABLE

context.configure(
    connection=context.config.attributes["connection"],
    version_table=VERSION_TABLE,
    render_as_batch=True,
)
context.run_migrations()
