import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy.exc import IntegrityError

from bot import app
from bot.model.errors import StorageError
from bot.storage import migrate
from bot.storage.driver import Driver
from bot.storage.prepared import Prepared
from bot.storage.schema import members
from bot.storage.transactions import driver_of
from tests.deadlines import WAIT_TIMEOUT_SECONDS

ENDLESS = "SELECT (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n)"


async def test_a_start_waits_for_another_that_is_creating_the_file(sqlite_url):
    db = app.database(sqlite_url)
    with closing(sqlite3.connect(db.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        starting = asyncio.create_task(migrate.upgrade(db))
        await asyncio.wait([starting], timeout=0.2)
    await starting
    async with db.read() as conn:
        assert (await conn.exec_driver_sql("PRAGMA journal_mode")).scalar() == "wal"
    await db.close()


async def test_a_file_that_cannot_be_opened_starts_no_thread_to_outlive_the_event_loop(tmp_path, monkeypatch):
    drivers = []
    monkeypatch.setattr(Driver, "__await__", lambda driver: drivers.append(driver) or iter(()))
    with pytest.raises(StorageError, match="unable to open"):
        await app.database(f"sqlite:///{tmp_path}").ping()
    assert not drivers


async def test_a_long_query_leaves_the_event_loop_free_and_stops_when_it_is_cancelled(sqlite_url):
    db = app.database(sqlite_url)

    async def ask(query):
        async with db.read() as conn:
            return (await driver_of(conn).run(query)).rows

    await ask("SELECT 1")
    asking = asyncio.create_task(ask(ENDLESS))
    await asyncio.sleep(0.1)
    asking.cancel()
    await asyncio.wait([asking])
    assert await asyncio.wait_for(ask("SELECT 7"), WAIT_TIMEOUT_SECONDS) == [(7,)]
    await db.close()


async def test_the_query_after_a_cancelled_write_queues_behind_it_in_the_thread(sqlite_url, monkeypatch):
    """On the event loop it could overtake the write, or block the loop until the write ended."""
    monkeypatch.setattr("bot.storage.driver.ON_LOOP_SECONDS", WAIT_TIMEOUT_SECONDS)
    db, loops_thread = app.database(sqlite_url), threading.current_thread()
    async with db.read() as conn:
        driver = driver_of(conn)
        await driver.create_function("on_the_loop", 0, lambda: threading.current_thread() is loops_thread)
        await driver.run("CREATE TABLE notes (n INTEGER)")
        write = asyncio.create_task(driver.run("INSERT INTO notes VALUES (1)"))
        await asyncio.sleep(0)
        write.cancel()
        await asyncio.wait([write])
        answers = [(await driver.run("SELECT count(*), on_the_loop() FROM notes")).rows for _ in range(2)]
    await db.close()
    assert answers == [[(1, False)], [(1, True)]]


async def test_the_event_loop_can_end_while_a_cancelled_write_closes_its_connection(sqlite_url, monkeypatch):
    """`asyncio.run` cancels every task that is left, and the process cannot exit until they have all ended."""
    db, closing_began, disk_answered = app.database(sqlite_url), asyncio.Event(), threading.Event()

    async def close_on_a_slow_disk(driver, close=Driver.close):
        driver._tx.put((None, disk_answered.wait))
        closing_began.set()
        await close(driver)

    async def write_until_cancelled():
        async with db.write():
            writing.cancel()
            await asyncio.sleep(0)

    monkeypatch.setattr(Driver, "close", close_on_a_slow_disk)
    writing = asyncio.create_task(write_until_cancelled())
    before = asyncio.all_tasks()
    await closing_began.wait()
    left = [writing, *asyncio.all_tasks() - before]
    for task in left:
        task.cancel()
    disk_answered.set()
    _ended, stuck = await asyncio.wait(left, timeout=WAIT_TIMEOUT_SECONDS)
    assert not stuck
    await db.close()


async def test_sqlite_syncs_every_commit_to_the_disk(sqlite_url, monkeypatch):
    def connect_with_a_lax_default(*arguments, connect=sqlite3.connect, **options):
        """SQLite can be built with either default, so the bot must not rely on it."""
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA synchronous=NORMAL")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_with_a_lax_default)
    db = app.database(sqlite_url)
    async with db.write() as conn:
        synchronous = (await conn.exec_driver_sql("PRAGMA synchronous")).scalar()
    await db.close()
    assert ("OFF", "NORMAL", "FULL", "EXTRA")[synchronous] == "FULL"


@pytest.mark.parametrize("block", ["write", "write_one"])
async def test_a_broken_constraint_is_the_same_error_with_or_without_prepared(database_url, block):
    db, add_member = app.database(database_url), Prepared(lambda member: members.insert().values(id=member))
    await migrate.upgrade(db)
    async with db.write() as conn:
        await add_member.run(conn, 1)
    for add_again in (lambda conn: add_member.run(conn, 1), lambda conn: conn.execute(members.insert().values(id=1))):
        with pytest.raises(IntegrityError):
            async with getattr(db, block)() as conn:
                await add_again(conn)
    await db.close()
