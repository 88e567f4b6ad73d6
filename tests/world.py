"""The real client and a real database in this process, on the stand-in, with a clock that tests move."""

import asyncio
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import datetime
from functools import cache, partial
from random import Random
from unittest.mock import patch

import sqlalchemy as sa
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot import app
from bot.config import Settings
from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.transport.time_check import discord_time
from bot.engine.deal import Deal
from bot.engine.dealer import fresh_deal
from bot.engine.grades import Grade, GradedDeal
from bot.engine.par import par_line
from bot.engine.position import Position
from bot.model.members import Preferences
from bot.services import clock
from bot.services.workers import Workers
from bot.storage import rounds
from bot.storage.schema.columns import DealCode
from tests.caches import par, solve
from tests.standin import TOKEN

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


class Clock:
    """The true time. The host's own clock is out by `host_error`, and its steady timer has missed `slept`."""

    def __init__(self, start="2026-03-02 12:00Z"):
        self.set(start)
        self.host_error = self.slept = 0

    def for_bot(self, api_url):
        reference = partial(discord_time, api_url)
        return clock.Clock(reference, lambda: self.now + self.host_error, lambda: self.now - self.slept)

    def __call__(self):
        return self.now

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()

    def advance(self, seconds):
        self.now += seconds


@cache
def _dealt(rules, winnable, state):
    """Most tests ask for the same deals in the same order, and each takes a solve."""
    rng = Random()
    rng.setstate(state)
    return fresh_deal(rules, winnable, rng), rng.getstate()


class SeededReserve:
    """Real shuffles from a fixed seed, after any deals that a test has stacked.

    Grading is slow, so these are winnable deals that bear the grade asked for, or the one in `instead`.
    """

    def __init__(self):
        self.rng, self.stacked, self.dealt = Random(1), deque(), 0
        self.instead = None
        self.starters = 0
        """How many starter deals were asked for."""

    async def restock(self):
        pass

    async def take(self, rules, grade, *, starter=False):
        self.starters += starter
        self.dealt, grade = self.dealt + 1, self.instead or grade
        await asyncio.sleep(0)
        if not self.stacked:
            deal, state = _dealt(rules, grade is not Grade.RANDOM, self.rng.getstate())
            self.rng.setstate(state)
            return GradedDeal(*deal, grade)
        deal = Deal.from_code(self.stacked.popleft())
        return GradedDeal(deal.code, par(deal, rules), solve(Position.opening(deal, rules)).score, grade)


def threads():
    return Workers(lambda _niceness: ThreadPoolExecutor(1))


def stored_deal(cards):
    """The deal in a `cards` column that was read with plain SQL."""
    return Deal.from_code(DealCode().process_result_value(cards, None))


def round_id(shown):
    return next(a.round_id for b in shown.buttons if getattr(a := ROUTER.decode(b["custom_id"]), "round_id", 0))


class World:
    def __init__(self, discord, database_url):
        self.discord, self.database_url = discord, database_url
        self.clock, self.reserve = Clock(), SeededReserve()
        self.settings = Settings(database_url=database_url, rate_limit=0, backup_keep=0)
        self.club = discord.server()
        self.ann, self.bob, self.cy = map(self.club.member, ("Ann", "Bob", "Cy"))
        self.boss = self.club.member("Boss", admin=True)
        self.all_taught = True
        """Every member counts as having finished the lesson, and so meets neither it nor a tip."""

    async def start(self):
        Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = self.discord.api_url, URL(self.discord.gateway_url)
        self._stack = AsyncExitStack()
        taught = property(lambda preferences: self.all_taught or preferences._asdict()["taught"])
        self._stack.enter_context(patch.object(Preferences, "taught", taught))
        self.discord.clock, bots_clock = self.clock, self.clock.for_bot(self.discord.api_url)
        self.discord.settle = self.settle
        self.app = await self._stack.enter_async_context(app.opened(self.settings, threads(), bots_clock, self.reserve))
        self.ctx = self.app.ctx
        self._backlog = dict(self.ctx.wiring.background_jobs)
        self.ctx.wiring.background_jobs.clear()
        self.client = await self._stack.enter_async_context(self.app.client())
        self.client._connection.guild_ready_timeout = 0.01
        await self.client.login(TOKEN)
        self._connection = asyncio.create_task(self.client.connect())
        await self.client.wait_until_ready()
        await self.settle()
        await self.app.job_runner.tick()
        await self.app.job_runner.finish()

    async def settle(self):
        """Wait for the client's event handlers, which may still be at work after an answer has arrived."""
        await asyncio.sleep(0.002)
        await asyncio.gather(*(task for task in asyncio.all_tasks() if task.get_name().startswith("discord.py: on_")))
        await self.app.responder.drain()

    async def stop(self):
        await self.settle()
        await self._stack.aclose()
        await self._connection

    async def restart(self, **settings):
        self.settings = replace(self.settings, **settings)
        await self.stop()
        await self.start()

    async def outage(self, seconds):
        await self.stop()
        self.clock.advance(seconds)
        await self.start()

    async def tick(self, seconds=0):
        """Move the clock on, and do what the running bot does by the clock."""
        await self.settle()
        self.clock.advance(seconds)
        await self.app.job_runner.tick()
        await self.app.job_runner.finish()

    async def ticks(self, seconds):
        """A tick and the next few, for a job that lets its club's others go first."""
        for step in (seconds, 0, 0):
            await self.tick(step)

    async def analyse(self):
        """A tick in which the coach works off its backlog. A new line takes it a second, so other ticks leave it."""
        self.ctx.wiring.background_jobs.update(self._backlog)
        await self.tick()
        self.ctx.wiring.background_jobs.clear()

    async def arrived(self, shown):
        """That message, once any slow work has replaced it."""
        await self.settle()
        return self.discord.latest(shown)

    async def review(self, member, shown, label="Review"):
        return await self.arrived(await member.press(shown, label))

    async def sql(self, query):
        async with self.ctx.db.read() as conn:
            return [tuple(row) for row in await conn.execute(sa.text(query))]

    async def hole(self, shown):
        """The stored hole behind a board, undrawn cards and all."""
        async with self.ctx.db.read() as conn:
            round_, record, *_ = await rounds.in_play(conn, round_id(shown))
        return record.rebuilt(round_.rules)

    async def line(self, shown, style):
        position = (await self.hole(shown)).position
        if style == "best":
            return solve(position).line
        if style == "par":
            return par_line(position, Random(0))
        drawn = position.after("d" * position.stock_left)  # "worst": the whole stock first
        return "d" * position.stock_left + par_line(drawn, Random(0))

    async def play(self, member, shown, style="best"):
        """Type a line to the end of the hole."""
        return await member.type(shown, " ".join(await self.line(shown, style)))

    async def finish(self, member, shown, style="best"):
        """Play every hole that is left, and press Finish."""
        while True:
            shown = await member.tap(await self.play(member, shown, style), "next")
            if not shown.tagged("move"):
                return shown

    async def daily(self, member, style="best"):
        return await self.finish(member, await member.slash("golf daily"), style)
