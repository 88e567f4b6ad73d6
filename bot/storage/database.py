"""Connections and transactions, with the same guarantees on SQLite and PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import sqlalchemy as sa
from sqlalchemy import exc
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.model.errors import StorageError
from bot.storage import driver, postgres
from bot.storage.commits import Writer
from bot.storage.pool import Pool, acquired
from bot.storage.transactions import transaction

if TYPE_CHECKING:
    from sqlalchemy.dialects.postgresql import Insert as PostgresInsert

Connection = AsyncConnection

LOCK_TIMEOUT_SECONDS = 1.0
"""The seconds to wait for SQLite's file lock.

Other waits (for the writer's queue, a connection or a PostgreSQL lock) get twice as long, which still leaves time to
answer a player.
"""
_CONNECTIONS, _FOR_ONE_CLUB = 10, 5
"""The most PostgreSQL connections in all, and the most that one club's transactions may hold."""


def parse_url(text: str) -> sa.URL:
    """Read a database URL, or a bare path to a SQLite file. Raises ValueError, whose message holds no password."""
    if "://" not in text and text.endswith((".db", ".sqlite", ".sqlite3")):
        text = f"sqlite:///{text}"
    elif text.lower().startswith("postgres"):
        text = postgres.escape_at_signs(text)
    try:
        url = sa.make_url(text)
    except (exc.ArgumentError, ValueError):
        raise ValueError(
            "is not a database URL such as sqlite+aiosqlite:///golf.db or postgresql://host/golf"
        ) from None
    backend = url.get_backend_name().lower()
    if backend == "sqlite":
        if url.database in (None, "", ":memory:") or url.host:
            raise ValueError("must name a file, as in sqlite+aiosqlite:///golf.db")
        try:
            return sqlite_url(Path(str(url.database)).expanduser())
        except RuntimeError:
            raise ValueError("starts with the home folder of an unknown user") from None
    if backend not in ("postgres", "postgresql"):
        raise ValueError(f"must be a SQLite or PostgreSQL URL, not {backend}")
    return url.set(drivername="postgresql+asyncpg")


def sqlite_url(path: Path) -> sa.URL:
    return sa.URL.create("sqlite+aiosqlite", database=str(path.absolute()))


def insert(conn: Connection, table: sa.Table) -> "sqlite.Insert | PostgresInsert":
    """Return an INSERT in the connection's dialect, so that it takes ON CONFLICT clauses."""
    return sqlite.insert(table) if conn.dialect.name == "sqlite" else postgres.insert(table)


def _keep_connection(context: sa.engine.ExceptionContext) -> None:
    """Stop SQLAlchemy from closing a connection whose statement is cancelled, which would lose a group commit."""
    context.is_disconnect = False


class Database:
    """A SQLite or PostgreSQL database, which lends connections for reading and writing.

    The drivers run in autocommit, and this class begins each transaction, because theirs begin too late to be safe.
    """

    def __init__(self, url: sa.URL, *, name: str = "golf-solitaire", timeout_seconds: float | None = None) -> None:
        timeout_seconds = LOCK_TIMEOUT_SECONDS if timeout_seconds is None else timeout_seconds
        self.url = url
        self.path = Path(str(url.database)) if url.get_backend_name() == "sqlite" else None
        self._writer = Writer(self.read, 2 * timeout_seconds)
        self._club_semaphores = WeakValueDictionary[tuple[int, ...], asyncio.Semaphore]()
        self._timeout_seconds, self.written = timeout_seconds, self._writer.written
        """`written` is set after each write to SQLite."""
        connect: Callable[[], Awaitable[Any]]
        if self.path:
            connect = partial(driver.connect, self.path, timeout_seconds)
        else:
            try:
                connect = postgres.Connector(url, name, lock_timeout=2 * timeout_seconds)
            except ModuleNotFoundError:
                raise StorageError(
                    'PostgreSQL needs its driver: run pip install ".[postgres]" in a clone, or '
                    'pip install "golf-solitaire[postgres] @ URL" with the address of the wheel or git repository'
                ) from None
        self._engine = create_async_engine(
            sa.URL.create(url.drivername),
            async_creator=connect,
            poolclass=sa.NullPool,
            isolation_level="AUTOCOMMIT",
            skip_autocommit_rollback=True,
            hide_parameters=True,
        )
        if self.path:
            sa.event.listen(self._engine.sync_engine, "handle_error", _keep_connection)
        self._pool = Pool(self._engine, 4 if self.path else _CONNECTIONS, timeout_seconds)

    def __str__(self) -> str:
        return str(self.path or self.url.set(drivername="postgresql", query={}))

    async def close(self) -> None:
        await self._writer.finish()
        await self._pool.close()

    async def ping(self) -> None:
        async with self.read() as conn:
            await conn.exec_driver_sql("SELECT version_num FROM alembic_version")

    def read(self) -> AbstractAsyncContextManager[Connection]:
        """Lend a connection with no transaction, so each statement sees the latest commit."""
        return self._pool.connection()

    def write_one(self) -> AbstractAsyncContextManager[Connection]:
        """Lend a connection for a single writing statement, which is committed by the time that the block ends."""
        return self._writer.writing(one_statement=True) if self.path else self.read()

    @asynccontextmanager
    async def write(self, *club_ids: int, member_id: int | None = None) -> AsyncIterator[Connection]:
        """Run the block in a transaction that no other on these clubs overlaps, in any process.

        On PostgreSQL, transactions that each give a different `member_id` may overlap one another.
        """
        if self.path:
            async with self._writer.writing(one_statement=False) as conn:
                yield conn
            return
        # Limit the connections that one club's writers hold, so that some are left for the other clubs.
        semaphore = self._club_semaphores.setdefault(club_ids, asyncio.Semaphore(_FOR_ONE_CLUB))
        begin = "; ".join(("BEGIN", *(postgres.locking(club_id, member_id) for club_id in sorted(club_ids))))
        async with acquired(semaphore, 2 * self._timeout_seconds), self.read() as conn, transaction(conn, begin):
            yield conn

    @asynccontextmanager
    async def migrating(self, lock_id: int) -> AsyncIterator[Connection]:
        """Run the block as `write` does, but with SQLite's foreign keys off.

        SQLite alters a table by replacing it, which would otherwise delete the rows that refer to it.
        """
        if self.path is None:
            async with self.write(lock_id) as conn:
                yield conn
            return
        async with self.read() as conn:
            await conn.exec_driver_sql("PRAGMA foreign_keys=OFF")
            try:
                async with transaction(conn, "BEGIN IMMEDIATE"):
                    yield conn
            finally:
                await conn.invalidate()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Connection]:
        """Lend a connection for reading that sees the whole database as it was at one moment."""
        begin = "BEGIN" if self.path else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        async with self.read() as conn, transaction(conn, begin):
            yield conn
