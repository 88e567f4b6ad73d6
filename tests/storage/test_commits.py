"""Writers who queue for SQLite share a commit, and each still stands or falls alone."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from bot import app
from bot.model.errors import StorageError
from bot.storage.driver import Driver
from bot.storage.prepared import Prepared
from tests.storage.test_database import ENDLESS

NOTES = sa.Table("notes", sa.MetaData(), sa.Column("n", sa.Integer, unique=True))


@pytest.fixture
async def db(sqlite_url, monkeypatch):
    db = app.database(sqlite_url)
    async with db.write() as conn:
        await conn.run_sync(NOTES.create)
    db.commits = []

    async def counting(driver, sql, *arguments, run=Driver.run, **options):
        db.commits += [1] * (sql == "COMMIT")
        return await run(driver, sql, *arguments, **options)

    monkeypatch.setattr(Driver, "run", counting)
    yield db
    await db.close()


def stored(db):
    with closing(sqlite3.connect(db.path)) as other:
        return {n for (n,) in other.execute("SELECT n FROM notes")}


async def note(db, n, then=None):
    """Returns whether another connection could see it the moment that the write returned."""
    async with db.write() if then or n % 2 else db.write_one() as conn:
        await conn.exec_driver_sql(f"INSERT INTO notes VALUES ({n})")
        if then:
            await then(conn)
    return n in stored(db)


async def crowd(db, **odd_one):
    return await asyncio.gather(*(note(db, n, **odd_one if n == 5 else {}) for n in range(20)), return_exceptions=True)


async def test_a_crowd_shares_a_commit_and_nobody_leaves_before_it(db):
    assert await crowd(db) == [True] * 20 and len(db.commits) == 1


async def cancelled_between_statements(_conn):
    asyncio.current_task().cancel()
    await asyncio.sleep(0)


async def cancelled_in_a_write(conn):
    asyncio.current_task().cancel()
    await conn.exec_driver_sql("INSERT INTO notes VALUES (99)")


async def cancelled_in_a_long_query(conn):
    asyncio.get_running_loop().call_later(0.05, asyncio.current_task().cancel)
    await conn.exec_driver_sql(ENDLESS)


async def duplicate(conn):
    await conn.exec_driver_sql("INSERT INTO notes VALUES (5)")


async def prepared_duplicate(conn):
    await Prepared(lambda n: NOTES.insert().values(n=n)).run(conn, 5)


async def refused(_conn):
    raise LookupError


@pytest.mark.parametrize(
    ("mishap", "error"),
    [
        (refused, LookupError),
        (cancelled_between_statements, asyncio.CancelledError),
        (cancelled_in_a_write, asyncio.CancelledError),
        (cancelled_in_a_long_query, asyncio.CancelledError),
        (duplicate, IntegrityError),
        (prepared_duplicate, IntegrityError),
    ],
)
async def test_a_writer_fails_alone_and_leaves_nothing_behind(db, mishap, error):
    outcomes = await crowd(db, then=mishap)
    assert isinstance(outcomes.pop(5), error) and outcomes == [True] * 19
    assert stored(db) == set(range(20)) - {5} and len(db.commits) == 1


async def test_a_single_statement_that_breaks_a_constraint_fails_alone(db):
    outcomes = await asyncio.gather(*(note(db, n) for n in (0, 2, 4, 4, 6)), return_exceptions=True)
    assert isinstance(outcomes.pop(3), IntegrityError) and outcomes == [True] * 4


async def test_a_single_statement_that_is_cancelled_fails_nobody_else(db):
    async def cancelled():
        async with db.write_one() as conn:
            await cancelled_in_a_write(conn)

    outcomes = await asyncio.gather(note(db, 0), note(db, 1), cancelled(), note(db, 2), return_exceptions=True)
    assert isinstance(outcomes.pop(2), asyncio.CancelledError) and outcomes == [True] * 3


async def test_a_full_disk_fails_the_writers_already_in_the_batch_and_spares_those_after(db):
    async def fill_the_disk(conn):
        await conn.exec_driver_sql("PRAGMA max_page_count=1")
        await conn.exec_driver_sql("CREATE TABLE more (n INTEGER)")

    outcomes = await crowd(db, then=fill_the_disk)
    assert stored(db) == {n for n, outcome in enumerate(outcomes) if outcome is True} == {0, *range(6, 20)}
    assert all(isinstance(outcome, StorageError) for outcome in outcomes[1:6]) and "full" in str(outcomes[5])


async def test_a_writer_who_stops_waiting_holds_up_nobody(db):
    writers = [asyncio.create_task(note(db, n)) for n in range(4)]
    await writers[0]
    writers[3].cancel()
    assert await asyncio.gather(*writers[:3]) == [True] * 3 and await note(db, 9) and 3 not in stored(db)
