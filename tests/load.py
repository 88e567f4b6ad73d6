"""Players who keep pressing buttons, and an audit of what the database made of it."""

import asyncio
import signal
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from random import Random

import sqlalchemy as sa

from bot import app
from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.features.play.actions import Move
from bot.model.tour import Animal
from bot.services.play.stored import figures
from bot.storage import rounds
from bot.storage.schema import logins
from tests.crowds import Knockouts, Team, Tourist, Umpire
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.invariants import broken_invariants
from tests.process import BotProcess


class Golfer:
    """Plays hole after hole from what the screen shows, and presses again when no board comes back."""

    def __init__(self, member, seed, command="golf course", **options):
        self.member, self.rng, self.command, self.options = member, Random(seed), command, options
        self.board = self.button = None
        self.acknowledged = defaultdict(str)
        """By (round, hole): the log as this player knows it."""

    def choose(self):
        labelled = zip(self.board.labels, self.board.buttons, strict=True)
        enabled = {label.split(" +")[0]: button for label, button in labelled if not button["disabled"]}
        for label in ("Next hole", "Finish", "New course", "New hole"):
            if label in enabled:
                return enabled[label]
        luck = self.rng.random()
        if luck < 0.04 and "Hint" in enabled and "💡" not in self.board.text:
            return enabled["Hint"]
        if luck < 0.07 and "Undo" in enabled:
            return enabled["Undo"]
        cards = [button for button in self.board.tagged("move")[:7] if not button["disabled"]]
        return self.rng.choice(cards) if cards else enabled.get("Draw")

    async def step(self):
        """One interaction. Returns its `Pending` once it is answered."""
        self.button = self.button or (self.choose() if self.board else None)
        if self.button is None:
            pending = await self.member.send(2, self.member.command(self.command, self.options))
        else:
            pending = await self.member.send(
                3, {"component_type": 2, "custom_id": self.button["custom_id"]}, self.board
            )
        answer = await pending.answer
        if len(answer.buttons) > 1:  # an apology has only its way back
            if self.button and isinstance(asked := ROUTER.decode(self.button["custom_id"]), Move):
                self.acknowledged[asked.round_id, asked.hole] += asked.action
            self.board, self.button = answer, None
        return pending

    async def play_on(self):
        while True:
            await self.step()
            if self.command == "golf daily" and self.board and "Share" in self.board.labels:
                self.command, self.board = "golf hole", None


async def audit(database_url, golfers=(), team=None):
    """Check that every acknowledged move is stored once and every result equals its replayed log. Returns the moves."""
    db = app.database(database_url)
    try:
        async with db.read() as conn:
            stored = [rounds.Round(*row) for row in await conn.execute(sa.select(*rounds.ROUND))]
            holes = {round_.id: await rounds.holes_of(conn, round_.id) for round_ in stored}
        assert not await broken_invariants(db)
    finally:
        await db.close()
    for round_ in (round_ for round_ in stored if not round_.erased):
        for record in holes[round_.id]:
            hole = record.rebuilt(round_.rules)
            assert (record.score, record.penalties, record.run) == (
                hole.position.score,
                hole.penalties,
                max(hole.runs, default=0),
            )
            assert (record.ended_at is not None) == hole.position.over
        counted = [record for record in holes[round_.id] if figures(round_, record).counts]
        assert (round_.score, round_.penalties) == (sum(h.score for h in counted), sum(h.penalties for h in counted))
        assert round_.net in (None, round_.score + round_.penalties)
        assert round_.net is not None or sum(h.ended_at is not None for h in counted) < round_.length
    for golfer in golfers:
        unanswered = ROUTER.decode(golfer.button["custom_id"]) if golfer.button else None
        for (round_id, number), log in golfer.acknowledged.items():
            assert holes[round_id][number - 1].log in (log, log + getattr(unanswered, "action", ""))
    for (round_id, number), length in team.seen.items() if team else ():
        assert len(holes[round_id][number - 1].log) >= length
    if db.path:
        with closing(sqlite3.connect(db.path)) as file:
            assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return sum(len(log) for golfer in golfers for log in golfer.acknowledged.values())


async def forget_logins(database_url):
    db = app.database(database_url)
    async with db.write() as conn:
        await conn.execute(logins.delete())
    await db.close()


async def kill_repeatedly(discord, database_url, kills, cwd=None, progress=None):
    """`kill -9` the bot at random moments while a crowd plays flat out. Returns the moves acknowledged."""
    club, rng, moves = discord.server(), Random(9), 0
    golfers = [Golfer(club.member(f"P{n}"), n, f"golf {('course', 'hole', 'daily')[n % 3]}") for n in range(12)]
    team, umpire = Team(club), Umpire(club)
    tourists = [Tourist(club, animal) for animal in (Animal.FOX, Animal.HERON)]
    crowd = (*golfers, *tourists, team, umpire, Knockouts(discord))
    await umpire.play_that_season(database_url)
    for tourist in tourists:
        await tourist.unlock(database_url)
    for kill in range(1, kills + 1):
        bot = await BotProcess(discord, database_url, cwd=cwd, GOLF_RATE_LIMIT="0").start()
        await discord.gateway.wait_for()
        calls = discord.calls.total()
        playing = [asyncio.create_task(players.play_on()) for players in crowd]
        async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
            while discord.calls.total() < calls + 4 * len(crowd):
                await asyncio.sleep(0.005)
        await asyncio.sleep(rng.uniform(0, 0.3))
        await bot.stop(signal.SIGKILL)
        await asyncio.sleep(0.02)
        for task in playing:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        assert "ERROR" not in bot.log, bot.log
        await forget_logins(database_url)  # or the bot would rightly refuse to log in this often
        if kill == kills or kill % 50 == 0:
            moves = await audit(database_url, golfers, team)
            if progress:
                progress(kill, moves)
    return moves
