"""Transactions and savepoints, and the translation of the database's faults into `StorageError`."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.errors import StorageError
from bot.storage import postgres

_SETUP_FAULTS = ("42501", "42P01", "42703", "42P05")
"""PostgreSQL's codes for a missing right, table or column, and for a prepared statement that a pooler has mixed up."""


def driver_of(conn: AsyncConnection) -> Any:
    """Return the aiosqlite or asyncpg connection beneath SQLAlchemy's."""
    assert conn.sync_connection is not None
    return conn.sync_connection.connection.driver_connection


async def command(conn: AsyncConnection, sql: str) -> None:
    """Send SQL straight to the driver. On PostgreSQL it may hold several statements."""
    if conn.dialect.name == "sqlite":
        await driver_of(conn).run(sql)
        return
    with postgres.as_database_errors():
        await driver_of(conn).execute(sql)


@asynccontextmanager
async def transaction(conn: AsyncConnection, begin: str) -> AsyncIterator[None]:
    """Run the block in a transaction that the SQL `begin` opens. Commit if it ends normally, or else roll back."""
    try:
        await command(conn, begin)
        yield
        await command(conn, "COMMIT")
    except BaseException as error:
        if isinstance(error, asyncio.CancelledError) or _is_database_fault(error) or conn.invalidated:
            await conn.invalidate()  # the transaction's state is unknown, and closing the connection rolls it back
        else:
            await command(conn, "ROLLBACK")
        raise


@asynccontextmanager
async def savepoint(conn: AsyncConnection) -> AsyncIterator[None]:
    """On SQLite, undo the block's writes if it raises or is cancelled, and leave the transaction open."""
    await command(conn, "SAVEPOINT part")
    try:
        yield
    except BaseException as error:
        if not _is_database_fault(error):  # after a fault, SQLite may have rolled back the whole transaction
            await command(conn, "ROLLBACK TO part")
        raise
    await command(conn, "RELEASE part")


@asynccontextmanager
async def storage_errors(conn: AsyncConnection) -> AsyncIterator[None]:
    """Turn a fault of the database into a `StorageError`, and discard the connection. Other errors pass through."""
    try:
        yield
    except Exception as error:
        if not _is_database_fault(error):
            raise
        await conn.invalidate()  # a connection opened while the file was read-only stays so
        raise StorageError(cause(error)) from error


def _is_database_fault(error: BaseException) -> bool:
    """Return whether an error comes from the database or the way to it, and not from a mistake in the code."""
    if isinstance(error, exc.IntegrityError | exc.ProgrammingError):
        return getattr(error.orig, "sqlstate", None) in _SETUP_FAULTS
    return isinstance(error, exc.DBAPIError | sqlite3.DatabaseError | ConnectionError)


def cause(error: BaseException) -> str:
    """Return the first line of the driver's own message, without what SQLAlchemy wraps around it."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0].rpartition("'>: ")[2] or "it did not answer"
