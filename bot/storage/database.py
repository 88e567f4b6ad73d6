"""Connections and transactions, with the same guarantees on SQLite and PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

import sqlalchemy as sa
from sqlalchemy import exc
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.model.errors import StorageError
from bot.storage import driver, postgres
from bot.storage.commits import Writer
from bot.storage.transactions import cause, storage_errors, transaction

Connection = AsyncConnection

PATIENCE = 1.0
"""Seconds to wait for SQLite's lock. Orderly queues get twice as long, which still leaves time to answer a player."""
_SPARE = 2
"""Connections to SQLite that are kept in hand. Taking one from the pool costs more than a press's statements."""
_CONNECTIONS, _FOR_ONE_CLUB = 10, 6
"""On PostgreSQL: in all, and for one club's transactions."""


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
        return sqlite_url(Path(str(url.database)).expanduser())
    if backend not in ("postgres", "postgresql"):
        raise ValueError(f"must be a SQLite or PostgreSQL URL, not {backend}")
    return url.set(drivername="postgresql+asyncpg")


def sqlite_url(path: Path) -> sa.URL:
    return sa.URL.create("sqlite+aiosqlite", database=str(path.absolute()))


def insert(conn: Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT clauses."""
    return sqlite.insert(table) if conn.dialect.name == "sqlite" else postgresql.insert(table)


class Database:
    """The drivers run in autocommit and transactions are begun here, because their own start too late to be safe."""

    def __init__(self, url: sa.URL, *, name: str = "golf-solitaire", patience: float | None = None) -> None:
        patience = PATIENCE if patience is None else patience
        self.url = url
        self.path = Path(str(url.database)) if url.get_backend_name() == "sqlite" else None
        self._writer = Writer(self.read, 2 * patience)
        self._spare: list[Connection] = []
        self._places = WeakValueDictionary[tuple[int, ...], asyncio.Semaphore]()
        self._queue_patience = 2 * patience
        self.written = self._writer.written
        """Set after each write to SQLite."""
        create_engine = partial(
            create_async_engine,
            isolation_level="AUTOCOMMIT",
            skip_autocommit_rollback=True,
            hide_parameters=True,
            max_overflow=0,
            pool_timeout=2 * patience,
            pool_use_lifo=True,
        )
        if self.path:
            self._engine = create_engine(
                url, async_creator=partial(driver.connect, self.path, patience), pool_size=4 + _SPARE
            )
            return
        try:
            connector = postgres.Connector(url, name, lock_timeout=2 * patience)
        except ModuleNotFoundError:
            raise StorageError('PostgreSQL needs its driver: run pip install ".[postgres]" in the checkout') from None
        self._engine = create_engine(sa.URL.create(url.drivername), async_creator=connector, pool_size=_CONNECTIONS)
        postgres.replace_dropped_connections(self._engine, timeout=patience / 2)

    def __str__(self) -> str:
        return str(self.path or self.url.set(drivername="postgresql", query={}))

    async def close(self) -> None:
        await self._writer.finish()
        while self._spare:
            await self._spare.pop().close()
        await self._engine.dispose()

    async def ping(self) -> None:
        async with self.read() as conn:
            await conn.exec_driver_sql("SELECT version_num FROM alembic_version")

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Connection]:
        """A connection on which each statement stands alone."""
        try:
            conn = self._spare.pop() if self._spare else await self._engine.connect()
        except Exception as error:
            raise StorageError(cause(error)) from error
        try:
            async with storage_errors(conn):
                yield conn
        finally:
            if self.path and len(self._spare) < _SPARE and not conn.invalidated:
                self._spare.append(conn)
            else:
                await conn.close()

    def write_one(self) -> AbstractAsyncContextManager[Connection]:
        """A connection for one writing statement, which stands or falls by itself."""
        return self._writer.writing(one_statement=True) if self.path else self.read()

    @asynccontextmanager
    async def write(self, *club_ids: int, member_id: int | None = None) -> AsyncIterator[Connection]:
        """A transaction that no other on these clubs overlaps, in any process, unless each is for its own member."""
        if self.path:
            async with self._writer.writing(one_statement=False) as conn:
                yield conn
            return
        async with self._place_in(club_ids), self.read() as conn, transaction(conn, "BEGIN"):
            for club_id in sorted(club_ids):
                await conn.exec_driver_sql(postgres.locking(club_id, member_id))
            yield conn

    @asynccontextmanager
    async def _place_in(self, club_ids: tuple[int, ...]) -> AsyncIterator[None]:
        """A crowd in one club waits here, and leaves connections for the other clubs."""
        places = self._places.setdefault(club_ids, asyncio.Semaphore(_FOR_ONE_CLUB))
        try:
            async with asyncio.timeout(self._queue_patience):
                await places.acquire()
        except TimeoutError:
            raise StorageError("the database is busy") from None
        try:
            yield
        finally:
            places.release()

    @asynccontextmanager
    async def migrating(self, lock_id: int) -> AsyncIterator[Connection]:
        """Like `write`, with SQLite's foreign keys off: it alters a table by replacing it, which deletes children."""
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
        """A connection that sees the whole database at one moment."""
        begin = "BEGIN" if self.path else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        async with self.read() as conn, transaction(conn, begin):
            yield conn
