"""`make soak`: kill the bot under load and among its jobs, many times over, and audit the database."""

import asyncio
import sys

from benchmarks.measure import scratch_database
from tests.due_work import kill_during_jobs
from tests.load import kill_repeatedly
from tests.standin import StandIn


async def main(kills):
    def progress(done, moves):
        print(f"{done} kills: all {moves:,} acknowledged moves are stored once, and the audit is clean", flush=True)

    async with scratch_database() as (folder, url), StandIn(keep=False) as discord:
        await kill_repeatedly(discord, url, kills, folder, progress)
        assert not discord.violations, discord.violations
    async with scratch_database() as (folder, url), StandIn() as discord:
        cut_short = await kill_during_jobs(discord, url, kills // 5, folder)
        assert not discord.violations, discord.violations
        print(f"{kills // 5} kills cut {cut_short} jobs short: each post, pairing and club night happened once")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
