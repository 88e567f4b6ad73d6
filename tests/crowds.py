"""Members who keep a shared board, a knockout, the tour and a past season busy, and pick up again after any kill."""

import time
from collections import deque
from dataclasses import replace
from itertools import cycle
from random import Random

from bot import app
from bot.config import Settings
from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.features.play.actions import Move
from bot.discord_ui.features.tour.actions import TeeOff
from bot.engine.rules import Rules
from bot.model.members import Player
from bot.services.simulation import simulate_days
from tests.touring import open_up_to
from tests.world import DAY, SeededReserve, threads


def run_button(board):
    return board.of_type(1)[2]["components"][0]


class Team:
    def __init__(self, club):
        self.members, self.board = cycle([club.member(f"Mate {n}") for n in range(5)]), None
        self.seen = {}
        """By (round, hole): the longest log that a board has shown."""

    async def play_on(self):
        for member in self.members:
            if self.board is None or "Draw" not in self.board.labels:
                self.board = await member.slash("golf together")
                if "New board" in self.board.labels:
                    self.board = await member.press(self.board, "New board")
                continue
            await member.press(self.board, run_button(self.board))
            self.board = member.discord.latest(self.board)
            if isinstance(shown := ROUTER.decode(self.board.buttons[0]["custom_id"]), Move):
                self.seen[shown.round_id, shown.hole] = shown.log_length


class Knockouts:
    """Each in a new group DM, where presses move it on: the bot seldom lives long enough for its timers."""

    def __init__(self, discord):
        self.discord, self.to_press, self.board = discord, deque(), None

    async def open_one(self):
        host, *entrants = map(self.discord.group_dm().member, ("Host", "E1", "E2", "E3"))
        self.card = await host.slash("golf tournament")
        cup = ROUTER.decode(self.card.button("Join")["custom_id"]).tournament_id
        self.to_press += [(member, f"cup-join:{cup}") for member in entrants] + [(host, f"cup-start:{cup}")]
        self.to_press += [(member, f"cup-tee:{cup}") for member in entrants] * 4

    async def play_on(self):
        while True:
            if not self.to_press:
                await self.open_one()
            member, custom_id = self.to_press[0]
            self.board = self.board or await member.press_id(self.card, custom_id)
            while "Draw" in self.board.labels:
                self.board = await member.press(self.board, run_button(self.board))
            self.board = None
            self.to_press.popleft()


class Tourist:
    """Plays match after match against one opponent. A slow one's lines are jobs, which a kill cuts short."""

    def __init__(self, club, animal):
        self.member, self.animal = club.member(f"Tourist {animal:d}"), animal

    async def unlock(self, database_url):
        db = app.database(database_url)
        async with db.write() as conn:
            await open_up_to(conn, self.member.id, self.animal)
        await db.close()

    async def play_on(self):
        while True:
            shown = await self.member.slash("golf tour")
            board = await self.member.press_id(shown, TeeOff(Rules.STANDARD, int(self.animal)).id)
            while "Draw" in board.labels:
                board = await self.member.press(board, run_button(board))


class Umpire:
    """Voids and restores the results of a season that is over, so that its title keeps changing hands."""

    def __init__(self, club):
        self.club, self.manager = club, club.member("Umpire", admin=True)
        self.players = [club.member(f"Old hand {n}") for n in range(2)]

    async def play_that_season(self, database_url):
        then = time.time() - 35 * DAY
        async with app.opened(
            Settings(database_url=database_url, backup_keep=0), threads(), reserve=SeededReserve()
        ) as bot:
            players = [Player(member.id, self.club.club_id, member.name) for member in self.players]
            await simulate_days(replace(bot.ctx, clock=lambda: then), players, 0, Random(1))
            bot.job_runner.go_online({})
            for _ in range(3):  # the day closes, and then its season
                await bot.job_runner.tick()
                await bot.job_runner.finish()

    async def play_on(self):
        for command, number in cycle((("void", 1), ("void", 2), ("unvoid", 1), ("unvoid", 2))):
            await self.manager.slash(f"golf-admin {command}", member=self.players[number - 1], result=f"#{number}")
