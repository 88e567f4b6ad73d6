"""Stored data and sent buttons outlive the release that made them.

Each format has a database and its buttons in `fixtures/`, written by `make_fixture.py`. A released one never changes.
"""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot import app
from bot.config import Settings, SetupError
from bot.discord_ui.assembly import ROUTER
from bot.storage import backups, migrate
from bot.storage.schema import metadata
from tests.load import audit
from tests.standin import Venue
from tests.standin.messages import Shown
from tests.storage.old_buttons import FIXTURES, press_all
from tests.world import DAY, World, threads

FIXTURE = FIXTURES / f"format-{migrate.formats()[0]}.db"
_COPIED = [table for table in metadata.sorted_tables if table.name != "reserve"]


async def contents(database_url):
    db = app.database(database_url)
    async with db.read() as conn:
        found = {t.name: set(map(tuple, await conn.execute(sa.select(t)))) for t in _COPIED}
    await db.close()
    return found


MOVED = {
    "rounds": {"winnable"},
    "clubs": {"recap_due_at", "recap_claimed_at", "recap_tried_at", "recap_error"},
    "contests": {"version", "card_version", "card_channel_id", "card_message_id", "card_free_at"},
    "analyses": {"body"},
}
"""Columns of older formats whose data now lies elsewhere. The tests below follow it there."""
CORRECTED = {"contest 7 closed 1585908106271916035"}
"""What a button now does besides: that duel used to stay open after its opponent had erased their data."""
NOW_OFFERS = {("refresh:4", "tee:4"): "open:", ("call:4", "tee:4"): "open:", ("auto-share:1:1", "post:1"): "open:1"}
"""The answers whose buttons have changed: each now leads to the member's result, which has the rest."""
NOW_OFFERS["remind-zones", "remind-zone:"] = "remind-typed"  # a form has replaced the menus of zones
NOW_NAMES = {"cup-post:1": ["Ann"]}
"""The card of a tournament that is over now names only its winner."""


def raw(path, like=None):
    """Every row, in the tables and columns that the database `like` has."""
    with closing(sqlite3.connect(path)) as file, closing(sqlite3.connect(like or path)) as model:
        rows = {}
        for (table,) in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            names = [
                row[1] for row in model.execute(f"PRAGMA table_info({table})") if row[1] not in MOVED.get(table, ())
            ]
            rows[table] = set(file.execute(f"SELECT {', '.join(names)} FROM {table}"))
    del rows["alembic_version"]
    rows.pop("reserve", None)  # which is empty in any backup
    return rows


def edit(path, statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.executescript(statements)


def without_backups(database_url):
    return Settings(database_url=database_url, backup_keep=0)


async def old_world(discord, database_url, format_, changes=""):
    """The bot, started on a format's fixture at the moment when it was written."""
    sent = json.loads((FIXTURES / f"format-{format_}.json").read_text())
    edit(shutil.copy(FIXTURES / f"format-{format_}.db", "old.db"), changes)
    await lay_out(Path("old.db"), format_, database_url)
    world = World(discord, database_url)
    world.club, world.clock.now = discord.server(guild_id=sent["club"], channel_id=sent.get("channel")), sent["now"]
    world.boss = world.club.member("Boss", admin=True)
    await world.start()
    return world, sent


async def lay_out(path, format_, database_url):
    """Put a SQLite file's rows in a database of that same format, unmigrated, as its release would have left them."""
    db, old = app.database(database_url), sa.MetaData()
    if db.path:
        shutil.copy(path, db.path)
        return
    async with db.write() as conn:
        await conn.run_sync(migrate.migrate_to, format_)
        await conn.run_sync(old.reflect)
        with sa.create_engine(f"sqlite:///{path}", poolclass=sa.NullPool).connect() as source:
            for table in (table for table in old.sorted_tables if table.name != "alembic_version"):
                columns = sa.table(table.name, *(sa.column(c.name, c.type.as_generic()) for c in table.c))
                if rows := [row._asdict() for row in source.execute(sa.select(columns))]:
                    await conn.execute(table.insert(), rows)
        for name in (table.name for table in old.sorted_tables if table.autoincrement_column is not None):
            await conn.exec_driver_sql(f"SELECT setval('{name}_id_seq', max(id)) FROM {name}")
    await db.close()


@pytest.mark.parametrize("format_", migrate.formats())
async def test_each_format_opens_whole(sqlite_url, format_):
    old = shutil.copy(FIXTURES / f"format-{format_}.db", "old.db")
    shutil.copy(old, "golf.db")
    async with app.opened(without_backups(sqlite_url), threads()):
        upgraded, released = raw("golf.db", like=old), raw(old)
    if format_ == "0002":  # its one club with a champion's role gains the jobs for that role and for matches
        added = upgraded["jobs"] - released["jobs"]
        assert sorted(job[0] for job in added) == ["champion-role", "matches"]
        upgraded["jobs"] -= added
    assert upgraded == released and all(released.values())
    await audit(sqlite_url)


@pytest.mark.parametrize("format_", migrate.formats())
async def test_each_formats_buttons_do_what_they_did(discord, database_url, errors, quick_coach, format_):
    world, sent = await old_world(discord, database_url, format_)
    async for button, offered, names, stored in press_all(world, sent["buttons"]):
        offers = NOW_OFFERS.get((button["id"], button["offers"]), button["offers"])
        assert any(action.startswith(offers) for action in offered), (button, offered)
        assert names >= set(NOW_NAMES.get(button["id"], button["names"])), button
        assert set(stored) - CORRECTED == set(button["stores"]) - CORRECTED, button
    await world.stop()
    if format_ == migrate.formats()[0]:
        assert {button["id"].partition(":")[0] for button in sent["buttons"]} == set(ROUTER.actions)


async def test_the_first_formats_timers_still_fire(discord, database_url, errors):
    with closing(sqlite3.connect(shutil.copy(FIXTURES / "format-0001.db", "peek.db"))) as file:
        channel_id, message_id = file.execute(
            "SELECT card_channel_id, card_message_id FROM contests WHERE id = 4"
        ).fetchone()
    left = "INSERT INTO clubs (id, removed_at) VALUES (7, 1772539200)"
    world, _ = await old_world(discord, database_url, "0001", left)
    channel = Venue(discord, 0, world.club.guild_id, installed=True, channel_id=channel_id)
    discord.messages[message_id] = Shown(message_id, channel_id, 0, "A race", [], {})

    await world.tick(2)
    assert "Ann" in discord.messages[message_id].text
    assert "next card is due" in (await world.boss.slash("golf-admin setup", time="8:00")).text
    await world.tick(2)
    assert len(discord.posts(channel)) == 1  # today's post went out before the upgrade
    await world.tick(DAY)
    assert await world.sql("SELECT id FROM contests WHERE state = 'open' AND opened_at < " + str(world.clock())) == []
    _race_card, *posted = discord.posts(channel)
    assert sorted("Daily" in shown.text for shown in posted) == [False, True]  # the race's result, and the day's card
    assert await world.sql("SELECT id FROM clubs WHERE id = 7")
    await world.tick(90 * DAY)
    assert not await world.sql("SELECT id FROM clubs WHERE id = 7")
    await world.stop()


async def test_the_upgrade_invents_no_past_match(discord, database_url, errors):
    world, _ = await old_world(discord, database_url, "0002")
    await world.ticks(2)
    assert await world.sql("SELECT 1 FROM rounds WHERE day IS NOT NULL")
    assert not await world.sql("SELECT * FROM matches")
    assert "Week against the computer" in (await world.daily(world.club.member("New"), "par")).text
    await world.stop()


async def test_older_deals_are_labelled_as_they_were_asked_for(discord, database_url, errors):
    world, _ = await old_world(discord, database_url, "0001", "UPDATE rounds SET winnable = 0 WHERE id = 9")
    labelled = "SELECT DISTINCT id = 9, rounds.grade, holes.grade FROM rounds JOIN holes ON round_id = id"
    assert set(await world.sql(labelled)) == {(True, "random", "random"), (False, "winnable", "winnable")}
    await world.stop()


@pytest.mark.parametrize(
    ("sentence", "failure", "code"),
    [
        ("the channel was deleted. Pick another with `/golf-admin setup`", "deleted", None),
        ("the bot lacks permission there. Give it View Channel", "forbidden", None),
        ("Discord refused it (error 50083). Try another channel", "refused", 50083),
        ("Discord could not be reached. The bot keeps trying", "unreachable", None),
        ("the bot stopped while posting, and did not risk posting twice", "interrupted", None),
    ],
)
async def test_a_stored_sentence_becomes_a_code(discord, sqlite_url, errors, sentence, failure, code):
    failed = f"UPDATE clubs SET recap_error = '{sentence}', recap_due_at = NULL"  # or it would be tried again at once
    world, sent = await old_world(discord, sqlite_url, "0001", failed)
    query = f"SELECT post_failure, post_error_code, post_tried_at FROM clubs WHERE id = {sent['club']}"
    assert await world.sql(query) == [(failure, code, sent["now"])]
    await world.stop()


def described(conn):
    """What `compare_metadata` leaves out: defaults, keys' actions, and SQLite's options of a table."""
    found, inspector = {}, sa.inspect(conn)
    for table in inspector.get_table_names():
        columns = {(c["name"], str(c["type"]), c["nullable"], c["default"]) for c in inspector.get_columns(table)}
        keys = sorted(
            (k["constrained_columns"], k["referred_table"], k["options"]) for k in inspector.get_foreign_keys(table)
        )
        found[table] = columns, keys, inspector.get_pk_constraint(table)["constrained_columns"]
    if conn.dialect.name == "sqlite":
        options = "SELECT name, sql LIKE '%AUTOINCREMENT%', sql LIKE '%WITHOUT ROWID%' FROM sqlite_master"
        found["options"] = set(conn.exec_driver_sql(f"{options} WHERE type = 'table'"))
    return found


async def test_a_new_database_is_made_once_and_is_what_the_migrations_would_build(database_url):
    dbs = [app.database(database_url, timeout_seconds=30) for _ in range(3)]
    await asyncio.gather(*map(migrate.upgrade, dbs))
    async with dbs[0].migrating(migrate.WHOLE_DATABASE) as conn:
        created = await conn.run_sync(described)
        await conn.run_sync(metadata.drop_all)
        await conn.exec_driver_sql("DROP TABLE alembic_version")
        await conn.run_sync(migrate.migrate_to, "head")
        assert await conn.run_sync(lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)) == []
        assert await conn.run_sync(described) == created and await migrate.format_of(conn) == migrate.formats()[0]
    for db in dbs:
        await db.close()


@pytest.mark.parametrize("ending", ["", "op.execute('no such statement')", "op.execute('DELETE FROM clubs')"])
async def test_a_migration_is_backed_up_first_and_is_all_or_nothing(sqlite_url, monkeypatch, tmp_path, ending):
    later = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    (later / "versions/9999_later.py").write_text(
        "import sqlalchemy as sa\nfrom alembic import op\n"
        f"revision, down_revision = '9999', '{migrate.formats()[0]}'\n"
        "def upgrade():\n"
        "    with op.batch_alter_table('members', recreate='always') as table:\n"
        "        table.add_column(sa.Column('handicap', sa.Integer))\n"
        f"    {ending}\n"
    )
    monkeypatch.setattr(migrate, "MIGRATIONS", later)
    old = shutil.copy(FIXTURE, "old.db")
    shutil.copy(old, "golf.db")
    try:
        async with app.opened(without_backups(sqlite_url), threads()):
            assert not ending and raw("golf.db") != raw(old)
    except SetupError:
        assert ending and raw("golf.db") == raw(old)
    [backup] = tmp_path.glob("backups/golf-format-*.db")
    assert raw(backup) == raw("golf.db", like=old) == raw(old)


async def test_daily_backups_rotate_and_leave_other_files_alone(sqlite_url, tmp_path):
    shutil.copy(FIXTURE, "golf.db")
    db, folder = app.database(sqlite_url), tmp_path / "backups"
    await backups.back_up(db, folder / "mine.db")
    made = [await backups.back_up_daily(db, folder, 3, half_day * DAY / 2) for half_day in range(10)]
    await db.close()
    assert [bool(path) for path in made] == [True, False] * 5
    assert sorted(path.name for path in folder.iterdir()) == [
        *(f"golf-daily-1970010{n}.db" for n in (3, 4, 5)),
        "mine.db",
    ]


async def test_writes_on_one_club_never_overlap_even_across_processes(database_url):
    dbs = [app.database(database_url, timeout_seconds=30) for _ in range(2)]
    await migrate.upgrade(dbs[0])

    async def increment(db):
        async with db.write(1) as conn:
            count = await conn.scalar(sa.text("SELECT count(*) FROM logins"))
            await conn.execute(sa.text(f"INSERT INTO logins VALUES ({count}, 0)"))

    await asyncio.gather(*(increment(dbs[n % 2]) for n in range(50)))
    for db in dbs:
        await db.close()
    assert len((await contents(database_url))["logins"]) == 50
