"""Moving SQLite's latest commits from its `-wal` file into the database file, which is the one that people copy."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from bot.storage.database import Database

log = logging.getLogger(__name__)

DELAY_SECONDS = 1.0
"""The seconds from a write to the checkpoint that covers it and any writes since."""


def _checkpoint(path: Path) -> bool:
    """Run a passive checkpoint, which blocks nobody. Return whether the database file now holds every commit."""
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=0)) as file:
            file.execute("PRAGMA synchronous=FULL")
            busy, written, moved = file.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    except sqlite3.Error as error:
        log.debug("A checkpoint will be tried again: %s", error)
        return False
    return bool(not busy and moved == written)


async def _after_writes(path: Path, written: asyncio.Event, thread: Executor) -> None:
    while True:
        await written.wait()
        await asyncio.sleep(DELAY_SECONDS)
        written.clear()
        if not await asyncio.get_running_loop().run_in_executor(thread, _checkpoint, path):
            written.set()  # a long read, such as a backup, holds the rest back


@asynccontextmanager
async def kept_current(db: Database) -> AsyncIterator[None]:
    """While the block runs, checkpoint a SQLite database soon after each write."""
    if db.path is None:
        yield
        return
    db.written.set()  # a killed process may have left commits behind
    with ThreadPoolExecutor(1) as thread:  # leaving it waits for a checkpoint that is under way
        task = asyncio.create_task(_after_writes(db.path, db.written, thread))
        try:
            yield
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
