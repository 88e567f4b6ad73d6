"""A new table must be covered by the export, erasing, purging and copying. These tests find it by themselves."""

import re

import pytest
import sqlalchemy as sa

from bot import app
from bot.model.clubs import KEPT_DAYS
from bot.storage import transfer
from bot.storage.prepared import Prepared
from bot.storage.schema import metadata
from tests.commands.test_privacy import erase
from tests.storage.make_fixture import live
from tests.storage.test_formats import contents
from tests.world import DAY

NOT_EXPORTED = {"bests": "worked out from the exported rounds", "shared_boards": "a message's id, which is nobody's"}
KEPT_AFTER_ERASING = {"exclusions", "spent_attempts"}
"""The privacy policy lists each."""
OF_NO_CLUB = {"logins", "heartbeats", "outages", "reserve"}


@pytest.fixture
async def lived_in(world):
    await live(world)
    await world.settle()
    empty = [name for name, rows in (await contents(world.database_url)).items() if not rows]
    assert not empty, "give every table a row in make_fixture.live"
    return world


async def tables_naming(world, *clues):
    found = await contents(world.database_url)
    return {name for name, rows in found.items() if any(str(clue) in str(rows) for clue in clues)}


def with_children(names):
    """And the tables that hang from those, such as the holes of a round. A contest's deals are nobody's own."""
    parents = names - {"members", "contests"}
    return names | {
        t.name for t in metadata.sorted_tables if any(k.column.table.name in parents for k in t.foreign_keys)
    }


async def test_the_export_reads_every_table_that_names_a_member(lived_in, monkeypatch):
    world, read = lived_in, set()
    page = await world.ann.slash("golf privacy")

    def note(_conn, _cursor, statement, *_):
        read.update(re.findall(r"(?:FROM|JOIN) (\w+)", statement))

    async def noting(prepared, conn, *values, run=Prepared.all):
        note(conn, None, prepared._on_sqlite.sql)  # these pass SQLAlchemy by
        return await run(prepared, conn, *values)

    sa.event.listen(world.ctx.db._engine.sync_engine, "before_cursor_execute", note)
    with monkeypatch.context() as patch:
        patch.setattr(Prepared, "all", noting)
        await world.ann.press(page, "Download my data")
    personal = await tables_naming(world, world.ann.id, world.bob.id, world.cy.id)
    assert with_children(personal) - read == set(NOT_EXPORTED)


async def test_erasing_leaves_a_member_only_where_the_policy_says(lived_in):
    world = lived_in
    for member in (world.ann, world.bob, world.boss):
        await erase(member)
    await world.tick()  # the champion's role is taken back
    clues = [clue for member in (world.ann, world.bob, world.cy, world.boss) for clue in (member.id, member.name)]
    assert await tables_naming(world, *clues) == KEPT_AFTER_ERASING
    assert await world.sql("SELECT kind FROM holes JOIN rounds ON id = round_id") == [("together",)]


async def test_purging_the_only_club_empties_every_table(lived_in):
    world = lived_in
    world.club.installed, world.discord.channel_faults[world.club.channel_id] = False, 403
    await world.restart()
    await world.ticks((KEPT_DAYS + 1) * DAY)
    assert {name for name, rows in (await contents(world.database_url)).items() if rows} <= OF_NO_CLUB


async def test_a_copy_has_every_row_and_never_reuses_an_id(lived_in):
    world, copy = lived_in, app.database("copy.db")
    numbered = [table for table in metadata.sorted_tables if table.autoincrement_column is not None]
    highest = {table.name: (await world.sql(f"SELECT max(id) FROM {table.name}"))[0][0] for table in numbered}
    await erase(world.bob)  # whose round is the newest
    await transfer.copy(world.ctx.db, copy)
    assert await contents("copy.db") == await contents(world.database_url)
    async with copy.read() as conn:
        assert dict((await conn.execute(sa.text("SELECT name, seq FROM sqlite_sequence"))).all()) == highest
    await copy.close()
