"""Migrating a database to the present format. A format is named by its Alembic revision."""

from collections.abc import Awaitable, Callable
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory

from bot.model.errors import StorageError
from bot.storage import preflight
from bot.storage.database import Connection, Database

MIGRATIONS = Path(__file__).with_name("migrations")
WHOLE_DATABASE = 0
"""The id to lock for work on the whole database. No club has this id."""
_VERSION = sa.text("SELECT version_num FROM alembic_version")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def formats() -> list[str]:
    """Return every format that this version can open, the present one first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def check_format(found: str) -> None:
    if found not in formats():
        raise StorageError(f"it was written by a newer version (format {found}); upgrade golf-solitaire to open it")


async def format_of(conn: Connection) -> str | None:
    """Return a database's format, or None if it is empty. Raises `StorageError` if this version cannot open it."""
    tables = await conn.run_sync(lambda sync: sa.inspect(sync).get_table_names())
    found: str | None = None
    if "alembic_version" in tables:
        found = await conn.scalar(_VERSION)
    if found is not None:
        check_format(found)
    elif tables:
        raise StorageError("it holds another program's tables; use an empty database")
    return found


async def upgrade(db: Database, before: Callable[[str], Awaitable[object]] | None = None) -> None:
    """Create or migrate the tables, all or nothing, and once however many processes try.

    `before` is awaited with the old format, under the lock, when there is something to migrate.
    """
    preflight.check_machine(db)
    async with db.migrating(WHOLE_DATABASE) as conn:
        found = await format_of(conn)
        await _check_usable(conn, found)  # fail now, rather than at the first press
        if found == formats()[0]:
            return
        if found and before:
            await before(found)
        await conn.run_sync(migrate_to, "head")
        if db.path and (await conn.exec_driver_sql("PRAGMA foreign_key_check")).first():
            raise StorageError("a migration would have left records without their parents, and was undone")


async def check_playable(db: Database) -> None:
    """Raise `StorageError` if `upgrade`, or a game after it, would be refused. Nothing is changed."""
    async with db.write(WHOLE_DATABASE) as conn:
        versioned = await conn.run_sync(lambda sync: sa.inspect(sync).has_table("alembic_version"))
        await _check_usable(conn, await conn.scalar(_VERSION) if versioned else None)


async def _check_usable(conn: Connection, found: str | None) -> None:
    """Raise `StorageError` unless a database in the format `found` can be migrated, if need be, and written to."""
    present = found == formats()[0]
    await preflight.check_role(conn, migrating=not present)
    if present:
        await preflight.check_tables(conn)
    if found:
        await conn.execute(sa.text("UPDATE alembic_version SET version_num = version_num"))  # a write, changing nothing


def migrate_to(conn: sa.Connection, format_: str) -> None:
    config = _config()
    config.attributes["connection"] = conn
    command.upgrade(config, format_)
