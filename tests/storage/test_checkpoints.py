"""After a kill, hosts copy golf.db and leave its -wal file behind."""

import asyncio
import sqlite3
from contextlib import closing, suppress

import pytest

from bot.storage import checkpoints
from tests.deadlines import WAIT_TIMEOUT_SECONDS


@pytest.fixture
def database_url(sqlite_url, monkeypatch):
    monkeypatch.setattr(checkpoints, "DELAY_SECONDS", 0.02)
    return sqlite_url


async def until_the_file_alone_holds(path, rounds):
    async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
        while True:
            await asyncio.sleep(0.02)
            # Another process copies it: closing the file here would drop this one's locks on it.
            await (await asyncio.create_subprocess_exec("cp", path, "alone.db")).wait()
            with suppress(sqlite3.DatabaseError), closing(sqlite3.connect("alone.db")) as alone:
                if alone.execute("SELECT count(*) FROM rounds").fetchone() == (rounds,):
                    return alone.execute("SELECT log FROM holes").fetchall()


async def test_the_file_alone_holds_the_rounds_once_play_is_quiet(world):
    await world.ann.press(await world.ann.slash("golf hole"), "Draw")
    await world.bob.slash("golf hole")
    assert await until_the_file_alone_holds(world.ctx.db.path, 2) == [("d",), ("",)]


async def test_writes_that_never_pause_do_not_put_a_checkpoint_off(world, monkeypatch):
    """A new bot deals ahead for minutes."""
    monkeypatch.setattr(world.ctx.db.written, "clear", lambda: None)  # as if another write always followed at once
    await world.ann.slash("golf hole")
    assert await until_the_file_alone_holds(world.ctx.db.path, 1) == [("",)]


async def test_a_checkpoint_that_a_long_read_held_back_is_finished_with_no_further_write(world, monkeypatch):
    outcomes, checkpoint = [], checkpoints._checkpoint
    async with world.ctx.db.snapshot() as backup, asyncio.timeout(WAIT_TIMEOUT_SECONDS):
        await backup.exec_driver_sql("SELECT * FROM rounds")
        await world.ann.slash("golf hole")
        monkeypatch.setattr(checkpoints, "_checkpoint", lambda path: outcomes.append(checkpoint(path)) or outcomes[-1])
        while not outcomes:
            await asyncio.sleep(0.01)
        assert not any(outcomes)
    assert await until_the_file_alone_holds(world.ctx.db.path, 1) == [("",)]
