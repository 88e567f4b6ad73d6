"""Creating a database, and migrating one to the present format. A format is named by its Alembic revision.

Alembic takes 10 MB for as long as the process runs, so it is imported only when there is something to migrate.
"""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import sqlalchemy as sa

from bot.model.errors import StorageError
from bot.storage import preflight
from bot.storage.database import Connection, Database
from bot.storage.preflight import CheckFailed
from bot.storage.schema import metadata

MIGRATIONS = Path(__file__).with_name("migrations")
WHOLE_DATABASE = 0
"""The id to lock for work on the whole database. No club has this id."""
_VERSION = sa.Table("alembic_version", sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True))


def formats() -> list[str]:
    """Return every format that this version can open, the present one first. A migration's file name starts with it."""
    return sorted((path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py")), reverse=True)


def check_format(found: str) -> None:
    if found not in formats():
        raise CheckFailed(f"it was written by a newer version, in format {found}", "upgrade golf-solitaire to open it")


async def format_of(conn: Connection) -> str | None:
    """Return a database's format, or None if it is empty. Raises `StorageError` if this version cannot open it."""
    tables = await conn.run_sync(lambda sync: sa.inspect(sync).get_table_names())
    found: str | None = None
    if "alembic_version" in tables:
        found = await conn.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if found is not None:
        check_format(found)
    elif tables:
        raise CheckFailed("it holds another program's tables", "use an empty database")
    return found


async def upgrade(db: Database, before: Callable[[str], Awaitable[object]] | None = None) -> None:
    """Create or migrate the tables, all or nothing, and once however many processes try.

    `before` is awaited with the old format, under the lock, when there is something to migrate.
    """
    async with checked(db) as (conn, found):
        if found == formats()[0]:
            return
        if found is None:
            await conn.run_sync(_create)
            return
        if before:
            await before(found)
        await conn.run_sync(migrate_to, "head")
        if db.path and (await conn.exec_driver_sql("PRAGMA foreign_key_check")).first():
            raise StorageError("a migration would have left records without their parents, and was undone")


@asynccontextmanager
async def checked(db: Database) -> AsyncIterator[tuple[Connection, str | None]]:
    """Lock the database for migrating, and yield the connection and the format.

    Raises `StorageError` if a migration, or a game after it, would fail. The checks change nothing.
    """
    preflight.check_machine(db)
    await preflight.check_pooler(db)
    async with db.migrating(WHOLE_DATABASE) as conn:
        found = await format_of(conn)
        present = found == formats()[0]
        if found is None:  # a database that already has games opens in any encoding
            await preflight.check_names(conn)
        await preflight.check_role(conn, migrating=not present)
        if present:
            await preflight.check_tables(conn)
        if found:
            await conn.execute(sa.text("UPDATE alembic_version SET version_num = version_num"))  # a trial write
        yield conn, found


def _create(conn: sa.Connection) -> None:
    metadata.create_all(conn)
    _VERSION.create(conn)
    conn.execute(_VERSION.insert().values(version_num=formats()[0]))


def migrate_to(conn: sa.Connection, format_: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": conn})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, format_)
