"""Group commit for SQLite: writers that queue up share one transaction, so a slow disk syncs once for all of them.

Writers take turns under one lock. A writer that finds no queue commits by itself. Otherwise it joins a batch and
writes under a savepoint, so that a refusal, a constraint error or a cancellation undoes its own writes only. A fault
of the database itself, such as a full disk, fails every writer that is already in the batch.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.errors import StorageError
from bot.storage.transactions import savepoint, storage_errors, transaction

_BEGIN = "BEGIN IMMEDIATE"


class _Batch:
    """One transaction that several writers share."""

    def __init__(self) -> None:
        self.conn: AsyncConnection | None = None
        self.failure: str | None = None
        """Why the transaction is lost, or None while it can still commit."""
        self.begun, self.ended = asyncio.Event(), asyncio.Event()

    def raise_if_failed(self) -> None:
        if self.failure is not None:
            raise StorageError(self.failure)


class Writer:
    """The only path by which this process writes to SQLite."""

    def __init__(
        self, connect: Callable[[], AbstractAsyncContextManager[AsyncConnection]], timeout_seconds: float
    ) -> None:
        self._connect, self._timeout_seconds = connect, timeout_seconds
        # Queueing here is fair and quick, where SQLite's own busy handler sleeps and polls.
        self._turn, self._waiting = asyncio.Lock(), 0
        self._batch: _Batch | None = None
        self._committing: set[asyncio.Task[None]] = set()
        self.written = asyncio.Event()
        """Set after each commit."""

    async def finish(self) -> None:
        """Wait for the commits that are under way."""
        await asyncio.gather(*self._committing)

    @asynccontextmanager
    async def writing(self, *, one_statement: bool) -> AsyncIterator[AsyncConnection]:
        """Yield a connection to write on, and leave the block only once the commit has ended.

        With `one_statement`, the caller promises a single statement, which is atomic without a transaction or a
        savepoint. If that caller is cancelled, its statement may still take effect.
        """
        await self._take_turn()
        if self._batch is None and not self._waiting:
            try:
                async with self._connect() as conn, nullcontext() if one_statement else transaction(conn, _BEGIN):
                    yield conn
            finally:
                self._turn.release()
                self.written.set()
            return
        batch = self._batch or self._start_batch()
        try:
            async with self._part_of(batch, one_statement) as conn:
                yield conn
        except Exception:
            await batch.ended.wait()  # a refusal may rest on another writer's rows, which are not yet on the disk
            raise
        await batch.ended.wait()
        batch.raise_if_failed()

    async def _take_turn(self) -> None:
        """Acquire the lock, at a moment when no failed batch is still being rolled back."""
        try:
            async with asyncio.timeout(self._timeout_seconds if self._turn.locked() or self._waiting else None):
                await self._queue()
                while (batch := self._batch) and batch.failure is not None:
                    self._turn.release()
                    await batch.ended.wait()
                    await self._queue()
        except TimeoutError:
            raise StorageError("the database is busy") from None

    async def _queue(self) -> None:
        self._waiting += 1
        try:
            await self._turn.acquire()
        finally:
            self._waiting -= 1

    @asynccontextmanager
    async def _part_of(self, batch: _Batch, one_statement: bool) -> AsyncIterator[AsyncConnection]:
        """Yield the batch's connection for one writer's turn, and then release the lock to the next writer."""
        try:
            await batch.begun.wait()
            batch.raise_if_failed()
            assert batch.conn is not None
            async with storage_errors(batch.conn), nullcontext() if one_statement else savepoint(batch.conn):
                yield batch.conn
        finally:
            if batch.failure is None and batch.conn is not None and batch.conn.invalidated:
                batch.failure = "the database failed during a write that shared this commit"
            self._turn.release()

    def _start_batch(self) -> _Batch:
        self._batch = _Batch()
        task = asyncio.create_task(self._run_batch(self._batch))
        self._committing.add(task)
        task.add_done_callback(self._committing.discard)
        return self._batch

    async def _run_batch(self, batch: _Batch) -> None:
        """Begin the batch's transaction, queue for the lock behind the writers who are waiting, and then commit."""
        has_turn = False
        try:
            async with self._connect() as batch.conn, transaction(batch.conn, _BEGIN):
                batch.begun.set()
                has_turn = await self._turn.acquire()
                batch.raise_if_failed()
        except (Exception, asyncio.CancelledError) as error:
            batch.failure = batch.failure or str(error) or "the commit was cut short"
        finally:
            self._batch = None
            for event in (batch.begun, batch.ended, self.written):
                event.set()
            if has_turn:
                self._turn.release()
