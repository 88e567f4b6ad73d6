"""What a year of dailies adds to the SQLite database of a club of eight."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.measure import report
from bot.coach import foresight, lines
from bot.engine.computer import Level, computer_line
from bot.engine.grades import Grade
from bot.engine.grading import graded_deal
from bot.engine.rules import DEFAULT_RULES
from tests.standin import StandIn
from tests.world import DAY, World

DAYS, DEALS = 365, 14
"""The club plays the same few deals in turn, so that the coach works out each line once. Each is stored in full."""
LEVELS = (
    Level.PAR,
    Level.PAR,
    Level.CASUAL,
    Level.CASUAL,
    Level.CASUAL,
    Level.BEGINNER,
    Level.BEGINNER,
    Level.CARELESS,
)
_TABLES = "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY 1 ORDER BY 2 DESC LIMIT 3"


def _once_for_each_hole(work):
    found = {}
    return lambda hole, *rest: found.get(hole.trail) or found.setdefault(hole.trail, work(hole, *rest))


async def _play_a_year(world):
    rng = Random(0)
    club = [(world.club.member(f"Member {at}"), level, rng.uniform(0.6, 0.95)) for at, level in enumerate(LEVELS)]
    deals = cycle([graded_deal(DEFAULT_RULES, (Grade.GENTLE, Grade.FAIR)[at % 2], rng).cards for at in range(DEALS)])
    line_of = cache(computer_line)
    world.clock.advance(0.1)  # SQLite would store whole seconds in fewer bytes
    await world.boss.slash("golf-admin setup", channel=world.club)
    for _day in range(DAYS):
        world.reserve.stacked.append(next(deals))
        await world.ticks(DAY)
        for member, level, _keenness in (each for each in club if rng.random() < each[2]):
            board = await member.slash("golf daily")
            opening = (await world.hole(board)).position
            await member.tap(await member.type(board, " ".join(line_of(opening.deal, opening.rules, level))), "next")
        await world.analyse()


async def run():
    with (
        TemporaryDirectory() as folder,
        patch.object(lines, "judge", _once_for_each_hole(lines.judge)),
        patch.object(foresight, "evidence", _once_for_each_hole(foresight.evidence)),
        patch("bot.services.job_runner.BUSY_LOAD", float("inf")),
    ):
        path = Path(folder, "golf.db")
        async with StandIn(keep=False) as discord:
            world = World(discord, str(path))
            await world.start()
            await world.restart()
            empty = path.stat().st_size
            await _play_a_year(world)
            await world.stop()
        with closing(sqlite3.connect(path)) as file:
            [(dailies, analysed)] = file.execute("SELECT (SELECT count(*) FROM rounds), count(*) FROM analyses")
            tables = file.execute(_TABLES).fetchall()
        size = path.stat().st_size
    report(
        "the file",
        f"{empty / 1e6:.2f} MB when new, {size / 1e6:.2f} MB with {dailies:,} dailies, {analysed:,} analysed",
    )
    each = (size - empty) / dailies
    report("a daily adds", f"{each:.0f} bytes", "at most 800", each <= 800)
    for table, stored in tables:
        report(f"  {table}, with indexes", f"{stored / dailies:.0f} bytes")
