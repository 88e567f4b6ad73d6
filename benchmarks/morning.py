"""The morning rush: much of a large club plays the daily at once, while Discord takes its time to acknowledge."""

import asyncio
import gc
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from random import Random

from benchmarks.measure import percentile, prepare, report, scratch_database, spread
from benchmarks.wire import PACE, Rig
from bot import app
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.model.jobs import JobKind, Topic
from bot.storage import jobs
from tests import history
from tests.process import BotProcess
from tests.standin import StandIn

CROWD, REGULARS, NEIGHBOURS = 300, 1000, 10


class Tally:
    """Times to answer, by what was pressed."""

    def __init__(self):
        self.times, self.failures, self.plain = defaultdict(list), Counter(), 0

    @property
    def every(self):
        return [ms for times in self.times.values() for ms in times]

    async def press(self, member, shown, button, kind):
        """Until it is answered with more than an apology, every two seconds."""
        while True:
            pending = await member.send(3, {"component_type": 2, "custom_id": button["custom_id"]}, shown)
            await asyncio.wait([pending.answer], timeout=4)
            answer = pending.answer.result() if pending.answer.done() else None
            if answer:
                self.times[kind].append(pending.seconds * 1000)
                self.plain += "pictures are off" in answer.raw_text
            await asyncio.sleep(pending.sent_at + PACE - time.monotonic())
            if answer and len(answer.buttons) > 1:
                return answer
            self.failures[kind] += 1


def run_button(board, rng):
    return rng.choice(board.tagged("run"))


async def _play_the_daily(member, card, tally, rng):
    await asyncio.sleep(rng.uniform(0, 10))
    board = await tally.press(member, card, card.button("Play"), "Play")
    while "Finish" not in board.labels:
        board = await tally.press(member, board, run_button(board, rng), "a run")
    result = await tally.press(member, board, board.button("Finish"), "Finish")
    await tally.press(member, result, result.button("Share"), "Share")
    await tally.press(member, result, {"custom_id": Leaderboard().id}, "Tables")


@asynccontextmanager
async def year_old_club(size, **settings):
    """A bot, a club with its day's card posted and a year of dailies for the coach to work off, and that card."""
    async with scratch_database() as (folder, url), StandIn(keep=False) as discord:
        club, db = discord.server(), app.database(url, timeout_seconds=600)
        others = [discord.server() for _ in range(NEIGHBOURS)]
        await prepare(url, [venue.club_id for venue in (club, *others)], stocked=True, extra=NEIGHBOURS)
        member_ids = range(history.FIRST_MEMBER, history.FIRST_MEMBER + size)
        async with db.write() as conn:
            await history.enrol(conn, club.club_id, member_ids)
            await history.add_dailies(conn, club.club_id, 365, REGULARS)
            await history.tally(conn, club.club_id, member_ids[:CROWD])
            await jobs.schedule(conn, Topic(JobKind.PAST_ANALYSIS, club.club_id, club.club_id), 0)
        await db.close()
        async with BotProcess(discord, url, cwd=folder, GOLF_BACKUP_KEEP="0", **settings) as bot:
            await club.member("Manager", admin=True).slash("golf-admin setup", channel=club)
            while not discord.posts(club):
                await asyncio.sleep(0.1)
            rig = Rig(discord, bot)
            rig.clubs = others
            yield rig, club, discord.posts(club)[0]
        for problem, count in Counter(discord.violations).items():
            report("stand-in", f"{count} times: {problem}")


async def _rush(size):
    async with year_old_club(size) as (rig, club, card):
        await rig.seat(NEIGHBOURS, warm=5, rest=False)
        rig.discord.line.distant = True
        calm, _ = await rig.evening(NEIGHBOURS, 10)
        tally, before, start = Tally(), rig.cpu()[0], time.monotonic()
        crowd = [club.member(f"Member {n}", user_id=history.FIRST_MEMBER + n) for n in range(CROWD)]
        next_door = asyncio.create_task(rig.evening(NEIGHBOURS, 56))
        playing = [asyncio.create_task(_play_the_daily(member, card, tally, Random(member.id))) for member in crowd]
        gc.disable()  # the stand-in's own pauses are not the bot's
        for unfinished in (await asyncio.wait(playing, timeout=80))[1]:
            unfinished.cancel()
            tally.failures["never finished"] += 1
        busy = (rig.cpu()[0] - before) / 10 / (time.monotonic() - start)
        met = not tally.failures and percentile(tally.every, 99) < 250
        figure = f"{spread(tally.every)}; {tally.failures.total()} of {len(tally.every):,} failed"
        report(f"{CROWD} of a club of {size:,}", figure, "none fails, p99 250 ms", met)
        for kind, times in tally.times.items():
            report(f"  {kind}", spread(times))
        report("  boards sent with no picture", f"{tally.plain}")
        report("  the bot's share of a core", f"{busy:.0f}% on average")
        times, outcomes = await next_door
        report("  other clubs before", spread(calm))
        report("  other clubs meanwhile", f"{spread(times)}; {dict(outcomes)}", "all played", len(outcomes) == 1)
        gc.enable()


async def thousand():
    await _rush(1000)


async def ten_thousand():
    await _rush(10_000)
