"""The manual's pictures: screens from twelve days in a simulated club. `docs/make_pictures.py` runs this module."""

import asyncio
import sys
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from zlib import crc32

from PIL import Image

from bot.engine.casual import CasualPlayer
from bot.engine.grading import graded_deal
from bot.engine.par import par_line
from renderer.people import BALLS
from tests.screens import browser, phone, tour
from tests.screens.tours.contests import Cup
from tests.world import DAY, MINUTE

CARE = {"Maya": 0.9, "Tom": 0.9, "Priya": 1, "Jonas": 0.7, "Chloé": 0.8, "Sam": 0.5, "Inês": 0.7, "Leo": 0.3}
"""How often each member looks for a longest run."""
SEED = 1
SCALE = 2
CROPPED = "body { background: #313338 } .phone { width: 302px; padding: 10px }"
"""A message at its width on a phone, without the space for the avatar."""


def id_with_colour(colour):
    """Return a member's id whose ball has this colour, so that no two members look alike."""
    return next(each for each in count(10**17) if crc32(str(each).encode()) % len(BALLS) == colour)


class Club:
    def __init__(self, world):
        self.world, self.rng = world, Random(SEED)
        self.members = [world.club.member(name, user_id=id_with_colour(at)) for at, name in enumerate(CARE)]
        world.reserve.take = self.deal

    async def deal(self, rules, grade, *, starter=False):
        """Return a deal that really has its grade, unlike those of the tests, so that scores are realistic."""
        return graded_deal(rules, grade, self.rng)

    async def line(self, member, board):
        position = (await self.world.hole(board)).position
        if CARE[member.name] == 1:
            return par_line(position, self.rng)
        player = CasualPlayer(position.deal.columns, position.rules, CARE[member.name])
        return player.play_out(position, position.deal.stock, self.rng)[1]

    async def finish(self, member, board):
        ended = await member.type(board, " ".join(await self.line(member, board)))
        return await member.tap(ended, "next")

    async def play_to_a_choice(self, member, board):
        """Play at least ten moves, and stop after a draw that two cards fit."""
        opening, line = (await self.world.hole(board)).position, await self.line(member, board)
        starts = (line[:end] for end in range(10, len(line)) if line[end - 1] == "d")
        return await member.type(board, " ".join(next(s for s in starts if len(opening.after(s).playable) == 2)))

    async def play_daily(self, members):
        return [await self.finish(member, await member.slash("golf daily")) for member in members]


async def screens(world):
    """Yield each picture's name and its message."""
    club = Club(world)
    maya, *others = club.members
    await world.boss.slash("golf-admin setup", channel=world.club, timezone="Europe/London")
    for _day in range(11):
        result, *_ = await club.play_daily([maya, *(member for member in others if club.rng.random() < 0.9)])
        await world.ticks(DAY)
    yield "review", await world.arrived(await maya.tap(result, "review"))

    await club.play_daily(others[:5])
    board = await club.play_to_a_choice(maya, await maya.slash("golf daily"))
    yield "board", board
    await world.ticks(MINUTE)
    yield "daily", [post for post in world.discord.posts(world.club) if post.tagged("card-play")][-1]
    await world.finish(maya, board, "par")
    await club.play_daily(others[5:])
    yield "match", await maya.slash("golf match")
    yield "month", await maya.slash("golf leaderboard", view="month")

    cup = await Cup.open(world, world.boss, *club.members, name="Friday Cup")
    await world.ticks(10 * MINUTE)
    for member in club.members[:7]:
        board = await cup.press(member, "cup-tee")
        world.clock.advance(club.rng.uniform(50, 80))
        await club.finish(member, board)
    await club.play_to_a_choice(others[-1], await cup.press(others[-1], "cup-tee"))
    yield "knockout", await cup.now()

    for style in ("best", "par", "par", "par"):
        await world.finish(maya, await maya.tap(await maya.slash("golf tour"), "tour-tee"), style)
    yield "tour", await maya.slash("golf tour")

    await world.boss.tap(await world.boss.tap(await world.boss.slash("golf-admin setup"), "night"), "night-start")
    yield "setup", await world.boss.slash("golf-admin setup")


async def messages():
    """Return the HTML of each picture, by name."""
    async with tour.running_world() as world:
        return {name: phone.message(shown, world.clock(), "en") async for name, shown in screens(world)}


def main(folder):
    chromium = browser.find_chromium()
    tour.prepare_process()
    drawn = asyncio.run(messages())
    with browser.new_page(chromium, device_scale_factor=SCALE) as page:
        for name, html in drawn.items():
            browser.show(page, html.replace("#name", "#golf"))
            page.add_style_tag(content=CROPPED)
            picture = Image.open(BytesIO(page.locator(".phone").screenshot())).convert("RGB")
            picture.quantize(dither=Image.Dither.NONE).save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
