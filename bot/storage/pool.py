"""A pool of open connections. Taking one from SQLAlchemy's own pool costs more than a press's SQL."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.model.errors import StorageError
from bot.storage import postgres
from bot.storage.transactions import cause, driver_of, storage_errors


@asynccontextmanager
async def acquired(semaphore: asyncio.Semaphore, timeout_seconds: float) -> AsyncIterator[None]:
    """Hold the semaphore while the block runs. Raises `StorageError` if it is not free in time."""
    if semaphore.locked():
        try:
            async with asyncio.timeout(timeout_seconds):
                await semaphore.acquire()
        except TimeoutError:
            raise StorageError("the database is busy") from None
    else:
        await semaphore.acquire()
    try:
        yield
    finally:
        semaphore.release()


class Pool:
    def __init__(self, engine: AsyncEngine, size: int, timeout_seconds: float) -> None:
        self._engine, self._semaphore, self._timeout_seconds = engine, asyncio.Semaphore(size), timeout_seconds
        self._idle: list[tuple[AsyncConnection, float]] = []
        """The connections not in use, each with when it was last used. The most recent is last."""
        self._closings = 0

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[AsyncConnection]:
        async with acquired(self._semaphore, 2 * self._timeout_seconds):
            conn, closings = await self._take(), self._closings
            try:
                async with storage_errors(conn):
                    yield conn
            finally:
                if conn.invalidated or conn.closed or closings != self._closings:
                    await conn.close()
                else:
                    self._idle.append((conn, time.monotonic()))

    async def close(self) -> None:
        """Close the idle connections now, and those in use when they come back."""
        self._closings += 1
        while self._idle:
            await self._idle.pop()[0].close()

    async def _take(self) -> AsyncConnection:
        if self._idle:
            conn, used_at = self._idle.pop()
            if conn.dialect.name == "sqlite":
                return conn
            if await postgres.is_alive(driver_of(conn), time.monotonic() - used_at, self._timeout_seconds / 2):
                return conn
            # The other idle connections have most likely died too.
            dropped, self._idle = [conn, *(other for other, _ in self._idle)], []
            for each in dropped:
                driver: Any = driver_of(each)
                driver.terminate()  # an orderly close would wait for an answer too
                await each.invalidate()
                await each.close()
        try:
            return await self._engine.connect()
        except Exception as error:
            raise StorageError(cause(error)) from error
