"""`doctor` and the start agree: both pass where a game can be played, and elsewhere both say how to mend it."""

import asyncio
import errno
import os
import re
import resource
import secrets
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import asyncpg
import pytest
import sqlalchemy as sa

from bot import app, cli
from bot.config import Settings, SetupError
from bot.console import doctor
from bot.services import workers
from bot.storage import backups, migrate
from renderer import board
from tests.conftest import POSTGRES
from tests.postgres import PGBOUNCER, new_database, pooled
from tests.storage.test_formats import FIXTURE, contents, edit, lay_out
from tests.wire.hosted import aimed
from tests.world import World, threads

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


async def examine_backups(url, **settings):
    db = app.database(url)
    try:
        return await doctor._backups(Settings(database_url=url, **settings), db)
    finally:
        await db.close()


async def one_refusal(complaint, *attempts):
    """The sentence with which every attempt is refused."""
    sentences = set()
    for attempt in attempts:
        with pytest.raises(SetupError, match=complaint) as caught:
            await attempt
        sentences.add(str(caught.value))
    [sentence] = sentences
    return sentence


async def assert_refused(url, complaint):
    assert re.fullmatch(r".* cannot be used \(.+\); .+\.", await one_refusal(complaint, examine(url), start(url)))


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


def refusing(number):
    def call(*_arguments, **_options):
        raise OSError(number, os.strerror(number))

    return call


@pytest.mark.parametrize("make", [Path.touch, lambda path: path.symlink_to("unmounted")], ids=["file", "broken link"])
async def test_a_backup_that_fails_before_a_migration_names_its_own_folder(sqlite_url, make):
    shutil.copy(OLD_FORMAT, "golf.db")
    make(Path("nas"))
    attempts = (attempt(sqlite_url, backup_dir=Path("nas/backups")) for attempt in (examine_backups, start))
    await one_refusal(r"^A backup cannot be written to nas/backups \(.*nas is not a folder\); ", *attempts)


@pytest.mark.parametrize("new", [True, False])
async def test_doctor_writes_a_whole_backup_and_leaves_nothing(sqlite_url, monkeypatch, new):
    if not new:
        shutil.copy(FIXTURE, "golf.db")
    before = list(Path().iterdir())
    assert "wrote a trial one" in await examine_backups(sqlite_url)
    monkeypatch.setattr(os, "replace", refusing(errno.EIO))  # the last step of a backup
    await one_refusal(r"^A backup cannot be written to .*backups \(Input/output error\)", examine_backups(sqlite_url))
    assert list(Path().iterdir()) == before


async def test_backups_are_private_and_need_no_chmod(sqlite_url, monkeypatch):
    shutil.copy(OLD_FORMAT, "golf.db")
    monkeypatch.setattr(os, "chmod", refusing(errno.EPERM))
    await examine_backups(sqlite_url)
    await start(sqlite_url)
    [backup] = Path("backups").iterdir()
    backups.check(backup)
    assert backup.stat().st_mode & 0o777 == 0o600


async def test_a_folder_in_the_databases_place_is_named_and_left_alone(sqlite_url, capsys):
    Path("golf.db").mkdir()
    await assert_refused(sqlite_url, "a folder is where the database's file should be")
    shutil.copy(FIXTURE, "copy.db")
    for command in (["backup", "new.db"], ["restore", "copy.db", "-y"], ["copy-database", "copy.db", "golf.db"]):
        assert await asyncio.to_thread(cli.main, command) == 1 and "a folder is where" in capsys.readouterr().err
    assert sorted(map(str, Path().rglob("*"))) == ["copy.db", "golf.db"]


@pytest.mark.parametrize(("link", "target"), [("data/golf.db", "nas/golf.db"), ("data", "nas")])
async def test_a_link_to_a_disk_that_is_not_mounted_is_named(link, target):
    Path(link).parent.mkdir(exist_ok=True)
    Path(link).symlink_to(Path(target).absolute())
    await assert_refused("sqlite:///data/golf.db", "a link leads to .*nas, which does not exist")


async def test_a_log_that_another_user_owns_is_named(sqlite_url, monkeypatch):
    shutil.copy(FIXTURE, "golf.db")
    Path("golf.db-wal").touch()
    monkeypatch.setattr(os, "access", lambda path, _mode: not str(path).endswith("-wal"))  # root may read any file
    await assert_refused(sqlite_url, "may not read and write golf.db-wal")


@pytest.mark.parametrize(
    ("harm", "complaint"),
    [
        (lambda: Path("golf.db.lock").write_text("ruined" * 999), "its lock file is unusable.*delete"),
        (lambda: Path("golf.db").write_text("ruined" * 999), "not a database.*restore"),
        (lambda: edit("golf.db", "UPDATE alembic_version SET version_num = '9999'"), r"9999\); upgrade [^;]+$"),
        (
            lambda: edit("golf.db", "DROP TABLE alembic_version"),
            r"another program's tables\); use an empty database\.$",
        ),
    ],
    ids=["lock", "ruined", "newer", "foreign"],
)
async def test_a_file_that_cannot_be_played_on_gets_its_own_remedy(sqlite_url, harm, complaint):
    shutil.copy(FIXTURE, "golf.db")
    harm()
    await assert_refused(sqlite_url, complaint)


async def test_a_database_that_another_program_has_locked_is_not_called_damaged(sqlite_url, monkeypatch):
    await start(sqlite_url)
    monkeypatch.setattr(app, "MIGRATION_TIMEOUT_SECONDS", 0)
    monkeypatch.setattr("bot.storage.database.LOCK_TIMEOUT_SECONDS", 0)
    with closing(sqlite3.connect("golf.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await assert_refused(sqlite_url, r"\(it is locked\); stop the program")


async def test_a_missing_table_is_named_by_every_command(database_url, monkeypatch, capsys):
    await start(database_url)
    db = app.database(database_url)
    async with db.write() as conn:
        await conn.exec_driver_sql("DROP TABLE jobs")
    await db.close()
    await assert_refused(database_url, "its table jobs is missing")
    monkeypatch.setenv("GOLF_DATABASE_URL", database_url)
    shutil.copy(FIXTURE, "copy.db")
    commands = [["export", "new.csv"], ["copy-database", database_url, "new.db"]]
    if db.path is None:  # a SQLite file is backed up, or moved aside, as it is
        commands += [["backup", "new.db"], ["restore", "copy.db", "-y"]]
    for command in commands:
        assert await asyncio.to_thread(cli.main, command) == 1 and "table jobs is missing" in capsys.readouterr().err


async def test_a_machine_that_cannot_start_a_worker_is_told_so(discord, sqlite_url, monkeypatch):
    monkeypatch.setattr(workers, "Popen", refusing(errno.ENOMEM))
    running = app.run(aimed(discord, database_url=sqlite_url))
    await one_refusal(r"^A worker process cannot run \(.*memory\); check the limits", doctor._workers(), running)


async def test_a_machine_that_cannot_draw_is_told_so(discord, sqlite_url, monkeypatch):
    monkeypatch.setattr(app, "Workers", threads)
    monkeypatch.setattr(board, "warm_up", refusing(errno.ENOENT))
    monkeypatch.setattr(doctor, "board_png", refusing(errno.ENOENT))
    await one_refusal("^A board cannot be drawn", doctor._rendering(), app.run(aimed(discord, database_url=sqlite_url)))


@pytest.mark.usefixtures("postgres_template")
async def test_postgres_is_refused_only_in_an_encoding_that_would_refuse_a_name():
    async with new_database(POSTGRES, "template0", "WIN1252") as url:
        await assert_refused(url, r"its encoding cannot hold every member's name\); create one with ENCODING 'UTF8'")
    async with new_database(POSTGRES, "template0", "SQL_ASCII") as url:  # which stores any bytes as they come
        await examine(url)
        await start(url)


@pytest.mark.usefixtures("postgres_template")
async def test_games_that_were_stored_in_such_an_encoding_still_open_and_both_commands_say_so(caplog):
    async with new_database(POSTGRES, "template0", "WIN1252") as url:
        await lay_out(OLD_FORMAT, "0001", url)
        await start(url)
        assert await one_refusal("its encoding cannot hold", examine(url)) in caplog.text


async def test_a_table_that_is_missing_from_an_older_format_is_one_sentence(database_url):
    await lay_out(OLD_FORMAT, "0001", database_url)
    db = app.database(database_url)
    async with db.write() as conn:
        await conn.exec_driver_sql("DROP TABLE bests")
    await db.close()
    await one_refusal(r"cannot be used \(.*bests.*\); ", start(database_url))


@pytest.mark.skipif(not PGBOUNCER, reason="install pgbouncer")
async def test_a_pooler_in_transaction_mode_is_refused_new_or_used(postgres_url):
    with pooled(postgres_url, "transaction", "secret") as port:
        url = f"postgres://golf:secret@127.0.0.1:{port}/golf"
        await one_refusal("not in session mode", start(url), examine(url), start(url))
        # An earlier process leaves prepared statements in the pooler's connections, under the names that come next.
        other = await asyncpg.connect(url)
        number = int((await other.prepare("SELECT 1")).get_name().split("_")[-3], 16)
        await other.execute(f"PREPARE __asyncpg_stmt_{number + 1:x}__ AS SELECT 1")
        await assert_refused(url, "not in session mode")
        await other.close()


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
        assert "Stock: 15" in (await world.ann.press(await world.ann.slash("golf daily"), "Draw")).alt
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
