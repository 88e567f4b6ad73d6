"""`doctor` and the start agree: both pass where a game can be played, and elsewhere both say how to mend it."""

import asyncio
import re
import resource
import secrets
import shutil
import sqlite3
from contextlib import contextmanager
from pathlib import Path

import asyncpg
import pytest
import sqlalchemy as sa

from bot import app, cli
from bot.config import Settings, SetupError
from bot.console import doctor
from bot.storage import migrate
from tests.storage.test_formats import FIXTURE, contents, edit
from tests.world import World

OLD_FORMAT = FIXTURE.with_name("format-0001.db")


async def start(url, **settings):
    async with app._migrated(Settings(database_url=url, **settings)):
        pass


async def examine(url):
    db = app.database(url)
    try:
        return await doctor._database(db)
    finally:
        await db.close()


async def assert_refused(url, complaint):
    for attempt in (examine, start):
        with pytest.raises(SetupError, match=complaint) as caught:
            await attempt(url)
        assert re.fullmatch(r".* cannot be used \(.+\); .+\.", str(caught.value))


@contextmanager
def disk_with_room_for(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


async def test_an_old_sqlite_is_refused_before_anything_is_made(sqlite_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    await assert_refused(sqlite_url, r"SQLite 3\.34\.1, and 3\.35 is needed")
    assert not Path("golf.db").exists()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    await start(sqlite_url)


@pytest.mark.parametrize("new", [True, False])
async def test_a_full_disk_is_not_blamed_on_permissions(sqlite_url, new):
    if not new:
        await start(sqlite_url)
    with disk_with_room_for(4096):
        await assert_refused(sqlite_url, r"\(its disk is full\); free some space there\.$")


async def test_a_backup_that_fails_before_a_migration_names_its_own_folder(sqlite_url):
    shutil.copy(OLD_FORMAT, "golf.db")
    Path("a-file").touch()
    with pytest.raises(SetupError, match=r"^The backup .* cannot be written to a-file/backups "):
        await start(sqlite_url, backup_dir=Path("a-file/backups"))


async def test_a_missing_table_is_noticed(sqlite_url):
    await start(sqlite_url)
    edit("golf.db", "DROP TABLE jobs")
    await assert_refused(sqlite_url, "its table jobs is missing")


class Role:
    """One that owns nothing and may do nothing, until it is allowed."""

    def __init__(self, admin, url):
        self.admin, self.name = admin, f"player_{secrets.token_hex(6)}"
        self.url = sa.make_url(url).set(username=self.name, password="secret").render_as_string(hide_password=False)

    async def alter(self, statement):
        await self.admin.execute(statement.format(self.name))

    async def allow_play(self):
        await self.alter("GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO {}")
        await self.alter("GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO {}")


@pytest.fixture
async def role(postgres_url):
    role = Role(await asyncpg.connect(postgres_url), postgres_url)
    await role.alter("CREATE ROLE {} LOGIN PASSWORD 'secret'; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    yield role
    await role.alter("DROP OWNED BY {0}; DROP ROLE {0}")
    await role.admin.close()


async def test_a_role_that_may_not_create_tables_is_told_what_to_grant(role, capsys):
    await assert_refused(role.url, r"may not create tables\); grant it USAGE and CREATE on the schema public")
    shutil.copy(FIXTURE, "source.db")
    await start("source.db")
    assert await asyncio.to_thread(cli.main, ["copy-database", "source.db", role.url]) == 1
    assert "may not create tables" in capsys.readouterr().err

    await role.alter("GRANT CREATE ON SCHEMA public TO {}")
    await examine(role.url)
    assert not await role.admin.fetch("SELECT FROM pg_tables WHERE schemaname = 'public'")
    await start(role.url)


async def test_a_role_needs_to_read_and_write_everything_and_no_more(discord, postgres_url, role, errors):
    await start(postgres_url)
    await assert_refused(role.url, "permission denied")
    for harm, mend, complaint in [
        ("REVOKE DELETE ON jobs FROM {}", "", "may not read and write jobs"),
        ("REVOKE USAGE ON rounds_id_seq FROM {}", "", "may not read and write rounds_id_seq"),
        ("ALTER TABLE holes ENABLE ROW LEVEL SECURITY", "ALTER TABLE holes DISABLE ROW LEVEL SECURITY", "write holes"),
        ("ALTER ROLE {} SET default_transaction_read_only = on", "ALTER ROLE {} RESET ALL", "it is read-only"),
    ]:
        await role.allow_play()
        await role.alter(harm)
        await assert_refused(role.url, complaint)
        if mend:
            await role.alter(mend)

    before = await contents(postgres_url)
    await examine(role.url)
    assert await contents(postgres_url) == before
    world = World(discord, role.url)
    await world.start()
    try:
        assert "Stock 15" in (await world.ann.press(await world.ann.slash("golf daily"), "Draw")).text
    finally:
        await world.stop()


async def test_a_migration_needs_the_owner(postgres_url, role):
    db = app.database(postgres_url)
    async with db.write() as conn:
        await conn.run_sync(migrate.migrate_to, "0001")
    await db.close()
    await role.allow_play()
    await role.alter("GRANT CREATE ON SCHEMA public TO {}")
    await assert_refused(role.url, "may not migrate .*; make it the owner")
