"""How hard each of the tour's opponents is, and how long a crowd waits for the last one."""

import asyncio
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise, product
from math import prod
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.measure import report, spread
from benchmarks.morning import Tally, run_button
from benchmarks.wire import rigged
from bot import app
from bot.engine.casual import CasualPlayer
from bot.engine.deal import Deal
from bot.engine.grading import graded_deal
from bot.engine.pace import score_of
from bot.engine.par import ParPlayer
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.model.tour import HOLES, Animal
from bot.services.contests.tour.styles import line_of
from bot.services.contests.tour.touring import FIRST_GRADE, LATER_GRADE
from bot.storage import reserve, schema
from tests.touring import open_up_to

GRADES = FIRST_GRADE, *[LATER_GRADE] * (HOLES - 1)
DEALS = {Rules.STANDARD: 300, Rules.CLASSIC: 150, Rules.EASY: 150}
"""How many deals of each grade are played."""
PLAYOUTS, CROWD, LONGEST_WAIT_SECONDS = 16, 50, 600


class Played(NamedTuple):
    """One deal's scores: several for the casual and the par player, and one for each opponent with its CPU time."""

    casual: list[int]
    par: list[int]
    scores: dict[Animal, int]
    milliseconds: dict[Animal, float]


def _play(rules, grade, seed):
    rng = Random(f"{rules} {grade} {seed}")
    deal = Deal.from_code(graded_deal(rules, grade, rng).cards)
    opening = Position.opening(deal, rules)

    def scores(player):
        return [player.play_out(opening, deal.stock, rng)[0] for _ in range(PLAYOUTS)]

    played = Played(scores(CasualPlayer(deal.columns, rules)), scores(ParPlayer(deal.columns, rules)), {}, {})
    for animal in Animal:
        start = time.process_time()
        played.scores[animal] = score_of(line_of(animal, deal.code, rules))
        played.milliseconds[animal] = (time.process_time() - start) * 1000
    return played


def _wins(holes, player, animal):
    """The share that a player wins of all the matches that these deals can make up. A tie is not a win."""
    leads = [Counter(deal.scores[animal] - own for deal in hole for own in getattr(deal, player)) for hole in holes]
    won = sum(prod(map(Counter.get, leads, match)) for match in product(*leads) if sum(match) > 0)
    return won / prod(lead.total() for lead in leads)


async def ladder():
    with ProcessPoolExecutor() as pool:
        for rules, count in DEALS.items():
            by_grade = {grade: [*pool.map(partial(_play, rules, grade), range(count))] for grade in set(GRADES)}
            _report_ladder(rules, [by_grade[grade] for grade in GRADES])


def _report_ladder(rules, holes):
    casual, par = ({animal: _wins(holes, player, animal) for animal in Animal} for player in ("casual", "par"))
    totals = {animal: sum(fmean(deal.scores[animal] for deal in hole) for hole in holes) for animal in Animal}
    for animal in Animal:
        took = fmean(deal.milliseconds[animal] for hole in holes for deal in hole)
        beaten = f"beaten by casual {casual[animal]:.0%}, by par {par[animal]:.0%}"
        report(f"{rules} {animal.name.lower()}", f"mean total {totals[animal]:.1f}; {beaten}; {took:.1f} ms a line")
    first, fifth, last = casual[Animal(1)], casual[Animal(5)], par[Animal(9)]
    report("  casual beats the first", f"{first:.0%}", "90%", first >= 0.9)
    report("  casual beats the fifth", f"{fifth:.0%}", "40 to 60%", 0.4 <= fifth <= 0.6)
    report("  par beats the last", f"{last:.0%}", "5 to 15%", 0.05 <= last <= 0.15)
    step = min(easier - harder for wins in (casual, par) for easier, harder in pairwise(wins.values()))
    report("  the smallest step, for either", f"{step:.1%}", "each is harder", step > 0)


async def _play_the_last(member, tally, rng):
    """Play a match at a press every two seconds. Returns the seconds from `Finish` to the result."""
    await asyncio.sleep(rng.uniform(0, 2))
    course = await member.slash("golf tour")
    shown = await tally.press(member, course, course.button("Play"), "Play")
    while "Finish" not in shown.labels:
        onward = shown.tagged("next")
        shown = await tally.press(member, shown, onward[0] if onward else run_button(shown, rng), "a move")
    start = time.monotonic()
    finishing = asyncio.create_task(tally.press(member, shown, shown.button("Finish"), "Finish"))
    while "Review" not in member.discord.latest(shown).labels:
        await asyncio.sleep(0.02)
        if "in a minute" in member.discord.latest(shown).text or time.monotonic() > start + LONGEST_WAIT_SECONDS:
            tally.failures["no result"] += 1
            break
    waited = time.monotonic() - start
    await finishing
    return waited


async def crowd():
    async with rigged(0) as rig:
        members = [rig.clubs[n % len(rig.clubs)].member(f"Player {n}") for n in range(CROWD)]
        db, rng, tally = app.database(rig.url), Random(25), Tally()
        deals = [graded_deal(Rules.STANDARD, grade, rng) for grade in GRADES * CROWD]
        shelves = schema.reserve.c
        async with db.write() as conn:  # the rig's own deals are all one, which would make every line cost the same
            await conn.execute(
                schema.reserve.delete().where(shelves.rules == Rules.STANDARD, shelves.grade.in_(GRADES))
            )
            await reserve.add(conn, Rules.STANDARD, deals)
            for member in members:
                await open_up_to(conn, member.id, Animal.OWL)
        await db.close()
        await rig.rest()
        rig.discord.line.distant = True
        waits = await asyncio.gather(*(_play_the_last(member, tally, Random(n)) for n, member in enumerate(members)))
        figure = f"{spread(tally.every)}; {tally.failures.total()} of {len(tally.every):,} refused"
        report(f"{CROWD} against the last opponent", figure, "none refused", not tally.failures)
        report("  the wait for a result", f"longest {max(waits):.1f} s, median {median(waits):.1f} s")
