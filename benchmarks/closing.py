"""Readers who arrive in the second that a daily closes, with its attempts still open."""

import asyncio
import time
from datetime import UTC, datetime

from benchmarks.measure import report, spread
from benchmarks.wire import rigged
from bot import app
from bot.storage.schema import contests, jobs

ATTEMPTS, READERS = 100, 20


async def readers(**settings):
    async with rigged(0, **settings) as rig:
        club, db = rig.clubs[0], app.database(rig.url)
        for n in range(ATTEMPTS):
            await club.member(f"Player {n}").slash("golf daily")
        rig.discord.line.distant, closes_at = True, time.time() + 2
        async with db.write() as conn:
            await conn.execute(contests.update().values(entry_until=closes_at, closes_at=closes_at))
            await conn.execute(jobs.update().where(jobs.c.kind == "close-contest").values(due_at=closes_at))
        await db.close()

        async def read(n):
            await asyncio.sleep(closes_at + 0.05 + n / READERS / 2 - time.time())
            reader = club.member(f"Reader {n}")
            pending = await reader.send(2, reader.command("golf leaderboard", {"date": str(datetime.now(UTC).date())}))
            return (await pending.answer).alt, pending.seconds * 1000

        texts, times = zip(*await asyncio.gather(*map(read, range(READERS))), strict=True)
        whole = sum("Player" in text for text in texts)
        figure = f"{spread(times)}; {whole} of {READERS} got the table"
        report(f"readers as {ATTEMPTS} attempts close", figure, "all answered", whole == READERS)
