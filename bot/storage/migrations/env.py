"""Alembic's entry point. `bot.storage.migrate` hands it a connection that is already in a transaction."""

from alembic import context

from bot.storage.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True)
context.run_migrations()
