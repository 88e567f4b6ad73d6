"""`backup`, `restore`, `copy-database`, `doctor` and `demo`, as a host runs them."""

import asyncio
import io
import re
import shutil
import time
from pathlib import Path

import aiohttp
import pytest

from bot import cli
from tests.load import Golfer, audit
from tests.process import BotProcess, environment
from tests.storage.test_formats import FIXTURE, contents, edit


@pytest.fixture
def run(discord):
    """Runs a command as a process of its own, and gives its exit code and output."""

    async def command(database_url, *arguments, **settings):
        process = await BotProcess(discord, database_url, **settings).launch(*map(str, arguments))
        code = await process.exit_code()
        assert "Traceback" not in process.log, process.log
        return code, process.log

    return command


@pytest.fixture
def call(discord, errors, monkeypatch, capfd):
    """Like `run`, but in this process, which saves the second or two that importing the bot takes."""

    async def command(database_url, *arguments):
        for name, value in environment(discord, database_url).items():
            monkeypatch.setenv(name, value)
        return await asyncio.to_thread(cli.main, arguments), "".join(capfd.readouterr())

    return command


@pytest.mark.slow
async def test_a_backup_taken_under_load_restores_and_the_old_database_is_kept(discord, run, database_url):
    golfer = Golfer(discord.server().member("Ann"), 1)
    async with BotProcess(discord, database_url, GOLF_RATE_LIMIT="0"):
        await golfer.step()
        playing = asyncio.create_task(golfer.play_on())
        assert (await run(database_url, "backup", "copy.db"))[0] == 0
        code, said = await run(database_url, "restore", "copy.db", "--yes")
        assert code == 1 and "the bot is running" in said
        playing.cancel()
    await audit("copy.db")
    latest = await contents(database_url)
    assert latest != await contents("copy.db")

    assert "already exists" in (await run(database_url, "backup", "copy.db"))[1]
    code, said = await run(database_url, "restore", "copy.db")
    assert code == 1 and "add --yes" in said and await contents(database_url) == latest
    code, said = await run(database_url, "restore", "copy.db", "--yes")
    assert code == 0 and await contents(database_url) == await contents("copy.db")
    assert await contents(re.search(r"kept as (\S+)\.", said)[1]) == latest


async def test_a_restore_onto_an_empty_place_asks_nothing(call, database_url):
    shutil.copy(FIXTURE, "copy.db")
    assert (await call(database_url, "restore", "copy.db"))[0] == 0
    assert await contents(database_url) == await contents("copy.db")


@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", r"\u0141ódka.db"), ("utf-8", "Łódka.db")])
async def test_a_name_that_the_output_cannot_encode_fails_nothing(call, sqlite_url, monkeypatch, encoding, shown):
    shutil.copy(FIXTURE, "golf.db")
    monkeypatch.setattr("sys.stdout", redirected := io.TextIOWrapper(io.BytesIO(), encoding))
    assert (await call(sqlite_url, "backup", "Łódka.db"))[0] == 0
    redirected.seek(0)
    assert f" to {shown} " in redirected.read()


@pytest.mark.parametrize("harm", ["cut short", "scribbled on", "empty", "newer", "foreign"])
async def test_a_bad_backup_is_refused_and_changes_nothing(call, sqlite_url, harm):
    good = FIXTURE.read_bytes()
    Path("golf.db").write_bytes(good)
    scribbled = good[:8192] + b"\xff" * 8192 + good[16384:]
    Path("bad.db").write_bytes({"cut short": good[:-5000], "scribbled on": scribbled, "newer": good}.get(harm, b""))
    if statement := {"newer": "UPDATE alembic_version SET version_num = '9999'", "foreign": "CREATE TABLE t (x)"}.get(
        harm
    ):
        edit("bad.db", statement)

    code, said = await call(sqlite_url, "restore", "bad.db", "--yes")
    assert code == 1 and "nothing changed" in said and ("newer version" in said) == (harm == "newer")
    assert Path("golf.db").read_bytes() == good and sorted(p.name for p in Path().iterdir()) == ["bad.db", "golf.db"]


async def test_a_damaged_database_can_be_restored_over(call, sqlite_url):
    Path("golf.db").write_bytes(b"ruined" * 1000)
    shutil.copy(FIXTURE, "copy.db")
    assert (await call(sqlite_url, "backup", "new.db"))[0] == 1 and not Path("new.db").exists()
    assert (await call(sqlite_url, "restore", "copy.db", "-y"))[0] == 0
    assert [path.read_bytes() for path in Path().glob("golf-replaced-*.db")] == [b"ruined" * 1000]


@pytest.mark.slow
async def test_copy_database_moves_everything_there_and_back(discord, run, database_url):
    shutil.copy(FIXTURE, "source.db")
    code, said = await run("", "copy-database", "source.db", database_url)
    assert code == 0 and re.search(r"holes: (\d+) of \1 rows", said) and "verified" in said
    assert (await run("", "copy-database", database_url, "back.db"))[0] == 0
    assert await contents("back.db") == await contents("source.db")

    code, said = await run("", "copy-database", "source.db", database_url)
    assert code == 1 and "already has data" in said
    assert "no database at" in (await run("", "copy-database", "absent.db", "new.db"))[1]
    ann = discord.server().member("Ann")
    async with BotProcess(discord, database_url):
        assert "Cards left: you 35" in (await ann.slash("golf daily")).alt


@pytest.mark.slow
async def test_doctor_passes_a_sound_setup_and_says_how_to_mend_a_bad_one(discord, run, database_url):
    code, said = await run(database_url, "doctor")
    assert code == 0 and re.findall(r"^ok +(\w+)", said, re.M) == [
        "settings",
        "database",
        "migrations",
        "backups",
        "workers",
        "rendering",
        "token",
        "gateway",
        "clock",
    ]
    assert not list(Path().iterdir()) and not discord.gateway.logins

    shutil.copy(FIXTURE, "new.db")
    Path("backups").mkdir()
    Path("backups/new-daily-20260101.db").write_text("ruined")
    code, said = await run("new.db", "doctor", DISCORD_TOKEN="wrong")
    assert code == 1 and re.findall(r"^FAIL +(\w+): .*; ", said, re.M) == ["backups", "token"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "source", "complaint"),
    [
        (
            "sitecustomize.py",
            "import os, sys; 'bot.services.worker_main' in sys.orig_argv and os._exit(1)",
            "cannot run",
        ),
        ("numpy.py", "raise ImportError('Some advice\\n\\nlibopenblas is missing')", "(libopenblas is missing)"),
    ],
)
async def test_doctor_gives_each_worker_a_real_job(run, sqlite_url, tmp_path, file, source, complaint):
    Path(file).write_text(source)
    code, said = await run(sqlite_url, "doctor", PYTHONPATH=str(tmp_path))
    [failure] = re.findall("^FAIL.*", said, re.M)
    assert code == 1 and failure.startswith("FAIL  workers: ") and complaint in failure


@pytest.mark.slow
async def test_doctor_names_a_wrong_clock(discord, call, sqlite_url):
    discord.clock = lambda: time.time() - 10.5 * 24 * 3600
    code, said = await call(sqlite_url, "doctor")
    assert code == 1 and re.search(r"^FAIL  clock: .* 10 days, .* ahead of Discord's; ", said, re.M)


@pytest.mark.slow
async def test_the_demo_serves_a_lived_in_club_from_its_own_database(discord, sqlite_url):
    demo = await BotProcess(discord, sqlite_url, DISCORD_TOKEN="").launch("run", "--or-demo")
    await demo.logged("Open http://127.0.0.1", timeout=120)
    async with aiohttp.ClientSession() as session:
        assert (await session.get(re.search(r"http://\S+", demo.log)[0])).status == 200
    assert await demo.stop() == 0 and "starts the demo" in demo.log and "Traceback" not in demo.log

    await audit("golf-demo.db")
    data = await contents("golf-demo.db")
    assert not Path("golf.db").exists() and len(data["club_members"]) == 6 and len(data["contests"]) > 12
