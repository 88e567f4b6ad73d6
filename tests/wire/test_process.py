"""The installed `golf-solitaire run`, over the wire."""

import asyncio
import signal

import aiohttp
import psutil
import pytest

from bot.services.logins import wait_needed
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.due_work import kill_during_jobs
from tests.load import Golfer, kill_repeatedly
from tests.postgres import free_port
from tests.process import BotProcess
from tests.standin import TOKEN


@pytest.mark.slow
async def test_it_logs_its_invite_plays_reports_and_stops_cleanly(discord, sqlite_url, tmp_path):
    port, ann = free_port(), discord.server().member("Ann")
    async with BotProcess(discord, sqlite_url, GOLF_HTTP_PORT=str(port), GOLF_LOG_LEVEL="debug") as bot:
        golfer = Golfer(ann, 1, "golf hole")
        while golfer.board is None or "Review" not in golfer.board.labels:
            await golfer.step()
        calls = discord.calls.total()
        review = await ann.press(golfer.board, "Review")
        async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
            while not discord.latest(review).files:
                await asyncio.sleep(0.05)
        assert discord.calls.total() == calls + 2  # it is acknowledged, and then arrives
        stepper, calls = await ann.press(discord.latest(review), "Step through"), discord.calls.total()
        assert (await ann.press(stepper, "GIF")).file.startswith(b"GIF") and discord.calls.total() == calls + 2

        card = await ann.slash("golf race")
        await ann.press(card, "Tee off")
        async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
            while "Ann · playing" not in discord.latest(card).alt:
                await asyncio.sleep(0.05)

        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
            assert await (await session.get("/health")).json() == {"healthy": True, "gateway": True, "database": True}
            metrics = await (await session.get("/metrics")).text()
            assert "golf_presses_total 0.0" not in metrics and 'golf_errors_total{cause="error"} 0.0' in metrics
            assert all(f"golf_{name}" in metrics for name in ("presses", "latency_seconds", "loop_lag_seconds"))
            discord.gateway.refusals.extend([503] * 9)
            await discord.gateway.drop()
            await bot.logged("Attempting a reconnect")
            assert (await session.get("/health")).status == 503
        assert await bot.stop() == 0

    assert "oauth2/authorize?client_id=" in bot.log and "integration_type=1" in bot.log
    assert TOKEN not in bot.log and "voice will" not in bot.log and bot.log.endswith("Stopped\n")
    assert len(list(tmp_path.glob("backups/golf-daily-*.db"))) == 1


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong.secret"}, "Discord rejected DISCORD_TOKEN"),
        ({"GOLF_RATE_LIMIT": "lots"}, "GOLF_RATE_LIMIT must be a whole number"),
        ({"GOLF_DATABASE_URL": "mysql://u:secret@127.0.0.1/x"}, "SQLite or PostgreSQL"),
        ({"GOLF_DATABASE_URL": "sqlite:///a-file/golf.db"}, "cannot be used"),
        ({"GOLF_DATABASE_URL": "sqlite:///a-file"}, "not a database"),
        ({"GOLF_DATABASE_URL": f"postgres://u:secret@127.0.0.1:{free_port()}/x?sslmode=disable"}, "cannot be used"),
    ],
    ids=range(7),
)
@pytest.mark.slow
async def test_a_failed_start_is_one_plain_sentence(discord, sqlite_url, tmp_path, settings, complaint):
    (tmp_path / "a-file").write_text("This is not a database, nor a folder.\n" * 9)
    bot = await BotProcess(discord, sqlite_url, GOLF_LOG_LEVEL="ERROR", **settings).launch()
    assert await bot.exit_code() == 1
    assert complaint in bot.log and bot.log.count("\n") == 1 and "secret" not in bot.log


@pytest.mark.slow
async def test_commands_still_register_where_user_installs_are_not_enabled(discord, sqlite_url):
    discord.user_installs, ann = False, discord.server().member("Ann")
    async with BotProcess(discord, sqlite_url) as bot:
        assert "35 cards left" in (await ann.slash("golf hole")).text and "Tick User Install" in bot.log


@pytest.mark.slow
async def test_kill_9_under_load_loses_and_doubles_nothing(discord, database_url):
    assert await kill_repeatedly(discord, database_url, 2) > 10


@pytest.mark.slow
async def test_kill_9_among_jobs_loses_and_doubles_no_post_match_or_club_night(discord, database_url):
    await kill_during_jobs(discord, database_url, 2)


@pytest.mark.slow
async def test_it_comes_back_when_the_gateway_drops_forgets_or_refuses(discord, sqlite_url):
    ann, gateway = discord.server().member("Ann"), discord.gateway
    async with BotProcess(discord, sqlite_url):
        board = await ann.slash("golf hole")
        await gateway.drop()
        board = await ann.press(board, "Draw")  # sent while it is away, and replayed when it resumes
        assert (gateway.resumes, len(gateway.logins)) == (1, 1)

        gateway.refusals.append(503)
        await gateway.drop(forget=True)
        await gateway.wait_for()
        assert "Stock: 14" in (await ann.press(board, "Draw")).alt and len(gateway.logins) == 2


@pytest.mark.slow
async def test_a_gateway_that_keeps_hanging_up_is_not_hammered(discord, sqlite_url):
    discord.gateway.refusals.extend([4000] * 1000)
    bot = await BotProcess(discord, sqlite_url).launch()
    await bot.logged("keeps dropping")
    assert discord.gateway.connections < 40 and len(discord.gateway.logins) == 1
    discord.gateway.refusals.clear()
    await discord.gateway.wait_for()
    assert await bot.stop() == 0


@pytest.mark.slow
async def test_a_crash_loop_waits_after_five_restarts(discord, sqlite_url):
    for _ in range(6):
        bot = await BotProcess(discord, sqlite_url).start()
        await bot.stop(signal.SIGKILL)
        assert "Waiting" not in bot.log
    bot = await BotProcess(discord, sqlite_url).launch()
    await bot.logged("daily login allowance")
    assert await bot.stop() == 0 and len(discord.gateway.logins) == 6


@pytest.mark.slow
async def test_it_leaves_the_last_of_the_allowance_alone(discord, sqlite_url):
    discord.logins_left = 3
    bot = await BotProcess(discord, sqlite_url).launch()
    await bot.logged("Waiting 3600 s")
    assert await bot.stop() == 0 and not discord.gateway.logins


def test_a_day_of_crashing_uses_a_fraction_of_the_allowance():
    logins = [0.0]
    while logins[-1] < 24 * 3600:
        logins.append(logins[-1] + 1 + wait_needed(logins, logins[-1] + 1))
    assert logins[:6] == [0, 1, 2, 3, 4, 5] and len(logins) < 300


@pytest.mark.skipif(not psutil.LINUX, reason="needs prlimit")
@pytest.mark.slow
async def test_play_goes_on_after_a_full_disk(discord, sqlite_url):
    ann = discord.server().member("Ann")
    async with BotProcess(discord, sqlite_url) as bot:
        board, process = await ann.slash("golf hole"), psutil.Process(bot.process.pid)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, psutil.RLIM_INFINITY))
        assert "Your game is saved" in (await ann.press(board, "Draw")).text
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
        assert "Stock: 15" in (await ann.press(board, "Draw")).alt
