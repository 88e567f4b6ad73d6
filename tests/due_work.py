"""Killing the bot while it pairs matches, opens club night and posts. Each must still happen exactly once."""

import asyncio
import signal
import time
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import product
from random import Random

import sqlalchemy as sa

from bot import app
from bot.config import Settings
from bot.model.jobs import JobKind
from bot.model.members import Player
from bot.model.tournaments import Terms
from bot.services import guild_membership
from bot.services.clubs import settings
from bot.services.contests.daily import attempts
from bot.services.contests.tournaments import entering, fixture, hosting, topics
from bot.services.simulation import play_hole
from bot.storage import schema
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.load import audit, forget_logins
from tests.process import BotProcess
from tests.world import DAY, MINUTE, SeededReserve, threads

_POSTED = {JobKind.GREETING, JobKind.DAILY_POST, topics.INVITATION, topics.STAGE}
_NOTHING_DUE = "SELECT NOT EXISTS (SELECT 1 FROM jobs WHERE due_at <= {now} AND kind NOT LIKE '%analysis')"
_STARTED = """
    SELECT EXISTS (SELECT 1 FROM jobs WHERE club_id = {club_id} AND leased_until > 0 AND kind NOT LIKE '%analysis')
    OR EXISTS (SELECT 1 FROM announcements WHERE club_id = {club_id})"""


@asynccontextmanager
async def _opened(database_url):
    async with app.opened(
        Settings(database_url=database_url, backup_keep=0), threads(), reserve=SeededReserve()
    ) as bot:
        yield bot.ctx


def _at(ctx, moment):
    return replace(ctx, clock=lambda: moment)


async def _add_club(ctx, discord, rng):
    """A club whose last week is played, and whose greeting, card, club night and knockout are all due."""
    club, now = discord.server(), time.time()
    players = [Player(club.member(name).id, club.club_id, name) for name in ("Ann", "Bob")]
    monday = now - now % DAY - datetime.fromtimestamp(now, UTC).weekday() * DAY
    for player, days_before in product(players, (3.5, 2.5)):
        then = _at(ctx, monday - days_before * DAY)
        await play_hole(then, player, await attempts.begin(then, player), rng)
    just_now, night = _at(ctx, now - 2 * MINUTE), datetime.fromtimestamp(now, UTC) + timedelta(hours=3)
    await guild_membership.note_added(just_now, club.club_id, club.channel_id)
    await settings.setup(just_now, club.club_id, settings.Changes(channel_id=club.channel_id))
    await fixture.reschedule(just_now, club.club_id, weekday=night.weekday(), minute=60 * night.hour)
    await fixture.start(just_now, club.club_id)
    cup = await hosting.host(just_now, players[0], Terms("Cup"), club.channel_id, now)
    for player in players:
        await entering.join(just_now, player, cup.tournament.id)
    return club


async def _rows(ctx, query):
    async with ctx.db.read() as conn:
        return [tuple(row) for row in await conn.execute(sa.text(query))]


async def _until(ctx, query, **values):
    async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
        while not (await _rows(ctx, query.format(now=time.time(), **values)))[0][0]:
            await asyncio.sleep(0.002)


async def _check(ctx, discord, club):
    its = f"club_id = {club.club_id}"
    sent = await _rows(ctx, f"SELECT kind FROM announcements WHERE {its} AND state = 'sent'")
    assert {kind for (kind,) in sent} >= _POSTED, sent
    headings = Counter(tuple(post.text.splitlines()[:2]) for post in discord.posts(club))
    assert len(headings) >= len(_POSTED) and max(headings.values()) == 1, headings
    assert await _rows(ctx, f"SELECT count(*) FROM tournaments WHERE {its} AND weekly") == [(1,)]
    weeks = f"SELECT count(opponent_id), count(lead) FROM matches WHERE {its} GROUP BY week ORDER BY week LIMIT 2"
    assert await _rows(ctx, weeks) == [(0, 2), (2, 0)], "last week is settled, and this week is paired"


async def kill_during_jobs(discord, database_url, kills, cwd=None):
    """Give a new club its due work before each start. Returns how many jobs the kills cut short."""
    rng, clubs, cut_short = Random(3), [], 0
    async with _opened(database_url) as ctx:
        for _kill in range(kills):
            clubs.append(await _add_club(ctx, discord, rng))
            bot = await BotProcess(discord, database_url, cwd=cwd).start()
            await _until(ctx, _STARTED, club_id=clubs[-1].club_id)
            await asyncio.sleep(rng.uniform(0, 0.15))
            await bot.stop(signal.SIGKILL)
            assert "ERROR" not in bot.log, bot.log
            await forget_logins(database_url)
            async with ctx.db.write() as conn:  # or the next start would wait for these leases to end
                leased = schema.jobs.update().where(schema.jobs.c.leased_until > 0)
                cut_short += len(
                    (await conn.execute(leased.values(leased_until=0).returning(schema.jobs.c.kind))).all()
                )
        async with BotProcess(discord, database_url, cwd=cwd) as bot:
            await _until(ctx, _NOTHING_DUE)
        assert "ERROR" not in bot.log, bot.log
        for club in clubs:
            await _check(ctx, discord, club)
    await audit(database_url)
    return cut_short
