"""What a rival adds to a press, and whether a large club's Monday delays any."""

import asyncio
import time
from datetime import UTC, datetime
from random import Random

import sqlalchemy as sa

from benchmarks.measure import percentile, prepare, report, scratch_database, spread
from benchmarks.morning import run_button
from benchmarks.wire import Rig, rigged
from bot import app
from bot.model.calendar import WEEK, week_of
from bot.model.jobs import JobKind, Topic
from bot.storage import jobs, matches, schema
from tests import history
from tests.process import BotProcess
from tests.standin import StandIn

HOLES, CLUB, PLAYERS = 120, 10_000, 40


async def press():
    """A member plays a practice hole and posts it. A friend makes the same presses on it, with them as the rival."""
    async with rigged(HOLES) as rig:
        cpu, presses = {False: 0.0, True: 0.0}, 0

        async def play(member, board, seed, with_rival):
            rng, count, before = Random(seed), 0, rig.cpu()[0]
            while "Finish" not in board.labels:
                board, count = await member.press(board, run_button(board, rng)), count + 1
            cpu[with_rival] += (rig.cpu()[0] - before) * bool(seed)  # the first hole fills the caches
            return await member.press(board, "Finish"), count * bool(seed)

        await rig.rest()
        for seed in range(HOLES + 1):
            poster, friend = (rig.clubs[seed % 20].member(f"{name} {seed}") for name in ("Poster", "Friend"))
            result, count = await play(poster, await poster.slash("golf hole", deal="random"), seed, False)
            board = await friend.press(await poster.press(result, "Post"), "Try this deal")
            assert "Level with Poster" in board.text
            await play(friend, board, seed, True)
            presses += count
        without, with_rival = (total / presses for total in cpu.values())
        figure = f"{with_rival:.2f} ms against {without:.2f}: {with_rival / without - 1:+.0%}"
        report("CPU for a press with a rival", figure, "+10%", with_rival <= 1.1 * without)


async def monday():
    """Every member played last week and had a match. The job settles those and pairs this week, while 40 play."""
    async with scratch_database() as (folder, url), StandIn(keep=False) as discord:
        club, other, db = discord.server(), discord.server(), app.database(url, timeout_seconds=600)
        await prepare(url, [club.club_id, other.club_id], stocked=True, extra=10 * PLAYERS)
        ids, week = range(history.FIRST_MEMBER, history.FIRST_MEMBER + CLUB), week_of(datetime.now(UTC).date())
        async with db.write() as conn:
            await history.enrol(conn, club.club_id, ids)
            await history.add_dailies(conn, club.club_id, 7, CLUB, until=week)
            await matches.add_pairs(conn, club.club_id, week - WEEK, zip(ids[::2], ids[1::2], strict=True))
            await history.tally(conn, club.club_id, [])

        async def seconds_until(done):
            start = time.monotonic()
            while True:
                await asyncio.sleep(0.25)
                async with db.read() as conn:
                    if await conn.scalar(sa.select(sa.func.count()).where(done)) == CLUB:
                        return time.monotonic() - start

        async with BotProcess(discord, url, cwd=folder, GOLF_RATE_LIMIT="0", GOLF_BACKUP_KEEP="0") as bot:
            await asyncio.sleep(2.5)  # discord.py waits for more servers before it is ready
            rig = Rig(discord, bot)
            await rig.seat(PLAYERS, warm=5)
            calm, _ = await rig.evening(PLAYERS, 20)
            async with db.write() as conn:
                await jobs.schedule(conn, Topic(JobKind.MATCHES, club.club_id, club.club_id), 0)
            rows = schema.matches.c
            paired, settled, (times, outcomes) = await asyncio.gather(
                seconds_until(rows.week == week), seconds_until(rows.lead.is_not(None)), rig.evening(PLAYERS, 20)
            )
        await db.close()
        report(f"a club of {CLUB:,}", f"paired after {paired:.1f} s; last week settled after {settled:.1f} s")
        report("  presses before", spread(calm))
        met = len(outcomes) == 1 and percentile(times, 99) < 250
        report("  presses meanwhile", f"{spread(times)}; {dict(outcomes)}", "all played, p99 250 ms", met)
