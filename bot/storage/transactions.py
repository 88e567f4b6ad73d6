"""Beginning and ending a transaction, and telling the database's faults from the code's."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.errors import StorageError
from bot.storage import postgres

_PERMISSION_DENIED = "42501"


def driver_of(conn: AsyncConnection) -> Any:
    assert conn.sync_connection is not None
    return conn.sync_connection.connection.driver_connection


async def command(conn: AsyncConnection, sql: str) -> None:
    """Straight to the driver. PostgreSQL takes several statements at once."""
    if conn.dialect.name == "sqlite":
        await driver_of(conn).run(sql)
        return
    with postgres.as_database_errors():
        await driver_of(conn).execute(sql)


@asynccontextmanager
async def transaction(conn: AsyncConnection, begin: str) -> AsyncIterator[None]:
    try:
        await command(conn, begin)
        yield
        await command(conn, "COMMIT")
    except BaseException as error:
        if leaves_it_unsure(conn, error):
            await conn.invalidate()  # closing it rolls back
        else:
            await command(conn, "ROLLBACK")
        raise


def leaves_it_unsure(conn: AsyncConnection, error: BaseException) -> bool:
    """Whether the state of the connection's transaction is unknown after this error."""
    return isinstance(error, exc.DBAPIError | sqlite3.DatabaseError | asyncio.CancelledError) or conn.invalidated


@asynccontextmanager
async def storage_errors(conn: AsyncConnection) -> AsyncIterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.ProgrammingError) as error:
        if getattr(error.orig, "sqlstate", None) == _PERMISSION_DENIED:
            raise StorageError(cause(error)) from error
        raise
    except (exc.DBAPIError, sqlite3.DatabaseError, ConnectionError) as error:
        await conn.invalidate()  # a connection opened while the file was read-only stays so
        raise StorageError(cause(error)) from error


def cause(error: BaseException) -> str:
    return str(getattr(error, "orig", None) or error).partition("\n")[0].rpartition("'>: ")[2] or "it did not answer"
