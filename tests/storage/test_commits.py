"""Writers who queue for SQLite share a commit, and each still stands or falls alone."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot import app
from bot.model.errors import StorageError
from bot.storage.driver import Driver


@pytest.fixture
async def db(sqlite_url, monkeypatch):
    db = app.database(sqlite_url)
    async with db.write() as conn:
        await conn.exec_driver_sql("CREATE TABLE notes (n INTEGER)")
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


async def test_a_refusal_undoes_only_its_own_writing(db):
    async def refuse(_conn):
        raise LookupError

    outcomes = await crowd(db, then=refuse)
    assert isinstance(outcomes.pop(5), LookupError) and outcomes == [True] * 19 and stored(db) == set(range(20)) - {5}


async def cancelled(_conn):
    asyncio.current_task().cancel()
    await asyncio.sleep(0)


async def faulty(conn):
    await conn.exec_driver_sql("SELECT * FROM nowhere")


@pytest.mark.parametrize("mishap", [cancelled, faulty])
async def test_a_mishap_fails_those_before_it_truthfully_and_spares_those_after(db, mishap):
    outcomes = await crowd(db, then=mishap)
    assert stored(db) == {n for n, outcome in enumerate(outcomes) if outcome is True} == {0, *range(6, 20)}
    assert all(isinstance(outcome, StorageError) for outcome in outcomes[1:5])


async def test_a_writer_who_stops_waiting_holds_up_nobody(db):
    writers = [asyncio.create_task(note(db, n)) for n in range(4)]
    await writers[0]
    writers[3].cancel()
    assert await asyncio.gather(*writers[:3]) == [True] * 3 and await note(db, 9) and 3 not in stored(db)
