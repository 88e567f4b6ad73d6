import asyncio
import sqlite3
from contextlib import closing

from bot import app
from bot.storage import migrate
from bot.storage.transactions import driver_of
from tests.patience import PATIENCE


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


async def test_a_long_query_leaves_the_event_loop_free_and_stops_when_it_is_cancelled(sqlite_url):
    db = app.database(sqlite_url)
    endless = "SELECT (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n)"

    async def ask(query):
        async with db.read() as conn:
            return (await driver_of(conn).run(query)).rows

    await ask("SELECT 1")
    asking = asyncio.create_task(ask(endless))
    await asyncio.sleep(0.1)
    asking.cancel()
    await asyncio.wait([asking])
    assert await asyncio.wait_for(ask("SELECT 7"), PATIENCE) == [(7,)]
    await db.close()
