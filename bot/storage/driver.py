"""A subclass of aiosqlite's connection that runs quick statements directly on the event loop.

Under load, each trip to a connection's thread costs a turn of the event loop, and each row that the thread fetches
waits for the GIL. So the thread gets only long queries, and statements that can wait on the disk or on another writer.
"""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, Self

import aiosqlite

ON_LOOP_SECONDS = 0.015
"""The seconds for which a query may block the event loop, before it is stopped and run again in the thread."""
_STEPS = 5000
"""How many instructions of SQLite's virtual machine run between checks of that time limit."""
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Outcome(NamedTuple):
    rows: list[Any]
    description: Any
    rowcount: int
    lastrowid: int | None


def _outcome(cursor: sqlite3.Cursor) -> Outcome:
    return Outcome(cursor.fetchall(), cursor.description, cursor.rowcount, cursor.lastrowid)


class Driver(aiosqlite.Connection):
    _abandoned = False
    """True while a statement whose caller was cancelled may still be in the thread. The next must queue behind it."""
    _stopping: asyncio.Future[Any] | None = None

    async def run(self, sql: str, parameters: Any = (), *, small: bool = False) -> Outcome:
        """Run one statement, on the event loop if it is quick and otherwise in the thread.

        `small` promises that it changes a few rows at most, which inside a transaction needs no disk until the commit.
        """
        if not self._abandoned:
            if sql.startswith("SELECT"):
                if outcome := self._on_loop(sql, parameters):
                    return outcome
            elif (small or sql.startswith(("SAVEPOINT", "RELEASE"))) and self.in_transaction:
                return _outcome(self._conn.execute(sql, parameters))
        return await self._in_thread(self._conn.execute, sql, parameters)

    async def run_many(self, sql: str, parameters: Iterable[Any]) -> Outcome:
        """Run one statement for each set of parameters, in the thread."""
        return await self._in_thread(self._conn.executemany, sql, parameters)

    async def _in_thread(self, execute: Callable[[str, Any], sqlite3.Cursor], sql: str, parameters: Any) -> Outcome:
        submit: Callable[[Callable[[], Outcome]], Awaitable[Outcome]] = self._execute
        try:
            outcome = await submit(lambda: _outcome(execute(sql, parameters)))
        except asyncio.CancelledError:
            self._abandoned = True
            if sql.startswith("SELECT"):
                self._conn.interrupt()  # or this connection's next user would wait for it
            raise
        self._abandoned = False
        return outcome

    def _on_loop(self, sql: str, parameters: Any) -> Outcome | None:
        """Run a query on the event loop. Return None if it was stopped for taking too long."""
        until = time.perf_counter() + ON_LOOP_SECONDS
        self._conn.set_progress_handler(lambda: time.perf_counter() > until, _STEPS)
        try:
            return _outcome(self._conn.execute(sql, parameters))
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            return None
        finally:
            self._conn.set_progress_handler(None, 0)

    def stop(self) -> asyncio.Future[Any] | None:
        """Stop the thread, only once.

        When a close is cancelled, both aiosqlite and SQLAlchemy call this. The thread would never answer a second
        request, and the task that waited for the answer would keep the process from exiting.
        """
        self._stopping = self._stopping or super().stop()
        return self._stopping

    def cursor(self) -> "_Cursor":  # type: ignore[override]
        return _Cursor(self)


class _Cursor:
    """The part of a cursor that SQLAlchemy uses. aiosqlite's own makes four trips to the thread for a statement."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._rows, self.description, self.rowcount, self.lastrowid = Outcome([], None, -1, None)

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        self._rows, self.description, self.rowcount, self.lastrowid = await self._driver.run(sql, parameters)

    async def executemany(self, sql: str, parameters: Iterable[Any]) -> None:
        self.description, self.rowcount = None, (await self._driver.run_many(sql, parameters)).rowcount

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        pass


async def connect(path: Path, timeout_seconds: float) -> Driver:
    # If aiosqlite opened the file and failed, its thread would outlive the event loop and print a traceback.
    file = await asyncio.to_thread(
        sqlite3.connect, path, timeout_seconds, isolation_level=None, check_same_thread=False, cached_statements=256
    )
    driver = Driver(lambda: file, iter_chunk_size=64)
    driver._thread.daemon = True  # as SQLAlchemy has it, or a connection left open would keep the process alive
    await driver
    try:
        for pragma in _PRAGMAS:
            await _set(driver, pragma, timeout_seconds)
    except BaseException:
        await driver.close()
        raise
    return driver


async def _set(driver: Driver, pragma: str, timeout_seconds: float) -> None:
    give_up_at = time.monotonic() + timeout_seconds
    while True:
        try:
            await driver.run(f"PRAGMA {pragma}")
            return
        except sqlite3.OperationalError as error:
            # When two processes switch a new file to WAL together, SQLite fails one without waiting.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise
            await asyncio.sleep(0.02)
