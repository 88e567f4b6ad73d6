"""SQLite's one writer. Those who queue for it share a commit, so that a slow disk syncs once for all of them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.errors import StorageError
from bot.storage.transactions import command, leaves_it_unsure, storage_errors, transaction

_BEGIN = "BEGIN IMMEDIATE"


class _Batch:
    """One transaction, with a savepoint for each writer that needs one."""

    def __init__(self) -> None:
        self.conn: AsyncConnection | None = None
        self.failure: str | None = None
        self.begun, self.ended = asyncio.Event(), asyncio.Event()

    def check(self) -> None:
        if self.failure is not None:
            raise StorageError(self.failure)


class Writer:
    def __init__(
        self, connect: Callable[[], AbstractAsyncContextManager[AsyncConnection]], timeout_seconds: float
    ) -> None:
        self._connect, self._timeout_seconds = connect, timeout_seconds
        # Queueing here is fair and quick, where SQLite's own busy handler sleeps and polls.
        self._turn, self._waiting = asyncio.Lock(), 0
        self._batch: _Batch | None = None
        self._committing: set[asyncio.Task[None]] = set()
        self.written = asyncio.Event()

    async def finish(self) -> None:
        await asyncio.gather(*self._committing)

    @asynccontextmanager
    async def writing(self, *, one_statement: bool) -> AsyncIterator[AsyncConnection]:
        """Nobody leaves this block until what they wrote, and what they read of others' writing, is on the disk."""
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
            await batch.ended.wait()
            raise
        await batch.ended.wait()
        batch.check()

    async def _take_turn(self) -> None:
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
        """This passes the turn on. A refusal undoes only its own part, but a fault of the database undoes them all."""
        try:
            await batch.begun.wait()
            batch.check()
            conn = batch.conn
            assert conn is not None
            async with storage_errors(conn):
                try:
                    async with nullcontext() if one_statement else _savepoint(conn):
                        yield conn
                except BaseException as error:
                    if leaves_it_unsure(conn, error):
                        batch.failure = "a write that shared this commit was cut short"
                    raise
        finally:
            self._turn.release()

    def _start_batch(self) -> _Batch:
        self._batch = _Batch()
        task = asyncio.create_task(self._commit_in_turn(self._batch))
        self._committing.add(task)
        task.add_done_callback(self._committing.discard)
        return self._batch

    async def _commit_in_turn(self, batch: _Batch) -> None:
        """The commit joins the same queue, so the batch is those who were waiting when it began."""
        has_turn = False
        try:
            async with self._connect() as batch.conn, transaction(batch.conn, _BEGIN):
                batch.begun.set()
                has_turn = await self._turn.acquire()
                batch.check()
        except (Exception, asyncio.CancelledError) as error:
            batch.failure = batch.failure or str(error) or "the commit was cut short"
        finally:
            self._batch = None
            for event in (batch.begun, batch.ended, self.written):
                event.set()
            if has_turn:
                self._turn.release()


@asynccontextmanager
async def _savepoint(conn: AsyncConnection) -> AsyncIterator[None]:
    """A later one of the same name hides it, and the commit releases them all."""
    await command(conn, "SAVEPOINT part")
    try:
        yield
    except BaseException as error:
        if not leaves_it_unsure(conn, error):
            await command(conn, "ROLLBACK TO part")
        raise
