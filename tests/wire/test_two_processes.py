"""Two shards in two processes on one PostgreSQL, with one killed and the server restarted."""

import asyncio
import signal
import time

import asyncpg
import pytest

from tests.conftest import POSTGRES
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.load import Golfer, audit
from tests.postgres import Cluster, find_pg_ctl
from tests.process import BotProcess


async def eventually(condition):
    async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
        while not condition():
            await asyncio.sleep(0.05)


@pytest.mark.skipif(not (POSTGRES and find_pg_ctl()), reason="set GOLF_TEST_POSTGRES to test on PostgreSQL")
async def test_shared_work_happens_once_and_play_survives(discord):
    clubs = [discord.server(guild_id=(1000 + shard) << 22) for shard in (0, 1)]
    with Cluster() as cluster:
        url = cluster.url.replace("postgresql://", "postgres://")
        bots = [
            BotProcess(discord, url, GOLF_SHARD_COUNT="2", GOLF_SHARD_IDS=str(n), GOLF_RATE_LIMIT="0") for n in (0, 1)
        ]
        try:
            await asyncio.gather(*(bot.start() for bot in bots))
            assert sum(count for (method, _), count in discord.calls.items() if method == "PUT") == 1

            cards = []
            for club in clubs:
                host = club.member("Host", admin=True)
                await host.slash("golf-admin setup", channel=club)
                boards = await asyncio.gather(*(club.member(f"M{n}").slash("golf daily") for n in range(6)))
                assert len({board.alt for board in boards}) == 1
                cards.append(await host.slash("golf race"))

            # Both processes find the races and the posts due at the same moment.
            sql = await asyncpg.connect(cluster.url)
            while await sql.fetchval("SELECT count(*) FROM live_cards") < 4:
                await asyncio.sleep(0.05)
            await sql.execute("UPDATE contests SET closes_at = 1 WHERE kind = 'race'; UPDATE jobs SET due_at = 1")
            await eventually(lambda: all("Nobody finished" in discord.latest(card).text for card in cards))
            await eventually(lambda: all(len(discord.posts(club)) == 2 for club in clubs))
            while await sql.fetchval("SELECT count(*) FROM jobs WHERE due_at < $1", time.time() + 10):
                await asyncio.sleep(0.05)
            assert discord.calls["POST", "/channels/{channel_id}/messages"] == 2
            assert (
                sum("Nobody finished" in shown.text and shown.id in {c.id for c in cards} for shown in discord.history)
                == 2
            )
            await sql.close()

            golfers = [Golfer(club.member(f"P{n}"), n) for club in clubs for n in range(3)]

            async def everyone_moves(players):
                async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
                    for _ in range(10):
                        await asyncio.gather(*(golfer.step() for golfer in players))

            await everyone_moves(golfers)
            await bots[1].stop(signal.SIGKILL)
            await everyone_moves(golfers[:3])
            await asyncio.to_thread(cluster.stop)
            assert "Your game is saved" in (await (await golfers[0].step()).answer).text
            await asyncio.to_thread(cluster.start)
            await bots[1].start()
            before = await audit(url, golfers)
            await everyone_moves(golfers)
            assert await audit(url, golfers) >= before + 45
        finally:
            for bot in bots:
                await bot.stop()
        assert not any("Traceback" in bot.log for bot in bots), bots[0].log
