"""How hard each of the tour's opponents is, and how long a crowd waits for the last one."""

import asyncio
import time
from collections import Counter
from itertools import pairwise, product
from math import prod
from random import Random
from statistics import fmean, median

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
from bot.services.contests.tour.touring import GRADE
from bot.storage import reserve, schema
from tests.touring import open_up_to

DEALS, DEALS_FOR_THE_OWL, PLAYOUTS, CROWD = 800, 150, 8, 50


def _scores(player_type, deal, rules, rng):
    player, opening = player_type(deal.columns, rules), Position.opening(deal, rules)
    return [player.play_out(opening, deal.stock, rng)[0] for _ in range(PLAYOUTS)]


def _wins(own_scores, theirs):
    """The share of all matches on these deals that a player wins. A tie is not a win."""
    leads = Counter(their - own for scores, their in zip(own_scores, theirs, strict=False) for own in scores)
    won = sum(prod(map(leads.get, holes)) for holes in product(leads, repeat=HOLES) if sum(holes) > 0)
    return won / leads.total() ** HOLES


async def ladder():
    for rules in (Rules.STANDARD, Rules.CLASSIC, Rules.EASY):
        rng, casual_wins, par_wins = Random(25), {}, {}
        deals = [Deal.from_code(graded_deal(rules, GRADE, rng).cards) for _ in range(DEALS)]
        casual, par = ([_scores(player, deal, rules, rng) for deal in deals] for player in (CasualPlayer, ParPlayer))
        for animal in Animal:
            met, start = deals[:DEALS_FOR_THE_OWL] if animal is Animal.OWL else deals, time.process_time()
            theirs = [score_of(line_of(animal, deal.code, rules)) for deal in met]
            took = (time.process_time() - start) * 1000 / len(met)
            casual_wins[animal], par_wins[animal] = _wins(casual, theirs), _wins(par, theirs)
            beaten = f"beaten by casual {casual_wins[animal]:.0%}, by par {par_wins[animal]:.0%}"
            report(f"{rules} {animal.name.lower()}", f"mean score {fmean(theirs):.1f}; {beaten}; {took:.1f} ms a line")
        first, fifth, last = casual_wins[Animal(1)], casual_wins[Animal(5)], par_wins[Animal(9)]
        report("  casual beats the first", f"{first:.0%}", "90%", first >= 0.9)
        report("  casual beats the fifth", f"{fifth:.0%}", "40 to 60%", 0.4 <= fifth <= 0.6)
        report("  par beats the last", f"{last:.0%}", "5 to 15%", 0.05 <= last <= 0.15)
        step = min(easier - harder for wins in (casual_wins, par_wins) for easier, harder in pairwise(wins.values()))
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
        assert "long queue" not in member.discord.latest(shown).text
    waited = time.monotonic() - start
    await finishing
    return waited


async def crowd():
    async with rigged(0) as rig:
        members = [rig.clubs[n % len(rig.clubs)].member(f"Player {n}") for n in range(CROWD)]
        db, rng, tally = app.database(rig.url), Random(25), Tally()
        deals = [graded_deal(Rules.STANDARD, GRADE, rng) for _ in members]
        async with db.write() as conn:  # the rig's own deals are all one, which would make every line cost the same
            await conn.execute(schema.reserve.delete().filter_by(rules=Rules.STANDARD, grade=GRADE))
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
